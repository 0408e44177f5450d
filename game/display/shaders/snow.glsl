uniform vec3 snow_color;
uniform vec2 snowfield;  // its depth, and the metres above the eye from which it lies
uniform float cloud, wetness;

// How much fresh snow there is at that height above the eye.
float snow_at(float height) {
    return snowfield.x * smoothstep(0.0, 2.0 * SLEET, height - snowfield.y);
}

// Dulled by cloud, and whitened by so much snow.
vec3 weathered(vec3 color, float snow) {
    vec3 dulled = mix(color, vec3(dot(color, vec3(0.3, 0.55, 0.15))), GREYING * cloud);
    return mix(dulled, snow_color, WHITEST * snow);
}

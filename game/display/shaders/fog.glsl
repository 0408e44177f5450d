uniform vec3 fog;  // as Fog has them: its murk, the metres that are clear of it, and those before a tunnel
uniform vec3 fog_color;

// The share of a colour that it replaces, at that range.
float fog_at(float range) {
    return 1.0 - pow(1.0 - clamp((range - fog.y) * fog.x, 0.0, 0.9999), THICKENING);
}

// The same, for what may be so far into a tunnel.
float fog_at(float range, float enclosure) {
    return fog_at(mix(range, min(range, fog.z), min(5.0 * enclosure, 1.0)));
}

// As `air_at` gives it, with that share of fog.
vec4 in_fog(vec4 air, float share) {
    return mix(air, vec4(fog_color, 0.0), share);
}

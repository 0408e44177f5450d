// Water that is frozen: black ice, with cracks in it and snow blown across it.
uniform float ice_line;  // metres above the eye
uniform float light;
uniform vec3 gold;

const vec3 RIME = vec3(0.86, 0.89, 1.0);

// How much of a pixel, which spans so many metres, is white.
float rime_at(vec2 place, float metres) {
    float drift = blots(place * vec2(0.03125, 0.0078125)) + 0.3 * blots(place * vec2(0.25, 0.0625));
    float seam = blots(0.125 * place.yx), pixel = fwidth(seam) + 1e-4;
    float crack = (1.0 - above(0.006, abs(seam), pixel)) * max(1.0 - metres / 1.5, 0.0);
    float snow = above(0.2, drift, fwidth(drift) + 1e-4);
    return mix(max(0.9 * snow, 0.1 + 0.45 * crack), 0.4, clamp(metres / 60.0, 0.0, 1.0));
}

vec3 frosted(vec3 color, vec2 place, float metres) {
    return mix(color, RIME * light * gold, rime_at(place, metres));
}

#version 330 core
// Each texel of the discs (`layer`), averaged over its own disc. The background takes nothing from what is sharp.
#include "discs.glsl"

// Light adds up as the square of what is stored. The brightest is given more, as it was before it was clipped.
vec4 light_of(vec3 color, float weight) {
    vec3 light = color * color;
    return vec4(light, 1.0) * weight * (1.0 + 2.0 * light.r * light.r * light.g * light.g);
}

void main() {
    vec4 own = texture(layer, place);
    float disc = disc_of(own), radius = abs(disc);
    vec4 sum = light_of(own.rgb, 1.0);
    vec2 way = vec2(1.0, 0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        float gap = radius * sqrt((float(tap) + 0.5) / float(TAPS));
        vec4 texel = texture(layer, place + way * gap * widest);
        sum += light_of(texel.rgb, disc < 0.0 ? 1.0 : clamp(2.0 * disc_of(texel) / (gap + 1e-4) - 0.5, 0.0, 1.0));
        way = GOLDEN_TURN * way;
    }
    pixel = vec4(sqrt(sum.rgb / sum.a), 1.0) * strength_of(disc);
}

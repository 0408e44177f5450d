#version 330 core
// What is before the subject: its own blur (`guide`), and the discs (`layer`) that spill past its outline.
#include "discs.glsl"

void main() {
    float own = -disc_of(texture(layer, place));
    vec4 spill = vec4(0.0);
    vec2 way = vec2(1.0, 0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        // The taps crowd toward the middle, for the small discs, so each stands for an area that grows.
        float gap = (float(tap) + 0.5) / float(TAPS);
        vec4 texel = texture(layer, place + way * gap * widest);
        float disc = max(-disc_of(texel), 1e-3), share = 2.0 * gap / (float(TAPS) * disc * disc);
        float is_nearer = clamp(8.0 * (disc - max(own, 0.0)) - 0.5, 0.0, 1.0);
        spill += vec4(texel.rgb, 1.0) * share * is_nearer * clamp(4.0 - 4.0 * gap / disc, 0.0, 1.0);
        way = GOLDEN_TURN * way;
    }
    spill /= max(spill.a, 1.0);
    pixel = spill + (1.0 - spill.a) * (own > 0.0 ? texture(guide, place) : vec4(0.0));
}

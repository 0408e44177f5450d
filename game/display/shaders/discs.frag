#version 330 core
// From the picture (`layer`) and its depths (`guide`). A texel at an outline takes the blurred side's colour
// alone, which is what keeps a halo from forming round the subject.
#include "discs.glsl"
uniform vec2 sharp;  // dioptres, far and near
uniform vec2 ground;  // a flat level's dioptres at the picture's foot, and their change up to its top
uniform float aperture;  // shares of the widest disc, for each dioptre

float dioptres_at(vec2 at) {
    return max((1.0 - texture(guide, at).r) / (0.995 * NEAR_PLANE), ground.x + ground.y * at.y);
}

void main() {
#ifdef ON_MIDDLE
    vec2 range = dioptres_at(vec2(0.5)) * vec2(0.9, 1.1);
#else
    vec2 range = sharp;
#endif
    vec2 reach = 0.7 * widest / texels;
    mat4x3 colors;
    vec4 dioptres;
    for (int corner = 0; corner < 4; corner++) {
        vec2 at = place + reach * (2.0 * vec2(corner & 1, corner >> 1) - 1.0);
        colors[corner] = texture(layer, at).rgb;
        dioptres[corner] = dioptres_at(at);
    }
    vec4 far = clamp(aperture * (range.x - dioptres), 0.0, 1.0);
    vec4 near = clamp(aperture * (dioptres - range.y), 0.0, 1.0);
    bool is_near = dot(near, vec4(1.0)) > 0.15 * dot(far, vec4(1.0));
    vec4 discs = is_near ? near : far, weights = discs + 1e-4;
    weights /= dot(weights, vec4(1.0));
    pixel = vec4(colors * weights, as_alpha(dot(discs, weights) * (is_near ? -1.0 : 1.0)));
}

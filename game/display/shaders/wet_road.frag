#version 330 core
// Water mirrors the sky where it is seen at a glance.
// These are many of a frame's pixels, so only snow pays for a pattern.
#include "waves.glsl"
in vec3 spot, state;
in float height, mist;
uniform vec3 sky_top, sky_low, snow, fog_color;
out vec4 pixel;

const float IN_PUDDLES = 0.08, GLANCING = 0.52;  // shares of the sky

#ifdef SNOWY
// Wheels keep two tracks clear in each half, and leave slush between them.
float lying(float nearness) {
    float across = abs(spot.y) / spot.z, edge = 6.0 + 300.0 * nearness;
    float ragged = 0.3 * blots(spot.xy * vec2(0.125, 0.55)) + 0.1 * blots(spot.xy * vec2(1.0, 3.0));
    float depth = abs(fract(2.0 * across + 0.04) - 0.5) + ragged * clamp(40.0 * nearness - 0.4, 0.0, 1.0);
    depth = state.z * (depth + 3.0 * max(across - 0.85, 0.0));
    return 0.2 * state.z + dot(vec2(0.3, 0.25), clamp((depth - vec2(0.15, 0.32)) * edge, 0.0, 1.0));
}
#endif

void main() {
    float nearness = gl_FragCoord.w, glance = clamp(1.0 - height * nearness / STEEPEST_SHINE, 0.0, 1.0);
    pixel = state.x * (IN_PUDDLES * state.y * vec4(sky_top, 1.0) + GLANCING * glance * glance * vec4(sky_low, 0.7));
#ifdef SNOWY
    pixel = mix(pixel, vec4(mix(snow, fog_color, mist), 1.0), lying(nearness));
#endif
}

#version 330 core
// Water darkens the road, and mirrors the sky where it is seen at a glance, most of all in its puddles.
#include "fog.glsl"
#include "waves.glsl"
in vec3 spot, state;
in float height, mist;
uniform vec3 sky_top, sky_low, snow;
out vec4 pixel;

void main() {
    float nearness = gl_FragCoord.w, glancing = clamp(1.0 - 1.9 * height * nearness, 0.0, 1.0);
    glancing *= glancing * glancing;
    vec2 waves = zigzag(mat2(0.0625, -0.0390625, 0.21, 0.33) * spot.xy);
    float blot = waves.x + waves.y - 0.5, detail = clamp(40.0 * nearness - 0.4, 0.0, 1.0);
    float puddle = detail * clamp((blot - 0.42 + 0.38 * state.x) * (4.0 + 400.0 * nearness), 0.0, 1.0);
    float shine = state.x * ((0.03 + 0.46 * glancing) * state.z + puddle * (0.07 + 0.2 * glancing));
    pixel = vec4(shine * mix(sky_top, sky_low, 0.3 + 0.7 * glancing), shine + 0.36 * state.x * state.z * (1.0 - shine));
    pixel.a += 0.2 * state.x * (1.0 - state.z);
#ifdef SNOWY
    // Wheels keep two tracks clear in each half, and leave slush between them.
    float across = abs(spot.y) / spot.z, track = abs(fract(2.0 * across + 0.04) - 0.5) + (0.3 * blot + 0.1 * blots(spot.xy * vec2(1.0, 3.0))) * detail;
    float depth = state.y * (track + 0.5 * max(across - 0.85, 0.0) / 0.15), edge = 6.0 + 300.0 * nearness;
    float lying = 0.2 * state.y + 0.3 * clamp((depth - 0.15) * edge, 0.0, 1.0) + 0.25 * clamp((depth - 0.32) * edge, 0.0, 1.0);
    pixel = mix(pixel, vec4(snow, 1.0), lying);
#endif
    pixel.rgb = mix(pixel.rgb, fog_color * pixel.a, mist);
}

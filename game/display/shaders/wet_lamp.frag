#version 330 core
// One lamp's streak on a wet road: brightest where a mirror would show it, and broken up by ripples.
#include "waves.glsl"
in vec3 spot, state, toward;
in float height;
uniform vec3 shine;
out vec4 pixel;

void main() {
    float nearness = gl_FragCoord.w, down = max(height, 0.0) * nearness, up = max(toward.z, 0.0) / (toward.y + 0.01);
    float along = (down - up) / (down + up + 1e-4);
    float ripple = blots(spot.xy * vec2(2.0, 1.1)) * clamp(24.0 * nearness, 0.0, 1.0);
    float aside = min(abs(toward.x * nearness) * (1.35 + 1.3 * ripple), 1.0);
    float streak = 1.0 - aside * aside;
    float strength = (1.0 - along * along) * streak * streak * (0.85 - 0.5 * ripple) * state.x * (1.0 - 0.7 * state.z);
    pixel = strength * vec4(shine, 0.35 * shine.r);
}

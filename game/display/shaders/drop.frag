#version 330 core
// A drop is a lens, which shows the world upside down: the dark ground above, and the bright sky below.
in vec2 within;
flat in vec2 way;
flat in float tail, cover;
uniform vec3 bright, dark;
out vec4 pixel;

void main() {
    vec2 upright = within.x * vec2(way.y, -way.x) + within.y * way;
    float out_of = length(within), head = clamp((1.0 - out_of) * 6.0, 0.0, 1.0);
    float rim = smoothstep(0.35, 0.95, out_of), glint = clamp(2.0 - 9.0 * distance(upright, vec2(-0.3, 0.38)), 0.0, 1.0);
    vec4 lens = vec4(bright, 1.0) * (0.1 + 0.6 * rim * smoothstep(0.0, -0.7, upright.y));
    lens = mix(lens, vec4(dark, 1.0), 0.5 * rim * smoothstep(-0.3, 0.6, upright.y));
    float left = clamp(1.0 + within.y / (tail + 1.0), 0.0, 1.0) * step(within.y, 0.0);
    vec4 trail = vec4(within.x > 0.0 ? bright : mix(bright, dark, 0.6), 1.0) * 0.22 * left * clamp(4.0 * (0.6 * left - abs(within.x)), 0.0, 1.0);
    pixel = cover * mix(trail, mix(lens, vec4(bright, 1.0), 0.85 * glint), head);
}

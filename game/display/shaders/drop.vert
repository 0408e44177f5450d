#version 330 core
// Drops describes these. Each lands, clings, runs off and is gone, and then lands somewhere else.
layout(location = 0) in vec4 seed;
layout(location = 1) in vec3 corner;  // across it and along it; and its rank
uniform vec4 view;
uniform vec2 screen;
uniform float number, rush, seconds;
out vec2 within;  // radii from the middle of its head: across its way, and along it
flat out vec2 way;
flat out float tail, cover;

const float CLINGS = 0.3;  // the share of its life

void main() {
    float lives = seconds * (12.0 + floor(16.0 * seed.w)) / 64.0 + seed.z, age = fract(lives);
    vec2 landing = (fract(seed.xy + floor(lives) * vec2(0.7549, 0.5698)) - 0.5) * screen;
    float unit = min(screen.x, screen.y), size = fract(7.0 * seed.x + 0.618 * floor(lives));
    float radius = unit * (0.007 + 0.012 * size * size) * min(0.5 + 25.0 * age, 1.0);
    vec2 outward = normalize(landing + vec2(0.0, 0.15 * unit) + 1e-3);
    way = normalize(mix(vec2(0.0, -1.0), outward, 0.85 * rush) + 1e-3);

    float running = max(age - CLINGS, 0.0) / (1.0 - CLINGS);
    float run = unit * (0.12 + 0.4 * rush) * (0.3 + size) * running * (running + 0.04 * sin(30.0 * running));
    vec2 aside = vec2(way.y, -way.x), head = landing + run * way + 0.3 * radius * sin(run / radius * 0.6) * aside;
    tail = min(0.8 * run / radius, 7.0);
    within = vec2(corner.x, corner.y > 0.0 ? 1.0 : -1.0 - tail);
    // The middle of the picture, where the road goes, stays nearly clear.
    cover = clamp(number - corner.z, 0.0, 1.0) * min(5.0 - 5.0 * age, 1.0) * min(0.25 + 2.5 * length(head / screen), 1.0);
    gl_Position = vec4(mat2(view) * (head + radius * (within.x * aside + within.y * way)), 0.0, 1.0);
}

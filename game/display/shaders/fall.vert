#version 330 core
// Fall describes these. Each drop or flake keeps its place in the world, and wraps round a box.
#include "camera.glsl"
#include "beam.glsl"
layout(location = 0) in vec4 seed;
layout(location = 1) in vec3 corner;  // across it and along it; and its rank
uniform vec3 fallen, smear;
uniform vec4 color, shelter;
uniform float number, side, ahead, seconds;
noperspective out vec4 paint;
noperspective out vec2 within;

#ifdef FLAKES
const float RADIUS = 0.022, THINNEST = 1.1, WIDEST = 7.0;  // metres; and pixels at the resting lens
#else
const float RADIUS = 0.007, THINNEST = 0.8, WIDEST = 1.7;
#endif
const float TAU = 6.2831853;

vec2 on_screen(vec3 point) {
    vec2 seen = as_seen(point.xy);
    return vec2(seen.x, point.z) * focal / max(seen.y, NEAR_PLANE);
}

void main() {
    // The box is half as tall as it is wide, and its middle is on the line of sight.
    vec3 sides = side * vec3(1.0, 1.0, 0.5), middle = ahead * vec3(heading, -horizon / focal);
    vec3 point = seed.xyz * sides + fallen;
#ifdef FLAKES
    point += vec3(0.35, 0.35, 0.12) * sin(TAU * (seconds * vec3(0.25, 0.1875, 0.375) + 17.0 * seed.wxy));
#endif
    vec3 inside = fract((point - middle) / sides + 0.5) - 0.5;
    point = middle + inside * sides;
    float depth = as_seen(point.xy).y, along = dot(point.xy, shelter.xy);
    float cover = clamp(8.0 * (0.5 - max(abs(inside.x), max(abs(inside.y), abs(inside.z)))), 0.0, 1.0);
    cover *= clamp((number - corner.z) / (0.1 * number), 0.0, 1.0) * clamp(depth - 0.7, 0.0, 1.0);
    cover *= along > shelter.z && along < shelter.w ? 0.0 : 1.0;

    float zoom = min(focal / RESTING_FOCAL, 2.0), radius = RADIUS * (0.6 + 0.8 * seed.w) * focal / max(depth, NEAR_PLANE);
    cover *= min(radius / THINNEST, 1.0) * (0.6 + 0.4 * seed.w);
    radius = clamp(radius, THINNEST, WIDEST * zoom);
    vec2 head = on_screen(point), trail = on_screen(point + smear) - head + 1e-4, onward = normalize(trail);
    vec2 pixels = head + radius * corner.x * vec2(onward.y, -onward.x);
#ifdef FLAKES
    pixels += 0.5 * trail + corner.y * (0.5 * trail + radius * onward);
#else
    pixels += corner.y * trail;
#endif
    pixels.y += horizon;
    depth = max(depth, 2.0 * NEAR_PLANE);
    gl_Position = cover > 0.0 ? vec4(mat2(view) * pixels, 1.0 - 1.99 * NEAR_PLANE / depth, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
    vec3 beam = headlight_on(point + vec3(0.0, 0.0, 0.4));
    paint = cover * (color + vec4(beam, 0.4 * beam.r));
    within = corner.xy;
}

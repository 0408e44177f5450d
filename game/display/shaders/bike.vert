#version 330 core
#include "bike_pose.glsl"
layout(location = 2) in vec3 normal;
layout(location = 4) in vec3 color;
layout(location = 5) in float finish;
uniform mat3 axes, livery;
uniform vec3 origin, sun, light, tail_lamp, head_lamp;
uniform float focal, depth_scale, horizon;
uniform vec4 view;
flat out vec3 paint;
noperspective out float facing;  // how squarely this faces the light, from -1 to 1

const float UNSHADED = 0.5;

void main() {
    vec3 seen = axes * posed() + origin;
    float depth = max(seen.z, NEAR_PLANE);
    vec2 pixels = seen.xy * focal / depth + vec2(0.0, horizon);
    gl_Position = vec4(mat2(view) * pixels, 1.0 - 1.99 * NEAR_PLANE / (depth * depth_scale), 1.0);
    bool is_lamp = finish == TAIL_LAMP || finish == HEAD_LAMP;
    float leathers = finish == TROUSERS ? TROUSERS_SHADE : float(finish == LEATHERS);
    vec3 own = color + livery * vec3(float(finish == BODYWORK), leathers, float(finish == HELMET));
    paint = !is_lamp ? own * light : finish == TAIL_LAMP ? tail_lamp : head_lamp;
    facing = is_lamp ? UNSHADED : dot(normal, sun);
}

#version 330 core
// components/values/body_instances.py describes the rows, and places the same triangles with no driver.
#define BONES_FROM 3
#define VERTEX_TEXELS 4
#include "skinning.glsl"
#include "shadow_map.glsl"
uniform sampler2DShadow shadow_map;
uniform vec4 view;
uniform vec2 heading;  // its cosine and sine
uniform float focal, horizon;
uniform vec3 haze;
uniform vec3 sun, sunlight, lamp;  // as BodyLight has them
uniform float glare;
flat out vec4 paint;

const vec3 SKY = vec3(0.70, 0.73, 0.81), EARTH = vec3(0.55, 0.51, 0.50);
const vec3 RIM = vec3(1.0, 0.72, 0.36);

// 0 where a tree or a building hides the sun, and 1 where none does.
float sunshine_at(vec3 point) {
#ifdef SHADOWS
    vec4 spot = shadow_spot_of(vec3(mat2(heading, -heading.y, heading.x) * point.zx, point.y));
    return mix(1.0, textureLod(shadow_map, spot.xyz, 0.0), clamp(spot.w, 0.0, 1.0));
#else
    return 1.0;
#endif
}

vec3 by_day(vec3 coat, vec3 normal, vec3 sight, float sunshine) {
    float squarely = max(-dot(normal, sight), 0.0), facing = dot(normal, sun), against = dot(sight, sun);
    // Some light comes from the eye, so that facets in the shade still differ.
    vec3 shaded = mix(EARTH, SKY, 0.5 + 0.5 * normal.y) + 0.14 * squarely;
    shaded *= 1.0 - 0.86 * glare * smoothstep(0.8, 0.98, against);
    vec3 sunny = sunlight * (0.55 * smoothstep(-0.05, 0.25, facing) + 0.45 * max(facing, 0.0));
    // Hair at the edge catches a sun that is behind it, whatever its colour.
    float rim = (1.0 - smoothstep(0.2, 0.55, squarely)) * smoothstep(-0.45, 0.15, facing + 0.45 * normal.y);
    rim *= glare * smoothstep(0.1, 0.75, against);
    return coat * shaded + sunshine * (coat * sunny + rim * RIM * (0.45 + 0.6 * coat));
}

void main() {
    vec4 rest = of_vertex(0), place = own(0), light = own(1), air = own(2);
    float hazed = air.x, depth_bias = air.y, sunshine = air.z, beam = air.w;
    mat3x4 moved = skin(rest.w);
    vec3 point = vec4(rest.xyz, 1.0) * moved + place.yzx;

    float depth = max(point.z, NEAR_PLANE), pull = depth / max(depth - depth_bias, NEAR_PLANE);
    vec2 pixels = focal * point.xy + vec2(0.0, horizon * point.z);
    gl_Position = vec4(mat2(view) * pixels, point.z - 1.99 * NEAR_PLANE * pull, point.z);
    gl_ClipDistance[0] = min(point.z - NEAR_PLANE, point.y - place.z - place.w);

    vec3 normal = normalize(vec4(of_vertex(2).xyz, 0.0) * moved + 1e-9), coat = of_vertex(3).rgb;
    vec3 lit = (light.rgb - beam * HEADLIGHT) * by_day(coat, normal, normalize(point), sunshine * sunshine_at(point));
    lit += coat * beam * HEADLIGHT * (0.2 + 0.9 * max(dot(normal, normalize(lamp - point)), 0.0));
    paint = vec4(mix(min(lit, 1.0), haze, hazed), 1.0) * light.a;
}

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
#ifdef FLANKS
flat out vec3 gain;
out vec3 texel;
#endif

const vec3 SKY = vec3(0.68, 0.71, 0.77), EARTH = vec3(0.56, 0.53, 0.50);
const vec3 RIM = vec3(1.0, 0.72, 0.36);
const vec3 DAZZLED = vec3(0.78, 0.84, 0.82);  // the share of the sky's light that is lost against the sun

// 0 where a tree or a building hides the sun, and 1 where none does.
float sunshine_at(vec3 point) {
#ifdef SHADOWS
    vec4 spot = shadow_spot_of(vec3(mat2(heading, -heading.y, heading.x) * point.zx, point.y));
    return mix(1.0, textureLod(shadow_map, spot.xyz, 0.0), clamp(spot.w, 0.0, 1.0));
#else
    return 1.0;
#endif
}

// Each of these is what a coat is multiplied by, on a facet that is seen along that line of sight.

vec3 sky_on(vec3 normal, vec3 sight) {
    // Some of it comes from the eye, so that facets in the shade still differ.
    vec3 sky = mix(EARTH, SKY, 0.5 + 0.5 * normal.y) + 0.14 * max(-dot(normal, sight), 0.0);
    return sky * (1.0 - DAZZLED * glare * smoothstep(0.8, 0.985, dot(sight, sun)));
}

vec3 sun_on(vec3 normal) {
    float facing = dot(normal, sun);
    return sunlight * (0.45 * smoothstep(-0.05, 0.25, facing) + 0.55 * max(facing, 0.0));
}

// Hair at the edge catches a sun that is behind it.
vec3 rim_on(vec3 normal, vec3 sight) {
    float edge = 1.0 - smoothstep(0.3, 0.7, -dot(normal, sight));
    float sunward = smoothstep(-0.5, 0.1, dot(normal, sun) + 0.45 * normal.y);
    return RIM * glare * edge * sunward * smoothstep(0.1, 0.7, dot(sight, sun));
}

vec3 beam_on(vec3 normal, vec3 point) {
    return HEADLIGHT * (0.2 + 0.9 * max(dot(normal, normalize(lamp - point)), 0.0));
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

    vec3 normal = normalize(vec4(of_vertex(2).xyz, 0.0) * moved + 1e-9), sight = normalize(point);
    sunshine *= sunshine_at(point);
    vec3 day = light.rgb - beam * HEADLIGHT, rim = day * sunshine * rim_on(normal, sight);
    vec3 lit = day * (sky_on(normal, sight) + sunshine * sun_on(normal)) + beam * beam_on(normal, point);
    lit += 0.6 * rim;
    vec3 sheen = 0.45 * rim;  // even a black coat has this much
#ifdef FLANKS
    texel = vec3(0.5 + 0.5 * rest.z / BODY_REACH, rest.y / BODY_REACH, of_vertex(1).z);
    gain = lit * (1.0 - hazed) * light.a;
    paint = vec4(mix(sheen, haze, hazed), 1.0) * light.a;
#else
    paint = vec4(mix(of_vertex(3).rgb * lit + sheen, haze, hazed), 1.0) * light.a;
#endif
}

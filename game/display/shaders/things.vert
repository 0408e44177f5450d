#version 330 core
// `Instances.on_screen` does the same with no driver.
#include "meshes.glsl"
uniform samplerBuffer rows;  // each is an INSTANCE
uniform vec4 view;
uniform float focal, horizon;
uniform float scale;  // pixels that are drawn, for each of the frame's
uniform vec3 haze;
noperspective out vec4 paint;
out vec3 texel;
flat out vec3 mist;  // the part of the paint that is haze

struct Thing {
    vec2 foot;
    float rise, lift, height, depth, mirrored, tilt;
    vec2 slope;
    float turn, max_shear;
    vec3 light;
    float opacity;
    vec3 color;
    float glow, haze, hidden, depth_bias, page;
};

vec4 own(int part) {
    return texelFetch(rows, source.y * 6 + part);
}

Thing own_thing() {
    vec4 a = own(0), b = own(1), c = own(2), d = own(3), e = own(4), f = own(5);
    return Thing(a.xy, a.z, a.w, b.x, b.y, b.z, b.w, c.xy, c.z, c.w, d.rgb, d.a, e.rgb, e.a, f.x, f.y, f.z, f.w);
}

// Metres right of the eye, above it and ahead of it.
vec3 placed(vec3 point, Thing thing, float breadth) {
    point *= vec3(breadth, thing.height, thing.depth != 0.0 ? thing.depth : thing.height);
    vec2 turn = vec2(cos(thing.turn), sin(thing.turn)), tilt = vec2(cos(thing.tilt), sin(thing.tilt));
    float right = point.x * turn.x * tilt.x + point.z * turn.y, forward = point.z * turn.x - point.x * turn.y;
    // What has a wide foot is fitted to its slope, so that neither end floats or is buried.
    vec2 slope = thing.slope * min(thing.max_shear / (length(thing.slope) + 1e-6), 1.0);
    float up = thing.lift < ON_GROUND ? dot(slope, vec2(forward, right)) : 0.0;
    up += thing.rise + thing.lift + point.y * tilt.x - point.x * tilt.y;
    return vec3(thing.foot.y + right + point.y * tilt.y, up, thing.foot.x + forward);
}

vec4 paint_of(Corner corner, Thing thing) {
    float pixels = focal * thing.height / thing.foot.x;
    float relief = clamp(1.0 - thing.foot.x / RELIEF_REACH, 0.0, 1.0);
    relief *= clamp((pixels - RELIEF_FROM) / (RELIEF_BY - RELIEF_FROM), 0.0, 1.0);
    vec3 unlit = corner.lit + thing.color * (corner.paint + corner.relief * relief);
    return (vec4(unlit * thing.light, corner.cover) + corner.lamp * thing.glow) * thing.opacity;
}

void main() {
    Corner corner = own_corner();
    Thing thing = own_thing();
    float breadth = thing.mirrored != 0.0 ? -thing.height : thing.height;
    vec3 point = placed(corner.place, thing, breadth);

    // A rod under a pixel wide would flicker, so it keeps that width and fades instead.
    vec2 spread = corner.rod * vec2(breadth, thing.height);
    float depth = max(point.z, NEAR_PLANE), width = 2.0 * scale * focal * length(spread) / depth;
    float cover = width > 0.0 ? min(width, 1.0) : 1.0;
    vec2 pixels = focal * (point.xy + spread / cover) + vec2(0.0, horizon * point.z);
#ifdef TRUE_DEPTH
    float pull = 1.0;
#else
    float pull = depth / max(depth - thing.depth_bias, NEAR_PLANE);
#endif
    gl_Position = vec4(mat2(view) * pixels, point.z - 1.99 * NEAR_PLANE * pull, point.z);
    gl_ClipDistance[0] = min(point.z - NEAR_PLANE, thing.lift + corner.place.y * thing.height - thing.hidden);

    float hazed = thing.haze * corner.cover;
    paint = paint_of(corner, thing) * cover;
    mist = haze * paint.a * hazed;
    paint.rgb = paint.rgb * (1.0 - hazed) + mist;
    texel = vec3(corner.picture, thing.page);
}

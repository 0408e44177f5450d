#version 330 core
// WET_CORNER and WetRoad describe these.
#include "camera.glsl"
#include "fog.glsl"
layout(location = 0) in ivec3 place;
layout(location = 1) in vec2 slope;
layout(location = 2) in vec3 lie;
layout(location = 3) in vec3 film;
uniform float curvature;  // metres that flat ground has dropped, a metre away
uniform vec4 lamp;
out vec3 spot, state;  // its lie, and what shows of its film
out float height;  // of the eye, above the plane of this piece of road
out float mist;
#ifdef MIRRORING
out vec3 toward;  // metres aside from the line to the lamp, short of the lamp, and down from it to that plane
#endif

const float PULL = 0.99;  // as in marks.vert
const float SPREAD = 0.012;  // radians by which a streak is wider than its lamp

void main() {
    vec3 point = from_eye(place);
    float range = length(point.xy);
    vec2 seen = as_seen(point.xy);
    vec2 pixels = vec2(focal * seen.x, focal * (point.z - curvature * range * range) + horizon * seen.y);
    gl_Position = vec4(mat2(view) * pixels, seen.y - 1.99 * NEAR_PLANE / PULL, seen.y);
    spot = lie;
    height = dot(slope, point.xy) - point.z;
    mist = fog_at(range);
    float reach = film.y > 0.0 ? PUDDLE_REACH : WET_REACH;
    state = film * vec3(1.0 - mist, 1.0 - mist, 1.0) * clamp(2.5 - 2.5 * range / reach, 0.0, 1.0);
#if defined(SNOWY)
    gl_ClipDistance[0] = 1.0;
#elif !defined(MIRRORING)
    // Seen steeply, only a puddle shines. That leaves out the near road, which is most of its pixels.
    gl_ClipDistance[0] = film.y > 0.0 ? 1.0 : STEEPEST_SHINE * seen.y - height;
#else
    float width = lamp.w / lamp.z + SPREAD, aside = (seen.x - seen.y * lamp.x / lamp.z) / width;
    toward = vec3(aside, lamp.z - seen.y, lamp.y + height - dot(as_seen(slope), lamp.xz));
    gl_ClipDistance[0] = seen.y - aside;
    gl_ClipDistance[1] = seen.y + aside;
    gl_ClipDistance[2] = toward.y;
#endif
}

#version 330 core
#include "projection.glsl"
#include "air.glsl"
#include "mist.glsl"
#include "light.glsl"
#include "beam.glsl"
#include "plant.glsl"
flat out vec4 paint;

void main() {
    Corner corner = this_corner();
    project(corner.point);
    vec3 sunny = sunshine_at(corner.point, corner.elevation) * sun_on_solid(corner.normal);
    vec3 lit = sky_on_solid(corner.normal) + sunny + headlight_on(corner.point);
    vec4 air = air_at(length(corner.point.xy));
#ifdef MIST
    air = in_mist(air, corner.point);
#endif
#ifdef WEATHER
    corner.color = weathered(corner.color, snow_at(corner.point.z) * (0.15 + 0.75 * smoothstep(0.2, 0.7, corner.normal.z)));
    air = in_fog(air, fog_at(length(corner.point.xy)));
#endif
    paint = vec4(through(air, corner.color * lit), 1.0);
}

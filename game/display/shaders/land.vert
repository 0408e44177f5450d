#version 330 core
// The land, and the cover's layers.
#include "projection.glsl"
#include "air.glsl"
#include "mist.glsl"
#include "light.glsl"
#include "shadow_map.glsl"
layout(location = 0) in ivec3 place;
layout(location = 1) in vec4 normal;  // the fourth channel is the detail
layout(location = 2) in vec4 color;   // the fourth channel is the material
uniform float darkness, grain, near_within;
uniform vec2 tile_offset;  // the eye's place in its PATTERN_TILE
uniform float fades_by;  // metres, for a layer that is blended in; otherwise 0
out vec4 paint;
out vec3 shaded;    // its colour where a shadow falls
out vec3 beamed;    // what the headlight at its brightest would add
out vec3 point;
out vec4 shadow_spot;
out vec2 spot;      // its place in the patterns
out float row;      // of a crop, counted across the field
out float marking;  // how strong its pattern is

const vec3 WINDOW_LIGHT = vec3(1.0, 0.82, 0.45);

float grain_of(int material) {
    bool is_smooth = material == TOWN || material == SNOW || material == SAND || material == BANK;
    return is_smooth ? 0.45 : 1.0;
}

void main() {
    point = from_eye(place);
    project(point);
    int material = int(color.a * 255.0 + 0.5);
    bool is_built = material == STONE || material >= WALL;
    float detail = normal.w, range = length(point.xy);

    vec3 sunny, shady;
    if (is_built) {
        shady = sky_on_solid(normal.xyz);
        sunny = material == LINING ? shady : shady + sun_on_solid(normal.xyz);
    } else {
        vec3 slant = material == ROAD ? vec3(0.0) : slant_of(normal.xyz, material);
        sunny = sun_on_ground(slant);
        shady = sky_on_ground(slant);
    }
    float enclosure = material == ROAD || material == LINING ? gloom_of(detail) : 0.0;
    vec3 inside = material == LINING ? 0.72 * lamplight : lamplight;
    float sunshine = sunshine_at(point, float(place.z) / UNITS);
    vec3 coat = color.rgb;
#ifdef WEATHER
    float lying = material == ROAD || material == LINING ? 0.0 : smoothstep(0.55, 0.85, normal.z);
    coat = weathered(coat, lying * snow_at(point.z));
    if (material == ROAD) coat *= 1.0 - DARKENING * wetness * max(1.0 - 2.0 * enclosure, 0.0);
#endif
    sunny = coat * mix(mix(shady, sunny, sunshine), inside, enclosure);
    shady = coat * mix(shady, inside, enclosure);

    float switched_on = mix(FIRST_ON, ALL_ON, detail);
    float glow = material == WINDOW && detail < 0.99 ? smoothstep(switched_on, switched_on + 0.005, darkness) : 0.0;
    vec3 own = material == LAMP ? color.rgb : WINDOW_LIGHT * (1.0 - vec3(0.0, 0.14, 0.2) * fract(7.0 * detail));
    glow = material == LAMP ? 1.0 : glow;
    vec4 air = air_at(range * (1.0 - 0.6 * glow) * max(1.0 - 5.0 * enclosure, 0.0));
#ifdef MIST
    air = in_mist(air, point * (1.0 - glow) * max(1.0 - 5.0 * enclosure, 0.0));
#endif
#ifdef WEATHER
    float fogged = fog_at(range, enclosure);
    air = in_fog(air, mix(fogged, fogged * fogged, glow));
#endif
    paint.rgb = through(air, mix(sunny, own, glow));
    shaded = through(air, mix(shady, own, glow));
    beamed = coat * (1.0 - glow) * (1.0 - 0.65 * enclosure);

    // The share of its light that a thing's shadow would leave.
    float is_near = clamp((SHADOW_REACH - as_seen(point.xy).y) / (SHADOW_REACH - SHADOWS_FADE_FROM), 0.0, 1.0);
    paint.a = is_built ? 1.0 : 1.0 - shade * is_near * sunshine * (1.0 - enclosure);
    if (fades_by > 0.0) paint.a = 1.0 - smoothstep(0.7 * fades_by, fades_by, range);

    // A wall looks for its shadow a little way out, or the map's texels would show on it as teeth.
    shadow_spot = shadow_spot_of(point + (is_built ? 0.25 : 0.0) * vec3(normal.xy, 0.0));
    spot = point.xy + tile_offset;
    float bearing = detail * 3.14159265;
    row = dot(vec2(place.xy) / UNITS, vec2(-sin(bearing), cos(bearing))) / ROW_SPACING;
    marking = (material == FIELD ? 1.0 : grain * grain_of(material)) * clamp(2.0 - 2.0 * range / near_within, 0.0, 1.0);
#ifdef WEATHER
    marking *= (1.0 - fogged) * (1.0 - 0.7 * lying * snow_at(point.z));
    beamed *= 1.0 - fogged;
#endif
}

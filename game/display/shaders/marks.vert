#version 330 core
// components/values/marks.py describes these.
#include "camera.glsl"
#include "light.glsl"
#include "shadow_map.glsl"
#include "fog.glsl"
#include "snow.glsl"
layout(location = 0) in ivec3 place;
layout(location = 1) in vec3 spread;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 covers;
uniform int form;
uniform vec2 fades;
uniform float curvature;  // metres that flat ground has dropped, a metre away
out vec4 paint;
out vec3 shaded;  // its colour where a shadow falls
out vec4 shadow_spot;

const float HALF_LINE = 0.045;
const float PULL = 0.97;  // the depth test takes it to be this share of its distance, so that no hill hides it

float ramp(float value, float zero_at, float one_at) {
    return clamp((value - zero_at) / (one_at - zero_at), 0.0, 1.0);
}

// Half a line's width, and its opacity.
vec2 line_at(vec2 axis, float range) {
    // The width of a pixel on the ground. A line seen side on is squeezed by the low eye as well.
    float breadth = max(abs(spread.y * axis.x - spread.x * axis.y), EYE_HEIGHT);
    float half_width = clamp(range * range / (2.0 * focal * breadth), HALF_LINE, EDGE_INSET);
    float blur_at = sqrt(focal * EYE_HEIGHT * DASH);  // where a dash is a pixel long
    float cover = mix(covers.x, covers.y, ramp(range, 0.55 * blur_at, blur_at));
    return vec2(half_width, cover * HALF_LINE / half_width);
}

void main() {
    vec3 point = from_eye(place);
    float range = length(point.xy), cover = ramp(range, fades.y, fades.x);
#ifdef WEATHER
    cover *= (1.0 - fog_at(range, normal.w)) * (form == BLADE ? 1.0 - 0.8 * snow_at(point.z) : 1.0);
#endif
    if (form == LINE) {
        vec2 line = line_at(point.xy, range);
        point += spread * line.x;
        cover *= line.y;
    } else if (cover > 0.0) {  // what has faded away is left with no area
        point += form == BLADE ? vec3(spread.x * vec2(-heading.y, heading.x), spread.y) : spread;
    }
    shadow_spot = shadow_spot_of(point);
    vec2 seen = as_seen(point.xy);
    vec2 pixels = vec2(focal * seen.x, focal * (point.z - curvature * range * range) + horizon * seen.y);
    gl_Position = vec4(mat2(view) * pixels, seen.y - 1.99 * NEAR_PLANE / PULL, seen.y);

#ifdef HILLS
    vec3 slant = slant_of(normal.xyz, GRASS), shady = sky_on_ground(slant);
    vec3 sunny = mix(shady, sun_on_ground(slant), sunshine_at(point, float(place.z) / UNITS));
    float enclosure = gloom_of(normal.w);
    paint = vec4(min(color.rgb * mix(sunny, lamplight, enclosure), 1.0), 1.0) * cover;
    shaded = min(color.rgb * mix(shady, lamplight, enclosure), 1.0) * cover;
#else
    paint = vec4(min(color.rgb * light, 1.0), 1.0) * cover;
    if (form == STAIN) {  // the blending adds the ground times its colour, and takes away the ground times its alpha
        float change = cover * (color.r * 255.0 / PLAIN_GROUND - 1.0);
        paint = max(vec4(change, change, change, -change), 0.0);
    }
#endif
}

#version 330 core
#include "camera.glsl"
#include "waves.glsl"
#include "fog.glsl"
#include "mist.glsl"
#ifdef ICE
#include "ice.glsl"
#endif
in vec3 point;
in vec4 air, depths;
uniform vec3 sky_top;
uniform vec4 sky_low;  // the horizon's colour, and 1 if water reflects anything
uniform vec4 glint;
uniform vec3 true_sun;
uniform float shade, seconds;
uniform vec2 tile_offset;
uniform sampler2D reflection;  // of the banks, with no alpha where the sky shows
uniform float clarity;
uniform vec2 reflection_scale;  // the share of it that a slope of 1 is, across and down
out vec4 pixel;

// From -1 to 1. Longer waves take over as the shorter get too small for the pixels.
float ripples(vec2 place, float metres) {
    float swell = blots(0.0625 * place + seconds * vec2(0.03125, 0.0));
    float chop = blots(0.5 * place.yx + 3.0 * swell + seconds * vec2(-0.125, 0.25));
    float is_fine = max(1.0 - metres / 2.5, 0.0);
    return 2.0 * mix(swell * max(1.0 - metres / 30.0, 0.0), chop, is_fine);
}

void main() {
    vec2 span = fwidth(point.xy), seen = as_seen(point.xy);
    float ripple = ripples(point.xy + tile_offset, span.x + span.y), range = length(point.xy) + 1.0;
#ifdef ICE
    float frozen = step(ice_line, point.z);
    ripple *= 1.0 - frozen;
#endif
    float dip = -point.z / range, glancing = 1.0 - clamp(3.0 * dip - 0.1 * ripple, 0.0, 1.0);
    glancing *= glancing * glancing;

    vec2 slopes = vec2(seen.x, point.z) / seen.y + ripple * min(0.3 * dip, 0.012) * vec2(0.8, 1.0);
    vec4 banks = textureLod(reflection, vec2(0.5, 1.0) + slopes * reflection_scale, 0.0);
    banks *= clarity * clamp(2.0 - abs(point.z - mirror), 0.0, 1.0);
    vec3 sky = mix(sky_top, sky_low.rgb, glancing);
    vec3 mirrored = (1.0 - banks.a) * sky + banks.rgb * vec3(0.75, 0.85, 0.9);
    vec3 lit = mix(depths.rgb, mirrored, sky_low.a * mix(0.22 + 0.3 * banks.a, 0.62 + 0.1 * banks.a, glancing));
    float edge = fwidth(ripple) + 1e-4;
    lit += 0.09 * sky * above(0.45, ripple, edge);

    // The sun's path is narrow and long, and only the steeper ripples catch it toward its edges.
    vec2 off = vec2(9.0 * length(point.xy / range - normalize(true_sun.xy)), 2.2 * (dip - true_sun.z));
    float path = 1.0 / (1.0 + 2.0 * dot(off, off));
    float caught = min(0.3 * path + above(1.0 - 1.15 * path, ripple, edge + 0.2), 1.0);
    lit = mix(lit, glint.rgb, glint.a * depths.a * (1.0 - banks.a) * caught);
#ifdef ICE
    lit = mix(lit, frosted(mix(lit, mirrored, 0.5 * sky_low.a), point.xy + tile_offset, span.x + span.y), frozen);
#endif
    // Water shows mostly the sky, which no shadow dims.
    pixel = vec4(air.rgb + air.a * min(lit, 1.0), 1.0 - 0.25 * shade * step(seen.y, SHADOWS_FADE_FROM));
#ifdef MIST
    pixel.rgb = mix(pixel.rgb, mist_color, mist_at(point));
#endif
#ifdef WEATHER
    pixel.rgb = mix(pixel.rgb, fog_color, fog_at(range));  // its triangles are too large to fog at their corners
#endif
}

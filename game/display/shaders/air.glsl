// Haze, and the fading of the furthest land into the plain beyond it.
#ifdef WEATHER
#include "fog.glsl"
#include "snow.glsl"
#endif
uniform vec4 haze;      // its colour, and 1 if there is any
uniform float dazzle;   // it washes out the day as haze does
uniform vec3 plain;     // lit and hazed
uniform vec3 distances; // of half the haze, of the first of that fading, and of the land's end

// What the air adds to a colour from so far off, and the share of that colour that it lets through.
vec4 air_at(float range) {
    range = min(range, distances.z);
    float hazed = haze.a * THICKEST_HAZE * range / (range + distances.x);
    hazed += (1.0 - hazed) * 0.6 * dazzle * range / (range + 10.0);
    float faded = smoothstep(distances.y, distances.z, range);
    return vec4(mix(haze.rgb * hazed, plain, faded), (1.0 - hazed) * (1.0 - faded));
}

vec3 through(vec4 air, vec3 color) {
    return air.rgb + air.a * min(color, 1.0);
}

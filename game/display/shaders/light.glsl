// Each light is what a colour is multiplied by. LandDraw describes these.
uniform vec3 sun, sunlight, gold, skylight;
uniform vec3 lamplight;  // in a tunnel
uniform float light, shade, night;
uniform sampler2D ceilings;   // of the hills' shade, a little earlier and a little later
uniform vec4 ceiling_grid;    // the eye's place on that texture, and the share of it that a metre is
uniform vec2 ceiling_blend;   // the share of the later one, and the metres over which the shade's edge is soft

// 0 where a hill hides the sun, and 1 where none does.
float sunshine_at(vec3 point, float elevation) {
    vec2 both = textureLod(ceilings, (ceiling_grid.xy + point.xy * ceiling_grid.zw).yx, 0.0).rg;
    float above = elevation - mix(both.r, both.g, ceiling_blend.x);
    return max(smoothstep(-ceiling_blend.y, 0.0, above), night);
}

vec3 in_shade() {
    return skylight * (1.0 - shade * vec3(1.05, 0.95, 0.7));  // the sky's blue still reaches it
}

// Level ground keeps its own colour, as on a flat level; only slopes are lighter or darker.
vec3 slant_of(vec3 normal, int material) {
    float facing = max(max(dot(normal, sun), -0.2) - sun.z, -0.7);
    vec3 slant = facing > 0.0 ? sunlight * facing : vec3(0.62, 0.55, 0.36) * facing * sunlight.g / 0.5;
    return (material == SNOW && facing > 0.0 ? 0.45 : 1.0) * slant - 0.12 * (1.0 - normal.z);
}

vec3 sun_on_ground(vec3 slant) {
    return light * gold * (1.0 + slant);
}

vec3 sky_on_ground(vec3 slant) {
    return min(sun_on_ground(slant), light * in_shade() * (1.0 + 0.3 * slant));
}

// The share of the light that is a tunnel's own, where it is so enclosed.
float gloom_of(float enclosure) {
    return enclosure * (2.0 - enclosure);
}

// For walls and leaves. Those in shade differ a little too, or a corner would not show.
vec3 sky_on_solid(vec3 normal) {
    return light * in_shade() * (0.84 + 0.3 * shade + 0.13 * normal.z + 0.09 * dot(normal, sun) + 0.05 * normal.y);
}

vec3 sun_on_solid(vec3 normal) {
    float facing = dot(normal, sun);
    return light * sunlight * (0.45 + 0.9 * shade) * (0.45 * smoothstep(0.08, 0.42, facing) + 0.7 * max(facing, 0.0));
}

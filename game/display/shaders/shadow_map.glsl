// The shadow map is a square of level ground. A point is on it where its own shadow would fall.
uniform vec3 map_middle;  // from the eye
uniform vec2 map_slant;   // toward the sun, for each metre up
uniform float map_reach;  // half its side
uniform float map_clarity;  // cloud takes it away

// From -1 to 1. The highest is the nearest.
vec3 on_shadow_map(vec3 point) {
    point -= map_middle;
    return vec3((point.xy - point.z * map_slant) / map_reach, -point.z / MAP_HEIGHT);
}

// Where to look on the map for a point's shadow, and then how clearly it shows: not at all, at the map's edge.
vec4 shadow_spot_of(vec3 point) {
    vec3 on_map = on_shadow_map(point + 0.08 * vec3(map_slant, 1.0));
    float inside = 1.0 - max(abs(on_map.x), abs(on_map.y));
#ifdef WEATHER
    inside = min(inside, 0.25 * map_clarity);
#endif
    return vec4(0.5 + 0.5 * on_map, min(4.0 * inside, 2.5 - 2.5 * length(point.xy) / (MAP_SEEN * map_reach)));
}

uniform vec4 mist;  // as Mist has them: its thickness and floor, and then HALF_AT and DEPTH
uniform vec3 mist_color;

// The share of a colour that it replaces, at that point from the eye.
float mist_at(vec3 point) {
    float square = dot(point.xy, point.xy);
    return mist.x * square / (square + mist.z * mist.z) * exp(-max(point.z - mist.y, 0.0) / mist.w);
}

// The air, as `air_at` gives it, with that mist.
vec4 in_mist(vec4 air, vec3 point) {
    return mix(air, vec4(mist_color, 0.0), mist_at(point));
}

// A vertex is a row of one table, as components/values/body_table.py has it, and belongs to a row of another.
// That has BONES_FROM texels of its own, and then three for each bone.
#define ROW_TEXELS (BONES_FROM + 3 * BONE_COUNT)
layout(location = 0) in ivec2 source;
uniform samplerBuffer shapes, rows;

vec4 of_vertex(int part) {
    return texelFetch(shapes, source.x * VERTEX_TEXELS + part);
}

vec4 own(int part) {
    return texelFetch(rows, source.y * ROW_TEXELS + part);
}

mat3x4 bone(float number) {
    int at = BONES_FROM + 3 * int(number);
    return mat3x4(own(at), own(at + 1), own(at + 2));
}

// A point at rest times this is in metres right of the ground under the animal, above it and ahead of it.
mat3x4 skin(float weight) {
    vec2 bones = of_vertex(1).xy;
    return bone(bones.x) * (1.0 - weight) + bone(bones.y) * weight;
}

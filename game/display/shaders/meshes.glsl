// A vertex is a row of one table, as components/values/mesh.py has it, and belongs to a row of another.
layout(location = 0) in ivec2 source;
uniform samplerBuffer shapes;

struct Corner {
    vec3 place;
    vec2 rod;
    float paint, relief, cover;
    vec3 lit;
    vec4 lamp;
    vec2 picture;
};

Corner own_corner() {
    int at = source.x * 5;
    vec4 first = texelFetch(shapes, at), second = texelFetch(shapes, at + 1);
    return Corner(
        first.xyz, vec2(first.w, second.x), second.y, second.z, second.w,
        texelFetch(shapes, at + 2).rgb, texelFetch(shapes, at + 3), texelFetch(shapes, at + 4).xy
    );
}

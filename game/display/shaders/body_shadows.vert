#version 330 core
#define BONES_FROM 4
#define VERTEX_TEXELS 2
#include "skinning.glsl"
#include "draping.glsl"

void main() {
    vec4 rest = of_vertex(0);
    drape(source.y, vec4(rest.xyz, 1.0) * skin(rest.w), 0.0);
}

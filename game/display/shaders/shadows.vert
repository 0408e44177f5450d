#version 330 core
#include "meshes.glsl"
#include "draping.glsl"
out vec3 texel;
flat out float mipmap;
uniform float page_side;  // in texels

void main() {
    Corner corner = own_corner();
    drape(source.y, corner.place + vec3(0.0, corner.rod.y, 0.0), corner.rod.x);
    vec4 last = of_caster(source.y, 3);
    texel = vec3(corner.picture, last.z);
    // That of the thing itself. Seen so nearly edge on, the driver's own choice would blur its legs away.
    mipmap = log2(page_side / last.y);
}

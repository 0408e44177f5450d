#version 330 core
// For the depth of whatever is more solid than clear.
noperspective in vec4 paint;
in vec3 texel;
uniform sampler2DArray atlas;

void main() {
#ifdef PICTURED
    if (texel.z > -0.5 && texture(atlas, texel).a < 0.5) discard;
#endif
    if (paint.a < 0.5) discard;
}

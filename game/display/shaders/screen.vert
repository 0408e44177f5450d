#version 330 core
// One triangle that covers the picture.
uniform float dioptres;  // how near it is, for the depth test
uniform sampler2D guide;  // or the picture's depths, if it goes just behind what is in their middle
noperspective out vec2 place;  // from 0 to 1

void main() {
    place = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
#ifdef ON_MIDDLE
    float nearness = 1.8 * (1.0 - texture(guide, vec2(0.5)).r);
#else
    float nearness = 1.99 * NEAR_PLANE * dioptres;
#endif
    gl_Position = vec4(place * 2.0 - 1.0, 1.0 - nearness, 1.0);
}

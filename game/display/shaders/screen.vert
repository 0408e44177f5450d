#version 330 core
// One triangle that covers the picture.
uniform float dioptres;  // how near it is, for the depth test
noperspective out vec2 place;  // from 0 to 1

void main() {
    place = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 1.0 - 1.99 * NEAR_PLANE * dioptres, 1.0);
}

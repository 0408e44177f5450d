#version 330 core
in vec3 place;  // pixels from the middle of the screen, and depth in metres
in vec4 color;
uniform vec4 view;  // the roll and the scale to clip space, as a 2x2 matrix
out vec4 paint;

void main() {
    // Depth goes in w only so that colours are blended in perspective.
    gl_Position = vec4(mat2(view) * place.xy * place.z, 0.0, place.z);
    paint = color;
}

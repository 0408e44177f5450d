#version 330 core
in vec2 place;  // pixels from the middle of the screen
in vec3 color;
uniform vec4 view;
flat out vec3 paint;

void main() {
    gl_Position = vec4(mat2(view) * place, 0.0, 1.0);
    paint = color;
}

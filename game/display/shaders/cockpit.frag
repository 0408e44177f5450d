#version 330 core
flat in vec3 paint;
out vec4 pixel;

void main() {
    pixel = vec4(paint, 1.0);
}

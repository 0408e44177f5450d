#version 330 core
out vec4 pixel;

void main() {
    pixel = vec4(0.01, 0.02, 0.05, 1.0);  // the sky's blue, which still reaches the ground
}

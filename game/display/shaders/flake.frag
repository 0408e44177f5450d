#version 330 core
noperspective in vec4 paint;
noperspective in vec2 within;
out vec4 pixel;

void main() {
    pixel = paint * clamp(2.2 - 2.2 * dot(within, within), 0.0, 1.0);
}

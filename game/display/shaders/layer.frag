#version 330 core
noperspective in vec2 place;
uniform sampler2D layer;
out vec4 pixel;

void main() {
    pixel = texture(layer, place);
}

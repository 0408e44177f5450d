#version 330 core
in vec2 spot;
in vec4 ink;
uniform sampler2D stamps;
out vec4 pixel;

void main() {
    pixel = ink * texture(stamps, spot);
}

#version 330 core
noperspective in vec2 spot;
noperspective in vec4 ink;
uniform sampler2D stamps;
out vec4 pixel;

void main() {
    pixel = ink * texture(stamps, spot);  // in software, faster than texelFetch
}

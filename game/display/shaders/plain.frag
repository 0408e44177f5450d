#version 330 core
noperspective in vec4 paint;
flat in float veil;
uniform vec3 haze;
out vec4 pixel;

void main() {
    pixel = vec4(mix(paint.rgb, haze * paint.a, veil), paint.a);
}

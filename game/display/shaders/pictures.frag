#version 330 core
noperspective in vec4 paint;
noperspective in vec3 texel;
flat in float veil;
uniform sampler2DArray atlas;
uniform vec3 haze;
out vec4 pixel;

void main() {
    vec4 picture = texture(atlas, texel);
    pixel = texel.z < -0.5 ? paint : paint * picture;
    pixel.rgb = mix(pixel.rgb, haze * pixel.a, veil);
}

#version 330 core
in vec4 paint;
in vec3 texel;
flat in float veil;
uniform sampler2DArray atlas;
uniform vec3 haze;
out vec4 pixel;

void main() {
    vec4 picture = texture(atlas, texel, -0.4);  // a little sharper than the mipmaps' own choice
    pixel = texel.z < -0.5 ? paint : paint * picture;
    pixel.rgb = mix(pixel.rgb, haze * pixel.a, veil);
}

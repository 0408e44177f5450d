#version 330 core
uniform sampler2DArray flanks;
in vec3 texel;
flat in vec3 gain;   // what the coat is multiplied by
flat in vec4 paint;  // and what is then added
out vec4 pixel;

const float SHARPNESS = -0.5;

void main() {
    pixel = paint + vec4(gain * texture(flanks, texel, SHARPNESS).rgb, 0.0);
}

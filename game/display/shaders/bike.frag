#version 330 core
flat in vec3 paint;
noperspective in float facing;
uniform vec4 mist;
out vec4 pixel;

void main() {
    // Three flat tones with crisp edges, to match the drawn art.
    float sharpness = 1.0 / (fwidth(facing) + 1e-4);
    float lit = clamp((facing - 0.12) * sharpness + 0.5, 0.0, 1.0);
    float gloss = clamp((facing - 0.86) * sharpness + 0.5, 0.0, 1.0);
    pixel = vec4(paint * (mix(vec3(0.66, 0.68, 0.78), vec3(1.0), lit) + 0.14 * gloss) + 0.07 * gloss, 1.0);
    pixel = mist + (1.0 - mist.a) * pixel;
}

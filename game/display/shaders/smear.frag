#version 330 core
// Copies of the picture on both sides, to blend over the picture itself.
noperspective in vec2 place;
uniform sampler2D layer;
uniform vec2 smear;
out vec4 pixel;

void main() {
    vec3 sum = vec3(0.0);
    for (int pair = 1; pair <= PAIRS; pair++) {
        vec2 offset = smear * float(pair) / float(2 * PAIRS + 1);
        sum += texture(layer, place + offset).rgb + texture(layer, place - offset).rgb;
    }
    pixel = vec4(sum, 2 * PAIRS) / float(2 * PAIRS + 1);
}

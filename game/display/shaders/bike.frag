#version 330 core
in vec4 paint;  // the fourth channel is how squarely this faces the light, from -1 to 1
out vec4 pixel;

void main() {
    // Three flat tones with crisp edges, to match the drawn art.
    float soft = fwidth(paint.a) + 1e-4;
    float lit = clamp((paint.a - 0.12) / soft + 0.5, 0.0, 1.0);
    float gloss = clamp((paint.a - 0.86) / soft + 0.5, 0.0, 1.0);
    vec3 tone = paint.rgb * mix(vec3(0.66, 0.68, 0.78), vec3(1.0), lit);
    pixel = vec4(tone + gloss * (0.14 * paint.rgb + 0.07), 1.0);
}

// A small copy of the picture, whose alpha is the size of the disc that each texel blurs into.
noperspective in vec2 place;
uniform sampler2D layer, guide;
uniform vec2 widest;  // the radius of the widest disc, across the picture and up it
uniform float texels;  // the same, in texels
out vec4 pixel;

// A share of the widest: above 0 behind what is sharp, and below 0 before it.
float disc_of(vec4 texel) {
    return texel.a * (255.0 / 127.0) - 1.0;
}

float as_alpha(float disc) {
    return (disc + 1.0) * (127.0 / 255.0);
}

// How far the blurred picture replaces the sharp one.
float strength_of(float disc) {
    return smoothstep(0.08, 0.75, abs(disc) * texels);
}

// A sunflower's next seed is this much further round.
const mat2 GOLDEN_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

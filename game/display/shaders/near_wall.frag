#version 330 core
// What is built, and near enough for shadows and the headlight to fall on it.
#include "shadow_lookup.glsl"
#include "beam.glsl"
in vec4 paint;
in vec3 shaded, beamed, point;
out vec4 pixel;

void main() {
    pixel = vec4(mix(paint.rgb, shaded, shadow_here()), paint.a);
#ifdef BEAM
    pixel.rgb += beamed * headlight_on(point);
#endif
}

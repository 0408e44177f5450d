#version 330 core
layout(location = 0) in vec3 place;    // pixels right of the middle and above the horizon, and depth in metres
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 picture;  // u, v, atlas page (negative for none), and the share of haze
layout(location = 3) in vec2 spread;   // pixels from a rod's axis to its edge
uniform vec4 view;
uniform float horizon;
uniform float scale;  // pixels that are drawn, for each of those
uniform vec3 haze;
noperspective out vec4 paint;
noperspective out vec3 texel;
flat out vec3 mist;  // the part of the paint that is haze

void main() {
    // A rod under a pixel wide would flicker, so it keeps that width and fades instead.
    float width = 2.0 * scale * length(spread);
    float cover = width > 0.0 ? min(width, 1.0) : 1.0;
    vec2 pixels = vec2(place.x, place.y + horizon) + spread / cover;
    gl_Position = vec4(mat2(view) * pixels, 1.0 - 1.99 * NEAR_PLANE / place.z, 1.0);
    paint = color * cover;
    mist = haze * paint.a * picture.w;
    paint.rgb = paint.rgb * (1.0 - picture.w) + mist;
    texel = picture.xyz;
}

#version 330 core
in vec3 place;  // pixels right of the middle and above the horizon, and depth in metres
in vec4 color;  // the fourth channel is how squarely this faces the light, from -1 to 1
uniform vec4 view;
uniform float horizon;
flat out vec3 paint;
noperspective out float facing;

void main() {
    gl_Position = vec4(mat2(view) * vec2(place.x, place.y + horizon), 1.0 - 1.99 * NEAR_PLANE / place.z, 1.0);
    paint = color.rgb;
    facing = color.a;
}

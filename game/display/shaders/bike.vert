#version 330 core
// BikeModel and BikeDraw describe these.
in vec4 point;  // the fourth is its sway
in vec4 normal;  // the fourth is its hub
in vec4 color;  // the fourth is its finish
uniform mat3 axes;
uniform vec3 origin, shift, sun, light, tail_lamp, head_lamp;
uniform vec2 spin;  // its cosine and sine
uniform float focal, depth_scale, horizon;
uniform vec4 view;
flat out vec3 paint;
noperspective out float facing;  // how squarely this faces the light, from -1 to 1

const float UNSHADED = 0.5;

void main() {
    vec3 posed = point.xyz + point.w * shift;
    if (normal.w != 0.0) {
        vec2 hub = vec2(normal.w, WHEEL_RADIUS);
        posed.zy = hub + mat2(spin.x, -spin.y, spin.y, spin.x) * (posed.zy - hub);
    }
    vec3 seen = axes * posed + origin;
    float depth = max(seen.z, NEAR_PLANE);
    vec2 pixels = seen.xy * focal / depth + vec2(0.0, horizon);
    gl_Position = vec4(mat2(view) * pixels, 1.0 - 1.99 * NEAR_PLANE / (depth * depth_scale), 1.0);
    int finish = int(color.a);
    paint = finish == PLAIN ? color.rgb * light : finish == TAIL_LAMP ? tail_lamp : head_lamp;
    facing = finish == PLAIN ? dot(normal.xyz, sun) : UNSHADED;
}

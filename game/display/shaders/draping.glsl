// Lays a point's shadow on the ground. components/values/casters.py describes the rows.
#ifndef ROW_TEXELS
#define ROW_TEXELS 4
uniform samplerBuffer rows;  // each is a Caster
#endif
uniform vec4 view;
uniform float focal, horizon;
uniform float curvature;  // metres that flat ground has dropped, a metre away; on hills, 0
uniform sampler2D ground_map;
uniform vec3 ground_middle;  // from the eye
uniform vec2 heading;        // its cosine and sine

const float PULL = 0.75;  // the depth test takes it to be this share of its distance, so that no hill hides it
// Ground that is further than this from the foot's level, as over the side of a bridge, gets no shadow.
const float MAX_DROP = 1.0, DROP_A_METRE = 0.6;

vec4 of_caster(int caster, int part) {
    return texelFetch(rows, caster * ROW_TEXELS + part);
}

vec2 turned(vec2 point, vec2 turn) {
    return mat2(turn, -turn.y, turn.x) * point;
}

// Above the eye, at a place so far forward and right.
float ground_at(vec2 seen) {
    vec2 on_map = (turned(seen, heading) - ground_middle.xy) / GROUND_MAP_REACH;
    return ground_middle.z + MAP_HEIGHT * (1.0 - 2.0 * textureLod(ground_map, 0.5 + 0.5 * on_map, 0.0).r);
}

void drape(int caster, vec3 point, float rod) {
    vec2 start = of_caster(caster, 0).xy, away = of_caster(caster, 0).zw;
    vec2 fallen = mat4x2(of_caster(caster, 1), of_caster(caster, 2)) * vec4(point, rod);
    vec2 seen = start + turned(fallen, away);
    float level = of_caster(caster, 3).x - curvature * dot(seen, seen);
    float rise = curvature > 0.0 ? 0.0 : ground_at(seen) - level;
    bool is_on = abs(rise) < MAX_DROP + DROP_A_METRE * length(fallen);
    float up = is_on ? level + rise : level;

    vec2 pixels = vec2(focal * seen.y, focal * up + horizon * seen.x);
    gl_Position = vec4(mat2(view) * pixels, seen.x - 1.99 * NEAR_PLANE / PULL, seen.x);
    gl_ClipDistance[0] = is_on ? 1.0 : -1.0;
}

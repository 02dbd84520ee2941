/* Bends a straight model along a creature's spine. With REFRACTED, it then lays what is under the water on the
 * surface, where a refracted ray from the eye would find it. */
#define VARYING out
#include "creatures/varyings.glsl"

#include "water/caustics.glsl"

/* ShapeVertex in src/scenery/world/shape.h. */
layout(location = 0) in vec4 place_and_material;
layout(location = 1) in vec4 normal_and_openness;
layout(location = 2) in vec4 colour_and_gloss;
layout(location = 3) in vec4 uv_and_motion;

/* CreatureJoint: position, forward and right, and in w the sea's height and two slopes there. */
uniform mat3x4 joints[CREATURE_MOST_JOINTS];
uniform vec2 spine; /* its last joint, and its length */

const vec2 JAW_ANGLES = vec2(0.06, 0.72); /* shut and agape */
/* The image is drawn this many metres nearer than the surface, as short waves stand above its plane. */
const float IMAGE_LEAD = 1.5;

/* The spine between its joints, by Hermite's cubic. */
mat3x4 joint_at(float metres) {
    float spacing = spine.y / spine.x, first = min(floor(metres / spacing), spine.x - 1.0);
    float t = metres / spacing - first;
    mat3x4 ahead = joints[int(first)], behind = joints[int(first) + 1], joint = ahead + (behind - ahead) * t;
    vec3 run = behind[0].xyz - ahead[0].xyz;
    vec3 tangents = length(run) * (t * behind[1].xyz - (1.0 - t) * ahead[1].xyz);
    joint[0].xyz += t * (1.0 - t) * (tangents + (2.0 * t - 1.0) * run);
    return joint;
}

/* Where the light from a point `depth` under a level surface leaves it for the eye. */
vec3 refracted_image(vec3 position, float depth) {
    vec3 over = position + vec3(0.0, depth, 0.0);
    vec2 sine = normalize(view.eye - over).xz / WATER_INDEX;
    return over + vec3(sine.x, 0.0, sine.y) * (depth * inversesqrt(1.0 - dot(sine, sine)));
}

void main() {
    vec3 place = place_and_material.xyz, normal = normal_and_openness.xyz;
    body.straight = place;

    const vec2 HINGE = vec2(SERPENT_HINGE, 0.0);
    float drop = uv_and_motion.z * mix(JAW_ANGLES.x, JAW_ANGLES.y, gape);
    mat2 opened = mat2(cos(drop), -sin(drop), sin(drop), cos(drop));
    place.xy = HINGE + opened * (place.xy - HINGE);
    normal.xy = opened * normal.xy;

    /* The head is rigid, and rides on the first joint. */
    float metres = clamp(-place.x, 0.0, spine.y) * (1.0 - uv_and_motion.w);
    mat3x4 joint = joint_at(metres);
    vec3 forward = normalize(joint[1].xyz), up = normalize(cross(joint[2].xyz, forward));
    mat3 turn = mat3(forward, up, cross(forward, up));
    vec3 offset = turn * vec3(place.x + metres, place.yz), position = joint[0].xyz + offset;

    body.position = position;
    body.depth = joint[0].w + dot(vec2(joint[1].w, joint[2].w), offset.xz) - position.y;
    body.normal = turn * normal;
    body.forward = forward;
    body.openness = normal_and_openness.w;
    body.colour = colour_and_gloss.rgb;
    body.gloss = colour_and_gloss.a;
    body.uv = uv_and_motion.xy;
    body.material = int(place_and_material.w);
    body.haze = aerial_perspective(position - view.eye);
    if (REFRACTED) {
        position = refracted_image(position, max(body.depth, 0.0));
        position = mix(position, view.eye, IMAGE_LEAD / (distance(position, view.eye) + 2.0 * IMAGE_LEAD));
    }
    gl_Position = view_project(position);
}

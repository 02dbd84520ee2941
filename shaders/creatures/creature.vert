/* Skins a model along its spine. With REFRACTED, submerged vertices then move to where the refracted ray from the eye
 * meets the surface. */
#define VARYING out
#include "creatures/varyings.glsl"

#include "water/caustics.glsl"

/* MeshVertex in src/scenery/world/mesh_builder.h. */
layout(location = 0) in vec4 position_material;
layout(location = 1) in vec4 normal_ao;
layout(location = 2) in vec4 colour_gloss;
layout(location = 3) in vec4 uv_params;

/* CreatureJoint: position, forward and right. w holds the sea's height and slopes. */
uniform mat3x4 joints[CREATURE_MAX_JOINTS];
uniform vec2 spine; /* its last joint, and its length */

const vec2 JAW_ANGLES = vec2(0.06, 0.72); /* shut and open */
/* m towards the eye, as short waves stand above the surface's plane. */
const float DEPTH_BIAS = 1.5;

/* Cubic Hermite interpolation between joints. */
mat3x4 joint_at(float metres) {
    float spacing = spine.y / spine.x, first = min(floor(metres / spacing), spine.x - 1.0);
    float t = metres / spacing - first;
    mat3x4 ahead = joints[int(first)], behind = joints[int(first) + 1], joint = ahead + (behind - ahead) * t;
    vec3 chord = behind[0].xyz - ahead[0].xyz;
    vec3 tangents = length(chord) * (t * behind[1].xyz - (1.0 - t) * ahead[1].xyz);
    joint[0].xyz += t * (1.0 - t) * (tangents + (2.0 * t - 1.0) * chord);
    return joint;
}

/* Snell's law: where light from `depth` under a flat surface leaves it for the eye. */
vec3 refracted_image(vec3 position, float depth) {
    vec3 over = position + vec3(0.0, depth, 0.0);
    vec2 sine = normalize(view.eye - over).xz / WATER_INDEX;
    return over + vec3(sine.x, 0.0, sine.y) * (depth * inversesqrt(1.0 - dot(sine, sine)));
}

void main() {
    vec3 local = position_material.xyz, normal = normal_ao.xyz;
    body.bind_position = local;

    const vec2 HINGE = vec2(SERPENT_HINGE, 0.0);
    float jaw_angle = uv_params.z * mix(JAW_ANGLES.x, JAW_ANGLES.y, jaw_open);
    mat2 jaw_rotation = mat2(cos(jaw_angle), -sin(jaw_angle), sin(jaw_angle), cos(jaw_angle));
    local.xy = HINGE + jaw_rotation * (local.xy - HINGE);
    normal.xy = jaw_rotation * normal.xy;

    /* The head is rigid, and bound to the first joint. */
    float metres = clamp(-local.x, 0.0, spine.y) * (1.0 - uv_params.w);
    mat3x4 joint = joint_at(metres);
    vec3 forward = normalize(joint[1].xyz), up = normalize(cross(joint[2].xyz, forward));
    mat3 rotation = mat3(forward, up, cross(forward, up));
    vec3 offset = rotation * vec3(local.x + metres, local.yz), position = joint[0].xyz + offset;

    body.position = position;
    body.depth = joint[0].w + dot(vec2(joint[1].w, joint[2].w), offset.xz) - position.y;
    body.normal = rotation * normal;
    body.forward = forward;
    body.ao = normal_ao.w;
    body.colour = colour_gloss.rgb;
    body.gloss = colour_gloss.a;
    body.uv = uv_params.xy;
    body.material = int(position_material.w);
    body.key_share = cloud_shadow(position, 0.0);
    body.haze = aerial_perspective(position - view.eye);
    if (REFRACTED) {
        position = refracted_image(position, max(body.depth, 0.0));
        position = mix(position, view.eye, DEPTH_BIAS / (distance(position, view.eye) + 2.0 * DEPTH_BIAS));
    }
    gl_Position = view_project(position);
}

/* A vertex of the ship's mesh, whose fields src/scenery/ship/model.h describes, and where it is now. */
#include "ship/objects_block.glsl"

layout(location = 0) in vec4 position_material;
layout(location = 1) in vec4 normal_openness;
layout(location = 2) in vec4 colour_gloss;
layout(location = 3) in vec4 uv_motion;

uniform mat4 world_from_part;

struct Placed {
    vec3 position, normal;
};

/* Two trains of ripples that run across the cloth: how far they lift it, then their slope along it. */
vec2 flutter(bool flag) {
    const vec2 SAIL_WAVES = vec2(1.5, 2.7), SAIL_SLANT = vec2(0.7, -1.3), SAIL_RATES = vec2(4.0, 7.0);
    const vec2 FLAG_WAVES = vec2(2.3, 4.9), FLAG_SLANT = vec2(0.8, -1.7), FLAG_RATES = vec2(9.0, 17.0);
    const vec2 SHARES = vec2(0.75, 0.3);
    vec2 waves = flag ? FLAG_WAVES : SAIL_WAVES;
    vec2 phase = waves * uv_motion.x * uv_motion.w + (flag ? FLAG_SLANT : SAIL_SLANT) * position_material.y -
                 (flag ? FLAG_RATES : SAIL_RATES) * objects.clock;
    return uv_motion.z * objects.breeze * vec2(dot(SHARES, sin(phase)), dot(SHARES * waves, cos(phase)));
}

/* Near the eye, objects are given less than their share of the haze, or dark wood would lose all its depth. */
vec4 object_haze(vec3 position) {
    const float NEAR_SHARE = 0.3, FULL_RANGE = 350.0;
    vec3 to_point = position - view.eye;
    return aerial_perspective(to_point * mix(NEAR_SHARE, 1.0, saturate(length(to_point) / FULL_RANGE)));
}

Placed place_vertex() {
    const float FLAG_TOSS = 0.45; /* a flag's ripples also throw it up and down */
    vec3 position = position_material.xyz, normal = normal_openness.xyz;
    int material = int(position_material.w);
    if (material >= SHIP_SAIL) {
        vec2 lift = flutter(material == SHIP_FLAG);
        position += normal * lift.x;
        if (material == SHIP_FLAG) position.y += FLAG_TOSS * lift.x;
        normal -= vec3(normal.z, 0.0, -normal.x) * lift.y;
    }
    return Placed((world_from_part * vec4(position, 1.0)).xyz, mat3(world_from_part) * normal);
}

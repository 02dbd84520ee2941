/* The attributes of MeshVertex (src/scenery/world/mesh_builder.h), and their animation. */
#include "ship/objects_block.glsl"

layout(location = 0) in vec4 position_material;
layout(location = 1) in vec4 normal_ao;
layout(location = 2) in vec4 colour_gloss;
layout(location = 3) in vec4 uv_params; /* zw: the amplitude and length of a cloth's flutter, or a rope's side and radius */

uniform mat4 world_from_part;

struct WorldVertex {
    vec3 position, normal;
};

/* Two sines that travel across the cloth. Returns the displacement and its slope. */
vec2 flutter(bool flag, float x, float y, float amplitude) {
    const vec2 SAIL_K = vec2(1.5, 2.7), SAIL_SLANT = vec2(0.7, -1.3), SAIL_OMEGA = vec2(4.0, 7.0);
    const vec2 FLAG_K = vec2(2.3, 4.9), FLAG_SLANT = vec2(0.8, -1.7), FLAG_OMEGA = vec2(9.0, 17.0);
    const vec2 WEIGHTS = vec2(0.75, 0.3);
    vec2 k = flag ? FLAG_K : SAIL_K;
    vec2 phase = k * x + (flag ? FLAG_SLANT : SAIL_SLANT) * y - (flag ? FLAG_OMEGA : SAIL_OMEGA) * objects.flutter_time;
    return amplitude * objects.wind_strength * vec2(dot(WEIGHTS, sin(phase)), dot(WEIGHTS * k, cos(phase)));
}

/* Haze is reduced near the eye, or dark wood would lose its contrast. */
vec4 object_haze(vec3 position) {
    const float NEAR_SCALE = 0.3, FULL_RANGE = 350.0;
    vec3 to_point = position - view.eye;
    return aerial_perspective(to_point * mix(NEAR_SCALE, 1.0, saturate(length(to_point) / FULL_RANGE)));
}

WorldVertex object_vertex(vec4 position_material, vec3 normal, vec4 uv_params) {
    const float FLAG_LIFT = 0.45;
    vec3 position = position_material.xyz;
    int material = int(position_material.w);
    if (material >= SHIP_SAIL) {
        vec2 wave = flutter(material == SHIP_FLAG, uv_params.x * uv_params.w, position.y, uv_params.z);
        position += normal * wave.x;
        if (material == SHIP_FLAG) position.y += FLAG_LIFT * wave.x;
        normal -= vec3(normal.z, 0.0, -normal.x) * wave.y;
    }
    return WorldVertex((world_from_part * vec4(position, 1.0)).xyz, mat3(world_from_part) * normal);
}

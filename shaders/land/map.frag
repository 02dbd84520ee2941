/* Fills the maps that water/seabed.glsl reads: the ground, then decals, then rocks. */
#include "land/ground_cover.glsl"
#include "land/shadow.glsl"

in vec3 local, tint;
in vec4 normal_and_ao;
in vec2 uv;
layout(location = 0) out vec4 terrain;
layout(location = 1) out vec4 albedo;

const float SHADOW_SOFTNESS = 0.25; /* m */

float direct_light(vec3 local, vec3 normal) {
    return saturate(dot(normal, lighting.celestial_direction)) * land_shadow_pcf(local, normal, SHADOW_SOFTNESS);
}

void main() {
    if (FLAGS == LAND_GROUND) {
        vec3 normal = normalize(mix(normal_and_ao.xyz, vec3(0.0, 1.0, 0.0), land_map_edge(local.xz)));
        Cover cover = ground_cover(local, uv.x, uv.y);
        terrain = vec4(local.y, direct_light(local, normal), cover.detail, ground_shift(local.xz));
        albedo = vec4(sqrt(cover.albedo), cover.overgrown);
    } else if (FLAGS == LAND_ROCK) {
        const float GRAIN = 0.35; /* of the grass texture, standing in for detail too fine for the map */
        Rock rock = rock_at(local, normalize(normal_and_ao.xyz), tint, normal_and_ao.w);
        terrain = vec4(local.y, direct_light(local, rock.normal), 0.0, ground_shift(local.xz));
        albedo = vec4(sqrt(rock.albedo), GRAIN);
    } else {
        const float CORE = 0.25; /* of its radius, where it is darkest */
        float faded = max(smoothstep(CORE, 1.0, length(uv)), land_map_edge(local.xz));
        terrain = vec4(1.0);
        albedo = vec4(vec3(sqrt(mix(normal_and_ao.w, 1.0, faded))), 1.0);
    }
}

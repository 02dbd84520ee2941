/* The ship, its crossbowman, barrels and bolts. */
#define VARYING out
#include "ship/object_varyings.glsl"

#include "common/planar_reflection.glsl"
#include "ship/object_vertex.glsl"
#include "water/uniforms.glsl"
#include "water/wave_table.glsl"

/* Normal-offset shadow bias, in texels where the light is grazing. Elsewhere it is 1. */
const float GRAZING_BIAS = 3.0;

/* Half in, the depth decides whether a pixel is seen through air or water, so it comes from the waves: one step back
 * along their sideways motion finds the water that is over this point. Otherwise the object's own waterline will do. */
float depth_under_waves(vec3 position, float over_waterline) {
    const float NEVER_WET = 5.0; /* m */
    int steps = water.immersion == 0.0 && over_waterline < NEVER_WET ? 2 : 0;
    vec3 surface = vec3(position.x, position.y - over_waterline, position.z);
    vec2 rest = position.xz;
    for (int i = 0; i < steps; i++) {
        rest += position.xz - surface.xz;
        surface = displaced(rest, water.long_waves, 0.0);
    }
    return surface.y - position.y;
}

void main() {
    WorldVertex world = object_vertex(position_material, normal_ao.xyz, uv_params);
    vertex.position = world.position;
    vertex.normal = world.normal;
    vertex.ao = normal_ao.w;
    vertex.albedo = colour_gloss.rgb;
    vertex.gloss = colour_gloss.a;
    vertex.uv = uv_params.xy;
    vertex.width = uv_params.w;
    vertex.local = position_material.xyz;
    vertex.depth = UNDERWATER ? depth_under_waves(world.position, position_material.y) : 0.0;
    vertex.material = int(position_material.w);
    vertex.key_share = cloud_shadow(world.position, 0.0);
    vertex.haze = object_haze(world.position);
    float n_dot_l = dot(normalize(world.normal), lighting.direction);
    vec3 offset = world.normal * sign(n_dot_l) * mix(GRAZING_BIAS, 1.0, abs(n_dot_l));
    float texel = SHADOW_EXTENT / float(textureSize(ship_shadow, 0).x);
    vertex.shadow_coord = ship_shadow_coord(world.position + texel * (offset + lighting.direction));

    /* The mirror is clipped at the waterline. Mesa clips even when clipping is disabled. */
    gl_ClipDistance[0] = in_mirror() ? position_material.y : 1.0;
    gl_Position = view_project(mirror_if_reflected(world.position));
}

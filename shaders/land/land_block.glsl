/* Shared by the land's shaders. A `local` position is from the bed's centre. */

#define LAND_TILE_SIDE 512
#define LAND_FLAT_TILES 16 /* a flat bed repeats after this many */

/* A vertex's material, and FLAGS in the programs that draw the maps. */
#define LAND_GROUND 0
#define LAND_ROCK 1
#define LAND_PLANT 2
#define LAND_DECAL 3

UNIFORM_BLOCK(LandBlock) {
    vec2 wind_phases;    /* the phases of a slow sway and a quick flutter */
    float tile_relief;   /* the tile's height range over its side */
    float shadow_radius; /* m from the middle of the shadow map to its edge */
    float radius, depth;
    bool is_pond;
} INSTANCE(land);

#ifndef INCLUDED_FROM_C
#include "water/seabed.glsl"

/* Horizontal, for a viewer who looks back along `towards`. */
vec3 right_vector(vec3 towards) {
    const float EPSILON = 1e-5; /* for a view straight down */
    return normalize(vec3(towards.z + EPSILON, 0.0, -towards.x));
}

vec3 land_origin() {
    return vec3(seabed.centre.x, 0.0, seabed.centre.y);
}

/* Rises to 1 at the maps' edge, whose texels stretch to the horizon and must stay plain. */
float land_map_edge(vec2 local) {
    const float FROM = 0.975, TO = 0.99;
    vec2 p = abs(seabed_map_place(local));
    return seabed.bend * smoothstep(FROM, TO, max(p.x, p.y));
}
#endif

/* What all of the land's shaders share. A `local` position is from the bed's centre. */

/* LandBlock in src/render/land.c. */
layout(std140) uniform Land {
    vec2 centre;        /* of the bed, from the view's origin */
    float per_reach;    /* the maps' scale at the centre */
    float bend;         /* 1 where the maps squeeze in the whole plane; 0 where they repeat */
    float per_tile;     /* tiles of the bed to a metre */
    float tile_level;   /* log2 of that tile's texels to a metre */
    float tile_relief;  /* its range of height over its side */
    float shadow_reach; /* m from the middle of the shadow map to its edge */
    vec2 breeze;        /* the phases of a slow sway and a quick flutter */
    float radius;
} land;

/* The level direction to the right, for one who looks back along `towards`. */
vec3 right_of(vec3 towards) {
    const float NUDGE = 1e-5; /* for a view straight down */
    return normalize(vec3(towards.z + NUDGE, 0.0, -towards.x));
}

vec3 land_origin() {
    return vec3(land.centre.x, 0.0, land.centre.y);
}

/* From -1 to 1 across the maps. Their texels grow away from the centre, so that they reach without end. */
vec2 land_map_place(vec2 local) {
    vec2 scaled = local * land.per_reach;
    return scaled * inversesqrt(1.0 + land.bend * scaled * scaled);
}

/* Rises to 1 at the maps' edge. Their last texels stretch to the horizon, and must stay plain. */
float land_map_rim(vec2 local) {
    const float FROM = 0.975, TO = 0.99;
    vec2 place = abs(land_map_place(local));
    return land.bend * smoothstep(FROM, TO, max(place.x, place.y));
}

/* The ship's uniforms, and the patches of foam round splashes and barrels. */

#define MAX_FOAM_PATCHES 64
/* The ship affects no water beyond this many metres, apart from its wake. */
#define SHIP_EFFECTS_RADIUS 45.0
#define SHIP_WAKE_SECONDS 32.0

/* A vertex's material, which says what its other fields hold. */
#define SHIP_PLAIN 0
#define SHIP_TIMBER 1 /* uv is metres along the grain, and across it */
#define SHIP_PLANKS 2 /* uv is metres along the planks, and planks across */
#define SHIP_STAVES 3 /* likewise, but each is one length */
#define SHIP_GLASS 4  /* uv is in metres */
#define SHIP_FLAME 5
#define SHIP_SAIL 6 /* uv runs 0 to 1; motion is how far it flutters, and its width; gloss is its height */
#define SHIP_FLAG 7 /* likewise */

UNIFORM_BLOCK(ObjectsBlock) {
    mat4 world_from_ship;
    vec4 patches[MAX_FOAM_PATCHES]; /* of foam: x, z, 1 over the radius, density */
    vec3 lantern;
    float flame; /* about 1; 0 with no ship */
    vec2 heading;
    float speed;
    float foam_strength; /* along the hull, from 0 to 1 */
    float flutter_time;  /* s, modulo 2 pi */
    float wind_strength; /* 1 in a gale */
    bool ship;
    int patch_count;
} INSTANCE(objects);

#ifndef INCLUDED_FROM_C
#include "common/lighting.glsl"

uniform sampler2DShadow ship_shadow;

const float SHADOW_EXTENT = 41.0; /* m along a side of the shadow map's box */
const vec3 FLAME_COLOUR = vec3(1.0, 0.42, 0.11);

vec3 offset_from_ship(vec3 position) {
    return position - objects.world_from_ship[3].xyz;
}

vec3 to_ship_space(vec3 position) {
    return offset_from_ship(position) * mat3(objects.world_from_ship);
}

/* Inverse-square falloff, on a surface that faces the lantern. */
vec3 lantern_irradiance(vec3 to_lantern) {
    const float INTENSITY = 85.0, SIZE = 3.0; /* SIZE, in square metres, limits it close up */
    return FLAME_COLOUR * (INTENSITY * objects.flame / (dot(to_lantern, to_lantern) + SIZE));
}

/* Orthographic light space round the ship: 0 to 1 on each axis, with z away from the key light. */
vec3 ship_shadow_coord(vec3 position) {
    const vec3 MIDDLE = vec3(2.0, 11.0, 0.0), NEARLY_UP = vec3(1e-3, 1.0, 0.0);
    vec3 sun = lighting.direction, across = normalize(cross(NEARLY_UP, sun));
    vec3 from_middle = offset_from_ship(position) - mat3(objects.world_from_ship) * MIDDLE;
    return 0.5 + from_middle * mat3(across, cross(sun, across), -sun) / SHADOW_EXTENT;
}

/* 1 where lit. */
float ship_shadow_tap(vec3 shadow_coord) {
    return objects.ship ? textureLod(ship_shadow, min(shadow_coord, 1.0), 0.0) : 1.0;
}
#endif

/* The ship and what else marks the water. */

#define MOST_FOAM_PATCHES 64
/* The ship marks no water further from it than this, in metres, but for a wake that lasts this long. */
#define SHIP_MARKS_RADIUS 45.0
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
    vec4 patches[MOST_FOAM_PATCHES]; /* of foam: x, z, 1 over the radius, density */
    vec3 lantern;
    float flame; /* about 1; 0 with no ship */
    vec2 heading;
    float speed;
    float wash;   /* how hard the sea works against the hull, from 0 to 1 */
    float clock;  /* s; it wraps where every whole number of radians a second does */
    float breeze; /* 1 in a gale */
    bool ship;
    int patch_count;
} INSTANCE(objects);

#ifndef INCLUDED_FROM_C
#include "common/lighting.glsl"

uniform sampler2DShadow ship_shadow;

const float SHADOW_CUBE = 41.0; /* m along a side of what the shadow map holds */
const vec3 FLAME_COLOUR = vec3(1.0, 0.42, 0.11);

vec3 from_ship(vec3 position) {
    return position - objects.world_from_ship[3].xyz;
}

/* A position on the ship's own axes. */
vec3 aboard(vec3 position) {
    return from_ship(position) * mat3(objects.world_from_ship);
}

/* The lantern's irradiance on a surface that faces it. Exposure follows the sky, so a flame counts for less as
 * the sky gives more of the light. */
vec3 lantern_light(vec3 to_lantern) {
    const float INTENSITY = 85.0, SIZE = 3.0; /* its size, squared, keeps the nearest rail from burning out */
    return FLAME_COLOUR * (INTENSITY * objects.flame / (dot(to_lantern, to_lantern) + SIZE));
}

/* In the cube round the ship that faces the key light: 0 to 1 on each axis, with z away from the light. */
vec3 ship_shadow_place(vec3 position) {
    const vec3 MIDDLE = vec3(2.0, 11.0, 0.0), NEARLY_UP = vec3(1e-3, 1.0, 0.0);
    vec3 sun = lighting.direction, across = normalize(cross(NEARLY_UP, sun));
    vec3 from_middle = from_ship(position) - mat3(objects.world_from_ship) * MIDDLE;
    return 0.5 + from_middle * mat3(across, cross(sun, across), -sun) / SHADOW_CUBE;
}

/* The share of the key light that gets past the ship. */
float past_ship(vec3 shadow_place) {
    return objects.ship ? textureLod(ship_shadow, min(shadow_place, 1.0), 0.0) : 1.0;
}
#endif

/* What water.vert hands to water.frag. Whatever changes slowly across the picture is worked out per vertex.
 * A `place` in a texture is u, v and the mipmap level. */
#include "water_flags.glsl"

VARYING Point {
    vec3 to_eye;
    float height;
    vec3 normal; /* not normalised: its y is the Jacobian */
    float rough; /* mean square slope that is too fine to draw */
    vec2 rest;   /* the point of the flat grid, which textures stick to */
    float footprint; /* log2 of the size that textures are filtered to, in metres */
    float gusts;     /* how much the foam tile's gusts vary the wind: 0 where vertices do that */

    vec3 ripple_place[3];
    vec2 ripple_beat[3]; /* cosine and sine of the slot's beat, times its slope for a unit of texel */

    /* How far the squeeze is past breaking, over what is unknown of it. */
    float breaking;
    vec3 by_ripples; /* and what each slot's squeeze adds to that */
    float by_sheet;  /* and the foam tile */
    float trail;     /* foam that crests have left behind */
    float ripple_trail; /* and the most that crests in the ripple layers leave */
    vec3 lace_place, rows_place;

    vec3 body; /* the light from within the water */
    vec4 haze;
    float past_near; /* the near plane, in its own distances */
#if STORM
    vec2 marks; /* foam that objects leave, and the share of the key light that gets past the ship */
#endif
} point;

/* What water.vert hands to water.frag. Whatever changes slowly across the picture is worked out per vertex.
 * A `place` in a texture is u, v and the mipmap level. */

VARYING Point {
    vec3 to_eye;
    float height;
    vec3 normal;     /* not normalised: its y is the Jacobian */
    float rough;     /* mean square slope that is too fine to draw */
    vec2 rest;       /* the point of the flat grid, which textures stick to */
    vec2 gusts;      /* how much they vary the wind here, and the share of the drawn ripples that feel it */

    vec3 ripple_place[3];
    vec2 ripple_beat[3]; /* cosine and sine of the slot's beat, times its slope for a unit of texel */
    vec3 breaking;       /* each slot's part in the squeeze that makes foam, over its own squeeze */
    float footprint;     /* log2 of the size that textures are filtered to, in metres */

    vec3 gust_place;
    float squeeze; /* of the waves in the grid, past the point where foam starts */
    vec3 lace_place;
    float trail;   /* foam that crests have left behind */
    vec3 rows_place;
    float unseen;  /* standard deviation of the squeeze that is too fine to draw */

    vec3 tint, glow; /* the water's colour, and the light that comes through a crest */
    vec4 haze;
#if STORM
    vec2 marks; /* foam that objects leave, and the share of the key light that gets past the ship */
#endif
} point;

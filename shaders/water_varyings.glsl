/* What water.vert hands to water.frag. Whatever changes slowly across the picture is worked out per vertex. */

VARYING Point {
    vec3 to_eye;
    float height;
    vec3 normal;    /* not normalised: its y is the Jacobian */
    float rough;    /* mean square slope that is too fine to draw */
    vec2 rest;      /* the point of the flat grid, which textures stick to */
    float footprint; /* log2 of the size that textures are filtered to, in metres */
    vec3 ripple;    /* slope for a unit of texel in each ripple slot; negative for its coarse layer */
    float squeeze;  /* of the waves in the grid, past the point where foam starts */
    vec3 breaking;  /* how much each ripple slot adds to that */
    float trail;    /* foam that crests have left behind */
    vec4 haze;
    float unseen;   /* standard deviation of the squeeze that is too fine to draw */
#if STORM
    vec2 marks; /* foam that objects leave, and the share of the key light that gets past the ship */
#endif
} point;

/* What water.vert hands to water.frag. Whatever changes slowly across the picture is worked out per vertex.
 * A `coordinate` in a texture is u, v and the mipmap level. */

VARYING Point {
    vec3 to_eye;
    vec3 normal;     /* not normalised: its y is the Jacobian */
    float variance;  /* mean square slope that is too fine to draw */
    vec2 rest;       /* the point of the flat grid, which textures stick to */
    float footprint; /* log2 of the size that textures are filtered to, in metres */
    float facing;    /* the cosine between the eye and the table's normal */
    float hiding;    /* see facet_of */
    float gusts;     /* the amount that pixels supply */

    vec3 ripple_coordinate[3];
    vec2 ripple_phase[3]; /* as decode_ripples takes it */
    vec3 fading_coordinate; /* likewise for the layer that a slot is fading to or from */
    vec2 fading_phase;

    vec3 lace_coordinate;
    float lace_level; /* see lace_lod */
    vec2 streak_uv;

    vec3 body; /* the light from within the water */
    vec4 haze;
    float sky_share; /* long_wave_shade */
    float key_share; /* see cloud_shadows.glsl */
    vec4 surf_foam, surf_water; /* with the next, a Breaker */
    vec2 surf_rest;
    vec2 foam_and_shadow;     /* see object_effects.glsl */
} point;

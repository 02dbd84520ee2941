/* What object.vert hands to the fragment shaders. */

VARYING Skin {
    vec3 position;
    float openness;
    vec3 normal;
    float gloss;
    vec3 albedo;
    float width; /* of a sail */
    vec4 haze;
    vec3 shadow_place;
    vec3 local; /* on the part's own axes */
    vec2 uv;
    flat int material;
} skin;

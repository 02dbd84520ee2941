VARYING ObjectVertex {
    vec3 position;
    float ao;
    vec3 normal;
    float gloss;
    vec3 albedo;
    float width; /* of a sail */
    vec4 haze;
    float key_share;
    vec3 shadow_coord;
    vec3 local; /* in model space */
    float depth; /* under the waves, if the eye is in the water */
    vec2 uv;
    flat int material;
} vertex;

/* The atlas of src/scenery/land/foliage.h. */

uniform sampler2D foliage;

/* Under a half, so that thin blades survive in the smaller mip levels. */
const float ALPHA_CUTOFF = 0.45;
const float MIP_BIAS = -0.6; /* leaves that blur together look like paint */

/* Alpha test. */
vec3 foliage_at(vec2 uv) {
    vec4 texel = texture(foliage, uv, MIP_BIAS);
    if (texel.a < ALPHA_CUTOFF) discard;
    return texel.rgb;
}

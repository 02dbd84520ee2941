/* The atlas of src/models/land_foliage.h. */

uniform sampler2D foliage;

/* Under a half, so that thin blades last into the smaller mipmaps. */
const float LEAST_COVER = 0.4;

/* Discards the pixel if there is no leaf in it. */
vec3 foliage_at(vec2 uv) {
    vec4 texel = texture(foliage, uv);
    if (texel.a < LEAST_COVER) discard;
    return texel.rgb;
}

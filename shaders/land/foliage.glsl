/* The atlas of src/scenery/land/foliage.h. */

uniform sampler2D foliage;

/* Under a half, so that thin blades last into the smaller mipmaps. */
const float LEAST_COVER = 0.45;
const float SHARPENING = -0.6; /* in levels: leaves that blur together look like paint */

/* Discards the pixel if there is no leaf in it. */
vec3 foliage_at(vec2 uv) {
    vec4 texel = texture(foliage, uv, SHARPENING);
    if (texel.a < LEAST_COVER) discard;
    return texel.rgb;
}

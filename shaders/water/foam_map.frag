/* What the foam map holds before the near whitecaps are added: the windrows, and the distant whitecaps. */
#include "water/distant_whitecaps.glsl"
#include "water/foam.glsl"
#include "water/foam_map.glsl"

uniform sampler2D foam_texture;

in vec2 uv;
out vec4 foam;

/* From 0 to 1. */
float noise_at(TextureLayer layer, vec2 rest, float warp, vec2 texel) {
    return mix(0.5, textureLod(foam_texture, layer_uv(layer, rest) + warp, 0.5 * log2(texel.x * texel.y) + layer.level).a, layer.weight);
}

void main() {
    const float WARP_LEVEL = 5.5, WARP_TILES = 0.6, LAST_ROWS = 0.1, AIR = 0.5;
    vec2 rest = foam_map_rest(uv), texel = foam_map_texel(rest);
    float range = distance(vec3(rest.x, 0.0, rest.y), view.eye);

    /* A pattern many times as wide pushes the noise about, so that it never repeats. The last rows are even, as they
     * stand for all that lies beyond. */
    float warp = WARP_TILES * textureLod(foam_texture, (rest + water.distant_origin) / DISTANT_REPEAT, WARP_LEVEL).a;
    float detail = saturate((1.0 - uv.y - 1.0 / water.foam_map_side) / LAST_ROWS + water.foam_map_covers_view);
    float rows = mix(0.5, noise_at(water.layers[LAYER_WINDROWS], rest, warp, texel), detail);
    float gusts = mix(0.5, noise_at(water.layers[LAYER_GUSTS], rest, warp, texel), detail);

    /* Each size hands its cover over towards the end of its reach. What it has no room for is spread evenly. */
    vec4 beyond = (range / (water.whitecap_reaches + 1e-6) - WHITECAP_THINNING) / (1.0 - WHITECAP_THINNING);
    float mean = foam_patchiness(gusts) * dot(water.whitecap_covers, clamp(beyond, 0.0, 1.0));
    float density = foam_patchiness(gusts) * water.whitecap_excess + mean * (1.0 - detail);
    if (mean > 0.0) {
        vec2 noise = 3.0 * (vec2(noise_at(water.layers[LAYER_STREAKS], rest, warp, texel), rows) - 0.5);
        density += distant_whitecaps(rest, range, texel, mean * detail, noise);
    }
    foam = vec4(density, 0.0, AIR * density, streak_bands(rows, gusts));
}

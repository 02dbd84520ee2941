/* The foam at one pixel: fetches what foam.glsl needs from the foam map and the foam texture. */
#include "common/lighting.glsl"
#include "water/detail.glsl"
#include "water/foam_map.glsl"

/* Where a pixel is, as the foam needs it. */
struct FoamPlace {
    vec3 position;
    vec2 rest;
    float footprint, jacobian;
    float offshore; /* 0 at a shore, to 1 where the waves are whole */
    vec3 lace;      /* its coordinate in the foam texture */
    vec2 streaks;   /* and that of the streaks */
};

/* Close up, the lace's smallest cells are bubbles, and a lump is brighter on the side where the lace falls towards the
 * sun. `fine` is the finest lace's coordinate. */
Lace sample_bubbles(Lace lace, vec3 fine) {
    const float FINENESS = 5.3, LUMP_TILES = 0.006, LUMP_LEVEL = 2.0, LAST_LEVEL = 3.0;
    float close = saturate(0.5 * (LAST_LEVEL - fine.z)) * water.layers[LAYER_LACE].weight;
    if (close == 0.0) return lace;
    TextureLayer layer = water.layers[LAYER_LACE];
    vec2 sunward = LUMP_TILES * layer.side * (lighting.sun_heading * mat2(layer.v.xy, layer.u.xy));
    float fall = textureLod(foam_texture, fine.xy, LUMP_LEVEL).r - textureLod(foam_texture, fine.xy + sunward, LUMP_LEVEL).r;
    float bubbles = textureLod(foam_texture, fine.yx * FINENESS, fine.z + log2(FINENESS)).r - 0.5;
    return with_bubbles(lace, close * LACE_RANGE * bubbles, close * LACE_RANGE * fall);
}

/* Three scales of lace, or two. The widest has come with the streaks, and the usual one with the detail. */
Lace sample_lace(float wide, float wide_level, Detail detail, vec3 usual) {
    vec3 fine = vec3(fine_lace_uv(usual.xy, detail.slots), HIGH_QUALITY ? usual.z + log2(FINE_LACE) : TOP_FOAM_LEVEL);
    vec3 texels = vec3(wide, detail.foam.r, HIGH_QUALITY ? textureLod(foam_texture, fine.xy, fine.z).r : 0.5);
    texels = 0.5 + (texels - 0.5) * water.lace_weights;
    Lace lace = with_lumps(lace_of(texels, vec3(wide_level, usual.z, fine.z)), detail.ripples);
    return CLOSE_FOAM ? sample_bubbles(lace, fine) : lace;
}

/* `extra` is density from folds and objects, and `surf` is what breaker_foam gives. */
Foam sample_foam(FoamPlace place, Detail detail, float extra, vec2 surf) {
    const float FAINTEST = 2e-4;
    const Foam NO_FOAM = Foam(0.0, 0.0, vec3(1.0), 0.0);
    vec4 mapped = HAS_WHITECAPS ? place.offshore * foam_map_at(place.rest) : vec4(0.0);
    bool by_height = STYLISED && material.foam_by_height, has_streaks = HAS_WHITECAPS && water.streak_gains.x + water.even_streaks > 0.0;
    bool may_show = material.has_foam && (by_height || has_streaks || mapped.r + mapped.b + extra + surf.x > FAINTEST);
    if (!ANISOTROPIC && !may_show) return NO_FOAM;

    float level = place.footprint + FOAM_LOD_BIAS + water.layers[LAYER_STREAKS].level;
    vec4 wide = fetch(foam_texture, vec3(place.streaks + streak_offset(detail.slots), level));
    if (!may_show) return NO_FOAM; /* the hardware's filter needs the neighbouring pixels to have fetched too */

    float streaks = mapped.a * (dot(wide.gb, water.streak_gains) + water.even_streaks);
    wide.a = mix(0.5, wide.a, water.layers[LAYER_STREAKS].weight);
    float far_out = saturate(distance(place.position, view.eye) / (water.whitecap_reaches.z + 1.0));
    float density = gathered_density(mapped.r, streaks, place.jacobian,
                                     place.position.y * water.inv_height * far_out, detail.ripples);
    if (by_height) density = crest_density(place.position.y * water.inv_colour_range, water.crest_cover, wide.a);
    float air = (by_height ? density : mapped.b) + EXTRA_AIR * extra + surf.y;
    return foam_of(density + surf.x + extra * foam_mottle(wide.a), air, sample_lace(wide.r, level, detail, place.lace));
}

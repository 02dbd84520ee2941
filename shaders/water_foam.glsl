/* Foam. The waves say how dense it is here; a tile of lace says which parts that turns white. The lace's values
 * are evenly spread, so a density of 0.3 covers 0.3 of the water, near or far. */

const int FOAM_BY_HEIGHT = 1;
/* A crest goes from clear to solid white over this many standard deviations of squeeze. */
const float BREAKING_RAMP = 0.35;
/* Any crest foams between these Jacobians, on its way to folding. */
const vec2 FOLDING = vec2(0.25, -0.1);
const vec3 FOAM_ALBEDO = vec3(0.86, 0.88, 0.88);

struct Foam {
    float cover;
    float bubbles; /* air under the surface, which pales the water round the foam */
    float shade;   /* the grain of the foam itself */
};

/* The share of a Gaussian above minus `x` standard deviations, by the logistic curve that best fits its tail. */
float gaussian_share(float x) {
    return 1.0 / (1.0 + exp2(clamp(-x * (2.3 + 0.105 * x * x), -30.0, 30.0)));
}

Foam foam_here(Ripples ripples) {
    float level = layer_level(water.lace, float(FOAM_TILE_SIDE));
    vec4 tile = textureLod(foam_tile, layer_uv(water.lace, point.rest), level);

    /* Where the squeeze is too fine to see, its spread gives the mean cover (Dupuy and Bruneton 2012). */
    float past = point.squeeze + ripples.breaking + 0.8 * ripples.squeeze + 0.6 * (ripples.gust - 1.0);
    float fresh = gaussian_share(past * inversesqrt(square(BREAKING_RAMP) + square(point.unseen)));
    float density = water.foam_cover > 0.0 ? fresh + (1.0 - fresh) * point.trail : 0.0;
    density = max(density, water.fold_foam * saturate((point.normal.y - FOLDING.x) / (FOLDING.y - FOLDING.x)));
#if EXTRAS
    float top = (point.height / water.colour_range - 1.0) / (2.0 * max(water.foam_cover, 1e-6)) + 1.0;
    if (scene.foam_source == FOAM_BY_HEIGHT) density = water.foam_cover > 0.0 ? 0.8 * smoothstep(-0.3, 1.0, top) : 0.0;
#endif
    density *= float(scene.shading_foam);

    /* Mipmaps flatten the lace towards a half, so the cut through it softens, until the density is all there is. */
    const float EDGE = 0.3;
    float lace = mix(tile.r, tile.b, water.streaks * (1.0 - fresh) * 0.5);
    float cut = saturate((lace - 1.0 + density * (1.0 + EDGE)) / EDGE);
    cut *= mix(0.55, 1.0, density);
    Foam foam;
    foam.cover = mix(cut, density, smoothstep(1.0, 5.0, level));
    foam.bubbles = density * (0.5 + lace);
    foam.shade = mix(0.7, 1.15, tile.g);
    return foam;
}

/* Light scatters far inside foam, so it wraps well past the edge of the sunlit side. */
vec3 foam_light(Foam foam, Facet facet) {
    float sunlit = saturate(0.7 * dot(facet.normal, light_direction()) + 0.3);
    return FOAM_ALBEDO * foam.shade * (light_ambient() + light_colour() * sunlit) / PI;
}

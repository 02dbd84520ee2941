/* Caustics: each crest is a lens. A slope s turns a sunbeam by s (1 - 1 / n), so it lands that times the depth
 * further uphill.
 *
 * Ripples focus within a metre or two into a web of lines. The caustic tile holds that web, traced from the
 * ripple tile at four phases of its beat, and scrolls with the ripple layer that casts it. The table's waves are
 * weaker lenses: from a map of their slope and curvature, they sway the web and brighten it under their crests. */
#include "environment.glsl"
#include "water_block.glsl"

uniform sampler2D caustic_tile, lens_map;

const float WATER_INDEX = 1.333;
const float BENDING = 1.0 - 1.0 / WATER_INDEX;
/* The table's waves brighten or dim the bed by no more than this many stops. */
const float STRONGEST_FOCUS = 1.2;
/* Under 1 for the ripples of other sizes, which blur any one web. */
const float WEB_CONTRAST = 0.75;

/* The way that the key light travels under level water. */
vec3 sunbeam() {
    vec2 across = -light_direction().xz / WATER_INDEX;
    return vec3(across.x, -sqrt(1.0 - dot(across, across)), across.y);
}

/* Where the light that reaches this point came through the surface. */
vec2 light_entry(vec2 place, float depth) {
    vec3 beam = sunbeam();
    return place + beam.xz * (depth / beam.y);
}

/* 1 on average. */
float web(Layer layer, vec2 place, float footprint) {
    vec4 beat = max(vec4(layer.u.w, layer.v.w, -layer.u.w, -layer.v.w), 0.0);
    float level = footprint + layer.size.y;
    return CAUSTIC_RANGE * dot(textureLod(caustic_tile, layer_uv(layer, place), level), beat * beat);
}

/* Murk and cloud spread the beam, and wash the pattern out. */
float beam_sharpness(float depth) {
    const float BY_CLOUD = 300.0;
    return scene.water_caustics * exp(-scene.water_murk * depth - BY_CLOUD * light_spread());
}

/* A factor on the sunlight at this place and depth. */
float caustics(vec2 place, float depth, float footprint) {
    vec2 entry = light_entry(place, depth), on_map = (entry - water.lens_place.xy) * water.lens_place.z;
    float inside = saturate(8.0 * (0.5 - max(abs(on_map.x), abs(on_map.y))));
    vec3 lens = textureLod(lens_map, on_map + 0.5, 0.0).xyz * (inside * BENDING * depth);
    entry -= lens.xy;

    vec2 contrast = WEB_CONTRAST * water.caustic_shares * min(water.caustic_lenses * (BENDING * depth), 1.0);
    float pattern = 1.0 + contrast.x * (web(water.caustics[0], entry, footprint) - 1.0) +
                    contrast.y * (web(water.caustics[1], entry, footprint) - 1.0);
    pattern *= exp2(clamp(lens.z / log(2.0), -STRONGEST_FOCUS, STRONGEST_FOCUS));
    return max(mix(1.0, pattern, beam_sharpness(depth)), 0.0);
}

/* The same web hangs in the water as shafts. A factor on the water's glow, from a few points along a ray. */
float light_shafts(vec3 ray, float range) {
    const float FIRST = 4.0, STEP = 1.6, BLUR = -3.2, CONTRAST = 0.13; /* m; each next; log2 of m */
    float shafts = 1.0, along = FIRST;
    for (int i = 0; i < 3; i++) {
        vec3 at = view.eye + ray * along;
        float bright = web(water.caustics[0], light_entry(at.xz, -at.y), BLUR) - 1.0;
        shafts += CONTRAST * bright * saturate(range / along - 1.0) * beam_sharpness(max(-at.y, 0.0));
        along *= STEP;
    }
    /* Shafts are seen from the side: along them they would be blotches. */
    float side_on = square(1.0 - square(dot(ray, sunbeam())));
    return mix(1.0, shafts, side_on * min(water.caustic_lenses.x + water.caustic_lenses.y, 1.0));
}

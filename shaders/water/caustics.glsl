/* Caustics: each crest is a lens. A slope s turns a sunbeam by s (1 - 1 / n), so it lands that times the depth
 * further uphill.
 *
 * Ripples focus within a metre or two into a web of lines. The caustic texture holds that web, traced from the
 * ripple texture at four of its phases, and scrolls with the ripple layer that casts it. The table's waves are
 * weaker lenses: from a map of their slope and curvature, they sway the web and brighten it under their crests. */
#include "common/lighting.glsl"
#include "water/colour.glsl"
#include "water/uniforms.glsl"

uniform sampler2D caustic_texture, caustic_map;

const float BENDING = 1.0 - 1.0 / WATER_INDEX;
/* The table's waves brighten or dim the bed by no more than this many stops. */
const float STRONGEST_FOCUS = 1.2;
/* Under 1 for the ripples of other sizes, which blur any one web. */
const float PATTERN_CONTRAST = 1.0;

/* Where the light that reaches this point came through the surface. */
vec2 light_entry(vec2 place, float depth) {
    vec3 beam = refracted_down(lighting.direction);
    return place + beam.xz * (depth / beam.y);
}

/* 1 on average. */
float caustic_web(vec2 uv, vec2 phase, float level) {
    vec4 weights = max(vec4(phase, -phase), 0.0);
    return CAUSTIC_RANGE * dot(textureLod(caustic_texture, uv, level), weights * weights);
}

float caustic_pattern(TextureLayer layer, vec2 place, float footprint) {
    return caustic_web(layer_uv(layer, place), layer.phase, footprint + layer.level);
}

/* Murk and cloud spread the beam, and wash the pattern out. */
float beam_sharpness(float depth) {
    const float BY_CLOUD = 300.0;
    return material.caustics * exp(-material.murk * depth - BY_CLOUD * lighting.spread);
}

/* A factor on the sunlight at this place and depth. */
float caustics(vec2 place, float depth, float footprint) {
    vec2 entry = light_entry(place, depth), on_map = (entry - water.caustic_map_centre) * water.caustic_map_scale;
    float inside = saturate(8.0 * (0.5 - max(abs(on_map.x), abs(on_map.y))));
    vec3 lens = textureLod(caustic_map, on_map + 0.5, 0.0).xyz * (inside * BENDING * depth);
    entry -= lens.xy;

    /* Each size of ripple has its own focal depth. Above it the web has not formed, and below it the lines spread again. So
     * the web is fine in the shallows and coarse further down. Seen from afar, the ripples that it is seen through blur it. */
    const float BLURRED_AT = 0.09; /* m across a pixel */
    vec2 focus = water.caustic_curvature * (BENDING * depth), blur = 0.5 * log2(1.0 + 0.15 * focus * focus);
    vec2 contrast = PATTERN_CONTRAST * water.caustic_shares * min(focus, 1.0) / (1.0 + 0.06 * focus * focus) / (1.0 + exp2(footprint) / BLURRED_AT);
    float pattern = 1.0 + contrast.x * (caustic_pattern(water.caustic_layers[0], entry, footprint + blur.x) - 1.0) +
                    contrast.y * (caustic_pattern(water.caustic_layers[1], entry, footprint + blur.y) - 1.0);
    pattern *= exp2(clamp(lens.z / log(2.0), -STRONGEST_FOCUS, STRONGEST_FOCUS));
    return max(mix(1.0, pattern, beam_sharpness(depth)), 0.0);
}

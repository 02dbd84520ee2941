/* Level of detail, for each vertex: which layers of texture a pixel here reads, and how strongly. ripples.glsl has the
 * idea. Of the six ripple layers a pixel needs three. Slot i shows layer i + 3 near the eye, and layer i further out,
 * where the grid starts to drop that layer's waves and the fine layer has become too small to see. The foam texture
 * changes over likewise: from lace near the eye to gusts far away, where vertices are too few for them. */
#include "water/foam.glsl"
#include "water/grid.glsl"

uniform sampler2D foam_texture;

/* log2 of the size in metres that textures are filtered to, where a pixel is so many metres across. `facing` is the
 * cosine between the normal and the eye, and `level_facing` what that would be on level water. */
float footprint_at(float across, float facing, float level_facing, float jacobian) {
    const float FLATTEST = 0.015;
    facing = max(max(facing, 0.3 * level_facing), FLATTEST);
    return filter_footprint(across, across / (facing * clamp(jacobian, 0.5, 1.0)),
                            ANISOTROPIC ? float(MAX_ANISOTROPY) : PLAIN_ANISOTROPY);
}

/* u, v and the mipmap level. Two levels are blended only over the middle of the way between them, since elsewhere one
 * fetch will do. */
vec3 layer_coordinate(TextureLayer layer, vec2 rest, float footprint) {
    const float BLENDED = 0.5, SPARE = 0.002; /* keeps interpolation from dipping under a whole level */
    float level = footprint + layer.level;
    return vec3(layer_uv(layer, rest), SPARE + floor(level) + saturate((fract(level) - 0.5) / BLENDED + 0.5));
}

/* A layer's weight is 0 at a transition, and 1 some way to either side. `octaves` is log2 of the distance over the
 * transition's. A triangle across one has corners in different layers, so the 0 is a cell wide. */
vec3 layer_weight(vec3 octaves, GridVertex vertex) {
    const float FADE_OCTAVES = 0.7;
    return clamp((abs(octaves) - log2(1.0 + vertex.cell / vertex.range)) / FADE_OCTAVES, 0.0, 1.0);
}

/* How far a vertex is past where the foam texture changes from lace to gusts, in octaves. */
float gust_octaves(GridVertex vertex) {
    const float TRANSITION = 0.25; /* tiles from the eye */
    return log2(vertex.range / (TRANSITION * water.layers[LAYER_GUSTS].side));
}

/* The amounts of gust that vertices (x) and pixels (y) supply. */
vec2 gust_amounts(GridVertex vertex) {
    const float END = 4.0; /* tiles from the eye; beyond this they would line up in rows */
    float octaves = gust_octaves(vertex), by_pixels = octaves > 0.0 ? layer_weight(vec3(octaves), vertex).x : 0.0;
    return material.gusts * water.layers[LAYER_GUSTS].weight * saturate(1.5 - vertex.range / (END * water.layers[LAYER_GUSTS].side)) * vec2(1.0 - by_pixels, by_pixels);
}

/* A factor on the slope of ripples and wavelets at a vertex of this height. It averages 1. */
float local_wind(GridVertex vertex, float height) {
    const float CELLS_PER_RANGE = 0.03;
    TextureLayer gusts = water.layers[LAYER_GUSTS];
    vec2 uv = layer_uv(gusts, vertex.rest), amounts = gust_amounts(vertex);
    float level = log2(CELLS_PER_RANGE * vertex.range) + gusts.level, texel = textureLod(foam_texture, uv, level).a;
    float paws = textureLod(foam_texture, PAWS_FINENESS * uv.yx, level + log2(PAWS_FINENESS)).a;
    float paws_amount = material.gusts * gusts.weight * water.wind_roughness * saturate(2.0 - vertex.range * PAWS_FINENESS / gusts.side); /* before they repeat */
    return (MEAN_GUST + gust_deviation(texel, amounts.x)) * cats_paws(paws, paws_amount) *
           wind_exposure(height * water.inv_height);
}

/* The coordinate in the foam texture, of the lace or of the gusts. Then the lace's level, which is the top one once the
 * texture shows gusts. */
vec4 lace_lod(GridVertex vertex, float footprint) {
    float octaves = gust_octaves(vertex);
    vec3 coordinate = octaves > 0.0 ? layer_coordinate(water.layers[LAYER_GUSTS], vertex.rest, footprint + FOAM_LOD_BIAS)
                                    : layer_coordinate(water.layers[LAYER_LACE], vertex.rest, footprint + FOAM_LOD_BIAS);
    coordinate.z = mix(coordinate.z, TOP_FOAM_LEVEL, square(1.0 - layer_weight(vec3(octaves), vertex).x));
    return vec4(coordinate, octaves > 0.0 ? TOP_FOAM_LEVEL : coordinate.z);
}

/* Each slot changes to its coarse layer at a distance in proportion to that layer's wavelength. */
RippleLod choose_ripples(GridVertex vertex, float footprint, float gust) {
    vec3 octaves = log2(vertex.range / (water.transition_ratio * water.wavelength[0].xyz));
    return ripple_lod(RippleBands(water.wavelength[0].xyz, water.table_variance[0].xyz, water.ripple_variance[0].xyz),
                      RippleBands(water.wavelength[1].xyz, water.table_variance[1].xyz, water.ripple_variance[1].xyz),
                      step(0.0, octaves), layer_weight(octaves, vertex) * water.slot_weights, footprint, vertex.cutoff, gust);
}

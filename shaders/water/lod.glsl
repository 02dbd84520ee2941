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

struct GustLod {
    float strength;  /* 1 on average: as much of the gust as vertices supply */
    float amount;    /* of gust for the foam texture to supply */
    vec3 coordinate; /* in the foam texture: of the lace, or of the gusts */
    float lace_level; /* the top one, once it shows the gusts */
};

GustLod gust_lod(GridVertex vertex, float footprint, TextureLayer gusts, TextureLayer lace, float gustiness) {
    const float CELLS_PER_RANGE = 0.03;
    const float TRANSITION = 0.25, END = 4.0; /* tiles from the eye; beyond the end they would line up in rows */
    float tiles = vertex.range / gusts.side, octaves = log2(tiles / TRANSITION);
    float weight = layer_weight(vec3(octaves), vertex).x, fragment_share = octaves > 0.0 ? weight : 0.0;
    vec3 coordinate = octaves > 0.0 ? layer_coordinate(gusts, vertex.rest, footprint + FOAM_LOD_BIAS)
                                    : layer_coordinate(lace, vertex.rest, footprint + FOAM_LOD_BIAS);
    coordinate.z = mix(coordinate.z, TOP_FOAM_LEVEL, square(1.0 - weight));

    float amount = gustiness * saturate(1.5 - tiles / END);
    vec2 uv = layer_uv(gusts, vertex.rest);
    float level = log2(CELLS_PER_RANGE * vertex.range) + gusts.level, texel = textureLod(foam_texture, uv, level).a;
    float paws = textureLod(foam_texture, PAWS_FINENESS * uv.yx, level + log2(PAWS_FINENESS)).a;
    float strength = (MEAN_GUST + gust_deviation(texel, amount * (1.0 - fragment_share))) * cats_paws(paws, amount * water.wind_roughness);
    return GustLod(strength, amount * fragment_share, coordinate,
                   octaves > 0.0 ? TOP_FOAM_LEVEL : coordinate.z);
}

/* Each slot changes to its coarse layer at a distance in proportion to that layer's wavelength. */
RippleLod choose_ripples(GridVertex vertex, float footprint, float gust) {
    vec3 octaves = log2(vertex.range / (water.transition_ratio * water.wavelength[0].xyz));
    return ripple_lod(RippleBands(water.wavelength[0].xyz, water.table_variance[0].xyz, water.ripple_variance[0].xyz),
                      RippleBands(water.wavelength[1].xyz, water.table_variance[1].xyz, water.ripple_variance[1].xyz),
                      step(0.0, octaves), layer_weight(octaves, vertex) * water.slot_weights, footprint, vertex.cutoff, gust);
}

/* Level of detail, for each vertex: which layers of texture a pixel here reads, and how strongly. ripples.glsl has the
 * idea. Of the six ripple layers a pixel needs three. Slot i shows layer i + 3 near the eye, and layer i further out,
 * where the grid starts to drop that layer's waves and the fine layer has become too small to see. The foam texture
 * changes over likewise: from lace near the eye to gusts far away, where vertices are too few for them. */
#include "water/foam.glsl"
#include "water/grid.glsl"

uniform sampler2D foam_texture;

/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_LOD_BIAS = -0.6;

/* log2 of the size in metres that textures are filtered to. `facing` is the cosine between the normal and the eye. */
float footprint_at(vec3 to_eye, float facing, float jacobian, float range) {
    const float FLATTEST = 0.015;
    float across = length(to_eye) * view.pixel_angle;
    facing = max(max(facing, 0.3 * abs(view.eye.y) / range), FLATTEST);
    return filter_footprint(across, across / (facing * clamp(jacobian, 0.5, 1.0)));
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
    float in_pixels; /* how far the foam texture has taken over */
    float amount;    /* of gust for that to supply */
    vec3 coordinate; /* in the foam texture: of the lace, or of the gusts */
};

GustLod gust_lod(GridVertex vertex, float footprint) {
    const float TOP_LEVEL = log2(float(FOAM_TEXTURE_SIDE)), CELLS_PER_RANGE = 0.03;
    const float TRANSITION = 0.25, END = 4.0; /* tiles from the eye; beyond the end they would line up in rows */
    TextureLayer gusts = water.layers[LAYER_GUSTS];
    float tiles = vertex.range / gusts.side, octaves = log2(tiles / TRANSITION);
    float weight = layer_weight(vec3(octaves), vertex).x, in_pixels = octaves > 0.0 ? weight : 0.0;
    vec3 coordinate = octaves > 0.0 ? layer_coordinate(gusts, vertex.rest, footprint + FOAM_LOD_BIAS)
                                    : layer_coordinate(water.layers[LAYER_LACE], vertex.rest, footprint + FOAM_LOD_BIAS);
    coordinate.z = mix(coordinate.z, TOP_LEVEL, square(1.0 - weight));

    float amount = material.gusts * saturate(1.5 - tiles / END);
    float texel = textureLod(foam_texture, layer_uv(gusts, vertex.rest), log2(CELLS_PER_RANGE * vertex.range) + gusts.level).a;
    return GustLod(MEAN_GUST + gust_deviation(texel, amount * (1.0 - in_pixels)), in_pixels, amount * in_pixels, coordinate);
}

/* Each component is one slot's. */
struct RippleLod {
    vec3 is_coarse;
    vec3 dropped;  /* the share of each coarse layer's waves that the grid lacks */
    vec3 variance; /* mean square slope */
    vec3 visible;  /* the share of it that pixels show */
    vec3 scale;    /* from a texel to a slope */
    float unseen;  /* the mean square slope of all else, which becomes roughness */
};

RippleLod ripple_lod(GridVertex vertex, float footprint, float facing, float cutoff, float gust) {
    const vec3 GUSTINESS_OF_COARSE = vec3(0.0, 0.3, 0.7); /* gusts leave long waves much as they are */
    /* Real ripples are steepest in places, and glint even on water that faces the eye, where Gaussian ones would look
     * matt. So on a rough sea the fine layers are this much steeper there, between these cosines. */
    const float FACING_GAIN = 0.65, FACING_FROM = 0.2, FACING_TO = 0.55;

    RippleLod lod;
    lod.dropped = dropped_share(water.wavelength[0].xyz, cutoff);
    vec3 coarse = water.ripple_variance[0].xyz + water.table_variance[0].xyz * lod.dropped;
    vec3 fine = water.ripple_variance[1].xyz + water.table_variance[1].xyz * dropped_share(water.wavelength[1].xyz, cutoff);
    coarse *= mix(vec3(1.0), vec3(square(gust)), GUSTINESS_OF_COARSE);
    fine *= square(gust);

    vec3 octaves = log2(vertex.range / (water.transition_ratio * water.wavelength[0].xyz));
    vec3 weight = layer_weight(octaves, vertex) * float(material.has_detail);
    if (!material.two_layers) weight.xy = vec2(0.0);

    lod.is_coarse = step(0.0, octaves);
    lod.variance = mix(fine, coarse, lod.is_coarse);
    lod.visible = weight * weight * visible_share(mix(water.wavelength[1].xyz, water.wavelength[0].xyz, lod.is_coarse), footprint);
    lod.scale = sqrt(lod.variance) * weight * RIPPLE_SCALE;
    lod.scale *= 1.0 + (1.0 - lod.is_coarse) * FACING_GAIN * square(water.roughness) * smoothstep(FACING_FROM, FACING_TO, facing);
    lod.unseen = max(dot(fine + coarse, vec3(1.0)) - dot(lod.variance, lod.visible), 0.0);
    return lod;
}

/* The compression that the grid lacks goes to the ripple slots that have taken over its waves. All is over the
 * deviation of what is still unknown. */
struct FoamLod {
    float excess;       /* how far the vertices' compression is past breaking */
    vec3 per_ripple;    /* what a unit of each slot's compression adds to that */
    float per_sheet;    /* and a unit of the foam texture */
    float ripple_trail; /* the densest trail that crests in the ripple layers leave */
};

FoamLod foam_lod(Compression compression, RippleLod ripples, GustLod gust) {
    /* Whitecaps too small for any ripple layer show as specks. A second scale of foam dilutes them from afar. */
    const float SPECKS = HIGH_QUALITY ? 3.4 : 1.9;
    /* Where ripple layers make the whitecaps, their trails are this dense, and the crests break this much later. */
    const float TRAIL = FINE_FOAM ? 0.3 : 0.0, LATER_FOR_TRAILS = 1.1 * TRAIL;
    const float ALONG_WIND = 0.5; /* the share of the ripples' slope variance that shows in their compression */

    float left = saturate(1.0 - compression.variance);
    vec3 lacking = water.foam_variance.xyz * ripples.dropped;
    lacking *= ripples.is_coarse * left / max(dot(lacking, vec3(1.0)), 1e-6);
    float in_ripples = dot(lacking, ripples.visible), unseen = saturate(left - in_ripples);

    float per_deviation = per_breaking_deviation(unseen, HIGH_QUALITY);
    float trailing = in_ripples * saturate(1.0 - 2.0 * unseen) * (1.0 - gust.in_pixels); /* trails need the lace */
    float threshold = breaking_threshold(water.foam_near, water.foam_far, compression.variance) + LATER_FOR_TRAILS * trailing;
    return FoamLod(per_deviation * (compression.now - threshold + BREAKING_BY_GUSTS * (gust.strength - 1.0)),
                   per_deviation * (BREAKING_BY_RIPPLES + sqrt(lacking / (ALONG_WIND * ripples.variance + 1e-12))),
                   per_deviation * mix(BREAKING_BY_EDGE, SPECKS * sqrt(unseen), gust.in_pixels), TRAIL * trailing);
}

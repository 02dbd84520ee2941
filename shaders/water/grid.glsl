/* Where a vertex lies on the flat grid. The mesh is only columns and rows, and each instance places a copy. Strugar,
 * "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps" (CDLOD), 2009. */
#include "water/uniforms.glsl"

#include "water/lod_distance.glsl"

struct GridVertex {
    vec2 rest;   /* its place, before the waves move it */
    float range; /* from the eye to there */
    float cell;  /* the size of the cells round it */
    float cutoff; /* for WaveSum: the waves that they can hold */
};

float grid_distance(vec2 rest, vec3 eye) {
    const float NEAREST = 1e-4; /* an eye on a grid point would give 0 / 0 and log2(0) */
    return max(length(vec3(rest.x, 0.0, rest.y) - eye), NEAREST);
}

/* `tile` is a corner's x and z, and the size of a cell. Over the outer quarter of a ring, odd vertices slide onto even
 * ones. By its edge the ring has become the next coarser one, so there is no crack, and nothing pops. */
vec2 tile_point(vec2 column_row, vec3 tile, vec3 eye, float ring_cells) {
    const float MORPH_START = 0.75;
    float outwards = lod_distance(water.lod, grid_distance(tile.xy + column_row * tile.z, eye)) / (ring_cells * tile.z);
    float morph = ring_cells > 0.0 ? saturate((outwards - MORPH_START) / (1.0 - MORPH_START)) : 0.0;
    return tile.xy + (column_row - mod(column_row, 2.0) * morph) * tile.z;
}

/* Beyond the last wave the sea is flat, and a skirt of widening circles reaches the horizon. `skirt` is the first
 * radius, the scale of the first steps, and minus log2 of their growth. */
vec2 skirt_point(vec2 column_row, vec3 skirt, vec3 eye) {
    float angle = mod(column_row.y, float(SKIRT_SECTORS)) * (2.0 * PI / float(SKIRT_SECTORS));
    float radius = (skirt.x + skirt.y) * exp2(-skirt.z * column_row.x) - skirt.y;
    return eye.xz + radius * vec2(cos(angle), sin(angle));
}

/* An instance is a tile, or with a negative z the skirt. */
GridVertex grid_vertex(vec2 column_row, vec3 instance, vec3 eye, float ring_cells) {
    bool is_skirt = instance.z < 0.0;
    vec2 rest = is_skirt ? skirt_point(column_row, instance, eye) : tile_point(column_row, instance, eye, ring_cells);
    float range = grid_distance(rest, eye);
    return GridVertex(rest, range, is_skirt ? range * (exp2(-instance.z) - 1.0) : instance.z,
                      lod_distance(water.lod, range) * water.cutoff_per_metre);
}

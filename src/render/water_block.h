/* What the water's shaders need besides the wave table: the block in shaders/water_block.glsl. */
#pragma once

#include "render/immersion.h"
#include "render/wave_block.h"

typedef struct {
    float u[4], v[4], side, level, unused[2];
} LayerBlock;

/* Ripple layer i is at [i / 3][i % 3] of the arrays. */
typedef struct {
    LayerBlock layers[LAYER_COUNT], caustics[2];
    float rings[FRAME_MOST_RINGS][4], lens_place[4], caustic_lenses[2], caustic_shares[2];
    float wavelength[2][4], table_variance[2][4], ripple_variance[2][4], foam_variance[4];
    float trail[WAVE_BLOCK_MOMENTS];
    float ripple_heading[2], fade_rate, ring_cells, swap_ratio, pinch;
    float colour_range, per_colour_range, pattern_strength, foam_cover, foam_near;
    float foam_far, fold_foam, streaks, calm_depth;
    float bank_distance, immersion, eye_depth, blocked_slope;
    GLint ring_count;
} WaterBlock;
_Static_assert(sizeof(WaterBlock) == 1008, "matches Water in water_block.glsl");

/* All but what lenses_place fills in. */
WaterBlock water_block(const Frame *frame, const View *view, Immersion immersion);

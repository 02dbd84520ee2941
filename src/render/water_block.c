#include "render/water_block.h"

#include "models/tiles.h"
#include "render/grid.h"
#include "scene/ripples.h"
#include "scene/sea_look.h"

#include <math.h>

enum { SLOTS = SEA_RIPPLE_SLOTS };

/* Whitecaps fade by 1 / e in this long (Monahan). */
static const double FOAM_SECONDS = 3.85;
/* The density of a trail as the crest leaves it. */
static const double FRESH_TRAIL = 0.5;
/* Near the eye, this share of the foam is on breaking crests, and the rest is their trails. */
static const double BREAKING_SHARE = 0.3;
/* The shader's soft edge, gusts and ripples widen the squeeze's spread by this factor. */
static const double FOAM_SPREAD = 1.05;
/* A coarse ripple layer is wanted from this many of its wavelengths away, for each cell of a ring's radius.
 */
static const double SWAP_PER_CELL = 1.0 / 31;
/* Of the table's mean square slope. */
static const double BLOCKED_SHARE = 0.35, MOST_BLOCKED = 0.01;
static const double BANK_RADII = 0.6;

/* How many standard deviations a Gaussian exceeds with this probability, by bisection. */
static double gaussian_quantile(double share) {
    double low = -8, high = 8;
    for (int i = 0; i < 24; i++) {
        double middle = (low + high) / 2;
        *(erfc(middle / sqrt(2)) / 2 > share ? &low : &high) = middle;
    }
    return low;
}

static void place_axis(float axis[4], const SwellWave *wave, const View *view, double time) {
    axis[0] = (float)(cos(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[1] = (float)(sin(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[2] = (float)(swell_phase(wave, view->origin_x, view->origin_z, time) / SWELL_TAU);
}

static void place_layers(WaterBlock *block, const Sea *sea, const View *view, double time) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        const SeaLayer *layer = &sea->layers[i];
        place_axis(block->layers[i].u, &layer->u, view, time);
        place_axis(block->layers[i].v, &layer->v, view, time);
        double side = SWELL_TAU / layer->v.wavenumber;
        block->layers[i].side = (float)side;
        block->layers[i].level = (float)log2((i < LAYER_PATTERN ? RIPPLE_TILE_SIDE : TILE_FOAM_SIDE) / side);
        double beat = -swell_phase(&layer->beat, view->origin_x, view->origin_z, time);
        block->layers[i].u[3] = (float)cos(beat);
        block->layers[i].v[3] = (float)sin(beat);
    }
    block->ripple_heading[0] = (float)cos(sea->layers[LAYER_RIPPLES].u.direction);
    block->ripple_heading[1] = (float)sin(sea->layers[LAYER_RIPPLES].u.direction);
}

/* Gives each of the table's waves to the ripple layers that stand in for it once the grid has dropped it. A
 * wave between two layers' middles is split between them, so nothing jumps when it is edited. */
static void share_out_waves(WaterBlock *block, const Sea *sea) {
    double first = sea_ripple_wavelength(sea, 0);
    for (int layer = 0; layer < SEA_RIPPLE_LAYERS; layer++) {
        double slope = 0, foam = 0;
        for (int i = 0; i < sea->surface.count; i++) {
            const SwellWave *wave = &sea->surface.waves[i];
            double place = log(first * wave->wavenumber / SWELL_TAU) / log(RIPPLE_BAND);
            double share = fmax(1 - fabs(fmin(fmax(place, 0), SEA_RIPPLE_LAYERS - 1) - layer), 0);
            slope += share * pow(wave->amplitude * wave->wavenumber, 2) / 2;
            foam +=
                share *
                pow(wave_block_foam_weight(wave->wavenumber, wave->amplitude, sea->look.foam_wavenumber), 2);
        }
        block->wavelength[layer / SLOTS][layer % SLOTS] = (float)sea_ripple_wavelength(sea, layer);
        block->table_variance[layer / SLOTS][layer % SLOTS] = (float)slope;
        block->ripple_variance[layer / SLOTS][layer % SLOTS] = (float)sea->look.ripple_variance[layer];
        block->blocked_slope = (float)fmin(block->blocked_slope + BLOCKED_SHARE * slope, MOST_BLOCKED);
        if (layer < SLOTS) block->foam_variance[layer] = (float)foam;
    }
}

static void place_rings(WaterBlock *block, const Frame *frame, const View *view) {
    block->ring_count = frame->ring_count;
    for (int i = 0; i < frame->ring_count; i++) {
        const FrameRing *ring = &frame->rings[i];
        block->rings[i][0] = (float)(ring->x - view->origin_x);
        block->rings[i][1] = (float)(ring->z - view->origin_z);
        block->rings[i][2] = (float)fmin(ring->age, FRAME_RING_SECONDS);
        block->rings[i][3] = (float)ring->size;
    }
}

WaterBlock water_block(const Frame *frame, const View *view, Immersion immersion) {
    const SeaLook *look = &frame->sea->look;
    double time = frame->scene->view_time, ring_cells = frame_resolution(frame) / 2.0;
    const double fewest_cells = 56, most_cells = 128;
    double swap_cells = frame->scene->grid_shape == GRID_PATCH
                            ? most_cells
                            : fmin(fmax(ring_cells, fewest_cells), most_cells);
    WaterBlock block = {.fade_rate = (float)grid_fade_rate(frame),
                        .ring_cells = (float)ring_cells,
                        .swap_ratio = (float)(SWAP_PER_CELL * swap_cells),
                        .pinch = (float)look->pinch,
                        .colour_range = (float)look->colour_range,
                        .per_colour_range = (float)(1 / look->colour_range),
                        .pattern_strength = (float)look->pattern_strength,
                        .foam_cover = (float)look->foam_cover,
                        .foam_near =
                            (float)(FOAM_SPREAD * gaussian_quantile(BREAKING_SHARE * look->foam_cover)),
                        .foam_far = (float)(FOAM_SPREAD * gaussian_quantile(look->foam_cover)),
                        .fold_foam = (float)look->fold_foam,
                        .streaks = (float)look->streaks,
                        .calm_depth = (float)frame->sea->surface.bed.calm_depth,
                        .immersion = (float)immersion,
                        .eye_depth = (float)fmax(-frame->scene->camera_y, 0),
                        .bank_distance = (float)(BANK_RADII * frame->scene->bed_radius)};
    place_layers(&block, frame->sea, view, time);
    share_out_waves(&block, frame->sea);
    place_rings(&block, frame, view);

    /* A moment's foam comes in under the breaking crest, and is gone by the time that it is forgotten. */
    double gap = wave_block_moment_gap(&frame->sea->surface), span = WAVE_BLOCK_MOMENTS * gap;
    for (int i = 0; i < WAVE_BLOCK_MOMENTS; i++) {
        double age = wave_block_moment_age(&frame->sea->surface, time) + i * gap;
        block.trail[i] =
            (float)(FRESH_TRAIL * fmin(age / gap, 1) * exp(-age / FOAM_SECONDS) * (1 - pow(age / span, 3)));
    }
    return block;
}

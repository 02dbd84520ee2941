#include "render/water_block.h"

#include "models/tiles.h"
#include "render/grid.h"
#include "scene/sea_look.h"
#include "waves/ripples.h"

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
/* The ripples that cast caustics on a bed 1 m deep are this long, in metres. With no bed, the shafts of light
 * are those of this depth. The gain brings the web to full contrast somewhat before the rms ripple has
 * focused. */
static const double CAUSTIC_WAVELENGTH = 0.13, OPEN_WATER_CAUSTICS = 6, CAUSTIC_GAIN = 3;
/* The lens map's side in metres, and the texels in the shortest wave that it holds. */
static const double LENS_SIDE_BASE = 12, LENS_SIDE_PER_DEPTH = 10, LENS_FADED_TEXELS = 3;
/* Of the table's mean square slope. */
static const double BLOCKED_SHARE = 0.35, MOST_BLOCKED = 0.01;
static const double BANK_RADII = 0.6;
static const double HALF_IN_NEAR_PLANES = 4, HALF_IN_HEIGHTS = 0.1;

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

/* Deeper beds are lit by longer ripples, as the short ones have focused and spread again on the way. */
static void choose_caustics(WaterBlock *block, const Frame *frame) {
    const Sea *sea = frame->sea;
    double depth = frame->scene->bed_shape == BED_NONE ? OPEN_WATER_CAUSTICS : frame->scene->bed_depth;
    double place = log(sea_ripple_wavelength(sea, 0) / (CAUSTIC_WAVELENGTH * sqrt(depth))) / log(RIPPLE_BAND);
    place = fmin(fmax(place, 0), SEA_RIPPLE_LAYERS - 1);
    int first = (int)fmin(place, SEA_RIPPLE_LAYERS - 2);
    for (int i = 0; i < 2; i++) {
        int layer = first + i;
        double variance = sea->look.ripple_variance[layer];
        /* The wind's shortest waves are as random as ripples, and too fine for the lens map. */
        if (sea->wind.height > 0) variance += block->table_variance[layer / SLOTS][layer % SLOTS];
        block->caustics[i] = block->layers[LAYER_RIPPLES + layer];
        block->caustic_lenses[i] =
            (float)(CAUSTIC_GAIN * sqrt(variance) * SWELL_TAU / sea_ripple_wavelength(sea, layer));
        block->caustic_shares[i] = (float)sqrt(1 - fabs(place - layer));
    }
}

/* Ahead of the eye, on whole texels of the world so that it does not shimmer as the eye moves. */
static void place_lens_map(WaterBlock *block, const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    double side = LENS_SIDE_BASE + LENS_SIDE_PER_DEPTH * scene->bed_depth,
           texel = side / water_lens_side(frame->quality);
    double x = scene->camera_x + view->block.forward[0] * side / 3,
           z = scene->camera_z + view->block.forward[2] * side / 3;
    block->lens_place[0] = (float)(texel * round(x / texel) - view->origin_x);
    block->lens_place[1] = (float)(texel * round(z / texel) - view->origin_z);
    block->lens_place[2] = (float)(1 / side);
    block->lens_place[3] = (float)(LENS_FADED_TEXELS * texel / SWELL_TAU);
}

int water_lens_side(Quality quality) {
    return quality == QUALITY_LOW ? 96 : 192;
}

int water_immersion(const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    const SwellSea *sea = &frame->sea->surface;
    /* The drawn surface strays a little from the exact one, and the near plane has a size of its own. */
    double margin = HALF_IN_NEAR_PLANES * view->block.nearest + HALF_IN_HEIGHTS * frame->sea->height;
    bool off_patch = scene->grid_shape == GRID_PATCH &&
                     fmax(fabs(scene->camera_x), fabs(scene->camera_z)) > scene->grid_size / 2;
    if (off_patch || scene->camera_y > grid_vertical_reach(sea) + margin) return EYE_IN_AIR;

    double depth =
        swell_probe(sea, scene->camera_x, scene->camera_z, scene->view_time).position[1] - scene->camera_y;
    return depth > margin ? EYE_UNDER : depth > -margin ? EYE_HALF_IN : EYE_IN_AIR;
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

WaterBlock water_block(const Frame *frame, const View *view, int immersion) {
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
    choose_caustics(&block, frame);
    place_lens_map(&block, frame, view);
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

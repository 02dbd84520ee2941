#include "water/water_block.h"

#include "water/grid.h"
#include "waves/local.h"

#include <math.h>

enum { SLOTS = RIPPLE_SLOTS };

/* A coarse ripple layer starts this many of its wavelengths away, for each cell of a ring's radius. */
static const double TRANSITION_PER_CELL = 1.0 / 31;
/* Of the whole mean square slope. */
static const double MASKING_SHARE = 2.4, MAX_MASKING = 0.1;
/* Of the ripples' mean square slope. */
static const double HIDING_SHARE = 0.65;
static const double GREYING_PER_STREAK = 3, MAX_FEW_STREAKS = 0.9;
/* The mean square slope of the wavelets at one place, over the square of their wavelet_slope. */
static const double WAVELET_VARIANCE = 0.032;
static const double BANK_RADII = 0.6;

static void place_axis(float axis[3], const SwellWave *wave, const View *view, double time) {
    axis[0] = (float)(cos(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[1] = (float)(sin(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[2] = (float)(swell_phase(wave, view->origin_x, view->origin_z, time) / SWELL_TAU);
}

static TextureLayer place_layer(const SeaLayer *layer, double texels, const View *view, double time) {
    double side = SWELL_TAU / layer->v.wavenumber,
           phase = -swell_phase(&layer->phase, view->origin_x, view->origin_z, time);
    TextureLayer placed = {.side = (float)side,
                           .level = (float)log2(texels / side),
                           .phase = {(float)cos(phase), (float)sin(phase)},
                           .weight = (float)(1 - layer->faded)};
    place_axis(placed.u, &layer->u, view, time);
    place_axis(placed.v, &layer->v, view, time);
    return placed;
}

static void place_layers(WaterBlock *block, const Sea *sea, const View *view, double time) {
    for (int i = 0; i < LAYER_COUNT; i++)
        block->layers[i] = place_layer(
            &sea->layers[i], i < RIPPLE_LAYERS ? RIPPLE_TEXTURE_SIDE : FOAM_TEXTURE_SIDE, view, time);
    for (int i = 0; sea->fading_slot && i < FADING_LAYERS; i++)
        block->fading_layers[i] = place_layer(&sea->fading_layers[i], RIPPLE_TEXTURE_SIDE, view, time);
    if (sea->fading_slot) block->fading_slot[sea->fading_slot - 1] = 1;
    block->ripple_heading[0] = (float)cos(sea->wind.direction + FIRST_RIPPLE_TURN);
    block->ripple_heading[1] = (float)sin(sea->wind.direction + FIRST_RIPPLE_TURN);
    const TextureLayer *fine = &block->layers[RIPPLE_SLOTS], *fading = &block->fading_layers[1];
    for (int i = 0; i < 2; i++)
        block->glitter_phase[i] =
            fine->weight * fine->phase[i] + block->fading_slot[0] * fading->weight * fading->phase[i];
    block->wavelet_side = (float)(sea->shading.wavelet_length * WAVELET_CELLS * WAVELETS_PER_CELL);
}

/* Gives each of the table's waves to the ripple layers that stand in for it once the grid has dropped it. A
 * wave between two layers' middles is split between them, so nothing jumps when it is edited. */
static void assign_waves_to_layers(WaterBlock *block, const Sea *sea) {
    double first = sea_ripple_wavelength(sea, 0);
    for (int layer = 0; layer < RIPPLE_LAYERS; layer++) {
        double slope = 0;
        for (int i = 0; i < sea->surface.count; i++) {
            const SwellWave *wave = &sea->surface.waves[i];
            double place = log(first * wave->wavenumber / SWELL_TAU) / log(RIPPLE_BAND);
            double share = fmax(1 - fabs(fmin(fmax(place, 0), RIPPLE_LAYERS - 1) - layer), 0);
            slope += share * pow(wave->amplitude * wave->wavenumber, 2) / 2;
        }
        block->wavelength[layer / SLOTS][layer % SLOTS] = (float)sea_ripple_wavelength(sea, layer);
        block->table_variance[layer / SLOTS][layer % SLOTS] = (float)slope;
        block->ripple_variance[layer / SLOTS][layer % SLOTS] = (float)sea->shading.ripple_variance[layer];
        block->hiding_variance += (float)(HIDING_SHARE * sea->shading.ripple_variance[layer]);
        block->masking = (float)fmin(
            block->masking + MASKING_SHARE * (slope + sea->shading.ripple_variance[layer]), MAX_MASKING);
    }
}

static void place_rings(WaterBlock *block, const WaterInputs *in) {
    const View *view = &in->view;
    block->ring_count = in->ring_count;
    for (int i = 0; i < in->ring_count; i++) {
        const WaterRing *ring = &in->rings[i];
        block->rings[i][0] = (float)(ring->x - view->origin_x);
        block->rings[i][1] = (float)(ring->z - view->origin_z);
        block->rings[i][2] = (float)fmin(ring->age, RING_SECONDS);
        block->rings[i][3] = (float)ring->size;
    }
}

double water_eye_depth(const WaterInputs *in) {
    const double *eye = in->view.eye;
    return swell_probe(&in->sea->surface, eye[0], eye[2], in->time).position[1] - eye[1];
}

static double rms_sideways(const SwellSea *sea) {
    double variance = 1e-6;
    for (int i = 0; i < sea->count; i++) variance += pow(sea->waves[i].horizontal_amplitude, 2) / 2;
    return sqrt(variance);
}

/* surface_swash's, for a large wave on a slope of 1 in 20. */
static double usual_run_up(const SwellSea *sea) {
    const double per_flatness = 0.055, heights = 2.3; /* the second in rms amplitudes */
    SurfaceBed bed = local_surf(sea, 0, 0);
    return per_flatness * bed.flatness * heights * bed.amplitude;
}

static void place_floats(WaterBlock *block, const WaterInputs *in) {
    block->float_count = in->float_count;
    for (int i = 0; i < in->float_count; i++) {
        block->floats[i][0] = (float)(in->floats[i].x - in->view.origin_x);
        block->floats[i][1] = (float)(in->floats[i].z - in->view.origin_z);
        block->floats[i][2] = (float)in->floats[i].radius;
    }
}

static void weigh_foam(WaterBlock *block, const Sea *sea) {
    /* The few streaks come first, and then the many. */
    double cover = sea->shading.streak_cover, few = fmin(cover / FEW_STREAKS_COVER, MAX_FEW_STREAKS);
    float wide = block->layers[LAYER_STREAKS].weight, usual = block->layers[LAYER_LACE].weight;
    block->streak_gains[0] = wide * (float)few;
    block->streak_gains[1] = wide * (float)((cover - few * FEW_STREAKS_COVER) / MANY_STREAKS_COVER);
    block->even_streaks = (1 - wide) * (float)cover;

    const float wide_share = 0.31F; /* of the lace's variance */
    float gain = 1 / sqrtf(wide_share * wide * wide + (1 - wide_share) * usual * usual + 1e-9F);
    block->lace_weights[0] = gain * wide;
    block->lace_weights[1] = block->lace_weights[2] = gain * usual;
}

WaterBlock water_block(const WaterInputs *in, Immersion immersion) {
    const SeaShading *shading = &in->sea->shading;
    double time = in->time, ring_cells = in->grid.resolution / 2.0;
    const double fewest_cells = 56, max_cells = 128;
    double transition_cells =
        in->grid.patch_size > 0 ? max_cells : fmin(fmax(ring_cells, fewest_cells), max_cells);
    WaterBlock block = {.cutoff_per_metre = (float)grid_cutoff_per_metre(in->grid),
                        .lod = grid_lod(in),
                        .ring_cells = in->grid.patch_size > 0 ? 0 : (float)ring_cells,
                        .transition_ratio = (float)(TRANSITION_PER_CELL * transition_cells),
                        .choppiness = (float)shading->choppiness,
                        .wind_roughness = (float)(shading->relief * shading->roughness),
                        .roughness = (float)shading->roughness,
                        .glow = in->material.glow * (float)fmin(shading->colour_range, 1),
                        .inv_colour_range = (float)(1 / shading->colour_range),
                        .pattern_strength = (float)shading->pattern_strength,
                        .crest_cover = (float)shading->crest_cover,
                        .greying = (float)fmin(GREYING_PER_STREAK * shading->streak_cover, MAX_GREYING / 2),
                        .inv_height = (float)(1 / fmax(in->sea->height, 0.01)),
                        .fold_foam = (float)shading->fold_foam,
                        .run_up = (float)usual_run_up(&in->sea->surface),
                        .immersion = (float)immersion,
                        .eye_depth = immersion == EYE_IN_AIR ? 0 : (float)fmax(water_eye_depth(in), 0),
                        .bank_distance = (float)(BANK_RADII * in->sea->surface.bed.radius)};
    for (int i = 0; i < SLOTS; i++)
        block.slot_weights[i] =
            (float)(in->material.has_detail && (in->material.two_layers || i == SLOTS - 1));
    place_layers(&block, in->sea, &in->view, time);
    assign_waves_to_layers(&block, in->sea);
    place_rings(&block, in);
    block.inv_sideways = block.wind_roughness / (float)rms_sideways(&in->sea->surface);
    place_floats(&block, in);
    /* Further out than the grid can hold them, ripples of about their size stand in for the wavelets. */
    block.table_variance[0][1] += (float)shading->wavelet_variance;
    block.wavelet_slope = (float)sqrt(shading->wavelet_variance / WAVELET_VARIANCE);
    weigh_foam(&block, in->sea);
    return block;
}

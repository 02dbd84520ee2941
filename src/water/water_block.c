#include "water/water_block.h"

#include "water/grid.h"
#include "water/wave_block.h"

#include <math.h>

enum { SLOTS = RIPPLE_SLOTS };

/* Whitecaps fade by 1 / e in this long (Monahan). */
static const double FOAM_SECONDS = 3.85;
/* The density of a trail as the crest leaves it. */
static const double FRESH_TRAIL = 0.5;
/* Near the eye, this share of the foam is on breaking crests, and the rest is their trails. */
static const double BREAKING_SHARE = 0.3;
/* The shader's soft edge, gusts and ripples widen the compression's spread by this factor. */
static const double FOAM_SPREAD = 1.05;
/* A coarse ripple layer starts this many of its wavelengths away, for each cell of a ring's radius. */
static const double TRANSITION_PER_CELL = 1.0 / 31;
/* Of the table's mean square slope. */
static const double MASKING_SHARE = 0.35, MAX_MASKING = 0.01;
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

static void place_axis(float axis[3], const SwellWave *wave, const View *view, double time) {
    axis[0] = (float)(cos(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[1] = (float)(sin(wave->direction) * wave->wavenumber / SWELL_TAU);
    axis[2] = (float)(swell_phase(wave, view->origin_x, view->origin_z, time) / SWELL_TAU);
}

static void place_layers(WaterBlock *block, const Sea *sea, const View *view, double time) {
    const double texels[] = {RIPPLE_TEXTURE_SIDE, FOAM_TEXTURE_SIDE};
    for (int i = 0; i < LAYER_COUNT; i++) {
        const SeaLayer *layer = &sea->layers[i];
        place_axis(block->layers[i].u, &layer->u, view, time);
        place_axis(block->layers[i].v, &layer->v, view, time);
        double side = SWELL_TAU / layer->v.wavenumber;
        block->layers[i].side = (float)side;
        block->layers[i].level = (float)log2(texels[i >= RIPPLE_LAYERS] / side);
        double phase = -swell_phase(&layer->phase, view->origin_x, view->origin_z, time);
        block->layers[i].phase[0] = (float)cos(phase);
        block->layers[i].phase[1] = (float)sin(phase);
    }
    block->ripple_heading[0] = (float)cos(sea->layers[0].u.direction);
    block->ripple_heading[1] = (float)sin(sea->layers[0].u.direction);
}

/* Gives each of the table's waves to the ripple layers that stand in for it once the grid has dropped it. A
 * wave between two layers' middles is split between them, so nothing jumps when it is edited. */
static void assign_waves_to_layers(WaterBlock *block, const Sea *sea) {
    double first = sea_ripple_wavelength(sea, 0);
    for (int layer = 0; layer < RIPPLE_LAYERS; layer++) {
        double slope = 0, foam = 0;
        for (int i = 0; i < sea->surface.count; i++) {
            const SwellWave *wave = &sea->surface.waves[i];
            double place = log(first * wave->wavenumber / SWELL_TAU) / log(RIPPLE_BAND);
            double share = fmax(1 - fabs(fmin(fmax(place, 0), RIPPLE_LAYERS - 1) - layer), 0);
            slope += share * pow(wave->amplitude * wave->wavenumber, 2) / 2;
            foam +=
                share * pow(foam_weight(wave->wavenumber, wave->amplitude, sea->shading.foam_wavenumber), 2);
        }
        block->wavelength[layer / SLOTS][layer % SLOTS] = (float)sea_ripple_wavelength(sea, layer);
        block->table_variance[layer / SLOTS][layer % SLOTS] = (float)slope;
        block->ripple_variance[layer / SLOTS][layer % SLOTS] = (float)sea->shading.ripple_variance[layer];
        block->masking = (float)fmin(block->masking + MASKING_SHARE * slope, MAX_MASKING);
        if (layer < SLOTS) block->foam_variance[layer] = (float)foam;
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

WaterBlock water_block(const WaterInputs *in, Immersion immersion) {
    const SeaShading *shading = &in->sea->shading;
    double time = in->time, ring_cells = in->grid.resolution / 2.0;
    const double fewest_cells = 56, max_cells = 128;
    double transition_cells =
        in->grid.patch_size > 0 ? max_cells : fmin(fmax(ring_cells, fewest_cells), max_cells);
    WaterBlock block = {.cutoff_per_metre = (float)grid_cutoff_per_metre(in->grid),
                        .ring_cells = in->grid.patch_size > 0 ? 0 : (float)ring_cells,
                        .transition_ratio = (float)(TRANSITION_PER_CELL * transition_cells),
                        .choppiness = (float)shading->choppiness,
                        .roughness = (float)shading->roughness,
                        .glow = in->material.glow * (float)fmin(shading->colour_range, 1),
                        .inv_colour_range = (float)(1 / shading->colour_range),
                        .pattern_strength = (float)shading->pattern_strength,
                        .foam_cover = (float)shading->foam_cover,
                        .threshold_near =
                            (float)(FOAM_SPREAD * gaussian_quantile(BREAKING_SHARE * shading->foam_cover)),
                        .threshold_far = (float)(FOAM_SPREAD * gaussian_quantile(shading->foam_cover)),
                        .fold_foam = (float)shading->fold_foam,
                        .streaks = (float)shading->streaks,
                        .calm_depth = (float)in->sea->surface.bed.calm_depth,
                        .immersion = (float)immersion,
                        .eye_depth = immersion == EYE_IN_AIR ? 0 : (float)fmax(water_eye_depth(in), 0),
                        .bank_distance = (float)(BANK_RADII * in->sea->surface.bed.radius)};
    for (int i = 0; i < SLOTS; i++)
        block.slot_weights[i] =
            (float)(in->material.has_detail && (in->material.two_layers || i == SLOTS - 1));
    place_layers(&block, in->sea, &in->view, time);
    assign_waves_to_layers(&block, in->sea);
    place_rings(&block, in);

    /* A sample's foam comes in under the breaking crest, and is gone by the time that it is forgotten. */
    double gap = foam_sample_gap(&in->sea->surface), span = FOAM_SAMPLES * gap;
    for (int i = 0; i < FOAM_SAMPLES; i++) {
        double age = foam_sample_age(&in->sea->surface, time) + i * gap;
        (i < 4 ? block.trail_recent : block.trail_older)[i % 4] =
            (float)(FRESH_TRAIL * fmin(age / gap, 1) * exp(-age / FOAM_SECONDS) * (1 - pow(age / span, 3)));
    }
    return block;
}

#include "scenery/world/waters.h"

#include "scene/param.h"
#include "scenery/world/world.h"

#include <math.h>

/* A body feels nothing of a wave as short as itself, and all of one that is this many times as long. */
static const double FULLY_FELT = 1.5;

/* Waves become a tangle between these rms compressions. One wave folds at 0.71. */
static const double TANGLED[2] = {1, 1.5};

static double felt_share(double wavelength, double size) {
    return fmin(fmax((wavelength / size - 1) / (FULLY_FELT - 1), 0), 1);
}

/* In a tangle of folds no one sheet is the surface, and the search for the top one is slow. There a body
 * rides the waves as if they moved only up and down. */
static void untangle(SwellSea *sea) {
    double variance = 0;
    for (int i = 0; i < sea->count; i++)
        variance += pow(sea->waves[i].horizontal_amplitude * sea->waves[i].wavenumber, 2) / 2;
    double kept = fmin(fmax((TANGLED[1] - sqrt(variance)) / (TANGLED[1] - TANGLED[0]), 0), 1);
    for (int i = 0; i < sea->count; i++) sea->waves[i].horizontal_amplitude *= kept;
}

void waters_felt(SwellSea *felt, const SwellSea *surface, double size) {
    *felt = *surface;
    felt->noise *= felt_share(surface->noise_length, size);
    felt->count = 0;
    for (int i = 0; i < surface->count; i++) {
        SwellWave wave = surface->waves[i];
        double share = felt_share(SWELL_TAU / wave.wavenumber, size);
        wave.amplitude *= share;
        wave.horizontal_amplitude *= share;
        if (share > 0) felt->waves[felt->count++] = wave;
    }
    untangle(felt);
}

void waters_set(Waters *waters, const Scene *scene, const Sea *sea) {
    waters->scene = *scene;
    waters->surface = sea->surface;
    waters_felt(&waters->swell, &sea->surface, SHIP_BEAM);
    waters->wind_speed = sea->wind_speed;
    waters->wind[0] = sea->wind_speed * cos(sea->wind.direction);
    waters->wind[1] = 0;
    waters->wind[2] = sea->wind_speed * sin(sea->wind.direction);
}

static bool same_wave(const SwellWave *a, const SwellWave *b) {
    return a->amplitude == b->amplitude && a->horizontal_amplitude == b->horizontal_amplitude &&
           a->direction == b->direction && a->wavenumber == b->wavenumber && a->omega == b->omega &&
           a->phase == b->phase;
}

bool waters_match(const Waters *waters, const Scene *scene, const Sea *sea) {
    /* The viewer eases the sea towards an edit, so it goes on changing after the scene has stopped. */
    const SwellSea *a = &waters->surface, *b = &sea->surface;
    bool same = a->count == b->count && a->noise == b->noise && a->warp == b->warp &&
                a->noise_length == b->noise_length && waters->wind_speed == sea->wind_speed;
    for (int i = 0; same && i < a->count; i++) same = same_wave(&a->waves[i], &b->waves[i]);
    return same && !(scene_changes(&waters->scene, scene) & PARAM_EDIT);
}

double waters_height(const SwellSea *sea, const double point[3], double time) {
    return swell_height(sea, point[0], point[2], time);
}

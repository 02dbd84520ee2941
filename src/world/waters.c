#include "world/waters.h"

#include "scene/param.h"
#include "world/world.h"

#include <math.h>

/* A hull feels nothing of a wave as short as its beam, and all of one that is this many times as long. */
static const double FULLY_FELT = 1.5;

static double felt_share(double wavelength) {
    return fmin(fmax((wavelength / SHIP_BEAM - 1) / (FULLY_FELT - 1), 0), 1);
}

void waters_set(Waters *waters, const Scene *scene, const Sea *sea) {
    waters->scene = *scene;
    waters->surface = waters->swell = sea->surface;
    waters->swell.noise *= felt_share(sea->surface.noise_length);
    waters->swell.count = 0;
    for (int i = 0; i < sea->surface.count; i++) {
        SwellWave wave = sea->surface.waves[i];
        double share = felt_share(SWELL_TAU / wave.wavenumber);
        wave.amplitude *= share;
        wave.horizontal_amplitude *= share;
        if (share > 0) waters->swell.waves[waters->swell.count++] = wave;
    }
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

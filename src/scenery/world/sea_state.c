#include "scenery/world/sea_state.h"

#include "scene/keyed_sea.h"
#include "scene/param.h"
#include "scenery/world/vector.h"
#include "scenery/world/world.h"

#include <math.h>

static double low_pass_gain(double wavelength, double size) {
    return linear_step(1, 1.5, wavelength / size);
}

/* A heavily folded surface has many heights at one point, and finding the top one is slow. So as the rms
 * compression goes from 1 to 1.5, the horizontal displacement fades out. */
static void limit_folding(SwellSea *sea) {
    double gain = linear_step(1.5, 1, sea_rms_compression(sea));
    for (int i = 0; i < sea->count; i++) sea->waves[i].horizontal_amplitude *= gain;
}

void sea_low_pass(SwellSea *filtered, const SwellSea *surface, double size) {
    *filtered = *surface;
    filtered->noise *= low_pass_gain(surface->noise_length, size);
    filtered->count = 0;
    for (int i = 0; i < surface->count; i++) {
        SwellWave wave = surface->waves[i];
        double gain = low_pass_gain(SWELL_TAU / wave.wavenumber, size);
        wave.amplitude *= gain;
        wave.horizontal_amplitude *= gain;
        if (gain > 0) filtered->waves[filtered->count++] = wave;
    }
    limit_folding(filtered);
}

void sea_state_set(SeaState *state, const Scene *scene, const Sea *sea) {
    state->scene = *scene;
    sea_state_set_sea(state, sea);
}

void sea_state_set_sea(SeaState *state, const Sea *sea) {
    state->surface = sea->surface;
    sea_low_pass(&state->swell, &sea->surface, SHIP_BEAM);
    state->wind_speed = sea->wind_speed;
    state->wind[0] = sea->wind_speed * cos(sea->wind.direction);
    state->wind[1] = 0;
    state->wind[2] = sea->wind_speed * sin(sea->wind.direction);
}

static bool same_wave(const SwellWave *a, const SwellWave *b) {
    return a->amplitude == b->amplitude && a->horizontal_amplitude == b->horizontal_amplitude &&
           a->direction == b->direction && a->wavenumber == b->wavenumber && a->omega == b->omega &&
           a->phase == b->phase;
}

bool sea_state_matches(const SeaState *state, const Scene *scene, const Sea *sea) {
    if (sea_has_keys(scene)) return !(scene_changes(&state->scene, scene) & PARAM_EDIT);
    /* The viewer eases the sea towards an edit, so it goes on changing after the scene has stopped. */
    const SwellSea *a = &state->surface, *b = &sea->surface;
    bool same = a->count == b->count && a->noise == b->noise && a->warp == b->warp &&
                a->noise_length == b->noise_length && a->bed.map.id == b->bed.map.id &&
                a->shore == b->shore && state->wind_speed == sea->wind_speed;
    for (int i = 0; same && i < a->count; i++) same = same_wave(&a->waves[i], &b->waves[i]);
    return same && !(scene_changes(&state->scene, scene) & PARAM_EDIT);
}

void sea_swell_heights(const SeaState *state, const double (*xz)[2], int count, double time,
                       double *heights) {
    swell_height_batch(&state->swell, (const double *)xz, count, time, heights);
    for (int i = 0; i < count; i++) heights[i] += fmin(swell_depth(&state->swell.bed, xz[i][0], xz[i][1]), 0);
}

double sea_height_at(const SwellSea *sea, const double point[3], double time) {
    return swell_height(sea, point[0], point[2], time);
}

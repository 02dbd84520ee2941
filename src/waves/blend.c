/* Fades between seas. No wave's frequency ever moves. */
#include "waves/blend.h"

#include "waves/shore.h"

#include <math.h>

static double lerp(double from, double to, double mix) {
    return from == to ? from : from + mix * (to - from);
}

static double lerp_angle(double from, double to, double mix) {
    return from + mix * remainder(to - from, SWELL_TAU);
}

/* A wave that feels the bed and one that does not are no twins. */
static bool are_twins(const SwellWave *a, const SwellWave *b) {
    return a->omega == b->omega && a->id == b->id && a->wavenumber == b->wavenumber &&
           a->direction == b->direction && (a->delay > 0) == (b->delay > 0);
}

int blend_twin(const SwellSea *sea, const SwellWave *wave, int guess) {
    if (guess < sea->count && are_twins(&sea->waves[guess], wave)) return guess;
    for (int i = 0; i < sea->count; i++)
        if (are_twins(&sea->waves[i], wave)) return i;
    return -1;
}

static SwellWave between_twins(SwellWave wave, const SwellWave *to, double mix) {
    wave.amplitude = lerp(wave.amplitude, to->amplitude, mix);
    wave.horizontal_amplitude = lerp(wave.horizontal_amplitude, to->horizontal_amplitude, mix);
    wave.phase = lerp_angle(wave.phase, to->phase, mix);
    for (int i = 0; i < SWELL_TRAINS; i++) wave.trains[i] = (float)lerp(wave.trains[i], to->trains[i], mix);
    wave.delay = (float)lerp(wave.delay, to->delay, mix);
    return wave;
}

/* The waves that only one of the seas has. */
typedef struct {
    const SwellWave *waves[SWELL_MAX_WAVES];
    int count;
} Own;

/* The first `spare` of them fade all the way through. Each later one has a turn, in which the leaving wave
 * makes room for the coming one. */
static void add_fading(SwellSea *sea, const Own *own, double mix, int spare, bool leaving) {
    const double half_turn = 0.1, golden = 0.6180339887498949;
    for (int i = 0; i < own->count && sea->count < SWELL_MAX_WAVES; i++) {
        double start = (1 - 2 * half_turn) * fmod(i * golden, 1) + (leaving ? 0 : half_turn);
        double share = i < spare ? mix : fmin(fmax((mix - start) / half_turn, 0), 1);
        double weight = sin((leaving ? 1 - share : share) * SWELL_PI / 2);
        if (weight == 0) continue;
        SwellWave *wave = &sea->waves[sea->count++];
        *wave = *own->waves[i];
        wave->amplitude *= weight;
        wave->horizontal_amplitude *= weight;
    }
}

static void blend_waves(SwellSea *sea, const SwellSea *from, const SwellSea *to, double mix) {
    Own leaving = {0}, coming = {0};
    bool taken[SWELL_MAX_WAVES] = {0};
    sea->count = 0;
    for (int i = 0; i < from->count; i++) {
        int twin = blend_twin(to, &from->waves[i], i);
        if (twin < 0 || taken[twin]) {
            leaving.waves[leaving.count++] = &from->waves[i];
            continue;
        }
        taken[twin] = true;
        sea->waves[sea->count++] = between_twins(from->waves[i], &to->waves[twin], mix);
    }
    for (int i = 0; i < to->count; i++)
        if (!taken[i]) coming.waves[coming.count++] = &to->waves[i];

    int over = sea->count + leaving.count + coming.count - SWELL_MAX_WAVES;
    int spare =
        over > 0 ? (leaving.count < coming.count ? leaving.count : coming.count) - over : SWELL_MAX_WAVES;
    add_fading(sea, &leaving, mix, spare, true);
    add_fading(sea, &coming, mix, spare, false);
}

/* Noise of another length is another pattern, and a sea has room for one. So it goes through 0. */
static void blend_noise(SwellSea *sea, const SwellSea *from, const SwellSea *to, double mix) {
    bool same = from->noise_length == to->noise_length && from->loop == to->loop;
    double kept = sqrt(1 - pow(sin(mix * SWELL_PI), 8));
    sea->noise = same ? lerp(from->noise, to->noise, mix) : kept * sea->noise;
    sea->warp = same ? lerp(from->warp, to->warp, mix) : pow(cos(mix * SWELL_PI), 2) * sea->warp;
}

static void blend_bed(SwellBed *bed, const SwellBed *from, const SwellBed *to, double mix) {
    if (from->shape != to->shape || from->map.depths != to->map.depths) return;
    bed->radius = lerp(from->radius, to->radius, mix);
    bed->depth = lerp(from->depth, to->depth, mix);
    bed->calm_depth = lerp(from->calm_depth, to->calm_depth, mix);
    bed->map.cell_x = lerp(from->map.cell_x, to->map.cell_x, mix);
    bed->map.cell_z = lerp(from->map.cell_z, to->map.cell_z, mix);
    bed->map.x = lerp(from->map.x, to->map.x, mix);
    bed->map.z = lerp(from->map.z, to->map.z, mix);
    bed->map.offset = lerp(from->map.offset, to->map.offset, mix);
    bed->map.scale = lerp(from->map.scale, to->map.scale, mix);
}

static bool has_bad_count(const SwellSea *sea) {
    return sea->count < 0 || sea->count > SWELL_MAX_WAVES;
}

void swell_sea_blend(SwellSea *sea, const SwellSea *from, const SwellSea *to, double mix) {
    *sea = has_bad_count(from) || (!(mix >= 0.5) && !has_bad_count(to)) ? *from : *to;
    if (!(mix > 0 && mix < 1) || has_bad_count(sea)) return;
    blend_waves(sea, from, to, mix);
    blend_noise(sea, from, to, mix);
    blend_bed(&sea->bed, &from->bed, &to->bed, mix);
    if (from->depth != to->depth)
        sea->depth = 1 / lerp(from->depth > 0 ? 1 / from->depth : 0, to->depth > 0 ? 1 / to->depth : 0, mix);
}

void swell_sea_at(SwellSea *sea, const SwellKey *keys, int count, double time) {
    int next = 0;
    while (next < count && keys[next].time <= time) next++;
    if (next == 0 || next == count) {
        *sea = count > 0 ? *keys[next == 0 ? 0 : count - 1].sea : (SwellSea){0};
        return;
    }
    const SwellKey *from = &keys[next - 1], *to = &keys[next];
    swell_sea_blend(sea, from->sea, to->sea, (time - from->time) / (to->time - from->time));
}

static bool have_one_size(const SwellShore *a, const SwellShore *b) {
    return a->columns == b->columns && a->rows == b->rows;
}

bool swell_shore_blend(SwellShore *shore, const SwellShore *from, const SwellShore *to, double mix) {
    if (!have_one_size(shore, from) || !have_one_size(shore, to)) return false;
    float share = (float)fmin(fmax(mix, 0), 1);
    for (size_t i = 0; i < (size_t)shore->columns * shore->rows * SHORE_CELL_FLOATS; i++)
        shore->cells[i] = (1 - share) * from->cells[i] + share * to->cells[i];
    return true;
}

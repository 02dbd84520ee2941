#include "waves/trains.h"

#include <math.h>
#include <stdlib.h>

/* Over a level bed, the significant height is no more than this share of the depth. */
static const double HIGHEST_SEA = 0.7;
/* The shortest waves, up to this share of the energy, do not turn. */
static const double SHORT_ENERGY = 0.035;
/* A radian of heading sets two waves as far apart as a factor of e in length does, times this. */
static const double HEADING_WEIGHT = 2;
/* Waves that are closer than this to a train need no other. */
static const double CLOSE = 0.05;
enum { ROUNDS = 8 };

static double energy_of(const SwellWave *wave) {
    return wave->amplitude * wave->amplitude / 2;
}

/* Over straight contours, omega and k sin(angle) stay, and so does the flux of energy towards the shore:
 *
 *     a^2 cg cos(angle) = constant */
static void refract(SwellWave *wave, double from_depth, Offshore offshore) {
    double before = wave->wavenumber,
           k = dispersion_wavenumber(swell_omega(before, from_depth), offshore.depth);
    double angle = remainder(wave->direction - atan2(offshore.shore_z, offshore.shore_x), SWELL_TAU);
    double gain = dispersion_group_speed(before, from_depth) / dispersion_group_speed(k, offshore.depth);
    /* Waves that run along the shore, or away from it, have not come from deep water. */
    const double grazing = 0.2;
    double share = offshore.straightness * fmin(fmax(cos(angle) / grazing, 0), 1);
    double turned = asin(fmin(fmax(sin(angle) * before / k, -1), 1));
    if (share > 0) gain *= 1 + share * (cos(angle) / cos(turned) - 1);
    wave->direction += share * (turned - angle);
    wave->wavenumber = k;
    wave->amplitude *= sqrt(gain);
}

void trains_arrive(SwellSea *sea, Offshore offshore) {
    double variance = 0;
    for (SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++) {
        if (offshore.depth < sea->depth) refract(wave, sea->depth, offshore);
        variance += energy_of(wave);
    }
    sea->depth = fmin(sea->depth, offshore.depth);
    double kept = pow(1 + pow(4 * sqrt(variance) / (HIGHEST_SEA * offshore.depth), 8), -1.0 / 8);
    for (int i = 0; i < sea->count; i++) sea->waves[i].amplitude *= kept;
}

/* Squared. */
static double distance(const SwellWave *wave, const SwellTrain *train) {
    return pow(log(wave->wavenumber / train->wavenumber), 2) +
           2 * HEADING_WEIGHT * HEADING_WEIGHT * (1 - cos(wave->direction - train->direction));
}

static int nearest_train(const SwellSea *sea, int trains, const SwellWave *wave) {
    int nearest = 0;
    for (int i = 1; i < trains; i++)
        if (distance(wave, &sea->trains[i]) < distance(wave, &sea->trains[nearest])) nearest = i;
    return nearest;
}

/* One round of Lloyd's algorithm: each train moves to the middle of the waves that are nearest to it. */
static void centre_trains(SwellSea *sea, int trains, SwellWave *const *waves, int count) {
    double energy[SWELL_TRAINS] = {0}, log_k[SWELL_TRAINS] = {0}, x[SWELL_TRAINS] = {0},
           z[SWELL_TRAINS] = {0}, total = 0;
    for (int i = 0; i < count; i++) {
        int train = nearest_train(sea, trains, waves[i]);
        double own = energy_of(waves[i]);
        total += own;
        energy[train] += own;
        log_k[train] += own * log(waves[i]->wavenumber);
        x[train] += own * cos(waves[i]->direction);
        z[train] += own * sin(waves[i]->direction);
    }
    for (int i = 0; i < trains; i++) {
        sea->trains[i].share = energy[i] / total;
        if (energy[i] == 0) continue;
        sea->trains[i].direction = atan2(z[i], x[i]);
        sea->trains[i].wavenumber = exp(log_k[i] / energy[i]);
    }
}

/* From left to right of their mean heading. Two seas' shores can then be blended, train by train. */
static void sort_trains(SwellTrain *trains, int count) {
    double x = 0, z = 0;
    for (int i = 0; i < count; i++) {
        x += trains[i].share * cos(trains[i].direction);
        z += trains[i].share * sin(trains[i].direction);
    }
    double mean = atan2(z, x);
    for (int i = 1; i < count; i++)
        for (int j = i; j > 0 && remainder(trains[j].direction - mean, SWELL_TAU) <
                                     remainder(trains[j - 1].direction - mean, SWELL_TAU);
             j--) {
            SwellTrain left = trains[j];
            trains[j] = trains[j - 1];
            trains[j - 1] = left;
        }
}

/* Each new train starts at the wave that the others serve worst. Returns how many there are. */
static int find_trains(SwellSea *sea, SwellWave *const *waves, int count) {
    int trains = 0;
    for (; trains < SWELL_TRAINS; trains++) {
        const SwellWave *worst = NULL;
        double most = 0;
        for (int i = 0; i < count; i++) {
            double apart =
                trains ? distance(waves[i], &sea->trains[nearest_train(sea, trains, waves[i])]) : 1;
            if (apart < CLOSE * CLOSE || apart * energy_of(waves[i]) <= most) continue;
            most = apart * energy_of(waves[i]);
            worst = waves[i];
        }
        if (!worst) break;
        sea->trains[trains] = (SwellTrain){worst->direction, worst->wavenumber, 0};
    }
    for (int round = 0; round < ROUNDS && trains > 0; round++) centre_trains(sea, trains, waves, count);
    sort_trains(sea->trains, trains);
    return trains;
}

/* What the bed adds to a wavenumber at this depth. */
static double added_wavenumber(double wavenumber, double offshore, double depth) {
    const double least = 1e-9;
    return fmax(dispersion_wavenumber(swell_omega(wavenumber, offshore), depth) - wavenumber,
                least * wavenumber);
}

/* A wave's delay makes its length right where its trains are about to break. */
static void mix_trains(const SwellSea *sea, int trains, SwellWave *wave) {
    const double surf_depth = 1.0 / 45; /* wavelengths */
    double weights[SWELL_TRAINS], total = 0, depth = 0, added = 0;
    for (int i = 0; i < trains; i++)
        total += weights[i] = (sea->trains[i].share > 0) / pow(distance(wave, &sea->trains[i]) + 1e-6, 2);
    for (int i = 0; i < trains; i++) {
        wave->trains[i] = (float)(weights[i] /= total);
        depth += weights[i] * fmin(surf_depth * SWELL_TAU / sea->trains[i].wavenumber, sea->depth / 2);
    }
    for (int i = 0; i < trains; i++)
        added += weights[i] * added_wavenumber(sea->trains[i].wavenumber, sea->depth, depth);
    const double most = 3;
    wave->delay = (float)fmin(added_wavenumber(wave->wavenumber, sea->depth, depth) / added, most);
}

static int longest_first(const void *a, const void *b) {
    const SwellWave *first = *(SwellWave *const *)a, *second = *(SwellWave *const *)b;
    if (first->wavenumber == second->wavenumber) return (first > second) - (first < second);
    return first->wavenumber > second->wavenumber ? 1 : -1;
}

double trains_choose(SwellSea *sea) {
    SwellWave *waves[SWELL_MAX_WAVES];
    double energy = 0, short_energy = 0;
    int count = sea->count;
    for (int i = 0; i < count; i++) energy += energy_of(waves[i] = &sea->waves[i]);
    qsort((void *)waves, count, sizeof(SwellWave *), longest_first);
    while (count > 0 && short_energy + energy_of(waves[count - 1]) <= SHORT_ENERGY * energy)
        short_energy += energy_of(waves[--count]);

    int trains = find_trains(sea, waves, count);
    for (int i = 0; i < count && trains > 0; i++) mix_trains(sea, trains, waves[i]);
    return 4 * sqrt(short_energy);
}

/* A sea's textures and amounts during a change of weather. A texture that was stretched, turned or sped up
 * would race, as a wave would. So each one fades into the other sea's. They take turns, which keeps the
 * fetches few. */
#include "water/sea.h"

#include <math.h>

/* The longest that a layer of foam takes to go and come back. */
static const double FOAM_TURN_SECONDS = 5;

static double lerp(double from, double to, double mix) {
    return from + mix * (to - from);
}

static bool same_axis(const SwellWave *a, const SwellWave *b) {
    return a->direction == b->direction && a->wavenumber == b->wavenumber && a->omega == b->omega &&
           a->phase == b->phase;
}

static bool same_layer(const SeaLayer *a, const SeaLayer *b) {
    return same_axis(&a->u, &b->u) && same_axis(&a->v, &b->v) && same_axis(&a->phase, &b->phase);
}

/* It fades away, and comes back as the other. `turns` goes from 0 to 1 during its turn. */
static SeaLayer take_turn(const SeaLayer *from, const SeaLayer *to, double turns) {
    SeaLayer layer = turns < 0.5 ? *from : *to;
    if (!same_layer(from, to)) layer.faded = 1 - sin(SWELL_PI * fmin(fabs(turns - 0.5), 0.5));
    return layer;
}

/* Both show at once, with weights that keep their slope. `farther` gets the weaker, if it is this layer's
 * turn. */
static void cross_fade(SeaLayer *nearer, SeaLayer *farther, const SeaLayer *from, const SeaLayer *to,
                       double turns) {
    *nearer = turns < 0.5 ? *from : *to;
    if (turns < 0 || turns >= 1) return;
    double angle = same_layer(from, to) ? 0 : SWELL_PI / 2 * fmin(turns, 1 - turns);
    *farther = turns < 0.5 ? *to : *from;
    nearer->faded = 1 - cos(angle);
    farther->faded = 1 - sin(angle);
}

static void blend_figures(Sea *sea, const Sea *from, const Sea *to, double mix) {
    for (size_t offset = 0; offset < sizeof(SeaShading); offset += sizeof(double))
        *(double *)((char *)&sea->shading + offset) =
            lerp(*(const double *)((const char *)&from->shading + offset),
                 *(const double *)((const char *)&to->shading + offset), mix);
    sea->wind.height = lerp(from->wind.height, to->wind.height, mix);
    sea->wind.period = lerp(from->wind.period, to->wind.period, mix);
    sea->wind.direction =
        from->wind.direction + mix * remainder(to->wind.direction - from->wind.direction, SWELL_TAU);
    sea->wind_speed = lerp(from->wind_speed, to->wind_speed, mix);
    sea->height = lerp(from->height, to->height, mix);
    sea->significant_height = lerp(from->significant_height, to->significant_height, mix);
    sea->mean_level = lerp(from->mean_level, to->mean_level, mix);
    bool both = from->shortest > 0 && to->shortest > 0;
    sea->shortest = both ? fmin(from->shortest, to->shortest) : from->shortest + to->shortest;
    sea->longest = fmax(from->longest, to->longest);
}

void sea_blend(Sea *sea, const Sea *from, const Sea *to, double mix) {
    *sea = mix < 0.5 ? *from : *to;
    swell_sea_blend(&sea->surface, &from->surface, &to->surface, mix);
    blend_figures(sea, from, to, mix);
    _Static_assert(WAVELETS_SHOWN == RIPPLE_SLOTS && 2 * RIPPLE_SLOTS == WAVELET_LAYERS,
                   "wavelets take their turns with the ripples");
    double turns = fmin(RIPPLE_SLOTS * mix, nextafter(RIPPLE_SLOTS, 0));
    sea->fading_slot = 1 + (int)turns;
    for (int i = 0; i < RIPPLE_LAYERS + WAVELET_LAYERS; i++) {
        int layer = i < RIPPLE_LAYERS ? i : LAYER_WAVELETS + i - RIPPLE_LAYERS;
        cross_fade(&sea->layers[layer], &sea->fading_layers[i / RIPPLE_SLOTS], &from->layers[layer],
                   &to->layers[layer], turns - i % RIPPLE_SLOTS);
    }
}

/* The turns come at the calmer end of the change, where there is least foam to see them by. */
void sea_blend_foam(Sea *sea, const Sea *from, const Sea *to, double mix, double seconds) {
    static const struct {
        int layer, turn;
    } ORDER[] = {{LAYER_STREAKS, 0}, {LAYER_WINDROWS, 0}, {LAYER_PATTERN, 0},
                 {LAYER_LACE, 1},    {LAYER_GUSTS, 1},    {LAYER_PATTERN_SECOND, 1}};
    double turns = fmax(seconds / FOAM_TURN_SECONDS, 2),
           first = to->wind_speed < from->wind_speed ? turns - 2 : 0;
    for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++) {
        int layer = ORDER[i].layer;
        sea->layers[layer] =
            take_turn(&from->layers[layer], &to->layers[layer], turns * mix - first - ORDER[i].turn);
    }
}

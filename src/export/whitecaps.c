#include "export/values.h"

#include "common/loop.h"
#include "water/whitecaps.h"

#include <float.h>
#include <math.h>

/* These two bound a pixel's work. The second is for each size. */
enum { CREST_WAVES = 16, MAX_GRIDS = 8 };
/* A grid repeats after about this many slots. More would cost a float's precision. */
static const double REPEAT_SLOTS = 32;
/* How many periods a whitecap waits for a steep crest. */
static const double CREST_PERIODS = 2.75;
/* The side of a cell that holds a whitecap's oldest raft, in its sizes. */
static const double CELL = 3.4;
/* The largest in a grid, over the size that the sea asks for; and the smallest, over the largest. */
static const double LARGEST = 1.15, SMALLEST = 0.55;
/* The cover that one adds over its life, in its grid's size squared times its lifetime. Measured from
 * pictures. */
static const double COVER_INTEGRAL = 0.58;

typedef struct {
    double size, lifetime, speed, chance, cover;
    TimeSlots slots;
} Grid;

/* Returns their mean period. */
static double write_crest_waves(Values v, const Sea *sea) {
    SwellSea steep = sea->surface;
    for (SwellWave *w = steep.waves; w < steep.waves + steep.count; w++) {
        w->amplitude = whitecap_weight(w, sea->shading.whitecap_size);
        w->horizontal_amplitude = 0;
    }
    export_sort_waves(&steep);
    /* A sea of noise has no waves. One endless crest gives its whitecaps the wind's heading. */
    const double endless = 1e-7; /* rad/m */
    if (steep.count == 0)
        steep.waves[steep.count++] = (SwellWave){
            .direction = sea->wind.direction, .wavenumber = endless, .amplitude = 1, .phase = SWELL_PI / 2};
    int count = steep.count < CREST_WAVES ? steep.count : CREST_WAVES;
    double variance = DBL_MIN, rate = 0;
    values_start_table(v, "CREST_WAVES", 2 * count, 0);
    for (int i = 0; i < count; i++) {
        values_put_wave(v, i, steep.waves[i]);
        variance += pow(steep.waves[i].amplitude, 2);
        rate += pow(steep.waves[i].amplitude * steep.waves[i].omega, 2);
    }
    values_end_table(v);
    values_integer(v, "CREST_WAVE_COUNT", count);
    const double longest = 15; /* s; frozen waves have no period */
    return SWELL_TAU / fmax(sqrt(rate / variance), SWELL_TAU / longest);
}

/* Adds as many grids of one size as its cover takes, and returns how many. */
static int add_grids(Grid *grids, const Sea *sea, double size, double cover, double crest_period) {
    Grid grid = {
        .size = LARGEST * size, .lifetime = whitecap_lifetime(sea, size), .speed = whitecap_speed(size)};
    double slot = CREST_PERIODS * crest_period + WHITECAP_LIFETIMES * grid.lifetime;
    grid.slots = loop_slots(loop_period(sea->surface.loop, (REPEAT_SLOTS + 0.5) * slot), slot);
    grid.lifetime = fmin(grid.lifetime, grid.slots.seconds);
    double full_cover = COVER_INTEGRAL * grid.lifetime / (CELL * CELL * grid.slots.seconds);
    int count = (int)fmin(ceil(cover / full_cover), MAX_GRIDS);
    for (int i = 0; i < count; i++) {
        grid.chance = fmin(cover / (count * full_cover), 1);
        grid.cover = grid.chance * full_cover;
        grids[i] = grid;
    }
    return count;
}

void export_whitecaps(Values v, const WaterInputs *in) {
    const Sea *sea = in->sea;
    double lasting = sea->shading.foam_lifetime / FOAM_LIFETIME,
           cover = lasting * sea->shading.whitecap_cover;
    if (!in->material.has_foam || cover < FLT_EPSILON) return;
    values_flag(v, "whitecaps", true);
    double crest_period = write_crest_waves(v, sea);

    WhitecapSizes sizes = whitecap_sizes(in);
    Grid grids[WHITECAP_SIZES * MAX_GRIDS];
    int count = 0;
    for (int i = 0; i < WHITECAP_SIZES; i++)
        count += add_grids(grids + count, sea, sizes.size[i], lasting * sizes.cover[i], crest_period);
    values_start_table(v, "GRIDS", 3 * count, 0);
    for (int i = 0; i < count; i++) {
        Grid g = grids[i];
        values_start_row(v, i);
        values_put_vector(v, VALUES_NUMBERS(g.size, g.lifetime, g.speed, g.chance));
        fputs(", ", v.out);
        values_put_vector(v, VALUES_NUMBERS(g.slots.seconds, (double)g.slots.count, CELL * g.size, g.cover));
        fputs(", ", v.out);
        values_put_clock(v, 0, 1 / (g.slots.seconds * (double)g.slots.count));
    }
    values_end_table(v);
    values_integer(v, "GRID_COUNT", count);
    values_number(v, "CREST_PERIOD", crest_period);
    values_number(v, "CREST_PERIODS", CREST_PERIODS);
    values_number(v, "WHITECAP_COVER", cover);
    values_number(v, "SMALLEST_WHITECAP", SMALLEST);
}

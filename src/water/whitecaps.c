#include "water/whitecaps.h"

#include "common/loop.h"
#include "common/random.h"
#include "water/grid.h"

#include <math.h>
#include <string.h>

/* In its own sizes: the length of the wave that a whitecap rides on, and how far it runs. */
static const double WAVELENGTH = 5, RUN = 0.95;
/* Waves much shorter than this many sizes make no crest for it. */
static const double SHORTEST_WAVE = 1.6;
static const double SLOT_SECONDS = 10;
/* A whitecap of this size in metres lasts foam.lifetime, and others by their size to this power. */
static const double TYPICAL_SIZE = 8, LIFETIME_POWER = 0.3;
/* The cover that one whitecap adds over its life, in its size squared times its lifetime. Measured from pictures. */
static const double COVER_INTEGRAL = 0.46;
/* No more of the cells than this hold a whitecap. */
static const double MAX_CHANCE = 0.3;
/* A whitecap grows to its full size over this many standard deviations of steepness. */
static const double RAMP = 0.6;
/* How far they are found, in their own sizes. */
static const double REACH[] = {[QUALITY_LOW] = 24, [QUALITY_MEDIUM] = 30, [QUALITY_HIGH] = 44, [QUALITY_ULTRA] = 64};
/* The standard deviation of the steepness sea's height. It is so low that the sea is linear. */
static const double TINY_HEIGHT = 1e-4;

typedef struct {
    SwellPlace place;
    uint64_t key;
    double rank, seed; /* from 0 to 1 */
} Try;

/* The search for whitecaps of one size. */
typedef struct {
    Whitecaps *whitecaps;
    const WaterInputs *in;
    double size, reach, lifetime, speed; /* m, m, s and m/s */
    double wind_x, wind_z;
    double try_chance, threshold;
    SwellSea steepness; /* a sea whose height is the sum of A k sin(theta) */
    double wavenumber;  /* its rms */
    uint64_t checksum;
    Try pending[WHITECAP_BATCH];
    int pending_count;
} Search;

static double saturate(double x) {
    return fmin(fmax(x, 0), 1);
}

static double size_factor(double size) {
    return pow(size / TYPICAL_SIZE, LIFETIME_POWER);
}

/* The cover that whitecaps of a size would give if every cell had one, at the usual lifetime. */
static double full_cover(const Sea *sea, double size) {
    return COVER_INTEGRAL * FOAM_LIFETIME * size_factor(size) / loop_slots(sea->surface.loop, SLOT_SECONDS).seconds;
}

/* The sizes are fixed, and only their shares follow the sea. So nothing jumps as the wind changes. */
WhitecapSizes whitecap_sizes(const WaterInputs *in) {
    const Sea *sea = in->sea;
    const double half_span = WHITECAP_SIZES / 2.0;
    double middle = log2(sea->shading.whitecap_size), first = ceil(middle - half_span);
    WhitecapSizes sizes;
    for (int i = 0; i < WHITECAP_SIZES; i++) {
        double share = (1 - fabs(first + i - middle) / half_span) / half_span;
        sizes.size[i] = exp2(first + i);
        sizes.cover[i] = share * sea->shading.whitecap_cover;
        sizes.reach[i] = sea->surface.count > 0 ? REACH[in->quality] * sizes.size[i] : 0;
    }
    return sizes;
}

static uint64_t mix_in(uint64_t checksum, double value) {
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return random_split((Random){checksum}, bits).state;
}

/* All that a try's answer depends on, besides its cell. */
static uint64_t checksum_of(const Search *search) {
    const SwellSea *sea = &search->steepness;
    const double numbers[] = {search->wind_x, search->wind_z, sea->warp, sea->noise_length, sea->loop, sea->bed.shape, sea->bed.radius, sea->bed.depth, sea->bed.calm_depth};
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) sum = mix_in(sum, numbers[i]);
    for (const SwellWave *w = sea->waves; w < sea->waves + sea->count; w++)
        sum = mix_in(mix_in(mix_in(mix_in(mix_in(sum, w->direction), w->wavenumber), w->amplitude), w->omega), w->phase);
    return sum;
}

/* A crest breaks where the sum of A k sin(theta) is high. Long waves count too, so small whitecaps gather on large crests.
 * Returns the highest that the sum can be, in standard deviations. */
static double make_steepness_sea(Search *search) {
    SwellSea *sea = &search->steepness;
    *sea = search->in->sea->surface;
    sea->noise = 0;
    double variance = 1e-300, curvature = 0, highest = 0;
    for (SwellWave *w = sea->waves; w < sea->waves + sea->count; w++) {
        double shortness = pow(w->wavenumber * SHORTEST_WAVE * search->size / SWELL_TAU, 2);
        w->amplitude *= w->wavenumber / (1 + shortness * shortness);
        variance += w->amplitude * w->amplitude / 2;
        curvature += pow(w->amplitude * w->wavenumber, 2) / 2;
        highest += w->amplitude;
    }
    for (SwellWave *w = sea->waves; w < sea->waves + sea->count; w++)
        w->horizontal_amplitude = w->amplitude *= TINY_HEIGHT / sqrt(variance);
    search->wavenumber = fmax(sqrt(curvature / variance), SWELL_TAU / (2 * WAVELENGTH * search->size));
    return highest / sqrt(variance);
}

static double lasts(const Search *search) {
    return RUN * search->size / search->speed + WHITECAP_LIFETIMES * search->lifetime;
}

static void add_whitecap(Search *search, const Try *try, const Crest *crest) {
    const double soft_rank = 0.2, soft_distance = 0.08;
    const View *view = &search->in->view;
    double x = try->place.x + crest->shift * search->wind_x, z = try->place.z + crest->shift * search->wind_z;
    double growth = saturate((crest->steepness - search->threshold) / RAMP + 0.5);
    /* Over the last part of the reach they thin out one by one, so that each stays as white as it was. */
    double range = hypot(hypot(x - view->eye[0], z - view->eye[2]), view->eye[1]) / search->reach;
    double last_seen = WHITECAP_THINNING + (1 - WHITECAP_THINNING) * try->rank;
    double strength = saturate((last_seen - range) / soft_distance + 0.5) * saturate((1 - try->rank) / soft_rank) * saturate(4 * growth);
    double size = search->size * (0.4 + 0.6 * growth) * (0.75 + 0.6 * try->seed), duration = RUN * size / search->speed;
    double age = search->in->time - try->place.time + duration / 2;
    Whitecaps *whitecaps = search->whitecaps;
    if (strength == 0 || age <= 0 || whitecaps->count == MAX_WHITECAPS) return;
    whitecaps->list[whitecaps->count++] =
        (Whitecap){(float)(x - view->origin_x), (float)(z - view->origin_z), cosf(crest->heading), sinf(crest->heading),
                   (float)(crest->speed * duration / 2), (float)(0.8 * size), (float)duration, (float)age,
                   (float)search->lifetime, (float)strength, (float)try->seed, 0};
}

/* Near a crest the sum is f = F cos(k s), where s is the distance from the crest. So k s = atan2(-f' / k, f). */
static double distance_to_crest(const Search *search, const SwellPoint *point) {
    double slope = -(point->normal[0] * search->wind_x + point->normal[2] * search->wind_z);
    return atan2(slope / search->wavenumber, point->position[1]) / search->wavenumber;
}

/* At a crest the water moves the crest's way, and the crest's speed is that of the water over the compression. */
static Crest crest_at(const Search *search, const SwellPoint *point, uint64_t key, double shift) {
    double speed = hypot(point->velocity[0], point->velocity[2]) / fmax(1 - point->jacobian, 1e-30);
    return (Crest){key, (float)shift, (float)(point->position[1] / TINY_HEIGHT),
                   (float)atan2(point->velocity[2], point->velocity[0]),
                   (float)fmin(fmax(speed, 0.6 * search->speed), 1.5 * search->speed)};
}

static void finish_pending(Search *search) {
    enum { CLIMBS = 2 };
    SwellPlace places[WHITECAP_BATCH];
    SwellPoint points[WHITECAP_BATCH];
    double shifts[WHITECAP_BATCH] = {0};
    int count = search->pending_count;
    for (int climb = 0; count > 0 && climb <= CLIMBS; climb++) {
        for (int i = 0; i < count; i++) {
            if (climb > 0) shifts[i] += distance_to_crest(search, &points[i]);
            places[i] = search->pending[i].place;
            places[i].x += shifts[i] * search->wind_x;
            places[i].z += shifts[i] * search->wind_z;
        }
        swell_carry_batch(&search->steepness, places, count, points);
    }
    for (int i = 0; i < count; i++) {
        const Try *try = &search->pending[i];
        Crest *crest = &search->whitecaps->cache[try->key % WHITECAP_CACHE];
        *crest = crest_at(search, &points[i], try->key, shifts[i]);
        add_whitecap(search, try, crest);
    }
    search->pending_count = 0;
}

static void try_cell(Search *search, Random stream, int64_t column, int64_t row, TimeSlots slots, const int64_t range[2]) {
    Random cell = random_split(random_split(stream, column), row);
    for (int64_t slot = range[0]; slot <= range[1]; slot++) {
        Random rng = random_split(cell, loop_slot_seed(slots, slot));
        Try try = {.key = rng.state ^ search->checksum, .rank = random_range(&rng, 0, 1) / search->try_chance};
        if (try.rank >= 1) continue;
        try.place.time = ((double)slot + random_range(&rng, 0, 1)) * slots.seconds;
        double since = search->in->time - try.place.time;
        if (since < -RUN * search->size / search->speed || since > lasts(search)) continue;
        try.place.x = ((double)column + random_range(&rng, 0, 1)) * search->size;
        try.place.z = ((double)row + random_range(&rng, 0, 1)) * search->size;
        try.seed = random_range(&rng, 0, 1);

        const Crest *known = &search->whitecaps->cache[try.key % WHITECAP_CACHE];
        if (known->key == try.key) {
            add_whitecap(search, &try, known);
            continue;
        }
        search->pending[search->pending_count++] = try;
        if (search->pending_count == WHITECAP_BATCH) finish_pending(search);
    }
}

/* Goes through the cells in square blocks, and skips the blocks that are out of view. */
static void try_cells(Search *search) {
    enum { BLOCK = 4 };
    const WaterInputs *in = search->in;
    const View *view = &in->view;
    double side = BLOCK * search->size, margin = 3 * search->size + SWELL_PI / search->wavenumber;
    double reach = search->reach + margin + side, up = grid_height_bound(&in->sea->surface);
    const double half[3] = {side / 2 + margin + up, up + search->size, side / 2 + margin + up};
    TimeSlots slots = loop_slots(in->sea->surface.loop, SLOT_SECONDS);
    const int64_t range[2] = {(int64_t)floor((in->time - lasts(search)) / slots.seconds),
                              (int64_t)floor((in->time + RUN * search->size / search->speed) / slots.seconds)};
    Random stream = random_split((Random){in->sea->wind.seed}, ilogb(search->size));

    int64_t blocks = (int64_t)ceil(reach / side), eye_x = llround(view->eye[0] / side), eye_z = llround(view->eye[2] / side);
    for (int64_t z = eye_z - blocks; z <= eye_z + blocks; z++)
        for (int64_t x = eye_x - blocks; x <= eye_x + blocks; x++) {
            const double centre[3] = {((double)x + 0.5) * side - view->origin_x, 0, ((double)z + 0.5) * side - view->origin_z};
            double dx = centre[0] - view->block.eye[0], dz = centre[2] - view->block.eye[2];
            if (dx * dx + dz * dz + view->eye[1] * view->eye[1] > reach * reach || !view_sees_box(view, centre, half)) continue;
            for (int i = 0; i < BLOCK * BLOCK; i++) try_cell(search, stream, BLOCK * x + i % BLOCK, BLOCK * z + i / BLOCK, slots, range);
        }
    finish_pending(search);
}

void whitecaps_find(Whitecaps *whitecaps, const WaterInputs *in) {
    const Sea *sea = in->sea;
    WhitecapSizes sizes = whitecap_sizes(in);
    whitecaps->count = 0;
    for (int i = WHITECAP_SIZES - 1; i >= 0; i--) {
        if (sizes.cover[i] <= 0 || sizes.reach[i] <= fabs(in->view.eye[1])) continue;
        double size = sizes.size[i], wind = sea->layers[LAYER_STREAKS].u.direction;
        Search search = {whitecaps, in, size, sizes.reach[i], sea->shading.foam_lifetime * size_factor(size),
                         sqrt(SWELL_GRAVITY * WAVELENGTH * size / SWELL_TAU), cos(wind), sin(wind), .pending_count = 0};
        /* The heights of crests have Rayleigh's distribution: a share p of them passes sqrt(-2 ln p). The rarer whitecaps
         * are, the fewer cells try and the steeper a crest must be. A sea of a few waves has no such tall crests. */
        const double by_steepness = 0.6, within_reach = 0.7;
        double chance = fmin(sizes.cover[i] / full_cover(sea, size), MAX_CHANCE);
        search.threshold = fmin(sqrt(-2 * by_steepness * log(chance)), within_reach * make_steepness_sea(&search));
        search.try_chance = chance / exp(-search.threshold * search.threshold / 2);
        search.checksum = checksum_of(&search);
        try_cells(&search);
    }
}

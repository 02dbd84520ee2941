#include "water/whitecaps.h"

#include "common/loop.h"
#include "common/random.h"
#include "common/steps.h"
#include "water/grid.h"
#include "waves/table.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>
#include <math.h>
#include <string.h>

/* The length of the wave that a whitecap rides on, in its own sizes. */
static const double WAVELENGTH = 5;
/* Waves much shorter than this many sizes make no crest for it. */
static const double SHORTEST_WAVE = 1.6;
static const double SLOT_SECONDS = 10;
/* A whitecap of this size in metres lasts foam.lifetime, and others by their size to this power. */
static const double TYPICAL_SIZE = 8, LIFETIME_POWER = 0.6;
/* The cover that one whitecap adds over its life, in its size squared times its lifetime. Measured from
 * pictures. */
static const double COVER_INTEGRAL = 0.33;
/* No more of the cells than this hold a whitecap. */
static const double MAX_CHANCE = 0.5;
/* A whitecap grows to its full size over this many standard deviations of steepness. */
static const double RAMP = 0.6;
/* How far they are found, in their own sizes. */
static const double REACH[] = {
    [QUALITY_LOW] = 24, [QUALITY_MEDIUM] = 30, [QUALITY_HIGH] = 44, [QUALITY_ULTRA] = 64};
/* A size of whitecap lasts no longer than this, in seconds, and a short loop shows no more than this many
 * laps of it. */
static const double MAX_LIFETIME = 25;
enum { MAX_SLOTS = 64 };
enum { BLOCK_CELLS = 4 }; /* along a side */

/* The search for whitecaps of one size. */
typedef struct {
    Whitecaps *whitecaps;
    const WaterInputs *in;
    double size, reach, lifetime, speed; /* m, m, s and m/s */
    double wind_x, wind_z;
    TimeSlots slots;
    double from, to; /* when those that it lists began */
    double try_chance, threshold;
    Table steepness;   /* of a sea whose height is the sum of A k sin(theta), in standard deviations */
    double wavenumber; /* its rms */
    uint64_t checksum; /* of all that a block depends on, besides its place and time */
} Search;

static double size_factor(double size) {
    return pow(size / TYPICAL_SIZE, LIFETIME_POWER);
}

double whitecap_lifetime(const Sea *sea, double size) {
    return fmin(sea->shading.foam_lifetime * size_factor(size), MAX_LIFETIME);
}

double whitecap_speed(double size) {
    return sqrt(SWELL_GRAVITY * WAVELENGTH * size / SWELL_TAU);
}

double whitecap_weight(const SwellWave *wave, double size) {
    const double negligible = 6;
    double shortness = pow(wave->wavenumber * SHORTEST_WAVE * size / SWELL_TAU, 2);
    return wave->amplitude * wave->wavenumber * saturate(1 - shortness / negligible) /
           (1 + shortness * shortness);
}

/* The cover that whitecaps of a size would give if every cell had one, at the usual lifetime. */
static double full_cover(const Sea *sea, double size) {
    return COVER_INTEGRAL * FOAM_LIFETIME * size_factor(size) /
           loop_slots(sea->surface.loop, SLOT_SECONDS).seconds;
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
        sizes.found[i] = fmin(sizes.cover[i], MAX_CHANCE * full_cover(sea, sizes.size[i]));
        sizes.reach[i] = sea->surface.count > 0 ? REACH[in->quality] * sizes.size[i] : 0;
    }
    return sizes;
}

static uint64_t mix_in(uint64_t checksum, double value) {
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return random_split((Random){checksum}, bits).state;
}

/* A crest breaks where the sum of A k sin(theta) is high. Long waves count too, so small whitecaps gather on
 * large crests. Returns the highest that the sum can be, in standard deviations. */
static double load_steepness(Search *search) {
    const SwellSea *surface = &search->in->sea->surface;
    SwellSea sea = {.warp = surface->warp, .noise_length = surface->noise_length, .loop = surface->loop};
    double variance = 1e-300, curvature = 0, highest = 0;
    for (int i = 0; i < surface->count; i++) {
        SwellWave wave = surface->waves[i];
        wave.amplitude = whitecap_weight(&wave, search->size);
        if (wave.amplitude == 0) continue;
        variance += wave.amplitude * wave.amplitude / 2;
        curvature += pow(wave.amplitude * wave.wavenumber, 2) / 2;
        highest += wave.amplitude;
        sea.waves[sea.count++] = wave;
    }
    uint64_t sum = 0;
    for (SwellWave *w = sea.waves; w < sea.waves + sea.count; w++) {
        w->horizontal_amplitude = w->amplitude /= sqrt(variance);
        sum = mix_in(mix_in(mix_in(mix_in(mix_in(sum, w->direction), w->wavenumber), w->amplitude), w->omega),
                     w->phase);
    }
    const SwellBed *bed = &surface->bed;
    const double others[] = {sea.warp,
                             sea.noise_length,
                             sea.loop,
                             bed->shape,
                             bed->radius,
                             bed->depth,
                             bed->map.id,
                             bed->map.cell_x,
                             bed->map.offset,
                             bed->map.scale,
                             bed->shape ? search->in->sea->height : 0};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) sum = mix_in(sum, others[i]);
    search->checksum = sum;
    table_load(&search->steepness, &sea);
    search->wavenumber = fmax(sqrt(curvature / variance), SWELL_TAU / (2 * WAVELENGTH * search->size));
    return highest / sqrt(variance);
}

/* Climbs along the wind from the table's origin, and returns how far it went. Near a crest the sum is f = F
 * cos(k s), where s is the distance to go. So k s = atan2(f' / k, f). It gives up where F is far too low. */
static double climb(const Search *search, SurfacePoint *top) {
    const double hopeless = 0.5;
    double gone = 0;
    *top = table_at_single(&search->steepness, 0, 0);
    for (int step = 0; step < 2; step++) {
        double ahead = (top->y_x * search->wind_x + top->y_z * search->wind_z) / search->wavenumber;
        if (ahead * ahead + top->y * top->y < pow(hopeless * search->threshold, 2)) break;
        gone += atan2f((float)ahead, (float)top->y) / search->wavenumber;
        *top = table_at_single(&search->steepness, gone * search->wind_x, gone * search->wind_z);
    }
    return gone;
}

/* In the shallows the waves break by the depth instead. */
static double room_to_break(const Search *search, double x, double z) {
    const Sea *sea = search->in->sea;
    return saturate(swell_depth(&sea->surface.bed, x, z) / fmax(sea->height, search->size) - 1);
}

/* Each cell may try one place and moment. The block's `corner` has the time at which its slot starts. */
static void fill_block(Search *search, WhitecapBlock *block, Random stream, SwellPlace corner) {
    const double soft_rank = 0.08;
    block->count = 0;
    for (int cell = 0; cell < BLOCK_CELLS * BLOCK_CELLS && block->count < MAX_BLOCK_WHITECAPS; cell++) {
        Random rng = random_split(stream, cell);
        double rank = random_range(&rng, 0, 1) / search->try_chance;
        if (rank >= 1) continue;
        int column = cell % BLOCK_CELLS, row = cell / BLOCK_CELLS;
        double x = search->size * (column + random_range(&rng, 0, 1)),
               z = search->size * (row + random_range(&rng, 0, 1));
        double time = random_range(&rng, 0, search->slots.seconds), seed = random_range(&rng, 0, 1);
        table_rebase(&search->steepness, corner.x + x, corner.z + z, corner.time + time);
        SurfacePoint top;
        double gone = climb(search, &top), growth = saturate((top.y - search->threshold) / RAMP + 0.5);
        if (growth > 0) growth *= room_to_break(search, corner.x + x, corner.z + z);
        if (growth == 0) continue;
        const double drift = 1e-6; /* gives frozen waves a heading */
        double flow_x = top.x_t + drift * search->wind_x, flow_z = top.z_t + drift * search->wind_z,
               flow = hypot(flow_x, flow_z);

        /* On a crest the water moves the crest's way, and the crest's speed is the water's over the
         * compression. */
        double speed =
            fmin(fmax(flow / fmax(2 - top.x_x - top.z_z, 1e-9), 0.6 * search->speed), 1.5 * search->speed);
        double size = search->size * (0.4 + 0.6 * growth) * (0.75 + 0.6 * seed),
               duration = WHITECAP_RUN * size / search->speed;
        block->list[block->count++] =
            (Whitecap){.x = (float)(x + gone * search->wind_x),
                       .z = (float)(z + gone * search->wind_z),
                       .heading_x = (float)(flow_x / flow),
                       .heading_z = (float)(flow_z / flow),
                       .half_run = (float)(speed * duration / 2),
                       .half_width = (float)(WHITECAP_HALF_WIDTH * size),
                       .duration = (float)duration,
                       .age = (float)(duration / 2 - time),
                       .strength = (float)(saturate((1 - rank) / soft_rank) * saturate(10 * growth)),
                       .seed = (float)seed,
                       /* Over the last part of the reach they thin out one by one, so that the rest stay as
                          white as they were. */
                       .reach = (float)(WHITECAP_THINNING + (1 - WHITECAP_THINNING) * rank)};
    }
}

static const WhitecapBlock *block_at(Search *search, Random stream, SwellPlace corner) {
    WhitecapCache *cache = &search->whitecaps->cache;
    uint64_t key = stream.state ^ search->checksum, set = key % CACHE_SETS;
    int way = 0;
    for (int i = 1; i < CACHE_WAYS && cache->tags[set][way].key != key; i++)
        if (cache->tags[set][i].key == key || cache->tags[set][i].last_use < cache->tags[set][way].last_use)
            way = i;
    if (cache->tags[set][way].key != key) fill_block(search, &cache->blocks[set][way], stream, corner);
    cache->tags[set][way].key = key;
    cache->tags[set][way].last_use = ++cache->uses;
    return &cache->blocks[set][way];
}

static void list_block(const Search *search, const WhitecapBlock *block, SwellPlace corner) {
    const float soft_distance = 0.08F;
    const View *view = &search->in->view;
    Whitecaps *whitecaps = search->whitecaps;
    for (int i = 0; i < block->count && whitecaps->count < MAX_WHITECAPS; i++) {
        Whitecap cap = block->list[i];
        cap.x += (float)(corner.x - view->origin_x);
        cap.z += (float)(corner.z - view->origin_z);
        cap.age += (float)(search->in->time - corner.time);
        cap.lifetime = (float)search->lifetime;
        float range = whitecap_range(&cap, view) / (float)search->reach;
        cap.strength *= glm_clamp_zo((cap.reach - range) / soft_distance + 0.5F);
        double began = corner.time - block->list[i].age;
        if (began >= search->from && began < search->to && cap.age > 0 &&
            cap.age < WHITECAP_LIFETIMES * cap.lifetime && cap.strength > 0)
            whitecaps->list[whitecaps->count++] = cap;
    }
}

/* Each block's slots start at a time of its own, so that the work of filling them is spread evenly. */
static void list_slots(Search *search, Random stream, SwellPlace corner) {
    double seconds = search->slots.seconds, offset = random_range(&stream, 0, 1), time = search->in->time;
    double latest = fmin(time, search->to) + WHITECAP_RUN * search->size / search->speed;
    double earliest = fmax(time - WHITECAP_LIFETIMES * search->lifetime, search->from);
    int64_t last = (int64_t)floor(latest / seconds - offset),
            first = (int64_t)floor(earliest / seconds - offset);
    for (int64_t slot = last; slot >= first && slot > last - MAX_SLOTS; slot--) {
        corner.time = ((double)slot + offset) * seconds;
        list_block(search,
                   block_at(search, random_split(stream, loop_slot_seed(search->slots, slot)), corner),
                   corner);
    }
}

static void list_blocks_in_view(Search *search) {
    const View *view = &search->in->view;
    const SwellSea *sea = &search->in->sea->surface;
    /* A climb and a raft reach out of their block, and the waves carry them further. */
    double side = BLOCK_CELLS * search->size, margin = 2.5 * search->size + SWELL_PI / search->wavenumber;
    double reach = search->reach + side, half_side = side / 2 + margin + grid_sideways_bound(sea);
    const double half[3] = {half_side, grid_height_bound(sea) + search->size, half_side};
    Random stream = random_split((Random){search->in->sea->wind.seed}, ilogb(search->size));

    int64_t blocks = (int64_t)ceil(reach / side), eye_x = llround(view->eye[0] / side),
            eye_z = llround(view->eye[2] / side);
    for (int64_t z = eye_z - blocks; z <= eye_z + blocks; z++)
        for (int64_t x = eye_x - blocks; x <= eye_x + blocks; x++) {
            SwellPlace corner = {(double)x * side, (double)z * side, 0};
            const double centre[3] = {corner.x + side / 2 - view->origin_x, 0,
                                      corner.z + side / 2 - view->origin_z};
            double dx = centre[0] - view->block.eye[0], dz = centre[2] - view->block.eye[2];
            if (dx * dx + dz * dz + view->eye[1] * view->eye[1] < pow(reach + margin, 2) &&
                view_sees_box(view, centre, half))
                list_slots(search, random_split(random_split(stream, x), z), corner);
        }
}

float whitecap_range(const Whitecap *cap, const View *view) {
    const float *eye = view->block.eye;
    return glms_vec3_norm((vec3s){{cap->x - eye[0], eye[1], cap->z - eye[2]}});
}

static void list_era(Whitecaps *whitecaps, const WaterInputs *in, double from, double to) {
    const Sea *sea = in->sea;
    WhitecapSizes sizes = whitecap_sizes(in);
    for (int i = WHITECAP_SIZES - 1; i >= 0; i--) {
        if (sizes.cover[i] <= 0 || sizes.reach[i] <= fabs(in->view.eye[1])) continue;
        double size = sizes.size[i], wind = sea->wind.direction;
        if (to <= in->time - WHITECAP_LIFETIMES * whitecap_lifetime(sea, size)) continue;
        Search search = {.whitecaps = whitecaps,
                         .in = in,
                         .size = size,
                         .reach = sizes.reach[i],
                         .lifetime = whitecap_lifetime(sea, size),
                         .speed = whitecap_speed(size),
                         .wind_x = cos(wind),
                         .wind_z = sin(wind),
                         .from = from,
                         .to = to,
                         .slots = loop_slots(sea->surface.loop, SLOT_SECONDS)};
        /* The heights of crests have Rayleigh's distribution: a share p of them passes sqrt(-2 ln p). The
         * rarer whitecaps are, the fewer cells try and the steeper a crest must be. A sea of a few waves has
         * no such tall crests. */
        const double by_steepness = 0.85, within_reach = 0.7, full_grown = 2;
        double chance = sizes.found[i] / full_cover(sea, size);
        double highest = load_steepness(&search);
        search.threshold = fmin(sqrt(-2 * by_steepness * log(chance)), within_reach * highest);
        search.try_chance = chance / fmax(exp(-search.threshold * search.threshold / 2),
                                          full_grown * saturate(1 + sqrt(2) - highest));
        search.checksum = mix_in(mix_in(search.checksum, chance), wind);
        list_blocks_in_view(&search);
    }
}

/* In changing weather, each whitecap is found in the sea of the few seconds in which it began. So it keeps
 * its place, and its block is filled only once. */
void whitecaps_find(Whitecaps *whitecaps, const WaterInputs *in) {
    whitecaps->count = 0;
    if (!in->sea_at) {
        list_era(whitecaps, in, -INFINITY, INFINITY);
        return;
    }
    Sea sea;
    WaterInputs then = *in;
    then.sea = &sea;
    for (int era = 0; era < WHITECAP_ERAS; era++) {
        double start = WHITECAP_ERA_SECONDS * (floor(in->time / WHITECAP_ERA_SECONDS) - era);
        in->sea_at(&sea, in->owner, start + WHITECAP_ERA_SECONDS / 2.0);
        list_era(whitecaps, &then, era == WHITECAP_ERAS - 1 ? -INFINITY : start,
                 start + WHITECAP_ERA_SECONDS);
    }
}

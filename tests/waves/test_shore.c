/* Waves over a bed, through the library's queries: against linear theory, and where they break. */
#include "support/check.h"

#include "support/seas.h"

#include <complex.h>
#include <math.h>
#include <string.h>

/* A plane beach, with its shoreline at z = 0 and the sea towards -z. */
enum { COLUMNS = 64, ROWS = 512 };
static const double LENGTH = 2048, LAND = 64;
static float plane[ROWS][COLUMNS];

typedef struct {
    double slope, period, degrees,
        height; /* the last two in deep water; 0 degrees is straight at the shore */
    double loop;
} Beach;

typedef struct {
    SwellSea sea;
    SwellShore *shore;
    Beach beach;
} Surf;

static void build(Surf *surf, Beach beach) {
    double cell = LENGTH / ROWS, omega = SWELL_TAU / beach.period;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            plane[row][column] = (float)(beach.slope * (LENGTH - LAND - (row + 0.5) * cell));
    SwellWaveDef wave = swell_wave_default((90 - beach.degrees) * SWELL_DEGREE,
                                           SWELL_TAU * SWELL_GRAVITY / (omega * omega), beach.height / 2);
    SwellSeaDef def = swell_sea_default();
    def.waves = &wave;
    def.wave_count = 1;
    def.loop = beach.loop;
    def.bed = swell_bed_map(plane[0], COLUMNS, ROWS, cell);
    def.bed.map.z = LAND - LENGTH / 2;
    assert_null(swell_sea_build(&surf->sea, &def, NULL));
    surf->sea.shore = surf->shore = swell_shore_create(&surf->sea);
    assert_non_null(surf->shore);
    surf->beach = beach;
}

/* One period of the height at a place. */
typedef struct {
    double low, high;
    double complex fundamental;
} Record;

static Record record(const Surf *surf, double x, double z) {
    enum { SAMPLES = 128 };
    Record r = {INFINITY, -INFINITY, 0};
    for (int i = 0; i < SAMPLES; i++) {
        double y = swell_probe(&surf->sea, x, z, surf->beach.period * i / SAMPLES).position[1];
        r.low = fmin(r.low, y);
        r.high = fmax(r.high, y);
        r.fundamental += y * cexp(I * SWELL_TAU * i / SAMPLES);
    }
    return r;
}

static double wavenumber_by_bisection(double omega, double depth) {
    double low = 0, high = 10;
    for (int i = 0; i < 60; i++)
        *(swell_omega((low + high) / 2, depth) < omega ? &low : &high) = (low + high) / 2;
    return low;
}

static void assert_linear(const Surf *surf, double x, double depth, double worst[3]) {
    Beach beach = surf->beach;
    double omega = SWELL_TAU / beach.period, deep = omega * omega / SWELL_GRAVITY,
           k = wavenumber_by_bisection(omega, depth);
    double angle = asin(sin(beach.degrees * SWELL_DEGREE) * deep / k);
    double shoaling = sqrt(k / deep / (1 + 2 * k * depth / sinh(2 * k * depth)));
    double height = beach.height * shoaling * sqrt(cos(beach.degrees * SWELL_DEGREE) / cos(angle));

    const double step = 0.5;
    double z = -depth / beach.slope;
    double k_x =
        carg(record(surf, x + step, z).fundamental / record(surf, x - step, z).fundamental) / (2 * step);
    double k_z =
        carg(record(surf, x, z + step).fundamental / record(surf, x, z - step).fundamental) / (2 * step);
    Record here = record(surf, x, z);
    const double errors[3] = {(atan2(k_x, k_z) - angle) / SWELL_DEGREE, k / hypot(k_x, k_z) - 1,
                              (here.high - here.low) / height - 1};
    const double bounds[3] = {3, 0.05, 0.1};
    for (int i = 0; i < 3; i++) {
        assert_near(errors[i], 0, bounds[i]);
        worst[i] = fmax(worst[i], fabs(errors[i]));
    }
}

/* Both on the map and far along the shore beyond it. */
static void a_plane_beach_follows_linear_theory(void **state) {
    (void)state;
    const double periods[] = {5, 10, 16}, angles[] = {0, 30, -50, 70}, depths[] = {20, 10, 5, 2};
    double worst[3] = {0};
    for (int i = 0; i < 12; i++) {
        Surf surf;
        build(&surf, (Beach){i % 2 ? 0.02 : 0.05, periods[i / 4], angles[i % 4], .height = 0.4});
        for (int j = 0; j < 4; j++) assert_linear(&surf, j % 2 ? 30 : -5000, depths[j], worst);
        swell_shore_destroy(surf.shore);
    }
    print_message("at worst: %.2f degrees, %.1f%% in length, %.1f%% in height\n", worst[0], 100 * worst[1],
                  100 * worst[2]);
}

static void the_tallest_wave_is_about_as_high_as_its_depth(void **state) {
    (void)state;
    const Beach beaches[] = {
        {0.02, 10, 0, 1, 0}, {0.05, 10, 30, 1, 0}, {0.02, 6, 20, 1.5, 0}, {0.08, 13, 0, 2.5, 0}};
    for (size_t i = 0; i < sizeof beaches / sizeof *beaches; i++) {
        Surf surf;
        build(&surf, beaches[i]);
        double tallest = 0, its_depth = 0;
        for (int step = 1; step < 60; step++) {
            double depth = 0.08 * step * beaches[i].height;
            Record r = record(&surf, 0, -depth / beaches[i].slope);
            its_depth = r.high - r.low > tallest ? depth : its_depth;
            tallest = fmax(tallest, r.high - r.low);
        }
        Record inside = record(&surf, 0, -0.5 * its_depth / beaches[i].slope);
        print_message("%.2f m high in %.2f m; half as deep, %.2f of the depth\n", tallest, its_depth,
                      (inside.high - inside.low) / (0.5 * its_depth));
        assert_between(tallest / its_depth, 0.6, 1);
        assert_between((inside.high - inside.low) / (0.5 * its_depth), 0.4, 0.75);
        swell_shore_destroy(surf.shore);
    }
}

static double folded_share_of(Beach beach) {
    Surf surf;
    build(&surf, beach);
    double share = swell_folded_share(&surf.sea, 0, -3 / beach.slope, 5 / beach.slope, 0, 4000);
    for (int i = 1; i < 16; i++)
        share +=
            swell_folded_share(&surf.sea, 0, -3 / beach.slope, 5 / beach.slope, beach.period * i / 16, 4000);
    swell_shore_destroy(surf.shore);
    return share;
}

/* Their Iribarren numbers are 0.13 and 0.88. */
static void gentle_slopes_spill_and_steep_ones_plunge(void **state) {
    (void)state;
    assert_near(folded_share_of((Beach){0.015, 10, 0, 2, 0}), 0, 0);
    assert_true(folded_share_of((Beach){0.1, 10, 0, 2, 0}) > 0);
}

/* No point of the flat grid lands above what the probe finds there. */
static void the_probe_finds_the_top_of_a_lip(void **state) {
    (void)state;
    Surf surf;
    build(&surf, (Beach){0.08, 12, 20, 2, 0});
    uint64_t seed = 1;
    int overhanging = 0, missed = 0;
    for (int i = 0; i < 60000; i++) {
        double time = check_random(&seed, 0, 12);
        SwellPoint point = swell_carry(&surf.sea, 0, check_random(&seed, -60, -15), time);
        double top = swell_height(&surf.sea, point.position[0], point.position[2], time);
        overhanging += top > point.position[1] + 0.05;
        missed += top < point.position[1] - 0.002;
    }
    print_message("%d points under a lip, and %d over the probe\n", overhanging, missed);
    assert_between(overhanging, 100, INFINITY);
    assert_between(missed, 0, overhanging / 50.0);
    swell_shore_destroy(surf.shore);
}

/* Stockdon and others give 0.75 m. */
static void the_swash_runs_up_and_drains(void **state) {
    (void)state;
    Surf surf;
    build(&surf, (Beach){0.05, 10, 0, 1, 0});
    double highest = 0;
    for (int step = 0; step < 150; step++) {
        double ground = 0.01 * step;
        Record r = record(&surf, 0, ground / 0.05);
        assert_near(r.low, ground, step < 30 ? 0.2 : 1e-4);
        assert_between(r.high - ground, -1e-4, 0.45);
        if (r.high > ground + 0.002) highest = ground;
    }
    print_message("run-up: %.2f m\n", highest);
    assert_near(highest, 0.75, 0.15);
    swell_shore_destroy(surf.shore);
}

static void surf_loops(void **state) {
    (void)state;
    Sea sea = sea_with("surf", "sea.loop=40");
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        double x = check_random(&seed, -200, 200), z = check_random(&seed, -150, 30),
               time = check_random(&seed, 0, 40);
        assert_near(swell_carry(&sea.surface, x, z, time).position[1],
                    swell_carry(&sea.surface, x, z, time + 4000).position[1], 1e-6);
    }
}

static double significant_height_at(const SwellSea *sea, double x, double z) {
    enum { SAMPLES = 1500 };
    double sum = 0, squares = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double y = swell_height(sea, x, z, 1.37 * i);
        sum += y / SAMPLES;
        squares += y * y / SAMPLES;
    }
    return 4 * sqrt(squares - sum * sum);
}

/* At equal depths on the two sides. */
static void an_island_leaves_a_lee(void **state) {
    (void)state;
    const char *const winds[] = {"wind.beaufort=7", "wind.beaufort=4 wave.1.mute=on wave.2.mute=on",
                                 "wind.beaufort=7 wind.direction=20 wave.1.mute=on wave.2.mute=on",
                                 "wind.beaufort=10 bed.radius=300 bed.depth=10"};
    for (size_t i = 0; i < sizeof winds / sizeof *winds; i++) {
        Sea sea = sea_with("lagoon", winds[i]);
        for (int ring = 0; ring < 3; ring++) {
            double out = (1.5 + 0.4 * ring) * sea.surface.bed.radius, x = out * cos(sea.wind.direction),
                   z = out * sin(sea.wind.direction);
            double windward = significant_height_at(&sea.surface, -x, -z),
                   lee = significant_height_at(&sea.surface, x, z);
            print_message("%s, %.0f m out: %.2f m to windward, %.2f m in the lee\n", winds[i], out, windward,
                          lee);
            assert_between(lee / windward, 0.02, 0.5);
        }
    }
}

static void a_wave_does_not_grow_back_behind_a_bar(void **state) {
    (void)state;
    Surf surf;
    build(&surf, (Beach){0.02, 10, 0, 2, 0});
    swell_shore_destroy(surf.shore);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            plane[row][column] -= (float)(4.5 * exp(-pow((plane[row][column] - 6) / 0.8, 2)));
    surf.sea.shore = surf.shore = swell_shore_create(&surf.sea);
    Record before = record(&surf, 0, -400), behind = record(&surf, 0, -215);
    assert_between(swell_depth(&surf.sea.bed, 0, -215), 4, 5);
    assert_between((behind.high - behind.low) / (before.high - before.low), 0.2, 0.55);
    swell_shore_destroy(surf.shore);
}

static void water_never_goes_under_the_bed(void **state) {
    (void)state;
    const char *const cases[][2] = {{"ocean", "bed.shape=flat bed.depth=0.5 wind.beaufort=9"},
                                    {"ocean", "bed.shape=pond bed.depth=0.3 wind.beaufort=12 sea.noise=2"},
                                    {"lagoon", "wind.beaufort=9 sea.steepness=2.5"},
                                    {"surf", ""},
                                    {"surf", "wind.height=12 wind.direction=-60"}};
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Sea sea = sea_with(cases[i][0], cases[i][1]);
        double reach = i < 3 ? 70 : 280;
        for (int j = 0; j < 3000; j++) {
            double x = check_random(&seed, -reach, reach), z = check_random(&seed, -reach, reach),
                   time = check_random(&seed, 0, 500);
            assert_between(swell_probe(&sea.surface, x, z, time).position[1] +
                               swell_depth(&sea.surface.bed, x, z),
                           -1e-4, INFINITY);
        }
    }
    Sea shallow = sea_with(cases[0][0], cases[0][1]);
    assert_between(significant_height_at(&shallow.surface, 0, 0) / 0.5, 0.3, 0.8);
}

static void orbits_flatten_in_shallow_water(void **state) {
    (void)state;
    const char *const settings[] = {
        "wave.1.wavelength=100 wave.1.amplitude=0.25 sea.depth=2",
        "wave.1.wavelength=100 wave.1.amplitude=0.25 sea.depth=2 bed.shape=flat bed.depth=2"};
    for (int i = 0; i < 2; i++) {
        Sea sea = sea_with(NULL, settings[i]);
        double fastest = 0;
        for (int step = 0; step < 230; step++)
            fastest = fmax(fastest, swell_carry(&sea.surface, 0, 0, 0.1 * step).velocity[0]);
        assert_near(fastest, 0.555, 0.03);
    }
}

static void a_bad_map_is_refused(void **state) {
    (void)state;
    const SwellBed beds[] = {swell_bed_map(NULL, 4, 4, 1), swell_bed_map(plane[0], 0, 4, 1),
                             swell_bed_map(plane[0], 4, 4097, 1), swell_bed_map(plane[0], 4, 4, NAN)};
    for (size_t i = 0; i < sizeof beds / sizeof *beds; i++) {
        SwellSeaDef def = swell_sea_default();
        def.bed = beds[i];
        SwellSea sea;
        assert_non_null(strstr(swell_sea_build(&sea, &def, NULL), "bed.map"));
        assert_null(swell_shore_create(&sea));
    }
}

/* One cell, all land, all water, and a lake, with the wind along an axis and off it. */
static void odd_maps_give_a_finite_sea(void **state) {
    (void)state;
    static const float MAPS[][9] = {{5},
                                    {-1, -1, -1, -1, -1, -1, -1, -1, -1},
                                    {9, 9, 9, 9, 9, 9, 9, 9, 9},
                                    {-3, -3, -3, -3, 30, -3, -3, -3, -3}};
    uint64_t seed = 1;
    for (int i = 0; i < 8; i++) {
        SwellSeaDef def = swell_sea_default();
        def.wind = swell_wind_default(10);
        def.wind.spread *= i % 2;
        def.bed = swell_bed_map(MAPS[i / 2], i < 2 ? 1 : 3, i < 2 ? 1 : 3, 100);
        SwellSea sea;
        assert_null(swell_sea_build(&sea, &def, NULL));
        SwellShore *shore = swell_shore_create(&sea);
        sea.shore = shore;
        for (int j = 0; j < 200; j++) {
            SwellPoint p =
                swell_probe(&sea, check_random(&seed, -400, 400), check_random(&seed, -400, 400), j);
            assert_between(p.position[1], -5, 5);
            assert_true(isfinite(p.normal[0] + p.velocity[1]));
        }
        swell_shore_destroy(shore);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_beach_follows_linear_theory),
        cmocka_unit_test(the_tallest_wave_is_about_as_high_as_its_depth),
        cmocka_unit_test(gentle_slopes_spill_and_steep_ones_plunge),
        cmocka_unit_test(the_probe_finds_the_top_of_a_lip),
        cmocka_unit_test(the_swash_runs_up_and_drains),
        cmocka_unit_test(surf_loops),
        cmocka_unit_test(an_island_leaves_a_lee),
        cmocka_unit_test(a_wave_does_not_grow_back_behind_a_bar),
        cmocka_unit_test(water_never_goes_under_the_bed),
        cmocka_unit_test(orbits_flatten_in_shallow_water),
        cmocka_unit_test(a_bad_map_is_refused),
        cmocka_unit_test(odd_maps_give_a_finite_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* libswell through its header: building seas, batches, bad input and threads. */
#include "scene/keyed_sea.h"
#include "support/program.h"
#include "support/seas.h"
#include "waves/probe.h"

#include <cJSON.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>

enum { POINTS = 203 };

static const double MILLIMETRE = 1e-3, THIRTY_DAYS = 30 * 86400.0;

static SwellSea built(const SwellSeaDef *def) {
    SwellSea sea;
    const char *problem = swell_sea_build(&sea, def, NULL);
    if (problem) fail_msg("%s", problem);
    return sea;
}

static SwellSeaDef windy(double speed, int count) {
    SwellSeaDef def = swell_sea_default();
    def.wind = swell_wind_default(speed);
    def.wind.count = count;
    return def;
}

static void assert_same_sea(const SwellSeaDef *def, const char *settings) {
    SwellSea ours = built(def), theirs = sea_with(NULL, settings).surface;
    assert_int_equal(ours.count, theirs.count);
    for (int i = 0; i < ours.count; i++)
        assert_memory_equal(&ours.waves[i], &theirs.waves[i], offsetof(SwellWave, id));
    SwellShore *shore = swell_shore_create(&ours);
    ours.shore = shore;
    assert_true(swell_height(&ours, 31, -7, 1000) == swell_height(&theirs, 31, -7, 1000));
    swell_shore_destroy(shore);
}

static void defaults_and_settings_give_the_programs_sea(void **state) {
    (void)state;
    SwellSeaDef def = swell_sea_default();
    assert_same_sea(&def, "");
    def.wind = swell_wind_default(10);
    assert_same_sea(&def, "wind.speed=10");
    def.swell.height = 2;
    assert_same_sea(&def, "wind.speed=10 swell.height=2");
    def.swell.height = def.wind.peakedness =
        0; /* as a caller leaves them who fills in only the other fields */
    assert_same_sea(&def, "wind.speed=10");

    SwellWaveDef waves[] = {swell_wave_default(20 * SWELL_DEGREE, 22, 0.5), swell_wave_default(0, 9, 0.2)};
    waves[1].period = 3;
    def.waves = waves;
    def.wave_count = 2;
    def.wind.direction = 35 * SWELL_DEGREE;
    def.pinch = SWELL_PINCH_SHARED;
    def.steepness = 0.7;
    def.depth = 12;
    def.most_waves = 30;
    def.warp = def.noise = 0.5;
    def.loop = 60;
    def.bed = (SwellBed){.shape = SWELL_BED_ISLAND, .radius = 20, .depth = 3};
    assert_same_sea(&def, "wind.speed=10 wind.direction=35 wave.1.direction=20 wave.1.wavelength=22 "
                          "wave.1.amplitude=0.5 wave.2.wavelength=9 wave.2.amplitude=0.2 wave.2.period=3 "
                          "sea.pinch=shared sea.steepness=0.7 sea.depth=12 sea.waves=30 sea.warp=0.5 "
                          "sea.noise=0.5 sea.loop=60 bed.shape=island bed.radius=20 bed.depth=3");
}

/* sea_resolve relies on this. */
static void the_wildest_scenes_are_within_the_librarys_limits(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {
        ("wave.1.wavelength=100000 wave.1.steepness=10 sea.amplitude=10 sea.steepness=10 sea.noise=10 "
         "sea.warp=50"),
        "wave.1.wavelength=0.01 wave.1.amplitude=100 wave.1.speed=100 sea.frequency=10 sea.loop=1e-9",
        "wind.speed=60 wind.period=0.3 wind.spread=90 wind.waves=128 sea.depth=0.01 sea.noise=1e-300",
        "wind.height=1e-6 wind.period=30 wind.waves=1 bed.shape=pond bed.radius=2 bed.depth=0.05"};
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        Sea sea = sea_with(NULL, SETTINGS[i]);
        assert_true(sea.surface.count > 0);
        assert_true(isfinite(swell_height(&sea.surface, 1e9, -1e9, 1e9)));
    }
}

/* The header's formula in long doubles, with libm: it shares nothing with the library. */
static void carry_plainly(const SwellSea *sea, SwellPlace rest, double position[3]) {
    long double x = rest.x, y = 0, z = rest.z;
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++) {
        long double dx = cosl(wave->direction), dz = sinl(wave->direction);
        long double theta =
            wave->wavenumber * (dx * rest.x + dz * rest.z) - wave->omega * rest.time + wave->phase;
        x += wave->horizontal_amplitude * dx * cosl(theta);
        y += wave->amplitude * sinl(theta);
        z += wave->horizontal_amplitude * dz * cosl(theta);
    }
    position[0] = (double)x;
    position[1] = (double)y;
    position[2] = (double)z;
}

static void batches_are_exact_far_away_and_long_after(void **state) {
    (void)state;
    static const int COUNTS[] = {1, 7, 9, 64, SWELL_MAX_WAVES};
    uint64_t seed = 1;
    for (size_t c = 0; c < sizeof COUNTS / sizeof *COUNTS; c++) {
        SwellSeaDef def = windy(20, COUNTS[c]);
        SwellSea sea = built(&def);
        SwellPlace places[POINTS];
        double y[POINTS];
        for (int i = 0; i < POINTS; i++) {
            SwellPlace rest = {check_random(&seed, -1e6, 1e6), check_random(&seed, -1e6, 1e6),
                               check_random(&seed, 0, THIRTY_DAYS)};
            double position[3];
            carry_plainly(&sea, rest, position);
            places[i] = (SwellPlace){position[0], position[2], rest.time};
            y[i] = position[1];
        }
        SwellPoint points[POINTS];
        assert_int_equal(swell_probe_batch(&sea, places, POINTS, points), POINTS);
        for (int i = 0; i < POINTS; i++) {
            assert_near(points[i].position[1], y[i], MILLIMETRE / 100);
            assert_near(swell_height(&sea, places[i].x, places[i].z, places[i].time), y[i], MILLIMETRE / 10);
        }
    }
}

static double narrow_height(const SwellSea *sea, double x, double z, double time) {
    Table table;
    table_load(&table, sea);
    table.avx2 = false;
    table_rebase(&table, x, z, time);
    return probe_height(&table);
}

static void heights_match_the_probe_on_every_kind_of_sea(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"",
                                           "sea.model=sine",
                                           "sea.model=noise sea.loop=20",
                                           "sea.steepness=1 sea.warp=2 sea.noise=0.5",
                                           "sea.steepness=0.3 sea.warp=50 sea.noise=10 wind.beaufort=12",
                                           "bed.shape=island bed.radius=90",
                                           "bed.shape=pond bed.radius=200",
                                           "wind.beaufort=12",
                                           "wind.beaufort=1",
                                           "sea.waves=6 sea.steepness=1.2 wave.1.steepness=1.3"};
    uint64_t seed = 2;
    for (size_t s = 0; s < sizeof SETTINGS / sizeof *SETTINGS; s++) {
        Sea sea = sea_with("ocean", SETTINGS[s]);
        double xz[POINTS][2], heights[POINTS];
        for (int i = 0; i < POINTS; i++)
            for (int axis = 0; axis < 2; axis++)
                xz[i][axis] = check_random(&seed, -1, 1) * (i % 4 ? 200 : 1e6);
        assert_int_equal(swell_height_batch(&sea.surface, *xz, POINTS, THIRTY_DAYS, heights), POINTS);
        for (int i = 0; i < POINTS; i++) {
            double x = xz[i][0], z = xz[i][1], y = swell_probe(&sea.surface, x, z, THIRTY_DAYS).position[1];
            assert_near(heights[i], y, MILLIMETRE / 4);
            assert_near(narrow_height(&sea.surface, x, z, THIRTY_DAYS), y, MILLIMETRE / 4);
            assert_true(heights[i] == swell_height(&sea.surface, x, z, THIRTY_DAYS));
        }
    }
}

/* Squeezed water is where the sheets are. Each carried point lies on one, so no height may be below it. */
static void heights_find_the_top_of_a_wind_seas_folds(void **state) {
    (void)state;
    uint64_t seed = 3;
    int covered = 0;
    for (int count = 6; count <= 96; count *= 2) {
        SwellSeaDef def = windy(15, count);
        def.wind.direction = SWELL_PI / 4;
        def.wind.spread = count % 24 ? 0 : 0.5;
        def.steepness = 4;
        SwellSea sea = built(&def);
        for (int i = 0; i < 1000; i++) {
            SwellPoint point = swell_carry(&sea, check_random(&seed, 0, 1e4), check_random(&seed, 0, 1e4), i);
            if (point.jacobian > 0.3) continue;
            double y = swell_height(&sea, point.position[0], point.position[2], i);
            assert_between(y, point.position[1] - MILLIMETRE, 100);
            covered += y > point.position[1] + MILLIMETRE;
        }
    }
    assert_between(covered, 50, INFINITY);
}

static void assert_refused(SwellSeaDef def, const char *field) {
    SwellSea sea = {.count = 5};
    SwellFigures figures;
    const char *problem = swell_sea_build(&sea, &def, &figures);
    assert_non_null(problem);
    assert_contains(problem, field);
    assert_true(sea.count == 0 && figures.height == 0 && swell_height(&sea, 1, 2, 3) == 0);
}

#define ASSERT_REFUSED(field, value)                                                                         \
    do {                                                                                                     \
        SwellSeaDef def = windy(10, 64);                                                                     \
        def.field = value;                                                                                   \
        assert_refused(def, #field);                                                                         \
    } while (0)

static void a_bad_definition_names_its_field(void **state) {
    (void)state;
    ASSERT_REFUSED(wave_count, -1);
    ASSERT_REFUSED(wave_count, 1);
    ASSERT_REFUSED(wind.count, SWELL_MAX_WAVES + 1);
    ASSERT_REFUSED(wind.period, 0);
    ASSERT_REFUSED(wind.spread, 25);
    ASSERT_REFUSED(wind, swell_wind_default(NAN));
    ASSERT_REFUSED(wind, swell_wind_default(-1));
    ASSERT_REFUSED(wind.peakedness, 0.5);
    ASSERT_REFUSED(swell.height, NAN);
    ASSERT_REFUSED(swell, (SwellDistantSea){.height = 1});
    const double rising[] = {0.1, 0.2}, falling[] = {0.2, 0.1}, negative[] = {1, -1};
    ASSERT_REFUSED(wind, swell_wind_measured(falling, rising, 2));
    ASSERT_REFUSED(wind, swell_wind_measured(rising, negative, 2));
    ASSERT_REFUSED(wind, swell_wind_measured(rising, rising, 1));
    ASSERT_REFUSED(wind, swell_wind_measured(NULL, NULL, 0));
    ASSERT_REFUSED(steepness, NAN);
    ASSERT_REFUSED(depth, -3);
    ASSERT_REFUSED(warp, INFINITY);
    ASSERT_REFUSED(loop, -1);
    ASSERT_REFUSED(model, (SwellModel)3);
    ASSERT_REFUSED(bed, (SwellBed){.shape = SWELL_BED_POND});
    assert_refused((SwellSeaDef){0}, "swell_sea_default");

    SwellSeaDef def = swell_sea_default();
    SwellWaveDef wave = swell_wave_default(0, 0, 1);
    def.waves = &wave;
    def.wave_count = 1;
    assert_refused(def, "wavelength");
}

static void a_bad_point_or_sea_is_answered_with_nan(void **state) {
    (void)state;
    SwellSeaDef def = windy(10, 64);
    def.noise = 0.1;
    SwellSea sea = built(&def);
    const SwellPlace places[] = {{NAN, 0, 0}, {1, 2, 3}, {0, -INFINITY, 0}, {0, 0, 2 * SWELL_FARTHEST}};
    SwellPoint points[4];
    assert_int_equal(swell_probe_batch(&sea, places, 4, points), 1);
    for (int i = 0; i < 4; i++) assert_int_equal(!isnan(points[i].normal[1]), i == 1);
    assert_int_equal(swell_carry_batch(&sea, places, 4, points), 1);
    assert_int_equal(swell_height_batch(&sea, NULL, 0, 0, NULL), 0);
    assert_true(isnan(swell_height(&sea, 0, 0, NAN)));

    sea.waves[63].omega = NAN;
    assert_true(isnan(swell_probe(&sea, 1, 2, 3).position[1]));
    sea.count = SWELL_MAX_WAVES + 1;
    assert_contains(swell_sea_check(&sea), "count");
    assert_true(isnan(swell_height(&sea, 1, 2, 3)) && isnan(swell_significant_height(&sea)) &&
                isnan(swell_worst_squeeze(&sea)) && isnan(swell_folded_share(&sea, 0, 0, 1, 0, 1)));
}

typedef struct {
    const SwellSea *sea;
    double heights[POINTS];
} Errand;

static void *run_errand(void *argument) {
    Errand *errand = argument;
    for (int i = 0; i < POINTS; i++) errand->heights[i] = swell_height(errand->sea, i, -i, i);
    return NULL;
}

static void threads_share_a_sea(void **state) {
    (void)state;
    enum { THREADS = 4 };
    Sea sea = sea_with("ocean", "sea.steepness=2 sea.noise=0.1");
    Errand alone = {.sea = &sea.surface}, errands[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        errands[i] = alone;
        assert_int_equal(pthread_create(&threads[i], NULL, run_errand, &errands[i]), 0);
    }
    run_errand(&alone);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_memory_equal(errands[i].heights, alone.heights, sizeof alone.heights);
    }
}

static void the_header_has_the_programs_version(void **state) {
    (void)state;
    SwellVersion version = swell_version();
    char text[64];
    snprintf(text, sizeof text, " %d.%d.%d", version.major, version.minor, version.patch);
    assert_contains(swell("--version"), text);
}

static void bench_gives_the_usual_loop_and_the_library(void **state) {
    (void)state;
    cJSON *rows = cJSON_Parse(swell("bench", "lesson", "--queries", "--json", "--frames", "1")), *row;
    assert_between(cJSON_GetArraySize(rows), 2, INFINITY);
    cJSON_ArrayForEach(row, rows) {
        bool usual = row == rows->child;
        assert_between(cJSON_GetNumberValue(cJSON_GetObjectItem(row, "per_second")), 1, 1e12);
        assert_between(cJSON_GetNumberValue(cJSON_GetObjectItem(row, "worst_mm")), usual, usual ? 100 : 0.1);
    }
    cJSON_Delete(rows);
}

static SwellSea wind_sea(double speed, int waves, unsigned seed) {
    SwellSeaDef def = swell_sea_default();
    def.wind = swell_wind_default(speed);
    def.wind.count = waves;
    def.wind.seed = seed;
    SwellSea sea;
    assert_null(swell_sea_build(&sea, &def, NULL));
    return sea;
}

static void a_blend_keeps_its_ends_and_its_energy(void **state) {
    (void)state;
    const int counts[] = {64, 200, SWELL_MAX_WAVES};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        const SwellSea from = wind_sea(10, counts[i], 1), to = wind_sea(12, counts[i], 2);
        const SwellKey keys[] = {{5, &from}, {25, &to}};
        SwellSea sea;
        double last = swell_height(&from, 3, 4, 9);
        for (int step = 0; step <= 3000; step++) {
            swell_sea_at(&sea, keys, 2, step / 100.0);
            assert_null(swell_sea_check(&sea));
            double height = swell_height(&sea, 3, 4, 9);
            assert_near(height, last, step <= 500 ? 0 : 0.06);
            if (step % 100 == 0) assert_between(swell_significant_height(&sea), 1.6, 3.1);
            last = height;
        }
        assert_near(last, swell_height(&to, 3, 4, 9), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_keeps_its_ends_and_its_energy),
        cmocka_unit_test(defaults_and_settings_give_the_programs_sea),
        cmocka_unit_test(the_wildest_scenes_are_within_the_librarys_limits),
        cmocka_unit_test(batches_are_exact_far_away_and_long_after),
        cmocka_unit_test(heights_match_the_probe_on_every_kind_of_sea),
        cmocka_unit_test(heights_find_the_top_of_a_wind_seas_folds),
        cmocka_unit_test(a_bad_definition_names_its_field),
        cmocka_unit_test(a_bad_point_or_sea_is_answered_with_nan),
        cmocka_unit_test(threads_share_a_sea),
        scratch_test(the_header_has_the_programs_version),
        scratch_test(bench_gives_the_usual_loop_and_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

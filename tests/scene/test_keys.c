/* Keys in time: how they are read, played and saved, and the sea between them. */
#include "support/program.h"

#include "platform/text.h"
#include "scene/camera_path.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "scene/scene_text.h"
#include "scene/tracks.h"
#include "scenery/world/vector.h"
#include "support/seas.h"
#include "support/sim_fixture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RISING "key.1.time=3600 key.1.wind.beaufort=4 key.2.time=3680 key.2.wind.beaufort=8 "

static const double FAR_OUT = 4000;

static Error error;

static Scene at_time(const char *name, const char *settings, double time) {
    Scene scene = scene_with(name, settings);
    camera_path_set_time(&scene, time);
    return scene;
}

static bool read_text(Scene *scene, const char *text) {
    return scene_from_text(scene, text, strlen(text), "my.ini", "/", &error);
}

/* ---- Playing ---- */

static void each_kind_of_value_moves_in_its_own_way(void **state) {
    (void)state;
    const char *keys = "key.7.time=10 key.7.sun.elevation=10 key.7.sun.azimuth=170 key.7.water.deep=#000000 "
                       "key.7.life.sharks=0 "
                       "key.7.ship.enabled=off key.7.wind.beaufort=4 key.7.wind.height=auto "
                       "key.7.wind.seed=1 key.7.wave.3.phase=0 "
                       "key.5.time=15 key.5.sky.fog=2 "
                       "key.2.time=30 key.2.sun.elevation=50 key.2.sun.azimuth=-150 key.2.water.deep=#ff0033 "
                       "key.2.life.sharks=4 "
                       "key.2.ship.enabled=on key.2.wind.speed=17 key.2.wind.height=3 key.2.wind.seed=9 "
                       "key.2.wave.3.phase=90";
    Scene before = at_time(NULL, keys, -5), half = at_time(NULL, keys, 20), after = at_time(NULL, keys, 30);
    assert_true(before.sun_elevation == 10 && before.wind_beaufort == 4 && before.sky_fog == 2);
    assert_true(after.sun_azimuth == -150 && after.wind_speed == 17 && after.wind_beaufort == PARAM_UNSET &&
                after.ship_enabled);
    assert_near(half.sun_elevation, 30, 1e-12);
    assert_near(remainder(half.sun_azimuth - 190, 360), 0, 1e-12);
    assert_near(half.water_deep[2], 0.1, 1e-12);
    assert_near(half.wind_speed, 12, 1e-12);
    assert_near(half.waves[0].phase, 45, 1e-12);
    assert_true(half.life_sharks == 2 && !half.ship_enabled && half.wind_height == PARAM_UNSET &&
                half.wind_seed == 1);
}

static void the_camera_curves_through_its_keys_and_never_overshoots(void **state) {
    (void)state;
    Scene scene = scene_with(
        NULL, "key.1.time=0 key.1.camera.y=9 key.2.time=2 key.2.camera.y=3 key.3.time=7 key.3.camera.y=1 "
              "key.4.time=8 key.4.camera.y=1 key.5.time=12 key.5.camera.y=6");
    const double step = 0.001;
    double last = 9, last_speed = 0;
    for (int i = -1000; i < 13000; i++) {
        camera_path_set_time(&scene, i * step);
        double speed = (scene.camera_y - last) / step;
        assert_between(scene.camera_y, 1, 9);
        assert_near(speed, last_speed, 10 * step);
        if (i == 2000) assert_true(scene.camera_y == 3 && speed < -0.5);
        last = scene.camera_y;
        last_speed = speed;
    }
}

static void the_ship_and_an_orbit_are_integrals_of_their_speeds(void **state) {
    (void)state;
    const char *keys = "ship.speed=4 key.1.time=1000 key.1.ship.heading=0 key.1.camera.orbit=0 "
                       "key.2.time=1030 key.2.ship.heading=90 key.2.camera.orbit=2";
    Scene scene = scene_with(NULL, keys);
    double place[3], radius = 4 * 30 / (SWELL_PI / 2);
    ship_path_position(&scene, 1040, place);
    assert_near(place[0], 4000 + radius, 1e-6);
    assert_near(place[2], radius + 40, 1e-6);
    for (int second = 0; second <= 1040; second += 13) camera_path_set_time(&scene, second);
    assert_near(scene.camera_yaw, -90 + 30 + 20, 1e-6);
    assert_near(scene.camera_x, at_time(NULL, keys, 1040).camera_x, 1e-6);
}

static void the_ship_is_the_same_by_seeking_as_by_playing(void **state) {
    (void)state;
    const char *keys = "ship.enabled=on key.1.time=2 key.1.wind.beaufort=5 key.1.ship.speed=1 key.2.time=30 "
                       "key.2.wind.beaufort=8 key.2.ship.speed=5";
    SimFixture played = sim_start(keys), sought = sim_start(keys);
    sim_play(&played, 16, 7);
    sim_seek(&sought, 16);
    assert_between(fabs(played.world->ship.heave), 0.01, 5);
    assert_near(played.world->ship.heave, sought.world->ship.heave, 1e-6);
    assert_near(played.world->ship.pitch, sought.world->ship.pitch, 1e-6);
    sim_end(&played);
    sim_end(&sought);
}

static void sharks_keep_their_pace_as_the_ship_gathers_way(void **state) {
    (void)state;
    SimFixture sim = sim_start(
        "life.sharks=1 view.time=3610 key.1.time=3600 key.1.ship.speed=0 key.2.time=3620 key.2.ship.speed=8");
    WorldPose before = sim.world->sharks[0].pose;
    sim_seek(&sim, 3610.02);
    assert_between(vector_distance(before.position, sim.world->sharks[0].pose.position) / 0.02, 0.1, 25);
    sim_end(&sim);
}

static void a_replay_leaves_the_frames_shore_alone(void **state) {
    (void)state;
    char settings[1024] = "ship.enabled=on view.time=10 bed.shape=pond wave.1.wavelength=4";
    for (int i = 0; i <= 10; i++)
        text_append(settings, sizeof settings, " key.%d.time=%d key.%d.bed.radius=%d", i, i, i, 4 + i);
    Scene scene = scene_with(NULL, settings);
    Sea sea = sea_of(&scene);
    double height = swell_height(&sea.surface, 9, 2, 10);
    SimFixture sim = sim_start(settings);
    assert_near(swell_height(&sea.surface, 9, 2, 10), height, 0);
    sim_end(&sim);
}

/* ---- The sea ---- */

/* The fastest that water at a few places rises or falls, by differences, so that a jump would show. */
static double fastest_rise(const char *name, const char *settings, SwellPlace from, double seconds) {
    enum { PLACES = 8 };
    const double step = 0.05;
    Scene scene = scene_with(name, settings);
    double last[PLACES], fastest = 0;
    for (int n = 0; n * step <= seconds; n++) {
        camera_path_set_time(&scene, from.time + n * step);
        Sea sea = sea_of(&scene);
        for (int i = 0; i < PLACES; i++) {
            double y =
                swell_carry(&sea.surface, from.x + 23 * i, from.z + 7 * i, scene.view_time).position[1];
            if (n > 0) fastest = fmax(fastest, fabs(y - last[i]) / step);
            last[i] = y;
        }
    }
    return fastest;
}

static void a_rising_wind_moves_no_faster_than_a_steady_gale(void **state) {
    (void)state;
    const SwellPlace late = {FAR_OUT, 0, 3598};
    double gale = fastest_rise("ocean", "wind.beaufort=8", late, 84),
           rising = fastest_rise("ocean", RISING, late, 84);
    print_message("%.2f m/s, against a gale's %.2f\n", rising, gale);
    assert_between(rising, 0.3 * gale, gale);
}

static void no_change_of_the_sea_races(void **state) {
    (void)state;
    static const char *const CHANGES[][3] = {
        {"", "wind.direction=0", "wind.direction=170"},
        {"", "wind.seed=1", "wind.seed=2"},
        {"", "sea.frequency=1", "sea.frequency=0.6"},
        {"", "wind.beaufort=0", "wind.beaufort=7"},
        {"", "sea.depth=deep", "sea.depth=12"},
        {"swell.height=2", "swell.period=8", "swell.period=14"},
        {"sea.warp=2 sea.noise=0.2", "wind.beaufort=5", "wind.beaufort=7"},
        {"wind.waves=128 swell.height=1 wave.1.phase=1", "wind.beaufort=5", "wind.beaufort=7"}};
    const SwellPlace late = {FAR_OUT, 0, 99999.5};
    double steady = fastest_rise("ocean", "wind.beaufort=7 swell.height=2", late, 13);
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 "wind.beaufort=7 %s key.1.time=100000 key.1.%s key.2.time=100012 key.2.%s", CHANGES[i][0],
                 CHANGES[i][1], CHANGES[i][2]);
        assert_between(fastest_rise("ocean", settings, late, 13), 0, 1.4 * steady);
    }
}

static void surf_does_not_race_either(void **state) {
    (void)state;
    const SwellPlace inshore = {-40, -130, 3599.5};
    double steady = fastest_rise("lagoon", "wind.beaufort=6", inshore, 13);
    assert_between(fastest_rise("lagoon",
                                "key.1.time=3600 key.1.wind.beaufort=4 key.2.time=3612 key.2.wind.beaufort=6",
                                inshore, 13),
                   0, 1.4 * steady);
}

static void the_height_grows_steadily_also_at_the_origin(void **state) {
    (void)state;
    double six = sea_with("ocean", "wind.beaufort=6").significant_height, last = 0;
    for (int second = 3600; second <= 3680; second += 4) {
        Scene scene = at_time("ocean", RISING, second);
        Sea sea = sea_of(&scene);
        double height = swell_significant_height(&sea.surface);
        assert_between(height, last, INFINITY);
        if (second == 3640) assert_near(height / six, 1, 0.02);
        last = height;
    }
    /* Two seas that differ only in heading are in step there. */
    double squares = 0;
    const int samples = 2000;
    Scene turning = at_time(
        "ocean", "wind.beaufort=6 key.1.time=0 key.1.wind.direction=0 key.2.time=40 key.2.wind.direction=20",
        10);
    Sea sea = sea_of(&turning);
    for (int i = 0; i < samples; i++)
        squares += pow(swell_carry(&sea.surface, 0, 0, 1.37 * i).position[1], 2);
    assert_near(4 * sqrt(squares / samples) / six, 1, 0.25);
}

static void outside_its_keys_probe_gives_the_unkeyed_sea(void **state) {
    (void)state;
    scratch_write("keyed.ini",
                  "[key.1]\ntime = 3600\nwind.beaufort = 4\n[key.2]\ntime = 3680\nwind.beaufort = 8\n");
    static const char *const CASES[][2] = {{"4000,7,0\n4000,7,3600\n", "wind.beaufort=4"},
                                           {"4000,7,3680\n-9,1e6,1e7\n", "wind.beaufort=8"}};
    scratch_write("plain.ini", "");
    for (size_t i = 0; i < 2; i++) {
        scratch_write("points.csv", CASES[i][0]);
        char *keyed = strdup(swell("probe", "keyed.ini", "points.csv"));
        assert_string_equal(keyed, swell("probe", "plain.ini", "points.csv", "--set", CASES[i][1]));
        free(keyed);
    }
    scratch_write("points.csv", "5,5,0\n5,5,3690\n5,5,3700\n5,5,3633\n");
    Scene scene = at_time("keyed.ini", "", 3633);
    Sea sea = sea_of(&scene);
    char row[64];
    snprintf(row, sizeof row, ",3633,%.6f,", swell_probe(&sea.surface, 5, 5, 3633).position[1]);
    assert_contains(swell("probe", "keyed.ini", "points.csv"), row);
}

/* ---- Files ---- */

static void bad_keys_get_the_file_and_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"\n[key.1]\nsky.fog = 1\n", "my.ini:2: key.1 has no time"},
        {"[key.1]\ntime = 0\n[key.2]\n", "my.ini:3: key.2 has no time"},
        {"[key.1]\ntime = 5\n[key.2]\nsky.fog = 1\ntime = 5.0\n",
         "my.ini:5: key.1 and key.2 are both at 5 s"},
        {"[key.1]\ntime = 0\nwind.beafort = 3\n",
         "my.ini:3: key.1: unknown key \"wind.beafort\"; did you mean wind.beaufort?"},
        {"[key.1]\ntime = 0\ntime = 1\n", "my.ini:3: key.1.time is given twice, first on line 2"},
        {"[key.1]\ntime = 0\nsky.fog = 1\nsky.fog = 2\n",
         "my.ini:4: key.1.sky.fog is given twice, first on line 3"},
        {"[key.1]\ntime = 0\nwind.speed = 1\nwind.beaufort = 2\n",
         "my.ini:4: key.1.wind.beaufort stands in place of wind.speed"},
        {"[key.1]\ntime = soon\n", "my.ini:2: key.1.time: \"soon\" is not a number"},
        {"[key.1]\ntime = 0\nwind.beaufort = 13\n", "my.ini:3: key.1.wind.beaufort: \"13\" is out of range"},
        {"[key.1]\ntime = 0\ntexture.file = a.png\n",
         "my.ini:3: key.1: texture.file cannot change with time"},
        {"[key]\ntime = 0\n", "my.ini:2: \"key.time\" is in no key"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Scene scene;
        assert_false(read_text(&scene, CASES[i][0]));
        assert_contains(error.text, CASES[i][1]);
    }
    assert_failure(swell_try("info", "ocean", "--set", "key.2.sky.fog=1"), 2, "key.2 has no time");
    assert_contains(swell_try("info", "squall", "--set", "wind.speed=1").err, "wind.speed has keys");
}

static void a_thousand_keys_is_the_limit(void **state) {
    (void)state;
    static char text[64 * (MAX_KEYFRAMES + 1)];
    size_t used = 0;
    for (int i = 1; i <= MAX_KEYFRAMES; i++)
        used += sprintf(text + used, "[key.%d]\ntime = %d\nwind.beaufort = %d\n", i, -i, i % 9);
    Scene scene, again;
    assert_done(read_text(&scene, text), error);
    char *saved = scene_to_text(&scene, "/", &error);
    assert_done(saved && read_text(&again, saved), error);
    assert_int_equal(scene_changes(&scene, &again), 0);
    free(saved);
    sprintf(text + used, "[key.0]\ntime = 1\n");
    assert_false(read_text(&scene, text));
    assert_contains(error.text, "my.ini:3001: too many keys");
}

static void saving_keeps_keys_and_comments(void **state) {
    (void)state;
#define DAWN                                                                                                 \
    "[wind]\nbeaufort = 1 # unused\n\n# Dawn\n[Key.1] ; first\nTime: 0\nWind.Beaufort = 3,0  # light\n"
    static const char *const CASES[][3] = {
        {DAWN, "key.1.wind.speed=9",
         "[wind]\nbeaufort = 1 # unused\n\n# Dawn\n[Key.1] ; first\nTime: 0\nWind.speed = 9  # light\n"},
        {DAWN "\n# End\n", "key.1.sky.fog=2", DAWN "sky.fog = 2\n\n# End\n"},
        {DAWN, "key.4.time=7.5", DAWN "\n[key.4]\ntime = 7.5\n"},
        {"key.1.time = 0\r\n[key.1.camera]\r\ny = 2\r\n", "key.1.sky.fog=2",
         "key.1.time = 0\r\n[key.1.camera]\r\ny = 2\r\n\r\n[key.1]\r\nsky.fog = 2\r\n"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        scratch_write("my.ini", CASES[i][0]);
        swell("export", "my.ini", "-o", "my.ini");
        assert_file_holds("my.ini", CASES[i][0]);
        swell("export", "my.ini", "--set", CASES[i][1], "-o", "my.ini");
        assert_file_holds("my.ini", CASES[i][2]);
    }
}

static void record_runs_from_the_first_key_to_the_last(void **state) {
    (void)state;
    scratch_write("my.ini", "[view]\ntime = 7\n[key.1]\ntime = 3600\nwind.beaufort = 3\n[key.2]\ntime = "
                            "3603\nwind.beaufort = 5\ncamera.y = 9\n");
    swell("record", "my.ini", "--fps", "1", "--size", "32x18", "--quality", "low", "-o", "%d.png");
    assert_int_equal(scratch_count(), 4);
    swell("render", "my.ini", "--time", "3602", "--size", "32x18", "--quality", "low", "-o", "one.png");
    program_shell("cmp one.png 2.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sharks_keep_their_pace_as_the_ship_gathers_way),
        cmocka_unit_test(a_replay_leaves_the_frames_shore_alone),
        scratch_test(record_runs_from_the_first_key_to_the_last),
        cmocka_unit_test(each_kind_of_value_moves_in_its_own_way),
        cmocka_unit_test(the_camera_curves_through_its_keys_and_never_overshoots),
        cmocka_unit_test(the_ship_and_an_orbit_are_integrals_of_their_speeds),
        cmocka_unit_test(the_ship_is_the_same_by_seeking_as_by_playing),
        cmocka_unit_test(a_rising_wind_moves_no_faster_than_a_steady_gale),
        cmocka_unit_test(no_change_of_the_sea_races),
        cmocka_unit_test(surf_does_not_race_either),
        cmocka_unit_test(the_height_grows_steadily_also_at_the_origin),
        scratch_test(outside_its_keys_probe_gives_the_unkeyed_sea),
        scratch_test(bad_keys_get_the_file_and_line),
        cmocka_unit_test(a_thousand_keys_is_the_limit),
        scratch_test(saving_keeps_keys_and_comments)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

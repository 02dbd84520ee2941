/* The ship's motion, and that the world at a given time does not depend on how it was reached. */
#include "scene/camera_path.h"
#include "scenery/world/pose.h"
#include "support/check.h"
#include "support/seas.h"
#include "support/sim_fixture.h"

#include <math.h>

#define EVERYTHING                                                                                           \
    SIM_GALE "life.sharks=3 life.serpent=on weather.spray=1 weather.lightning=1 camera.follow=on "           \
             "camera.orbit=3 "

static void assert_same_world(const World *a, const World *b) {
    const double close = 1e-4;
    assert_near(vector_distance(a->ship.pose.position, b->ship.pose.position), 0, close);
    assert_near(vector_distance(a->ship.pose.up, b->ship.pose.up), 0, close);
    for (int i = 0; i < a->shark_count; i++)
        assert_near(vector_distance(a->sharks[i].pose.position, b->sharks[i].pose.position), 0, close);
    assert_near(vector_distance(a->serpent.spine[0], b->serpent.spine[0]), 0, close);
    assert_near(a->lightning.flash, b->lightning.flash, close);
    assert_near(a->lightning.x, b->lightning.x, close);
    assert_int_equal(a->splash_count, b->splash_count);
    for (int i = 0; i < a->splash_count; i++)
        assert_near(vector_distance(a->splashes[i].position, b->splashes[i].position), 0, close);
    assert_int_equal(a->particle_count, b->particle_count);
    for (int i = 0; i < a->particle_count; i++)
        assert_near(vector_distance(a->particles[i].position, b->particles[i].position), 0, close);
}

static void any_frame_rate_and_a_seek_give_the_same_world(void **state) {
    (void)state;
    static const double RATES[] = {30, 60, 144, 300};
    const double end = 14.51;
    SimFixture sought = sim_start(EVERYTHING);
    sim_seek(&sought, 1000);
    sim_seek(&sought, end);
    assert_true(sought.world->splash_count > 0 && sought.world->particle_count > 0);
    assert_true(sought.world->lightning.flash > 0);
    for (size_t i = 0; i < sizeof RATES / sizeof *RATES; i++) {
        SimFixture played = sim_start(EVERYTHING);
        sim_play(&played, end, RATES[i]);
        assert_same_world(played.world, sought.world);
        sim_end(&played);
    }
    sim_end(&sought);
}

static void an_edit_gives_the_world_of_the_edited_scene(void **state) {
    (void)state;
    SimFixture edited = sim_start(EVERYTHING "view.time=30");
    SimFixture fresh = sim_start(EVERYTHING "view.time=30 ship.roll=0.2 wind.seed=4");
    scene_apply(&edited.scene, "ship.roll=0.2");
    sim_seek(&edited, 30);
    edited.sea = fresh.sea;
    sim_seek(&edited, 30);
    assert_same_world(edited.world, fresh.world);
    sim_end(&edited);
    sim_end(&fresh);
}

static void a_followed_edit_carries_the_ship_along_until_a_seek_makes_it_exact(void **state) {
    (void)state;
    SimFixture edited = sim_start(EVERYTHING "view.time=30");
    SimFixture fresh = sim_start(EVERYTHING "view.time=30 sea.amplitude=1.2");
    const World *world = edited.world;
    int splashes = world->splash_count;
    double age = world->splashes[0].age, heave = world->ship.heave;
    edited.sea = fresh.sea;
    simulation_follow(edited.simulation, &edited.scene, &edited.sea);
    assert_int_equal(world->splash_count, splashes);
    assert_near(world->splashes[0].age, age, 0);
    assert_true(world->ship.heave != heave);
    assert_near(world->ship.heave, fresh.world->ship.heave, 0.3);

    sim_seek(&edited, 30);
    assert_same_world(world, fresh.world);
    sim_end(&edited);
    sim_end(&fresh);
}

static void the_ship_moves_smoothly_between_steps_after_thirty_days(void **state) {
    (void)state;
    const double start = 30 * 86400, frame = 1.0 / 300;
    SimFixture sim = sim_start(SIM_GALE);
    double heaves[3] = {0};
    for (int i = 0; i < 300; i++) {
        sim_seek(&sim, start + i * frame);
        heaves[0] = heaves[1];
        heaves[1] = heaves[2];
        heaves[2] = sim.world->ship.heave;
        if (i < 2) continue;
        assert_true(heaves[2] != heaves[1]);
        assert_near((heaves[2] - 2 * heaves[1] + heaves[0]) / frame, 0, 0.1);
    }
    assert_near(sim.world->ship.pose.position[0], 2.5 * sim.world->time * cos(20 * SWELL_DEGREE), 1e-3);
    sim_end(&sim);
}

/* One wave that stands still, so that the ship comes to rest on it. */
static void the_ship_aims_at_its_five_samples(void **state) {
    (void)state;
    SimFixture sim = sim_start("ship.enabled=on sea.model=sine wave.1.wavelength=90 wave.1.amplitude=2 "
                               "wave.1.speed=0 wave.1.direction=30 wave.1.phase=40");
    const WorldShip *ship = &sim.world->ship;
    double k = SWELL_TAU / 90, phase = 40 * SWELL_DEGREE;
    double ahead = 10 * k * cos(30 * SWELL_DEGREE), aside = 4 * k * sin(30 * SWELL_DEGREE);
    assert_near(ship->heave, 0.85 * 2 * sin(phase), 1e-6);
    assert_near(ship->pitch, 0.85 * atan2(2 * sin(phase + ahead) - 2 * sin(phase - ahead), 20), 1e-6);
    assert_near(ship->roll, 0.8 * atan2(2 * sin(phase - aside) - 2 * sin(phase + aside), 8), 1e-6);
    /* The water rises ahead and to starboard, and so must the deck. */
    assert_true(ship->pose.forward[1] > 0 && ship->pose.right[1] > 0 && ship->pose.right[2] > 0.9);
    sim_end(&sim);
}

static void the_ship_floats_on_top_of_a_folded_sea(void **state) {
    (void)state;
    SimFixture sim = sim_start("ship.enabled=on sea.steepness=10 wave.1.wavelength=90 wave.1.amplitude=9 "
                               "wave.1.speed=0 wave.1.phase=40");
    assert_near(sim_clearance(&sim, sim.world->ship.pose.position), 0, 1);
    sim_end(&sim);
}

static void assert_stays_afloat(const char *name, const char *settings) {
    SimFixture sim = sim_start("");
    sim.scene = scene_with(name, settings);
    sim.sea = sea_of(&sim.scene);
    for (int frame = 0; frame < 600; frame++) {
        sim_seek(&sim, frame / 10.0);
        const WorldPose *pose = &sim.world->ship.pose;
        assert_near(sim_clearance(&sim, pose->position), 0, 1);
        /* Ten metres from midships, the keel is 2 m down and the rail 3.5 m up. */
        for (int end = -1; end <= 1; end += 2) {
            double point[3];
            pose_point(pose, 10 * end, 0, 0, point);
            assert_near(sim_clearance(&sim, point), 0, 3.5);
        }
    }
    sim_end(&sim);
}

static void the_ship_neither_leaves_the_water_nor_sinks(void **state) {
    (void)state;
    assert_stays_afloat("storm", "life.sharks=0 life.serpent=off weather.spray=0");
    assert_stays_afloat("ocean",
                        "ship.enabled=on wind.beaufort=12 ship.heave=0 ship.pitch=0 ship.response=1");
    assert_stays_afloat("ocean", "ship.enabled=on wind.beaufort=10 ship.heave=1.5 ship.speed=10");
}

static double greatest_heave(const char *settings) {
    SimFixture sim = sim_start(settings);
    double most = 0;
    for (int frame = 0; frame < 300; frame++) {
        sim_seek(&sim, frame / 20.0);
        most = fmax(most, fabs(sim.world->ship.heave));
    }
    sim_end(&sim);
    return most;
}

static void the_ship_ignores_ripples_and_rides_a_swell(void **state) {
    (void)state;
    assert_near(greatest_heave("ship.enabled=on wave.1.wavelength=2 wave.1.amplitude=0.2"), 0, 0);
    /* The easing is a low-pass filter with its corner at the response. */
    double omega = swell_omega(SWELL_TAU / 300, INFINITY);
    assert_near(greatest_heave("ship.enabled=on wave.1.wavelength=300 wave.1.amplitude=3"),
                0.85 * 3 / hypot(1, omega / 2.1), 0.02);
}

/* The gaps between splashes at the bow over ten seconds; none if there are under two. */
static int splash_gaps(const char *settings, double *least, double *most) {
    SimFixture sim = sim_start(settings);
    double last = NAN;
    int gaps = 0;
    *least = INFINITY;
    *most = 0;
    for (int frame = 0; frame < 200; frame++) {
        sim_seek(&sim, frame / 20.0);
        if (sim.world->splash_count == 0) continue;
        double start = sim.world->time - sim.world->splashes[0].age, gap = start - last;
        last = start;
        if (!(gap > 1e-6)) continue;
        gaps++;
        *least = fmin(*least, gap);
        *most = fmax(*most, gap);
    }
    sim_end(&sim);
    return gaps;
}

/* A crest that stands still, and a ship that does not rise to it. */
#define BURIED_BOW                                                                                           \
    "ship.enabled=on ship.heave=0 wave.1.direction=90 wave.1.phase=90 wave.1.speed=0 wave.1.wavelength=50 "

static void the_bow_splashes_when_buried_and_then_waits(void **state) {
    (void)state;
    double least, most;
    assert_int_equal(splash_gaps(BURIED_BOW "wave.1.amplitude=0.34", &least, &most), 0);
    assert_int_equal(splash_gaps(BURIED_BOW "wave.1.amplitude=0.36", &least, &most), 11);
    assert_near(least, 0.9, 1e-6);
    assert_near(most, 0.9, 1e-6);
    assert_true(splash_gaps(SIM_GALE "ship.splash_pause=1.5", &least, &most) > 0);
    assert_between(least, 1.5 - 1e-6, 10);
}

static void the_camera_keeps_up_with_the_ship_and_circles_it(void **state) {
    (void)state;
    Scene scene = scene_with(NULL, "ship.speed=2 camera.z=30 camera.follow=on camera.orbit=9");
    camera_path_set_time(&scene, 10);
    assert_near(scene.camera_x, 20 - 30, 1e-9);
    assert_near(scene.camera_z, 0, 1e-9);
    assert_near(scene.camera_yaw, 0, 1e-9);

    const double place[3] = {20, 0, 0};
    double now[3];
    scene_apply(&scene, "ship.speed=5 ship.heading=70");
    ship_path_pass_through(&scene, place);
    ship_path_position(&scene, 10, now);
    assert_near(vector_distance(now, place), 0, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_and_a_seek_give_the_same_world),
        cmocka_unit_test(an_edit_gives_the_world_of_the_edited_scene),
        cmocka_unit_test(a_followed_edit_carries_the_ship_along_until_a_seek_makes_it_exact),
        cmocka_unit_test(the_ship_moves_smoothly_between_steps_after_thirty_days),
        cmocka_unit_test(the_ship_aims_at_its_five_samples),
        cmocka_unit_test(the_ship_floats_on_top_of_a_folded_sea),
        cmocka_unit_test(the_ship_neither_leaves_the_water_nor_sinks),
        cmocka_unit_test(the_ship_ignores_ripples_and_rides_a_swell),
        cmocka_unit_test(the_bow_splashes_when_buried_and_then_waits),
        cmocka_unit_test(the_camera_keeps_up_with_the_ship_and_circles_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

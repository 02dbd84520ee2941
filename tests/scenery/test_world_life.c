/* Creatures, bolts, barrels and lightning, against the surface that is drawn. */
#include "scene/param.h"
#include "scenery/ship/crossbow.h"
#include "scenery/weather/strikes.h"
#include "scenery/world/pose.h"
#include "support/check.h"
#include "support/seas.h"
#include "support/sim_fixture.h"
#include "weather/constants.glsl"

#include <math.h>

#define NO_BOW_SPLASH "ship.splash_height=10 "

/* From 12 m above a point, looking down on it. */
static Ray ray_onto(const double point[3]) {
    return (Ray){{point[0], point[1] + 12, point[2]}, {0, -1, 0}};
}

static void a_shark_shows_its_fin_and_leaps_with_two_splashes(void **state) {
    (void)state;
    SimFixture sim = sim_start(SIM_GALE NO_BOW_SPLASH "life.sharks=1");
    const World *world = sim.world;
    const WorldShark *shark = &world->sharks[0];
    double last_leap = NAN;
    int leaps = 0, fin_frames = 0, frames = 1500;
    for (int frame = 1; frame <= frames; frame++) {
        bool was_flying = shark->leap > 0;
        WorldPose before = shark->pose;
        sim_seek(&sim, frame / 20.0);
        assert_between(vector_distance(before.position, shark->pose.position), 0.05, 0.9);
        assert_between(degrees_between(before.forward, shark->pose.forward), 0, 20);
        double clearance = sim_clearance(&sim, shark->pose.position);
        fin_frames += clearance < 0 && clearance > -0.7 * SHARK_FIN_HEIGHT;
        if ((shark->leap > 0) == was_flying) continue;

        assert_between(world->splashes[0].age, 0, 0.05);
        assert_between(vector_distance(world->splashes[0].position, shark->pose.position), 0, 0.9);
        assert_near(sim_clearance(&sim, world->splashes[0].position), 0, 1e-3);
        if (was_flying) continue;
        if (leaps++ > 0) assert_between(world->time - last_leap, 8, 15);
        last_leap = world->time;
    }
    assert_between(leaps, 5, 9);
    assert_true(fin_frames > frames / 2);
    sim_end(&sim);
}

static int count_humps(const SimFixture *sim) {
    const WorldSerpent *serpent = &sim->world->serpent;
    int humps = 0;
    bool was_out = true;
    for (int i = 0; i < WORLD_SPINE_POINTS; i++) {
        bool out = sim_clearance(sim, serpent->spine[i]) > 0;
        humps += out && !was_out;
        was_out = out;
    }
    return humps;
}

static void the_serpent_keeps_its_length_and_splashes_as_its_head_crosses_the_surface(void **state) {
    (void)state;
    SimFixture sim = sim_start(SIM_GALE NO_BOW_SPLASH "life.serpent=on");
    const World *world = sim.world;
    int splashes = 0;
    for (int frame = 1; frame <= 340; frame++) {
        sim_seek(&sim, frame / 20.0);
        double length = 0;
        for (int i = 1; i < WORLD_SPINE_POINTS; i++)
            length += vector_distance(world->serpent.spine[i - 1], world->serpent.spine[i]);
        assert_near(length, SERPENT_LENGTH, 0.1 * SERPENT_LENGTH);
        if (frame % 40 == 0) assert_between(count_humps(&sim), 2, 4);
        if (world->splash_count == 0 || world->splashes[0].age > 0.049) continue;
        splashes++;
        assert_between(vector_distance(world->splashes[0].position, world->serpent.spine[0]), 0, 0.8);
    }
    assert_int_equal(splashes, 2);
    sim_end(&sim);
}

static void a_bolt_leads_its_target_by_four_fifths(void **state) {
    (void)state;
    Crossbow crossbow = {0};
    const WorldShip ship = {.pose = pose_make((const double[3]){0}, 0, 0, 0)};
    const Pick target = {{SHIP_CROSSBOW_AHEAD + 58, SHIP_CROSSBOW_ABOVE, 0}, {0, 0, 5}};
    crossbow_fire(&crossbow, &ship, &target, 0);
    /* That is a second's flight. */
    assert_near(crossbow.shots[0].velocity[1], SWELL_GRAVITY / 2, 1e-9);
    assert_near(crossbow.shots[0].velocity[2], 0.8 * 5, 1e-9);
}

static int count_particles(const World *world, int kind) {
    int count = 0;
    for (int i = 0; i < world->particle_count; i++) count += world->particles[i].kind == kind;
    return count;
}

static void bolts_hit_a_moving_shark(void **state) {
    (void)state;
    enum { SHOTS = 12 };
    SimFixture sim = sim_start(SIM_GALE "life.sharks=1");
    const World *world = sim.world;
    for (int shot = 0; shot < SHOTS; shot++) {
        sim_play(&sim, 7.0 * shot, 2);
        int hits = world->hits;
        Ray ray = ray_onto(world->sharks[0].pose.position);
        assert_true(hypot(world->sharks[0].velocity[0], world->sharks[0].velocity[2]) > 1);
        assert_true(simulation_fire(sim.simulation, &ray));
        do sim_seek(&sim, world->time + 0.05);
        while (world->bolt_count > 0);
        if (world->hits == hits) continue;
        assert_true(count_particles(world, PARTICLE_SPARK) > 0);
        assert_between(world->sharks[0].damage, 0.9, 1);
    }
    /* The rest find it diving for a leap, or behind a crest. */
    assert_between(world->hits, SHOTS / 2.0, SHOTS);

    int hits = world->hits;
    sim_seek(&sim, world->time - 1);
    sim_play(&sim, world->time + 2, 30);
    assert_int_equal(world->hits, hits);
    simulation_clear(sim.simulation);
    sim_seek(&sim, world->time);
    assert_int_equal(world->hits, 0);
    sim_end(&sim);
}

static void a_bolt_hits_the_serpent_and_it_rears(void **state) {
    (void)state;
    SimFixture shot = sim_start(SIM_GALE "life.serpent=on"), spared = sim_start(SIM_GALE "life.serpent=on");
    while (sim_clearance(&shot, shot.world->serpent.spine[0]) < 4.5) sim_seek(&shot, shot.world->time + 1);
    Ray ray = ray_onto(shot.world->serpent.spine[0]);
    simulation_fire(shot.simulation, &ray);
    sim_play(&shot, shot.world->time + 1.5, 30);
    sim_seek(&spared, shot.world->time);
    assert_int_equal(shot.world->hits, 1);
    assert_between(shot.world->serpent.spine[0][1] - spared.world->serpent.spine[0][1], 1, 3);
    sim_end(&shot);
    sim_end(&spared);
}

static void bolts_land_on_the_probed_surface(void **state) {
    (void)state;
    SimFixture sim = sim_start(SIM_GALE NO_BOW_SPLASH);
    const World *world = sim.world;
    uint64_t seed = 5;
    for (int shot = 0; shot < 8; shot++) {
        double point[3];
        pose_point(&world->ship.pose, check_random(&seed, 15, 40), 0, check_random(&seed, -20, 20), point);
        Ray ray = ray_onto(point);
        simulation_fire(sim.simulation, &ray);
        sim_seek(&sim, world->time + 0.02);
        WorldBolt bolt = world->bolts[0];
        double seen = world->time;
        while (world->bolt_count > 0) sim_seek(&sim, world->time + 0.02);

        double flight = world->time - world->splashes[0].age - seen, landing[3];
        vector_muladd(bolt.pose.position, flight, bolt.velocity, landing);
        landing[1] -= SWELL_GRAVITY * flight * flight / 2;
        assert_near(landing[1],
                    swell_probe(&sim.sea.surface, landing[0], landing[2], seen + flight).position[1], 1e-3);
        assert_near(vector_distance(landing, world->splashes[0].position), 0, 0.15);
    }
    assert_int_equal(world->hits, 0);
    sim_end(&sim);
}

static void barrels_fall_and_then_go_with_the_water(void **state) {
    (void)state;
    SimFixture sim = sim_start("wave.1.wavelength=20 wave.1.amplitude=0.8");
    const World *world = sim.world;
    const WorldPose *pose = &world->barrels[0].pose;
    Ray ray = ray_onto((const double[3]){0});
    assert_false(simulation_fire(sim.simulation, &ray));
    simulation_drop_barrel(sim.simulation, 3, 4);
    sim_seek(&sim, 0);
    assert_between(sim_clearance(&sim, pose->position), 1.5, 2.5);
    sim_seek(&sim, 0.7);
    assert_true(count_particles(world, PARTICLE_DROP) > 0);

    double least = INFINITY, most = -INFINITY;
    for (int frame = 0; frame < 80; frame++) {
        sim_seek(&sim, 5 + frame / 20.0);
        SwellPoint water = swell_probe(&sim.sea.surface, pose->position[0], pose->position[2], world->time);
        assert_between(pose->position[1] - water.position[1], 0, BARREL_RADIUS / 2);
        assert_near(degrees_between(pose->up, water.normal), 0, 3);
        least = fmin(least, pose->position[0]);
        most = fmax(most, pose->position[0]);
    }
    assert_near(most - least, 2 * 0.8, 0.01);

    for (int i = 0; i < 3 * WORLD_MAX_BARRELS; i++) simulation_drop_barrel(sim.simulation, 0, 0);
    sim_play(&sim, 10, 10);
    assert_int_equal(world->barrel_count, WORLD_MAX_BARRELS);
    for (int i = 1; i < world->barrel_count; i++)
        assert_true(vector_distance(pose->position, world->barrels[i].pose.position) > BARREL_LENGTH);
    assert_between(world->particle_count, 1, WORLD_MAX_PARTICLES);
    sim_end(&sim);
}

/* Checks the decay and the limit on flashes as it goes. */
static void count_lightning(const char *settings, int seconds, int *strikes, int *flashes) {
    const int rate = 50;
    Scene scene = scene_with(NULL, settings);
    WorldLightning last = {0};
    double starts[3] = {-INFINITY, -INFINITY, -INFINITY};
    *strikes = *flashes = 0;
    for (int frame = 0; frame < seconds * rate; frame++) {
        scene.view_time = (double)frame / rate;
        WorldLightning now = strikes_at(&scene);
        if (now.flash > last.flash && frame > 0) {
            *strikes += now.seed != last.seed;
            assert_true(scene.view_time - starts[*flashes % 3] > 1);
            starts[(*flashes)++ % 3] = scene.view_time;
        } else if (now.flash > 0 && frame > 0) {
            assert_near(now.flash / last.flash, pow(0.03, 1.0 / rate), 1e-9);
        }
        last = now;
    }
}

static void lightning_keeps_its_rate_and_never_flashes_four_times_in_a_second(void **state) {
    (void)state;
    int strikes, flashes;
    count_lightning("weather.lightning=0.2", 1000, &strikes, &flashes);
    assert_near(strikes, 200, 40);
    assert_between(flashes, 1.2 * strikes, 1.7 * strikes);
    count_lightning("weather.lightning=1", 500, &strikes, &flashes);
    assert_near(strikes, 500, 1);
    count_lightning("weather.lightning=0", 50, &strikes, &flashes);
    assert_int_equal(flashes, 0);
}

static void assert_stays_finite(const Param *param, double value) {
    SimFixture sim = sim_start("wave.1.wavelength=40 wave.1.amplitude=2 wind.beaufort=8 wind.waves=2 "
                               "ship.enabled=on life.sharks=2 life.serpent=on weather.spray=1");
    param_put(param, &sim.scene, value);
    sim.sea = sea_of(&sim.scene);
    sim_seek(&sim, sim.scene.view_time);
    Ray ray = ray_from_camera(&sim.scene, 1, 0, 0);
    simulation_fire(sim.simulation, &ray);
    simulation_drop_barrel(sim.simulation, 0, 0);
    sim_seek(&sim, sim.scene.view_time + 0.02);

    const World *world = sim.world;
    double sum = world->ship.pose.up[1] + world->ship.aim_yaw + world->sharks[0].pose.up[1] +
                 world->serpent.spine[WORLD_SPINE_POINTS - 1][1] + world->bolts[0].pose.up[1] +
                 world->barrels[0].pose.up[1] + world->lightning.x;
    for (int i = 0; i < world->particle_count; i++) sum += world->particles[i].position[1];
    if (!isfinite(sum)) fail_msg("%s.%s = %g", param->section, param->key, value);
    sim_end(&sim);
}

static void no_extreme_gives_a_nan(void **state) {
    (void)state;
    for (const Param *param = scene_params; param->key; param++) {
        if (param->type != PARAM_NUMBER && param->type != PARAM_INTEGER) continue;
        assert_stays_finite(param, param->min);
        assert_stays_finite(param, param->max);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shark_shows_its_fin_and_leaps_with_two_splashes),
        cmocka_unit_test(the_serpent_keeps_its_length_and_splashes_as_its_head_crosses_the_surface),
        cmocka_unit_test(a_bolt_leads_its_target_by_four_fifths),
        cmocka_unit_test(bolts_hit_a_moving_shark),
        cmocka_unit_test(a_bolt_hits_the_serpent_and_it_rears),
        cmocka_unit_test(bolts_land_on_the_probed_surface),
        cmocka_unit_test(barrels_fall_and_then_go_with_the_water),
        cmocka_unit_test(lightning_keeps_its_rate_and_never_flashes_four_times_in_a_second),
        cmocka_unit_test(no_extreme_gives_a_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

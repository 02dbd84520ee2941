/* The sharks, the serpent and the particles as they are drawn, in worlds that are laid out here. */
#include "support/check.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include "scene/camera.h"
#include "scenery/creatures/creatures.h"
#include "scenery/creatures/model.h"

#include <cglm/struct/vec3.h>

/* A calm sea, and a camera that looks along -z at the origin. */
#define CALM "wind.beaufort=0 camera.x=0 camera.z=10 camera.yaw=-90 camera.fov=40 "
#define LEVEL CALM "camera.y=2 camera.pitch=0 "

enum { FAINT = 3, PLAIN = 20 }; /* steps of 255 */

static World world;

static void place_shark(double height) {
    world =
        (World){.shark_count = 1, .sharks = {{.pose = {{0, height, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}}};
}

static void place_serpent(double height) {
    world = (World){.serpent.present = true};
    for (int i = 0; i < WORLD_SPINE_POINTS; i++) {
        world.serpent.spine[i][0] = -SERPENT_LENGTH * i / (WORLD_SPINE_POINTS - 1);
        world.serpent.spine[i][1] = height;
    }
}

static void place_particle(int kind, double height) {
    world = (World){.particle_count = 1, .particles = {{kind, {0, height, 0}, {0, 0, 0}, 0.4, 0.3, 0.5}}};
}

static Snapshot shoot_placed(const char *settings) {
    Scene scene = scene_with("ocean", settings);
    return snapshot_world(&scene, &world, QUALITY_HIGH);
}

static int pixels_shown(const char *settings, int steps) {
    Scene scene = scene_with("ocean", settings);
    Snapshot empty = snapshot_world(&scene, NULL, QUALITY_HIGH), placed = shoot_placed(settings);
    return snapshot_changed_pixels(&empty, &placed, steps);
}

static void models_are_the_size_that_the_world_takes_them_for(void **state) {
    (void)state;
    void (*const builds[])(MeshBuilder *) = {shark_build, serpent_build};
    const double lengths[] = {SHARK_LENGTH, SERPENT_LENGTH};
    static MeshBuilder builder;
    for (int i = 0; i < 2; i++) {
        builder.vertex_count = builder.index_count = 0;
        builds[i](&builder);
        assert_false(builder.full);
        double tail = 0;
        for (int v = 0; v < builder.vertex_count; v++) {
            tail = fmax(tail, -builder.vertices[v].position.x);
            assert_near(glms_vec3_norm(builder.vertices[v].normal), 1, 1e-3);
        }
        assert_near(tail, lengths[i], 0.01 * lengths[i]);
    }
}

static void a_shark_fades_with_depth_and_with_murk(void **state) {
    (void)state;
    const char *const above = CALM "camera.y=10 camera.pitch=-45";
    place_shark(-1.5);
    int shallow = pixels_shown(above, FAINT);
    assert_in_range(shallow, 60, 600);
    assert_true(pixels_shown(CALM "camera.y=10 camera.pitch=-45 water.murk=3", FAINT) < shallow / 4);
    place_shark(-20);
    assert_int_equal(pixels_shown(above, FAINT), 0);
}

static void creatures_show_in_the_air_and_from_under_water(void **state) {
    (void)state;
    void (*const placers[])(double) = {place_shark, place_serpent};
    for (int i = 0; i < 2; i++) {
        placers[i](2);
        assert_true(pixels_shown(LEVEL, PLAIN) > 300);
        placers[i](-3);
        assert_true(pixels_shown(CALM "camera.y=-3 camera.pitch=0", FAINT) > 300);
    }
}

static void creatures_move_and_flinch(void **state) {
    (void)state;
    const struct {
        void (*place)(double);
        double *cause;
    } moves[] = {{place_shark, &world.sharks[0].stroke},
                 {place_shark, &world.sharks[0].damage},
                 {place_serpent, &world.serpent.jaw},
                 {place_serpent, &world.serpent.damage}};
    const char *const view = CALM "camera.y=7 camera.pitch=-27";
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        moves[i].place(2);
        Snapshot before = shoot_placed(view);
        *moves[i].cause = 1;
        Snapshot after = shoot_placed(view);
        assert_true(snapshot_changed_pixels(&before, &after, PLAIN) > 20);
    }
}

static void a_creature_is_as_exact_far_out(void **state) {
    (void)state;
    const char *const here = LEVEL "sky.clouds=0 wind.gusts=0";
    place_shark(2);
    Snapshot near = shoot_placed(here);
    Scene scene = scene_with("ocean", here);
    scene.camera_x = world.sharks[0].pose.position[0] = 1e8 + 0.3;
    Snapshot far = snapshot_world(&scene, &world, QUALITY_HIGH);
    assert_true(snapshot_rows_difference(&near, &far, 0, SNAPSHOT_HEIGHT / 2) < 0.05);
}

static void particles_show_over_the_sea_and_not_in_it(void **state) {
    (void)state;
    for (int kind = PARTICLE_DROP; kind <= PARTICLE_SPARK; kind++) {
        place_particle(kind, 1.2);
        assert_true(pixels_shown(LEVEL, FAINT) > 4);
        place_particle(kind, -2);
        assert_int_equal(pixels_shown(LEVEL, 0), 0);
    }
}

static void fog_hides_particles(void **state) {
    (void)state;
    place_particle(PARTICLE_DROP, 1.2);
    world.particles[0].position[2] = -40;
    world.particles[0].radius = 1;
    assert_true(pixels_shown(LEVEL, FAINT) > 4);
    assert_int_equal(pixels_shown(LEVEL "sky.fog=200", FAINT), 0);
}

static int wake_sprites(int kind) {
    static CreaturePoses posed;
    static Particles particles;
    Scene scene = scene_with("ocean", LEVEL);
    Sea sea = sea_of(&scene);
    Frame frame = frame_default(&scene, &sea, QUALITY_HIGH);
    frame.world = &world;
    View view = camera_view(&scene, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT);
    creatures_pose(&posed, &frame, &view);
    particles.count = 0;
    creatures_wake(&particles, &posed, scene.view_time);
    int found = 0;
    for (int i = 0; i < particles.count; i++) found += (int)particles.sprites[i].kind == kind;
    return found;
}

static void only_what_cuts_the_surface_leaves_foam(void **state) {
    (void)state;
    void (*const placers[])(double) = {place_shark, place_serpent};
    for (int i = 0; i < 2; i++)
        for (int level = -1; level <= 1; level++) {
            placers[i](3 * level - 0.5);
            assert_int_equal(wake_sprites(PARTICLE_FOAM) > 0, level == 0);
            assert_int_equal(wake_sprites(PARTICLE_DRIPS) > 0, level == 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_are_the_size_that_the_world_takes_them_for),
        cmocka_unit_test(a_shark_fades_with_depth_and_with_murk),
        cmocka_unit_test(creatures_show_in_the_air_and_from_under_water),
        cmocka_unit_test(creatures_move_and_flinch),
        cmocka_unit_test(a_creature_is_as_exact_far_out),
        cmocka_unit_test(particles_show_over_the_sea_and_not_in_it),
        cmocka_unit_test(fog_hides_particles),
        cmocka_unit_test(only_what_cuts_the_surface_leaves_foam),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}

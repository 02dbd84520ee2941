/* Whitecaps as events, and the spray that they throw. No OpenGL. */
#include "support/check.h"

#include "scenery/weather/spray.h"
#include "support/seas.h"

#include <math.h>
#include <string.h>

static Whitecaps whitecaps, others;
static Particles particles;
static Sea sea;

static WaterInputs find(Whitecaps *found, const char *settings) {
    Scene scene =
        scene_with("ocean", "wind.beaufort=9 wind.direction=90 camera.y=30 camera.pitch=-40 camera.fov=100");
    scene_apply(&scene, settings);
    sea = sea_of(&scene);
    Frame frame = frame_default(&scene, &sea, QUALITY_HIGH);
    WaterInputs in = frame_water(&frame, 640, 360);
    whitecaps_find(found, &in);
    return in;
}

/* The water under the middle of the front, this far through the run. */
static SwellPoint under_front(const Whitecap *cap, const WaterInputs *in, double through) {
    double along = (2 * through - 1) * cap->half_run;
    return swell_carry(&sea.surface, in->view.origin_x + cap->x + along * cap->heading_x,
                       in->view.origin_z + cap->z + along * cap->heading_z,
                       in->time - cap->age + through * cap->duration);
}

static void they_run_downwind_on_compressed_crests(void **state) {
    (void)state;
    const char *const places[] = {"", "camera.x=1e6 view.time=2592000", "sea.warp=3"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        WaterInputs in = find(&whitecaps, places[i]);
        assert_in_range(whitecaps.count, 500, MAX_WHITECAPS - 1);
        int on_crests = 0, downwind = 0;
        for (const Whitecap *cap = whitecaps.list; cap < whitecaps.list + whitecaps.count; cap++) {
            for (int quarter = 1; quarter <= 3; quarter++)
                on_crests += under_front(cap, &in, quarter / 4.0).jacobian < 0.9;
            downwind += cap->heading_z > 0.5F;
        }
        /* A third of the sea is compressed that much. */
        assert_between(on_crests / (3.0 * whitecaps.count), 0.85, 1);
        assert_between((double)downwind / whitecaps.count, 0.9, 1);
    }
}

static void assert_same_whitecaps(void) {
    assert_in_range(whitecaps.count, 100, MAX_WHITECAPS);
    assert_int_equal(whitecaps.count, others.count);
    for (int i = 0; i < whitecaps.count; i++) {
        assert_near(whitecaps.list[i].x, others.list[i].x, 1e-2);
        assert_near(whitecaps.list[i].age, others.list[i].age, 1e-3);
        assert_near(whitecaps.list[i].strength, others.list[i].strength, 1e-2);
    }
}

static void the_cache_changes_nothing(void **state) {
    (void)state;
    const char *const edits[] = {"view.time=3",   "wind.seed=2",       "wind.beaufort=9.1",
                                 "foam.amount=2", "foam.lifetime=9",   "sea.loop=30",
                                 "sea.warp=2",    "sea.frequency=1.2", "bed.shape=flat bed.depth=9"};
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        find(&whitecaps, "");
        find(&whitecaps, edits[i]);
        memset(&others, 0, sizeof others);
        find(&others, edits[i]);
        assert_same_whitecaps();
    }
}

static void loops_close(void **state) {
    (void)state;
    const char *const laps[][2] = {{"sea.loop=34 view.time=1", "sea.loop=34 view.time=35"},
                                   {"sea.loop=4 view.time=1", "sea.loop=4 view.time=-3"}};
    for (size_t i = 0; i < sizeof laps / sizeof *laps; i++) {
        find(&whitecaps, laps[i][0]);
        memset(&others, 0, sizeof others);
        find(&others, laps[i][1]);
        assert_same_whitecaps();
    }
}

/* How many sprites of this kind there are, and their mean speed along the wind. */
static int sprites_of(const char *settings, int kind, double *downwind) {
    WaterInputs in = find(&whitecaps, settings);
    particles.count = 0;
    spray_add(&particles, &whitecaps, &in, kind == PARTICLE_BUBBLES);
    int count = 0;
    *downwind = 0;
    for (const Sprite *sprite = particles.sprites; sprite < particles.sprites + particles.count; sprite++) {
        if ((int)sprite->kind != kind) continue;
        assert_int_equal(sprite->position.y < 0, kind == PARTICLE_BUBBLES);
        *downwind += (sprite->velocity.z - *downwind) / ++count;
    }
    return count;
}

static void spindrift_blows_off_them_in_a_gale(void **state) {
    (void)state;
    double downwind;
    assert_int_equal(sprites_of("wind.beaufort=6", PARTICLE_SPINDRIFT, &downwind), 0);
    assert_in_range(sprites_of("wind.beaufort=7", PARTICLE_SPLASH, &downwind), 50, MAX_SPRITES);
    assert_in_range(sprites_of("wind.beaufort=8", PARTICLE_SPINDRIFT, &downwind), 50, MAX_SPRITES);
    assert_between(downwind, 5, sea.wind_speed);
    assert_int_equal(sprites_of("weather.spray=0", PARTICLE_SPINDRIFT, &downwind), 0);
    assert_int_equal(sprites_of("weather.spray=0", PARTICLE_SPLASH, &downwind), 0);
}

static void bubbles_hang_under_them(void **state) {
    (void)state;
    double downwind;
    assert_in_range(sprites_of("camera.y=-12 camera.pitch=30", PARTICLE_BUBBLES, &downwind), 50, MAX_SPRITES);
    assert_between(downwind, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_run_downwind_on_compressed_crests),
        cmocka_unit_test(the_cache_changes_nothing),
        cmocka_unit_test(loops_close),
        cmocka_unit_test(spindrift_blows_off_them_in_a_gale),
        cmocka_unit_test(bubbles_hang_under_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

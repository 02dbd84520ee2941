/* The vertex shader's surface against the CPU's. */
#include "platform/context.h"
#include "scene/scene_file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/seas.h"
#include "water/gpu_probe.h"

#include <math.h>

enum { POINTS = 150 };
static const double MILLIMETRE = 1e-3;

static void assert_gpu_agrees_near(GpuProbe *probe, const Sea *sea, SwellPlace place, uint64_t *seed) {
    SwellPlace rest[POINTS];
    SwellPoint gpu[POINTS];
    for (int i = 0; i < POINTS; i++)
        rest[i] = (SwellPlace){place.x + check_random(seed, -40, 40), place.z + check_random(seed, -40, 40),
                               place.time};
    Error error;
    assert_done(gpu_probe_displace(probe, &sea->surface, rest, gpu, POINTS, &error), error);

    /* A breaker magnifies the rounding of floats, and its lip hides some points from above. */
    bool breaks = sea->surface.shore;
    int hidden = 0;
    for (int i = 0; i < POINTS; i++) {
        SwellPoint cpu = swell_carry(&sea->surface, rest[i].x, rest[i].z, rest[i].time);
        for (int c = 0; c < 3; c++) {
            assert_near(gpu[i].position[c], cpu.position[c], breaks ? MILLIMETRE : MILLIMETRE / 10);
            assert_near(gpu[i].velocity[c], cpu.velocity[c], breaks ? 10 * MILLIMETRE : MILLIMETRE);
        }
        assert_between(degrees_between(gpu[i].normal, cpu.normal), 0, breaks ? 0.5 : 0.1);
        SwellPoint found = swell_probe(&sea->surface, gpu[i].position[0], gpu[i].position[2], rest[i].time);
        assert_between(found.position[1] - gpu[i].position[1], -MILLIMETRE, breaks ? INFINITY : MILLIMETRE);
        hidden += found.position[1] - gpu[i].position[1] > MILLIMETRE;
    }
    assert_in_range(hidden, 0, POINTS / 20);
}

/* The second place is where the waves of `surf` plunge. */
static void assert_gpu_agrees(GpuProbe *probe, const Sea *sea) {
    const SwellPlace places[] = {
        {0, 0, 0}, {10, -100, 0}, {1e6, -1e6, 7}, {3, 4, 30 * 86400.0}, {-1e6, 7e5, 30 * 86400.0}};
    uint64_t seed = 1;
    for (size_t p = 0; p < sizeof places / sizeof *places; p++)
        assert_gpu_agrees_near(probe, sea, places[p], &seed);
}

static void gpu_and_cpu_agree_anywhere_at_any_time(void **state) {
    (void)state;
    Error error;
    Headless *context = headless_create(&error);
    GpuProbe *probe = context ? gpu_probe_create(&error) : NULL;
    if (!probe) fail_msg("%s", error.text);

    for (int i = 0; scene_builtin_name(i); i++) {
        Sea sea = sea_with(scene_builtin_name(i), "");
        assert_gpu_agrees(probe, &sea);
    }
    const char *const others[][2] = {{"fold", "sea.steepness=0.95"},
                                     {"lesson", "sea.model=noise"},
                                     {"lesson", "sea.warp=2 sea.noise=0.3"},
                                     {"ocean", "wind.beaufort=12 wind.waves=128 sea.steepness=1"}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        Sea sea = sea_with(others[i][0], others[i][1]);
        assert_gpu_agrees(probe, &sea);
    }
    gpu_probe_destroy(probe);
    headless_destroy(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(gpu_and_cpu_agree_anywhere_at_any_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

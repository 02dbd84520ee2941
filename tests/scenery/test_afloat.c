/* What floats sits in the water as it is drawn, though the grid drops short waves with distance. */
#include "support/check.h"

#include "support/seas.h"
#include "support/sim_fixture.h"
#include "support/snapshot.h"

#include <math.h>

/* The height of the water that is drawn in the middle of the picture. */
static double drawn_height(const Scene *scene, const World *world, Quality quality) {
    Snapshot shot = snapshot_world(scene, world, quality);
    int x = SNAPSHOT_WIDTH / 2, y = SNAPSHOT_HEIGHT / 2;
    double grey = (shot.pixels[y][x][GREEN] + shot.pixels[y - 1][x - 1][GREEN]) / 2.0;
    return scene->water_range * (2 * grey / 255 - 1);
}

static void a_barrel_seen_from_close_by_is_on_the_drawn_water(void **state) {
    (void)state;
    SimFixture sim =
        sim_start("wind.beaufort=5 view.show=height water.range=2 camera.pitch=-90 camera.fov=30");
    simulation_drop_barrel(sim.simulation, 1e6, 40);
    for (int i = 0; i < 6; i++) {
        sim_seek(&sim, 5 + 1.3 * i);
        const double *barrel = sim.world->barrels[0].pose.position;
        Scene scene = sim.scene;
        scene.camera_x = barrel[0];
        scene.camera_y = barrel[1] + 4;
        scene.camera_z = barrel[2];
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++) {
            double clearance = barrel[1] - drawn_height(&scene, sim.world, quality);
            assert_between(clearance, -BARREL_RADIUS / 4, BARREL_RADIUS / 2);
            assert_near(clearance, sim_clearance(&sim, barrel), 0.05); /* a step of the picture is 1.6 cm */
        }
    }
    sim_end(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_barrel_seen_from_close_by_is_on_the_drawn_water)};
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}

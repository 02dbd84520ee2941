/* The ground of a map bed, as it is drawn. */
#include "support/scratch.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include "render/passes.h"
#include "scene/camera.h"
#include "scenery/land/ground.h"

enum { SIDE = 64 };

/* Of the last picture of the land alone, bottom row first. Alpha is inverse_depth in common/view.glsl. */
static float light[SNAPSHOT_HEIGHT][SNAPSHOT_WIDTH][4];

/* A map of 64 cells a side, whose height goes by x alone. It lasts until the next. */
static SwellBed profile(double (*height_at)(double x), double cell_x, double cell_z) {
    static float depths[SIDE][SIDE];
    static unsigned id = 1U << 30;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            depths[row][column] = (float)-height_at((column - (SIDE - 1) / 2.0) * cell_x);
    SwellBed bed = swell_bed_map(depths[0], SIDE, SIDE, cell_x);
    bed.map.cell_z = cell_z;
    bed.map.id = ++id;
    bed.calm_depth = 1;
    return bed;
}

static Scene view_of(const char *settings) {
    Scene scene = scene_with(NULL, "bed.shape=beach sky.clouds=0 camera.fov=50");
    scene_apply(&scene, settings);
    return scene;
}

/* Draws a frame over this bed, and then its land again with no water to hide it. */
static View draw_land(const Scene *scene, const SwellBed *bed, LandPass pass) {
    Error error;
    Sea sea = sea_of(scene);
    sea.surface.bed = *bed;
    Frame frame = frame_default(scene, &sea, QUALITY_HIGH);
    snapshot_frame(&frame);

    Renderer *renderer = snapshot_renderer();
    View view = camera_view(scene, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT);
    target_bind(&renderer->hdr);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearBufferfv(GL_COLOR, 0, (float[4]){0});
    assert_done(land_draw(&renderer->land, &renderer->shaders, &frame, &view, pass, &error), error);
    glDisable(GL_DEPTH_TEST);
    glReadPixels(0, 0, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT, GL_RGBA, GL_FLOAT, light);
    return view;
}

/* Where the ground was drawn in a pixel, and how far away that is: INFINITY if there is none. */
static double drawn_point(const Scene *scene, const View *view, int x, int y, double point[3]) {
    double ray[3], alpha = light[SNAPSHOT_HEIGHT - 1 - y][x][3], range = alpha < 0 ? -64 / alpha : INFINITY;
    snapshot_ray(scene, x, y, ray);
    for (int i = 0; i < 3; i++) point[i] = view->eye[i] + range * ray[i];
    return range;
}

/* Every pixel must show ground, so a crack fails too. `tolerance` is a share of the distance. */
static void assert_drawn_on_the_spline(const Scene *scene, const SwellBed *bed, double tolerance) {
    View view = draw_land(scene, bed, LAND_WHOLE);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            double point[3], range = drawn_point(scene, &view, x, y, point);
            assert_true(isfinite(range));
            assert_near(point[1], -swell_depth(bed, point[0], point[2]), tolerance * range);
        }
}

static void the_beach_is_drawn_where_the_waves_feel_it(void **state) {
    (void)state;
    Scene scene = view_of("camera.x=90 camera.y=3 camera.z=10 camera.yaw=20 camera.pitch=-27");
    SwellBed bed = sea_bed(&scene);
    assert_drawn_on_the_spline(&scene, &bed, 0.001);

    scene_apply(&scene, "camera.x=-150 camera.y=150 camera.z=90 camera.pitch=-90");
    assert_drawn_on_the_spline(&scene, &bed, 0.05);
    assert_near(land_ground_height(&bed, -215, -30), -swell_depth(&bed, -215, -30), 1e-4);
}

static double rolling(double x) {
    return 0.01 * x + 2 * sin(x / 400);
}

static void a_wide_map_is_true_far_from_its_middle_and_beyond_its_edge(void **state) {
    (void)state;
    SwellBed bed = profile(rolling, 300, 70);
    bed.map.x = 500;
    bed.map.offset = -60;
    bed.map.scale = 0.5;
    const double places[][2] = {{8490, 1500}, {-9000, -2200}, {60000, 90000}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        Scene scene = view_of("camera.yaw=150 camera.pitch=-28");
        scene.camera_x = places[i][0];
        scene.camera_z = places[i][1];
        scene.camera_y = 2 - swell_depth(&bed, scene.camera_x, scene.camera_z);
        assert_drawn_on_the_spline(&scene, &bed, 0.001);
    }
}

/* Beach, cliff and cliff top, from west to east. */
static double cliff(double x) {
    return x < 0 ? 1 + 0.01 * x : fmin(1 + 2 * x, 41);
}

typedef struct {
    double red, green, blue;
} Colour;

/* The mean light of the ground from `west` to `east`, seen from above. */
static Colour colour_between(const Scene *scene, const SwellBed *bed, double west, double east) {
    View view = draw_land(scene, bed, LAND_FROM_ABOVE);
    double sum[3] = {0}, point[3];
    int count = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            if (!isfinite(drawn_point(scene, &view, x, y, point)) || point[0] < west || point[0] > east)
                continue;
            for (int i = 0; i < 3; i++) sum[i] += light[SNAPSHOT_HEIGHT - 1 - y][x][i];
            count++;
        }
    assert_true(count > 200);
    return (Colour){sum[RED] / count, sum[GREEN] / count, sum[BLUE] / count};
}

static const char FROM_ABOVE[] = "camera.x=0 camera.y=200 camera.z=0 camera.pitch=-90";

static void low_ground_is_sand_and_steep_is_rock_and_high_is_green(void **state) {
    (void)state;
    Scene scene = view_of(FROM_ABOVE);
    scene_apply(&scene, "sun.elevation=60 sun.azimuth=180");
    SwellBed bed = profile(cliff, 4, 4);
    Colour sand = colour_between(&scene, &bed, -50, -15), rock = colour_between(&scene, &bed, 6, 16),
           turf = colour_between(&scene, &bed, 35, 100);
    assert_true(sand.red > sand.green && sand.green > 1.3 * sand.blue);
    assert_true(sand.green > 2 * rock.green && sand.green > 2 * turf.green);
    assert_true(rock.red > rock.green && rock.green < 1.6 * rock.blue);
    assert_true(turf.green / turf.red > 1.2 * sand.green / sand.red && turf.green > 2 * turf.blue);

    /* The same cliff top is sand once the sea rises to it. */
    bed.map.offset = 40;
    assert_near(colour_between(&scene, &bed, 35, 100).red / sand.red, 1, 0.4);
}

static void a_cliff_casts_a_shadow_as_long_as_the_sun_makes_it(void **state) {
    (void)state;
    Scene scene = view_of(FROM_ABOVE);
    SwellBed bed = profile(cliff, 4, 4);
    scene_apply(&scene, "sun.elevation=35 sun.azimuth=180");
    Colour near_lit = colour_between(&scene, &bed, -28, -10),
           far_lit = colour_between(&scene, &bed, -65, -47);

    /* The top is at x = 20, so the shadow ends 40 / tan 35 = 57 m from there. */
    scene.sun_azimuth = 0;
    assert_between(colour_between(&scene, &bed, -28, -10).red / near_lit.red, 0.02, 0.4);
    assert_near(colour_between(&scene, &bed, -65, -47).red / far_lit.red, 1, 0.15);
}

static void the_water_refracts_the_sand_that_is_drawn_under_it(void **state) {
    (void)state;
    Scene scene =
        view_of("camera.x=60 camera.y=6 camera.z=-12 camera.pitch=-90 water.murk=0 water.absorption=0 "
                "water.caustics=0 water.distortion=0 sun.elevation=30");
    SwellBed bed = sea_bed(&scene);
    snapshot(&scene, QUALITY_HIGH);
    double through_water = 0, bare = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) through_water += snapshot_light(x, y, RED);
    draw_land(&scene, &bed, LAND_WHOLE);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) bare += light[y][x][RED];
    assert_near(through_water / bare, 1, 0.1);
}

static void a_coast_is_the_same_after_other_sizes_and_suns(void **state) {
    (void)state;
    Scene scene = view_of("camera.x=-60 camera.y=30 camera.z=40 camera.yaw=-150 camera.pitch=-10");
    Snapshot first = snapshot(&scene, QUALITY_HIGH);
    const char *const changes[] = {"bed.radius=30", "bed.depth=5", "sun.azimuth=170"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        Scene other = scene;
        scene_apply(&other, changes[i]);
        Snapshot changed = snapshot(&other, QUALITY_HIGH), again = snapshot(&scene, QUALITY_HIGH);
        assert_true(snapshot_difference(&first, &changed) > 2);
        assert_int_equal(snapshot_changed_pixels(&first, &again, 0), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_beach_is_drawn_where_the_waves_feel_it),
        cmocka_unit_test(a_wide_map_is_true_far_from_its_middle_and_beyond_its_edge),
        cmocka_unit_test(low_ground_is_sand_and_steep_is_rock_and_high_is_green),
        cmocka_unit_test(a_cliff_casts_a_shadow_as_long_as_the_sun_makes_it),
        cmocka_unit_test(the_water_refracts_the_sand_that_is_drawn_under_it),
        cmocka_unit_test(a_coast_is_the_same_after_other_sizes_and_suns),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}

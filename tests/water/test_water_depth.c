/* Water that is seen into, and seen from below: its optics against the laws that they stand for. */
#include "support/check.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>

enum { MIDDLE_X = SNAPSHOT_WIDTH / 2, MIDDLE_Y = SNAPSHOT_HEIGHT / 2 };

/* Level water with no colour of its own, in clear air. */
static const char PLAIN[] = "water.deep=#000000 water.shallow=#000000 water.murk=0 sky.haze=0 sky.clouds=0 "
                            "shading.specular=off sun.elevation=90 camera.y=1 camera.fov=2 camera.pitch=-90";

static Scene plain(const char *settings) {
    Scene scene = scene_with(NULL, PLAIN);
    scene_apply(&scene, settings);
    return scene;
}

static double middle_light(const Scene *scene, int channel) {
    snapshot(scene, QUALITY_HIGH);
    return (snapshot_light(MIDDLE_X, MIDDLE_Y, channel) + snapshot_light(MIDDLE_X, MIDDLE_Y - 1, channel)) /
           2;
}

/* Light goes down to the bed and comes back: sunlight straight down, and skylight a little slanted. */
static void colour_follows_beer_lambert_with_depth(void **state) {
    (void)state;
    const double absorption[SNAPSHOT_CHANNELS] = {0.340, 0.0565, 0.0092};
    Scene scene = plain("bed.shape=flat shading.fresnel=off");
    for (int depth = 1; depth <= 8; depth *= 2)
        for (int channel = 0; channel < SNAPSHOT_CHANNELS; channel++) {
            scene.bed_depth = depth;
            scene.water_absorption = 0;
            double clear = middle_light(&scene, channel);
            scene.water_absorption = 1;
            double path = -log(middle_light(&scene, channel) / clear) / absorption[channel];
            assert_between(path / depth, 1.85, 2.25);
        }
}

static void murk_acts_along_the_refracted_ray(void **state) {
    (void)state;
    Scene scene = plain("bed.shape=flat bed.depth=2 shading.fresnel=off");
    for (int incidence = 0; incidence <= 75; incidence += 25) {
        scene.camera_pitch = incidence - 90;
        scene.water_murk = 0;
        double clear = middle_light(&scene, GREEN);
        scene.water_murk = 0.5;
        double path = 2 / cos(asin(sin(incidence * SWELL_DEGREE) / 1.333));
        assert_near(-log(middle_light(&scene, GREEN) / clear) / 0.5, path, 0.04 * path);
    }
}

static void reflectance_follows_fresnel_with_angle(void **state) {
    (void)state;
    const double exact[][3] = {
        {0, 0.020, 0.002}, {60, 0.060, 0.012}, {80, 0.348, 0.06}}; /* angle, value, Schlick's error */
    Scene scene = plain("sun.elevation=40 sun.azimuth=90");
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++) {
        scene.camera_pitch = exact[i][0] - 90;
        scene.water_reflection = 50; /* a perfect mirror */
        double sky = middle_light(&scene, BLUE);
        scene.water_reflection = 1;
        assert_near(middle_light(&scene, BLUE) / sky, exact[i][1], exact[i][2]);
    }
}

static void snells_window_has_the_critical_radius(void **state) {
    (void)state;
    Scene scene = plain("camera.y=-2 camera.pitch=90 camera.fov=104");
    snapshot(&scene, QUALITY_HIGH);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            double ray[3];
            snapshot_ray(&scene, x, y, ray);
            double from_zenith = acos(ray[1]) / SWELL_DEGREE;
            if (from_zenith < 48.4) assert_between(snapshot_light(x, y, BLUE), 0.02, INFINITY);
            if (from_zenith > 48.8) assert_near(snapshot_light(x, y, BLUE), 0, 1e-4);
        }
}

static void under_water_the_tint_never_drops_out(void **state) {
    (void)state;
    const char *const scenes[][2] = {{"ocean", "wind.beaufort=4"}, {"lagoon", "camera.x=0 camera.z=75"}};
    for (size_t s = 0; s < sizeof scenes / sizeof *scenes; s++)
        for (int pitch = -90; pitch <= 90; pitch += 30) {
            Scene scene = scene_with(scenes[s][0], scenes[s][1]);
            scene_apply(&scene, "camera.y=-2 shading.specular=off");
            scene.camera_pitch = pitch;
            Snapshot shot = snapshot(&scene, QUALITY_HIGH);
            for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
                for (int x = 0; x < SNAPSHOT_WIDTH; x++)
                    assert_between(snapshot_light(x, y, RED), 0,
                                   0.75 * fmax(snapshot_light(x, y, GREEN), snapshot_light(x, y, BLUE)));

            /* Looking up, the waves show. */
            scene.view_time += 1;
            Snapshot later = snapshot(&scene, QUALITY_HIGH);
            if (pitch >= 30) assert_between(snapshot_difference(&shot, &later), 1, 255);
        }
}

/* The water is black and the sky is not, so each column must be lit down to one line and dark below it. */
static void half_under_there_is_one_clean_waterline(void **state) {
    (void)state;
    Scene scene = plain("wave.1.wavelength=6 wave.1.amplitude=0.15 camera.pitch=0 camera.fov=60 "
                        "water.murk=20 sun.elevation=40");
    scene.camera_x = 0.4;
    Sea sea = sea_of(&scene);
    scene.camera_y = swell_probe(&sea.surface, scene.camera_x, scene.camera_z, 0).position[1];
    snapshot(&scene, QUALITY_HIGH);
    for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
        int line = 0;
        while (line < SNAPSHOT_HEIGHT && snapshot_light(x, line, BLUE) > 1e-3) line++;
        assert_between(line, SNAPSHOT_HEIGHT / 8.0, SNAPSHOT_HEIGHT * 7 / 8.0);
        for (int y = line + 1; y < SNAPSHOT_HEIGHT; y++) assert_between(snapshot_light(x, y, BLUE), 0, 1e-3);
    }
}

static void crests_focus_light_on_the_bed_as_they_pass(void **state) {
    (void)state;
    Scene scene = plain("bed.shape=flat bed.depth=2 sea.model=sine wave.1.wavelength=3 wave.1.amplitude=0.04 "
                        "water.ripples=0 water.distortion=0 shading.fresnel=off camera.y=5");
    Sea sea = sea_of(&scene);
    for (int step = 0; step < 6; step++) {
        scene.view_time = 0.23 * step;
        scene.water_caustics = 0;
        double even = middle_light(&scene, GREEN);
        scene.water_caustics = 1;
        /* A lens of curvature c gathers 1 + c depth (1 - 1 / n) of the light, while that is small. */
        double height =
            swell_probe(&sea.surface, scene.camera_x, scene.camera_z, scene.view_time).position[1];
        assert_near(middle_light(&scene, GREEN) / even - 1, height * pow(SWELL_TAU / 3, 2) * 2 * 0.25, 0.03);
    }
}

static const char WILD_POND[] = "sea.amplitude=0.6 water.distortion=10 water.ripples=3 camera.x=0 camera.z=4 "
                                "camera.y=2.5 camera.pitch=-20";

/* The water is ink, so any light in its deep parts has leaked in from the banks. Only rocks may stand there.
 */
static void nothing_above_the_water_leaks_into_the_refraction(void **state) {
    (void)state;
    Scene scene = scene_with("pond", WILD_POND);
    scene_apply(&scene, "water.deep=#000000 water.shallow=#000000 water.murk=20 shading.fresnel=off "
                        "shading.specular=off shading.foam=off sky.haze=0");
    Sea sea = sea_of(&scene);
    int lit[2] = {0, 0}, deep = 0;
    for (int wild = 0; wild < 2; wild++) {
        scene.water_distortion = 10 * wild;
        snapshot(&scene, QUALITY_HIGH);
        for (int i = 0; i < SNAPSHOT_PIXELS; i++) {
            double ray[3];
            snapshot_ray(&scene, i % SNAPSHOT_WIDTH, i / SNAPSHOT_WIDTH, ray);
            double range = scene.camera_y / -ray[1];
            if (range < 0 || swell_depth(&sea.surface.bed, scene.camera_x + range * ray[0],
                                         scene.camera_z + range * ray[2]) < 0.7)
                continue;
            deep += wild;
            lit[wild] += snapshot_light(i % SNAPSHOT_WIDTH, i / SNAPSHOT_WIDTH, GREEN) > 0.005;
        }
    }
    assert_between(deep, SNAPSHOT_PIXELS / 4.0, SNAPSHOT_PIXELS);
    assert_between(lit[0], 0, deep / 10.0);
    assert_between(lit[1], 0, lit[0] + deep / 200.0);
}

/* Between neighbours along the rows, in the lower half of the picture. */
static double busyness(const Snapshot *shot, int left, int columns) {
    double sum = 0;
    for (int y = MIDDLE_Y; y < SNAPSHOT_HEIGHT; y++)
        for (int x = left; x < left + columns; x++)
            sum += fabs((double)shot->pixels[y][x][GREEN] - shot->pixels[y][x + 1][GREEN]);
    return sum / columns;
}

/* A lookup that is clamped at the screen's edge draws rows of one colour there. */
static void distortion_leaves_no_smears_at_the_edges(void **state) {
    (void)state;
    Scene scene = scene_with("pond", WILD_POND);
    scene_apply(&scene, "water.reflection=50 shading.specular=off");
    Snapshot shot = snapshot(&scene, QUALITY_HIGH);
    double middle = busyness(&shot, MIDDLE_X - 20, 40);
    assert_between(middle, MIDDLE_Y, INFINITY);
    assert_between(busyness(&shot, 0, 6), 0.4 * middle, INFINITY);
    assert_between(busyness(&shot, SNAPSHOT_WIDTH - 7, 6), 0.4 * middle, INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_follows_beer_lambert_with_depth),
        cmocka_unit_test(murk_acts_along_the_refracted_ray),
        cmocka_unit_test(reflectance_follows_fresnel_with_angle),
        cmocka_unit_test(snells_window_has_the_critical_radius),
        cmocka_unit_test(under_water_the_tint_never_drops_out),
        cmocka_unit_test(half_under_there_is_one_clean_waterline),
        cmocka_unit_test(crests_focus_light_on_the_bed_as_they_pass),
        cmocka_unit_test(nothing_above_the_water_leaks_into_the_refraction),
        cmocka_unit_test(distortion_leaves_no_smears_at_the_edges),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}

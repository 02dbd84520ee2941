/* Drawing more or fewer pixels than the picture has. */
#include "render/passes.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>
#include <stdlib.h>

static const double SCALES[] = {1.5, 1.77, 2, 2.7, 4};
enum { SCALE_COUNT = sizeof SCALES / sizeof *SCALES, MARGIN = 4 };

/* Stripes about a middle value, of so many cycles to a pixel of the output. */
typedef struct {
    double middle, amplitude, frequency;
    bool level;
} Stripes;

/* Of the output, in steps of 255. */
typedef struct {
    double mean, least, most;
} Levels;

static void paint(const Target *target, Stripes stripes, double scale) {
    int width = target->desc.width, height = target->desc.height;
    float *pixels = calloc((size_t)width * height, sizeof *pixels);
    assert_non_null(pixels);
    for (int i = 0; i < width * height; i++) {
        int texel = stripes.level ? i / width : i % width;
        pixels[i] =
            (float)(stripes.middle + stripes.amplitude * cos(SWELL_TAU * stripes.frequency * texel / scale));
    }
    glBindTexture(GL_TEXTURE_2D, target->colour);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RED, GL_FLOAT, pixels);
    free(pixels);
}

static Levels downsample(Stripes stripes, double scale, const char *settings) {
    enum { SIDE = 100, INSIDE = SIDE - 2 * MARGIN };
    Renderer *renderer = snapshot_renderer();
    Scene scene = scene_with(NULL, settings);
    Error error;
    Target target = {0};
    TargetDesc output = {SIDE, SIDE, .format = GL_RGBA8},
               drawn = {.width = (int)lround(SIDE * scale), .height = (int)lround(SIDE * scale)};
    assert_done(target_ensure(&target, output, &error) && post_resize(&renderer->post, drawn, output, &error),
                error);
    shaders_begin_frame(&renderer->shaders);
    paint(&renderer->post.supersampled, stripes, scale);
    assert_done(post_downsample(&renderer->post, &renderer->shaders, &scene, &target, &error), error);
    unsigned char pixels[INSIDE * INSIDE];
    glReadPixels(MARGIN, MARGIN, INSIDE, INSIDE, GL_RED, GL_UNSIGNED_BYTE, pixels);
    target_destroy(&target);
    Levels levels = {.least = 255};
    for (size_t i = 0; i < sizeof pixels; i++)
        levels = (Levels){levels.mean + pixels[i] / (double)sizeof pixels, fmin(levels.least, pixels[i]),
                          fmax(levels.most, pixels[i])};
    return levels;
}

/* The share of the stripes' contrast that is left. */
static double response(double frequency, double scale, bool level) {
    const double amplitude = 0.4;
    Levels levels = downsample((Stripes){0.5, amplitude, frequency, level}, scale, "view.show=height");
    return (levels.most - levels.least) / (2 * 255 * amplitude);
}

/* A box leaves 0.3 of the fine stripes or more, and 0.91 of the coarse. */
static void fine_stripes_leave_no_moire_and_coarse_ones_stay_sharp(void **state) {
    (void)state;
    for (int i = 0; i < 2 * SCALE_COUNT; i++) {
        assert_between(response(0.74, SCALES[i / 2], i % 2), 0, 0.15);
        assert_between(response(0.23, SCALES[i / 2], i % 2), 0.96, 1.05);
    }
}

static void light_is_averaged_as_light_and_a_debug_view_as_data(void **state) {
    (void)state;
    const Stripes black_and_white = {0.5, 0.5, 1, false};
    assert_near(downsample(black_and_white, 2, "").mean, 255 * sqrt(0.5), 1);
    assert_near(downsample(black_and_white, 2, "view.show=foam").mean, 255 * 0.5, 1);
}

static void dither_comes_after_the_average(void **state) {
    (void)state;
    const Stripes between_steps = {.middle = 403.0 / 1023};
    for (int i = 0; i < SCALE_COUNT; i++) {
        Levels levels = downsample(between_steps, SCALES[i], "");
        assert_near(levels.mean, 255 * between_steps.middle, 0.05);
        assert_near(levels.most - levels.least, 1, 0);
        levels = downsample(between_steps, SCALES[i], "view.show=height");
        assert_near(levels.most - levels.least, 0, 0);
    }
}

static Snapshot shoot(const Scene *scene, double scale) {
    Sea sea = sea_of(scene);
    Frame frame = frame_default(scene, &sea, QUALITY_HIGH);
    frame_fix_scale(&frame, scale);
    return snapshot_frame(&frame);
}

static void more_samples_come_closer_to_the_true_picture(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"view.show=shaded", "view.show=normal"};
    for (int i = 0; i < 2; i++) {
        Scene scene = scene_with("fold", VIEWS[i]);
        Snapshot one = shoot(&scene, 1), more = shoot(&scene, 2), most = shoot(&scene, 4);
        assert_between(snapshot_difference(&more, &most), 0.01, 0.6 * snapshot_difference(&one, &most));
    }
}

static double mean_light(const Snapshot *shot) {
    double sum = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += pow(shot->pixels[y][x][GREEN] / 255.0, 2.2);
    return sum / SNAPSHOT_PIXELS;
}

static void ultra_is_as_bright_as_high(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "");
    Snapshot high = snapshot(&scene, QUALITY_HIGH), ultra = snapshot(&scene, QUALITY_ULTRA);
    assert_near(mean_light(&ultra) / mean_light(&high), 1, 0.05);
}

/* The mean distance of the moon's bloom from the middle of the picture, in pixels. */
static double bloom_radius(double scale) {
    Scene scene = scene_with("moonlight", "sky.clouds=0 camera.fov=20 picture.exposure=2 picture.bloom=0");
    scene.camera_yaw = scene.moon_azimuth;
    scene.camera_pitch = scene.moon_elevation;
    Snapshot plain = shoot(&scene, scale);
    scene_apply(&scene, "picture.bloom=4");
    Snapshot glowing = shoot(&scene, scale);
    double sum = 0, moment = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) {
            int glow = glowing.pixels[y][x][GREEN] - plain.pixels[y][x][GREEN];
            sum += glow;
            moment += glow * hypot(x - SNAPSHOT_WIDTH / 2.0, y - SNAPSHOT_HEIGHT / 2.0);
        }
    assert_true(sum > 1000);
    return moment / sum;
}

static void bloom_is_as_wide_at_any_scale(void **state) {
    (void)state;
    double radius = bloom_radius(1);
    assert_near(bloom_radius(0.5) / radius, 1, 0.1);
    assert_near(bloom_radius(3) / radius, 1, 0.1);
}

/* The light that a setting adds, at this scale over that at 1. */
static double added_light_ratio(const char *name, const char *without, const char *with, double scale) {
    Scene plain = scene_with(name, without), marked = plain;
    scene_apply(&marked, with);
    Snapshot shots[] = {shoot(&marked, scale), shoot(&plain, scale), shoot(&marked, 1), shoot(&plain, 1)};
    return (mean_light(&shots[0]) - mean_light(&shots[1])) / (mean_light(&shots[2]) - mean_light(&shots[3]));
}

static void wires_are_as_strong_at_any_scale(void **state) {
    (void)state;
    assert_near(added_light_ratio("lesson", "grid.resolution=3 sea.model=sine view.show=foam",
                                  "view.wireframe=overlay", 3),
                1, 0.25);
}

static void rain_is_as_strong_at_any_scale(void **state) {
    (void)state;
    assert_near(added_light_ratio("storm", "camera.pitch=50 weather.rain=0", "weather.rain=1", 3), 1, 0.2);
}

static void the_cross_section_is_as_strong_at_any_scale(void **state) {
    (void)state;
    /* At this small size, the soft edges of its short strokes pile up more at scale 1. */
    assert_between(added_light_ratio("ocean", "view.show=foam", "view.profile=on", 3), 0.5, 1.2);
}

/* How far the brightest star stands out of a clear night sky. */
static double starlight(double scale) {
    Scene scene = scene_with("moonlight", "sky.clouds=0 camera.pitch=90 camera.fov=20");
    Snapshot shot = shoot(&scene, scale);
    int brightest = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) brightest = (int)fmax(brightest, shot.pixels[y][x][RED]);
    return brightest - snapshot_mean(&shot, RED);
}

static void stars_are_as_bright_at_any_scale(void **state) {
    (void)state;
    assert_near(starlight(4) / starlight(1), 1, 0.22);
}

static double fitted(int width, int height) {
    Error error;
    Frame frame = frame_default(NULL, NULL, QUALITY_ULTRA);
    assert_done(renderer_fit_scale(&frame, width, height, &error), error);
    assert_in_range(frame_pixels(&frame, width), width, target_max_side());
    return frame.scale;
}

static void the_scale_of_a_quality_is_lowered_to_fit(void **state) {
    (void)state;
    assert_near(fitted(3840, 2160), 1.5, 0);
    assert_near(fitted(8192, 8192), 1, 0);
    assert_near(fitted(6000, 6000), 1.36, 0);
    assert_near(fitted(target_max_side() * 4 / 5, 10), 1.25, 0.011);
}

static void a_scale_gives_the_pixels_that_it_says(void **state) {
    (void)state;
    for (int percent = 10; percent <= 400; percent++)
        assert_int_equal(frame_pixels(&(Frame){.scale = percent / 100.0}, 100), percent);
    assert_int_equal(frame_pixels(&(Frame){.scale = 0.1}, 1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fine_stripes_leave_no_moire_and_coarse_ones_stay_sharp),
        cmocka_unit_test(light_is_averaged_as_light_and_a_debug_view_as_data),
        cmocka_unit_test(dither_comes_after_the_average),
        cmocka_unit_test(more_samples_come_closer_to_the_true_picture),
        cmocka_unit_test(ultra_is_as_bright_as_high),
        cmocka_unit_test(bloom_is_as_wide_at_any_scale),
        cmocka_unit_test(wires_are_as_strong_at_any_scale),
        cmocka_unit_test(rain_is_as_strong_at_any_scale),
        cmocka_unit_test(the_cross_section_is_as_strong_at_any_scale),
        cmocka_unit_test(stars_are_as_bright_at_any_scale),
        cmocka_unit_test(the_scale_of_a_quality_is_lowered_to_fit),
        cmocka_unit_test(a_scale_gives_the_pixels_that_it_says),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}

#include "support/snapshot.h"

#include "gpu/shaders.h"
#include "gpu/texture.h"
#include "platform/context.h"
#include "render/passes.h"
#include "scene/camera.h"
#include "scenery/simulation/simulation.h"
#include "support/scratch.h"
#include "support/seas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Headless *context;
static Renderer *renderer;
static Simulation *simulation;
enum { MAX_SAMPLES = 4 };                                              /* drawn to a pixel, by any quality */
static float light[MAX_SAMPLES * SNAPSHOT_PIXELS * SNAPSHOT_CHANNELS]; /* bottom row first */

int snapshot_start(void **state) {
    (void)state;
    Error error;
    context = headless_create(&error);
    simulation = context ? simulation_create(&error) : NULL;
    renderer = simulation ? renderer_create(NULL, &error) : NULL;
    if (!renderer) print_error("%s\n", error.text);
    return !renderer;
}

int snapshot_stop(void **state) {
    (void)state;
    renderer_destroy(renderer);
    simulation_destroy(simulation);
    headless_destroy(context);
    return 0;
}

Renderer *snapshot_renderer(void) {
    return renderer;
}

/* The tone curve hides a NaN, so this reads the light that went into it. */
static void assert_light_is_finite(const Frame *frame) {
    GLint width, height;
    texture_bind(renderer->hdr.colour, 0);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    assert_int_equal(width, frame_pixels(frame, SNAPSHOT_WIDTH));
    assert_int_equal(height, frame_pixels(frame, SNAPSHOT_HEIGHT));
    assert_in_range(width * height, 1, MAX_SAMPLES * SNAPSHOT_PIXELS);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_FLOAT, light);
    for (int i = 0; i < width * height * SNAPSHOT_CHANNELS; i++)
        if (!isfinite(light[i]))
            fail_msg("light of %g in column %d, %d rows up", light[i], i / SNAPSHOT_CHANNELS % width,
                     i / SNAPSHOT_CHANNELS / width);
}

Snapshot snapshot_frame(const Frame *frame) {
    Error error;
    Target target = {0};
    Snapshot shot = {0};
    assert_done(
        target_ensure(&target, (TargetDesc){SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT, .format = GL_RGBA8}, &error) &&
            renderer_draw(renderer, frame, &target, &error),
        error);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        glReadPixels(0, SNAPSHOT_HEIGHT - 1 - y, SNAPSHOT_WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE, shot.pixels[y]);
    target_destroy(&target);
    return shot;
}

Snapshot snapshot_world(const Scene *scene, const World *world, Quality quality) {
    Sea sea = sea_of(scene);
    Frame frame = frame_default(scene, &sea, quality);
    frame.world = world;
    Snapshot shot = snapshot_frame(&frame);
    if (scene_is_shaded(scene)) assert_light_is_finite(&frame);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return shot;
}

Snapshot snapshot(const Scene *scene, Quality quality) {
    Sea sea = sea_of(scene);
    simulation_clear(simulation);
    return snapshot_world(scene, simulation_seek(simulation, scene, &sea), quality);
}

double snapshot_light(int x, int y, int channel) {
    return light[((SNAPSHOT_HEIGHT - 1 - y) * SNAPSHOT_WIDTH + x) * SNAPSHOT_CHANNELS + channel];
}

void snapshot_ray(const Scene *scene, int x, int y, double ray[3]) {
    CameraAxes axes = camera_axes(scene);
    double pixel = 2 * tan(scene->camera_fov * SWELL_DEGREE / 2) / SNAPSHOT_HEIGHT;
    double right = pixel * (x - (SNAPSHOT_WIDTH - 1) / 2.0), up = pixel * ((SNAPSHOT_HEIGHT - 1) / 2.0 - y);
    for (int i = 0; i < 3; i++)
        ray[i] = (axes.forward[i] + right * axes.right[i] + up * axes.up[i]) / hypot(1, hypot(right, up));
}

void snapshot_normal(const Snapshot *shot, int x, int y, double normal[3]) {
    for (int i = 0; i < 3; i++) normal[i] = 2 * shot->pixels[y][x][i] / 255.0 - 1;
}

double snapshot_mean(const Snapshot *shot, int channel) {
    double sum = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += shot->pixels[y][x][channel];
    return sum / SNAPSHOT_PIXELS;
}

/* In the channel that differs most. */
static int pixel_difference(const Snapshot *a, const Snapshot *b, int x, int y) {
    int most = 0;
    for (int c = 0; c < SNAPSHOT_CHANNELS; c++) {
        int difference = abs(a->pixels[y][x][c] - b->pixels[y][x][c]);
        if (difference > most) most = difference;
    }
    return most;
}

double snapshot_rows_difference(const Snapshot *a, const Snapshot *b, int top, int rows) {
    double sum = 0;
    for (int y = top; y < top + rows; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) sum += pixel_difference(a, b, x, y);
    return sum / (rows * SNAPSHOT_WIDTH);
}

double snapshot_difference(const Snapshot *a, const Snapshot *b) {
    return snapshot_rows_difference(a, b, 0, SNAPSHOT_HEIGHT);
}

int snapshot_changed_pixels(const Snapshot *a, const Snapshot *b, int steps) {
    int changed = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        for (int x = 0; x < SNAPSHOT_WIDTH; x++) changed += pixel_difference(a, b, x, y) > steps;
    return changed;
}

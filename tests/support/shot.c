#include "support/shot.h"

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
static float light[SHOT_PIXELS * SHOT_CHANNELS]; /* bottom row first */

int shot_start(void **state) {
    (void)state;
    Error error;
    context = headless_create(&error);
    simulation = context ? simulation_create(&error) : NULL;
    renderer = simulation ? renderer_create(NULL, &error) : NULL;
    if (!renderer) print_error("%s\n", error.text);
    return !renderer;
}

int shot_stop(void **state) {
    (void)state;
    renderer_destroy(renderer);
    simulation_destroy(simulation);
    headless_destroy(context);
    return 0;
}

Renderer *shot_renderer(void) {
    return renderer;
}

/* The tone curve hides a NaN, so this reads the light that went into it. */
static void assert_light_is_finite(const Frame *frame) {
    GLint width, height;
    texture_bind(renderer->light.colour, 0);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    assert_int_equal(width, frame_pixels(frame, SHOT_WIDTH));
    assert_int_equal(height, frame_pixels(frame, SHOT_HEIGHT));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_FLOAT, light);
    for (int i = 0; i < width * height * SHOT_CHANNELS; i++)
        if (!isfinite(light[i]))
            fail_msg("light of %g in column %d, %d rows up", light[i], i / SHOT_CHANNELS % width,
                     i / SHOT_CHANNELS / width);
}

Shot shoot_frame(const Frame *frame) {
    Error error;
    Target target = {0};
    Shot shot = {0};
    assert_done(target_shape(&target, (TargetShape){SHOT_WIDTH, SHOT_HEIGHT, .format = GL_RGBA8}, &error) &&
                    renderer_draw(renderer, frame, &target, &error),
                error);
    for (int y = 0; y < SHOT_HEIGHT; y++)
        glReadPixels(0, SHOT_HEIGHT - 1 - y, SHOT_WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE, shot.pixels[y]);
    target_destroy(&target);
    return shot;
}

Shot shoot_world(const Scene *scene, const World *world, Quality quality) {
    Sea sea = sea_of(scene);
    Frame frame = frame_default(scene, &sea, quality);
    frame.world = world;
    Shot shot = shoot_frame(&frame);
    if (scene->view_show == SHOW_SHADED && scene->view_wireframe != WIREFRAME_ONLY)
        assert_light_is_finite(&frame);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return shot;
}

Shot shoot(const Scene *scene, Quality quality) {
    Sea sea = sea_of(scene);
    simulation_clear(simulation);
    return shoot_world(scene, simulation_seek(simulation, scene, &sea), quality);
}

double shot_light(int x, int y, int channel) {
    return light[((SHOT_HEIGHT - 1 - y) * SHOT_WIDTH + x) * SHOT_CHANNELS + channel];
}

void shot_ray(const Scene *scene, int x, int y, double ray[3]) {
    CameraAxes axes = camera_axes(scene);
    double pixel = 2 * tan(scene->camera_fov * SWELL_DEGREE / 2) / SHOT_HEIGHT;
    double right = pixel * (x - (SHOT_WIDTH - 1) / 2.0), up = pixel * ((SHOT_HEIGHT - 1) / 2.0 - y);
    for (int i = 0; i < 3; i++)
        ray[i] = (axes.forward[i] + right * axes.right[i] + up * axes.up[i]) / hypot(1, hypot(right, up));
}

void shot_normal(const Shot *shot, int x, int y, double normal[3]) {
    for (int i = 0; i < 3; i++) normal[i] = 2 * shot->pixels[y][x][i] / 255.0 - 1;
}

double shot_mean(const Shot *shot, int channel) {
    double sum = 0;
    for (int y = 0; y < SHOT_HEIGHT; y++)
        for (int x = 0; x < SHOT_WIDTH; x++) sum += shot->pixels[y][x][channel];
    return sum / SHOT_PIXELS;
}

/* In the channel that differs most. */
static int pixel_difference(const Shot *a, const Shot *b, int x, int y) {
    int most = 0;
    for (int c = 0; c < SHOT_CHANNELS; c++) {
        int difference = abs(a->pixels[y][x][c] - b->pixels[y][x][c]);
        if (difference > most) most = difference;
    }
    return most;
}

double shot_rows_difference(const Shot *a, const Shot *b, int top, int rows) {
    double sum = 0;
    for (int y = top; y < top + rows; y++)
        for (int x = 0; x < SHOT_WIDTH; x++) sum += pixel_difference(a, b, x, y);
    return sum / (rows * SHOT_WIDTH);
}

double shot_difference(const Shot *a, const Shot *b) {
    return shot_rows_difference(a, b, 0, SHOT_HEIGHT);
}

int shot_changed_pixels(const Shot *a, const Shot *b, int steps) {
    int changed = 0;
    for (int y = 0; y < SHOT_HEIGHT; y++)
        for (int x = 0; x < SHOT_WIDTH; x++) changed += pixel_difference(a, b, x, y) > steps;
    return changed;
}

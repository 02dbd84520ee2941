/* Small pictures drawn in-process, and measures of them. All measures are in steps of 255. */
#pragma once

#include "render/renderer.h"

enum { SHOT_WIDTH = 160, SHOT_HEIGHT = 90, SHOT_PIXELS = SHOT_WIDTH * SHOT_HEIGHT };
enum { RED, GREEN, BLUE, SHOT_CHANNELS };

typedef struct {
    unsigned char pixels[SHOT_HEIGHT][SHOT_WIDTH][SHOT_CHANNELS]; /* top row first */
} Shot;

/* A group's set-up and tear-down: they own the context and the renderer. */
int shot_start(void **state);
int shot_stop(void **state);
Renderer *shot_renderer(void);

/* Fails the test on an OpenGL error, and on light that is NaN or infinite. */
Shot shoot(const Scene *scene, Quality quality);

/* The same, with this world, which may be NULL. */
Shot shoot_world(const Scene *scene, const World *world, Quality quality);

/* Any frame, with no checks. */
Shot shoot_frame(const Frame *frame);

/* The linear light of a pixel of the last shot, which must have been shaded and at high quality. */
double shot_light(int x, int y, int channel);

/* The unit vector from the camera through the middle of a pixel. */
void shot_ray(const Scene *scene, int x, int y, double ray[3]);

/* What a pixel of the `normal` view stands for. */
void shot_normal(const Shot *shot, int x, int y, double normal[3]);

double shot_mean(const Shot *shot, int channel);

/* The mean difference over `rows` rows from `top` down, and over all of them. */
double shot_rows_difference(const Shot *a, const Shot *b, int top, int rows);
double shot_difference(const Shot *a, const Shot *b);

/* How many pixels differ by more than `steps` in some channel. */
int shot_changed_pixels(const Shot *a, const Shot *b, int steps);

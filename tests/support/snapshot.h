/* Small pictures drawn in-process, and measures of them. All measures are in steps of 255. */
#pragma once

#include "render/renderer.h"

enum { SNAPSHOT_WIDTH = 160, SNAPSHOT_HEIGHT = 90, SNAPSHOT_PIXELS = SNAPSHOT_WIDTH * SNAPSHOT_HEIGHT };
enum { RED, GREEN, BLUE, SNAPSHOT_CHANNELS };

typedef struct {
    unsigned char pixels[SNAPSHOT_HEIGHT][SNAPSHOT_WIDTH][SNAPSHOT_CHANNELS]; /* top row first */
} Snapshot;

/* A group's set-up and tear-down: they own the context and the renderer. */
int snapshot_start(void **state);
int snapshot_stop(void **state);
Renderer *snapshot_renderer(void);

/* Fails the test on an OpenGL error, and on light that is NaN or infinite. */
Snapshot snapshot(const Scene *scene, Quality quality);

/* The same, with this world, which may be NULL. */
Snapshot snapshot_world(const Scene *scene, const World *world, Quality quality);

/* Any frame, with no checks. */
Snapshot snapshot_frame(const Frame *frame);

/* The linear light of a pixel of the last shot, which must have been shaded and at high quality. */
double snapshot_light(int x, int y, int channel);

/* The unit vector from the camera through the middle of a pixel. */
void snapshot_ray(const Scene *scene, int x, int y, double ray[3]);

/* What a pixel of the `normal` view stands for. */
void snapshot_normal(const Snapshot *shot, int x, int y, double normal[3]);

double snapshot_mean(const Snapshot *shot, int channel);

/* The mean difference over `rows` rows from `top` down, and over all of them. */
double snapshot_rows_difference(const Snapshot *a, const Snapshot *b, int top, int rows);
double snapshot_difference(const Snapshot *a, const Snapshot *b);

/* How many pixels differ by more than `steps` in some channel. */
int snapshot_changed_pixels(const Snapshot *a, const Snapshot *b, int steps);

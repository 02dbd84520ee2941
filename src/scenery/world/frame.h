/* All that a picture depends on, apart from its size. */
#pragma once

#include "scenery/world/world.h"

typedef struct {
    const Scene *scene; /* the time is its view_time */
    const Sea *sea;     /* the scene, resolved; or in the viewer on its way there */
    const World *world; /* what is on that sea at that time; may be NULL */
    Quality quality;
    /* A factor on the pixels that the quality draws, which are stretched over the target. Above 0. */
    double picture_scale;
    /* From above 0 to 1. Thins an endless grid whose resolution is auto, and no other. */
    double grid_scale;
    /* One of many in a window, which may lag behind an edit in order to come on time. */
    bool live;
    WaterRing rings[MOST_RINGS];
    int ring_count;
} Frame;

/* A frame with nothing scaled down. */
Frame frame_default(const Scene *scene, const Sea *sea, Quality quality);

/* How many pixels are drawn along a side of the target: all at high, seven tenths at medium and half at
 * low, times picture_scale. */
int frame_pixels(const Frame *frame, int target_pixels);

/* Cells per side of the patch or of each ring, with `auto` resolved. */
int frame_resolution(const Frame *frame);

/* Grid points per shortest wave: on a patch, or on the finest ring. Under four, waves lose their shape.
 * INFINITY when there are no waves. */
double frame_points_per_wave(const Frame *frame);

/* What the water needs of the frame, for a picture of so many pixels. The effects of objects are left out. */
WaterInputs frame_water(const Frame *frame, int width, int height);

/* Whether there is a ship, a barrel or a bolt to draw. */
bool frame_has_objects(const Frame *frame);

bool frame_has_creatures(const Frame *frame);

/* Of lightning: 1 as it strikes, and 0 when there is none. */
float frame_flash(const Frame *frame);

/* Whether objects, splashes or rain mark the water. */
bool frame_marks_water(const Frame *frame);

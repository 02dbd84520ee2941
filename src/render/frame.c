#include "render/frame.h"

#include "render/grid.h"

#include <math.h>

/* The same at every quality, as a patch's grid is something to study. */
enum { PATCH_CELLS = 160 };
static const double PIXEL_SCALE[] = {[QUALITY_LOW] = 0.5, [QUALITY_MEDIUM] = 0.7, [QUALITY_HIGH] = 1};
static const int RING_CELLS[] = {[QUALITY_LOW] = 56, [QUALITY_MEDIUM] = 80, [QUALITY_HIGH] = 152};

Frame frame_default(const Scene *scene, const Sea *sea, Quality quality) {
    return (Frame){.scene = scene, .sea = sea, .quality = quality, .picture_scale = 1, .grid_scale = 1};
}

int frame_pixels(const Frame *frame, int target_pixels) {
    return (int)ceil(target_pixels * frame->picture_scale * PIXEL_SCALE[frame->quality]);
}

int frame_resolution(const Frame *frame) {
    int cells = frame->scene->grid_resolution;
    if (frame->scene->grid_shape == GRID_PATCH) return cells == PARAM_UNSET ? PATCH_CELLS : cells;
    if (cells == PARAM_UNSET) cells = (int)(RING_CELLS[frame->quality] * frame->grid_scale);
    return cells < GRID_FEWEST_RING_CELLS ? GRID_FEWEST_RING_CELLS : cells;
}

double frame_points_per_wave(const Frame *frame) {
    return frame->sea->shortest > 0 ? frame->sea->shortest / grid_finest_cell(frame) : INFINITY;
}

bool frame_has_objects(const Frame *frame) {
    const World *world = frame->world;
    return world && (world->ship.present || world->barrel_count > 0 || world->bolt_count > 0);
}

bool frame_has_creatures(const Frame *frame) {
    return frame->world && (frame->world->shark_count > 0 || frame->world->serpent.present);
}

bool frame_marks_water(const Frame *frame) {
    return frame_has_objects(frame) || (frame->world && frame->world->splash_count > 0) ||
           frame->scene->weather_rain > 0;
}

#include "scenery/world/frame.h"

#include "scene/camera.h"
#include "scene/keyed_sea.h"
#include "water/grid.h"
#include "water/whitecaps.h"

#include <math.h>

/* The same at every quality, as a patch's grid is there to be studied. */
enum { PATCH_CELLS = 160 };
static const double PIXEL_SCALE[] = {
    [QUALITY_LOW] = 0.5, [QUALITY_MEDIUM] = 0.7, [QUALITY_HIGH] = 1, [QUALITY_ULTRA] = 1.5};
static const int RING_CELLS[] = {
    [QUALITY_LOW] = 56, [QUALITY_MEDIUM] = 80, [QUALITY_HIGH] = 272, [QUALITY_ULTRA] = 512};

const char *quality_name(Quality quality) {
    static const char *const NAMES[QUALITY_COUNT] = {"low", "medium", "high", "ultra"};
    return NAMES[quality];
}

Frame frame_default(const Scene *scene, const Sea *sea, Quality quality) {
    return (Frame){
        .scene = scene, .sea = sea, .quality = quality, .scale = PIXEL_SCALE[quality], .grid_scale = 1};
}

void frame_fix_scale(Frame *frame, double scale) {
    if (scale <= 0) return;
    frame->scale = scale;
    frame->fixed_scale = true;
}

int frame_pixels(const Frame *frame, int target_pixels) {
    const double rounding = 1e-6; /* 100 * 1.1 is a little over 110 */
    return (int)ceil(target_pixels * frame->scale - rounding);
}

static int ring_cells(const Frame *frame) {
    int fewest = frame->quality > QUALITY_LOW ? RING_CELLS[frame->quality - 1] : 0;
    return (int)fmax(RING_CELLS[frame->quality] * frame->grid_scale, fewest);
}

int frame_resolution(const Frame *frame) {
    int cells = frame->scene->grid_resolution;
    if (frame->scene->grid_shape == GRID_PATCH) return cells == PARAM_UNSET ? PATCH_CELLS : cells;
    if (cells == PARAM_UNSET) cells = ring_cells(frame);
    return cells < GRID_MIN_RESOLUTION ? GRID_MIN_RESOLUTION : cells;
}

static GridShape grid_of(const Frame *frame) {
    return (GridShape){frame->scene->grid_shape == GRID_PATCH ? frame->scene->grid_size : 0,
                       frame_resolution(frame)};
}

static void sea_at(Sea *sea, const void *scene, double time) {
    sea_resolve_at(sea, scene, time);
}

WaterInputs frame_water(const Frame *frame, int width, int height) {
    const double wall_depth = 0.07, profile_wall_depth = 0.16;
    const Scene *scene = frame->scene;
    View view = camera_view(scene, width, height);
    view.block.supersampling = (float)fmax(frame->scale, 1);
    WaterInputs in = {.sea = frame->sea,
                      .may_fade = sea_has_keys(scene),
                      .time = scene->view_time,
                      .view = view,
                      .material = sea_material(scene),
                      .grid = grid_of(frame),
                      .quality = frame->quality,
                      .live = frame->live,
                      .wireframe = (Wireframe)scene->view_wireframe,
                      .wall_depth = scene->view_profile ? profile_wall_depth : wall_depth,
                      .rings = frame->rings,
                      .ring_count = frame->ring_count};
    _Static_assert((int)WORLD_MAX_BARRELS < MAX_FLOATS, "room for every barrel and the camera");
    if (frame->buoy_radius > 0)
        in.floats[in.float_count++] = (WaterFloat){view.eye[0], view.eye[2], frame->buoy_radius};
    if (sea_changes_during(scene, in.time - WHITECAP_ERAS * WHITECAP_ERA_SECONDS,
                           in.time + WHITECAP_ERA_SECONDS)) {
        in.sea_at = sea_at;
        in.owner = scene;
    }
    for (int i = 0; frame->world && i < frame->world->barrel_count; i++) {
        const double *place = frame->world->barrels[i].pose.position;
        in.floats[in.float_count++] = (WaterFloat){place[0], place[2], 2 * BARREL_RADIUS};
    }
    return in;
}

double frame_points_per_wave(const Frame *frame) {
    return frame->sea->shortest > 0 ? frame->sea->shortest / grid_finest_cell(grid_of(frame), frame->sea)
                                    : INFINITY;
}

bool frame_has_objects(const Frame *frame) {
    const World *world = frame->world;
    return world && (world->ship.present || world->barrel_count > 0 || world->bolt_count > 0);
}

bool frame_has_creatures(const Frame *frame) {
    return frame->world && (frame->world->shark_count > 0 || frame->world->serpent.present);
}

float frame_flash(const Frame *frame) {
    return frame->world ? (float)frame->world->lightning.flash : 0;
}

bool frame_has_water_effects(const Frame *frame) {
    return frame_has_objects(frame) || (frame->world && frame->world->splash_count > 0) ||
           frame->scene->weather_rain > 0;
}

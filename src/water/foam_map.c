#include "water/foam_map.h"

#include "common/loop.h"
#include "gpu/blend.h"
#include "water/grid.h"

#include <cglm/util.h>
#include <math.h>

/* Texels along a side, for each pixel along a square picture's. */
static const double TEXELS_PER_PIXEL = 0.36, MIN_SIDE = 96, MAX_SIDE = 1024;
/* It ends this many camera heights away, which is a few pixels under the horizon. From the air it ends
 * sooner, where whitecaps are smaller than a pixel: so many of their sizes beyond so many heights. */
static const double END_HEIGHTS = 400, END_SIZES = 700, LEAST_END_HEIGHTS = 6;
static const double MIN_WIDENING = 0.02;
static const double DISTANT_SECONDS = 7;

static int side_of(const View *view) {
    return (int)fmin(fmax(TEXELS_PER_PIXEL * sqrt((double)view->block.width * view->block.height), MIN_SIDE),
                     MAX_SIDE);
}

/* Surf's shaders are slow to compile, so a window does not swap them when a drag raises the first whitecaps.
 */
bool foam_map_is_needed(const WaterInputs *in) {
    bool kept = in->live && in->sea->surface.bed.shape > SWELL_BED_FLAT;
    return in->material.has_foam && (in->sea->shading.whitecap_cover > 0 || in->may_fade || kept);
}

static double furthest_end(const WaterInputs *in) {
    double height = fabs(in->view.eye[1]), size = in->sea->shading.whitecap_size;
    return fmin(END_HEIGHTS * (height + size), LEAST_END_HEIGHTS * height + END_SIZES * size);
}

/* The part of the view that the waves fill, across and along the camera's heading. */
typedef struct {
    double corners[9][2];
    int count;
    double across;   /* the picture's half width along the horizon, one metre forward */
    bool is_endless; /* the horizon is in view */
} Footprint;

/* Its corners are where the view's four edges enter and leave the layer of the waves, and the eye if that is
 * in the layer or sees none of it. */
static Footprint footprint_of(const WaterInputs *in, const double heading[2]) {
    const ViewBlock *view = &in->view.block;
    double height = in->view.eye[1], bound = grid_height_bound(&in->sea->surface);
    Footprint footprint = {0};
    int rising = 0;
    for (int edge = 0; edge < 4; edge++) {
        double ray[3];
        for (int axis = 0; axis < 3; axis++)
            ray[axis] = view->forward[axis] + (edge & 1 ? view->right[axis] : -view->right[axis]) +
                        (edge & 2 ? view->up[axis] : -view->up[axis]);
        double across = ray[2] * heading[0] - ray[0] * heading[1],
               along = ray[0] * heading[0] + ray[2] * heading[1];
        footprint.across = fmax(footprint.across, fabs(across));
        rising += ray[1] > 0;
        for (int side = -1; side <= 1; side += 2) {
            double steps = (side * bound - height) / (ray[1] > 0 ? ray[1] : fmin(ray[1], -1e-9));
            if (steps < 0) continue;
            steps = fmin(steps, furthest_end(in) / fmax(fabs(along), 1e-9));
            double *corner = footprint.corners[footprint.count++];
            corner[0] = across * steps;
            corner[1] = along * steps;
        }
    }
    footprint.count += fabs(height) <= bound || footprint.count == 0;
    footprint.is_endless = rising > 0 && rising < 4;
    return footprint;
}

static void place_trapezoid(WaterBlock *block, const WaterInputs *in) {
    const ViewBlock *view = &in->view.block;
    const double heading[2] = {view->level_right[2], -view->level_right[0]};
    const Footprint footprint = footprint_of(in, heading);
    const double(*corners)[2] = footprint.corners;

    /* The waves carry water into view from the sides. */
    double margin = grid_sideways_bound(&in->sea->surface) + in->sea->shading.whitecap_size / 2;
    double widening =
        fmax(footprint.across * hypot((double)view->forward[0], view->forward[2]), MIN_WIDENING);
    double start = INFINITY, end = footprint.is_endless ? furthest_end(in) + margin : -INFINITY,
           half_width = 0;
    for (int i = 0; i < footprint.count; i++) {
        start = fmin(start, corners[i][1] - margin);
        end = fmax(end, corners[i][1] + margin);
    }
    for (int i = 0; i < footprint.count; i++)
        half_width = fmax(half_width, fabs(corners[i][0]) - widening * (corners[i][1] - margin - start));
    half_width += margin;

    for (size_t i = 0; i < 2; i++) {
        block->foam_map_heading[i] = (float)heading[i];
        block->foam_map_start[i] = (float)(view->eye[2 * i] + start * heading[i]);
    }
    block->foam_map_half_width = (float)half_width;
    block->foam_map_widening = (float)widening;
    block->foam_map_octaves = (float)log2(1 + widening * (end - start) / half_width);
    block->foam_map_covers_view = glm_clamp_zo((float)(2 - 2 * end / furthest_end(in)));
    block->foam_map_side = (float)side_of(&in->view);
}

static void place_distant_whitecaps(WaterBlock *block, const WaterInputs *in) {
    WhitecapSizes sizes = whitecap_sizes(in);
    for (int i = 0; i < WHITECAP_SIZES; i++) {
        double lasting = in->sea->shading.foam_lifetime / FOAM_LIFETIME;
        block->whitecap_covers[i] = (float)(lasting * sizes.found[i]);
        block->whitecap_excess += (float)(lasting * (sizes.cover[i] - sizes.found[i]));
        block->whitecap_reaches[i] = (float)sizes.reach[i];
    }
    block->whitecap_size = (float)in->sea->shading.whitecap_size;
    block->distant_origin[0] = (float)remainder(in->view.origin_x, DISTANT_REPEAT);
    block->distant_origin[1] = (float)remainder(in->view.origin_z, DISTANT_REPEAT);
    TimeSlots slots = loop_slots(in->sea->surface.loop, DISTANT_SECONDS);
    int64_t slot = (int64_t)floor(in->time / slots.seconds);
    block->distant_phase = loop_cycle(in->time, slots.seconds);
    block->distant_seed = (int)((loop_slot_seed(slots, slot) + in->sea->wind.seed) & INT32_MAX);
    block->distant_next_seed = (int)((loop_slot_seed(slots, slot + 1) + in->sea->wind.seed) & INT32_MAX);
}

void foam_map_place(WaterBlock *block, const WaterInputs *in) {
    place_trapezoid(block, in);
    place_distant_whitecaps(block, in);
}

bool foam_map_draw(FoamMap *foam, Shaders *shaders, const WaterInputs *in, Error *error) {
    int side = side_of(&in->view);
    if (!target_ensure(&foam->map, (TargetDesc){.width = side, .height = side, .format = GL_RGBA16F},
                       error) ||
        !shaders_use(shaders, "common/fullscreen.vert", "water/foam_map.frag", 0, error))
        return false;
    target_bind(&foam->map);
    mesh_draw_fullscreen(&foam->screen);

    glFlush(); /* the GPU draws that during the search */
    whitecaps_find(&foam->whitecaps, in);
    if (!mesh_grid(&foam->quad, 1, 1, error) ||
        !shaders_use(shaders, "water/whitecap.vert", "water/whitecap.frag", 0, error))
        return false;
    mesh_instances(&foam->quad, foam->whitecaps.list, foam->whitecaps.count,
                   sizeof(Whitecap) / sizeof(float[4]));
    blend_begin(BLEND_ADD);
    mesh_draw_grid(&foam->quad, foam->whitecaps.count);
    blend_end();
    shaders_bind_texture(shaders, "foam_map", foam->map.colour);
    return true;
}

void foam_map_destroy(FoamMap *foam) {
    target_destroy(&foam->map);
    mesh_destroy(&foam->screen);
    mesh_destroy(&foam->quad);
}

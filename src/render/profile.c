#include "render/profile.h"

#include "common/stroke.h"
#include "gpu/blend.h"
#include "scene/camera.h"

#include <math.h>
#include <stdlib.h>

enum {
    CURVE_STEPS = 480,
    COLUMNS = 10, /* of particles */
    ROWS = 3,
    ORBIT_STEPS = 32,
    MOST_STROKES = CURVE_STEPS + COLUMNS * ROWS * (ORBIT_STEPS + 2)
};

/* Half a line's width, as a share of the picture's height; and its colour on the screen. */
typedef struct {
    float radius, colour[4];
} Pen;

static const Pen CURVE = {0.0022F, {1, 0.86F, 0.35F, 1}}, FOLDED = {0.0028F, {1, 0.1F, 0.08F, 1}};
static const Pen ORBIT = {0.0009F, {1, 1, 1, 0.45F}}, SPOKE = {0.0007F, {1, 1, 1, 0.3F}};
static const Pen PARTICLE = {0.0052F, {1, 1, 1, 1}};
static const float THINNEST = 0.5F; /* pixels, for half a width */

/* The rows of particles lie this share of the cut's length apart. */
static const double ROW_SPACING = 0.085;

typedef struct {
    const View *view;
    double start[2], run[2]; /* the cut, on the flat grid */
    double time;
    Stroke strokes[MOST_STROKES];
    int count;
} Sketch;

static void stroke(Sketch *sketch, const Pen *pen, const double from[3], const double to[3]) {
    Stroke *s = &sketch->strokes[sketch->count++];
    glm_vec3_copy(view_place(sketch->view, from).raw, s->from);
    glm_vec3_copy(view_place(sketch->view, to).raw, s->to);
    s->radius = fmaxf(pen->radius * sketch->view->block.height, THINNEST);
    for (int i = 0; i < 4; i++) s->colour[i] = pen->colour[i];
}

static void place_cut(Sketch *sketch, const Scene *scene) {
    double x = 0, z = scene->grid_size / 2, length = scene->grid_size, along[3] = {1, 0, 0};
    if (scene->grid_shape == GRID_ENDLESS) {
        camera_focus(scene, &x, &z);
        camera_direction(scene->camera_yaw + 90, 0, along);
        double distance = hypot(hypot(x - scene->camera_x, z - scene->camera_z), scene->camera_y);
        length = distance * sketch->view->block.pixel_angle * sketch->view->block.width;
    }
    sketch->run[0] = length * along[0];
    sketch->run[1] = length * along[2];
    sketch->start[0] = x - sketch->run[0] / 2;
    sketch->start[1] = z - sketch->run[1] / 2;
}

static SwellPoint particle(const Sketch *sketch, const SwellSea *sea, double part, double depth, double ago) {
    SwellPoint point = swell_carry(sea, sketch->start[0] + part * sketch->run[0],
                                   sketch->start[1] + part * sketch->run[1], sketch->time - ago);
    point.position[1] -= depth;
    return point;
}

static void draw_curve(Sketch *sketch, const SwellSea *sea) {
    SwellPoint last = particle(sketch, sea, 0, 0, 0);
    for (int i = 1; i <= CURVE_STEPS; i++) {
        SwellPoint next = particle(sketch, sea, (double)i / CURVE_STEPS, 0, 0);
        stroke(sketch, last.jacobian + next.jacobian < 0 ? &FOLDED : &CURVE, last.position, next.position);
        last = next;
    }
}

/* Each particle, with its path over the last `period` and a spoke to where it would rest. */
static void draw_row(Sketch *sketch, const SwellSea *surface, double depth, double period) {
    /* In deep water a wave's motion dies away as exp(-k depth). */
    SwellSea sea = *surface;
    for (int i = 0; i < sea.count; i++) {
        sea.waves[i].amplitude *= exp(-sea.waves[i].wavenumber * depth);
        sea.waves[i].horizontal_amplitude *= exp(-sea.waves[i].wavenumber * depth);
    }
    sea.noise *= exp(-SWELL_TAU / sea.noise_length * depth);

    for (int column = 0; column < COLUMNS; column++) {
        double part = (column + 0.5) / COLUMNS;
        const double rest[3] = {sketch->start[0] + part * sketch->run[0], -depth,
                                sketch->start[1] + part * sketch->run[1]};
        SwellPoint now = particle(sketch, &sea, part, depth, 0), last = now;
        for (int step = 1; step <= ORBIT_STEPS; step++) {
            SwellPoint next = particle(sketch, &sea, part, depth, period * step / ORBIT_STEPS);
            stroke(sketch, &ORBIT, last.position, next.position);
            last = next;
        }
        stroke(sketch, &SPOKE, rest, now.position);
        stroke(sketch, &PARTICLE, now.position, now.position);
    }
}

/* Of the highest wave that moves. */
static double orbit_period(const SwellSea *sea) {
    double omega = swell_omega(SWELL_TAU / sea->noise_length, INFINITY), highest = 0;
    for (int i = 0; i < sea->count; i++)
        if (sea->waves[i].amplitude > highest && sea->waves[i].omega > 0) {
            highest = sea->waves[i].amplitude;
            omega = sea->waves[i].omega;
        }
    return SWELL_TAU / omega;
}

bool profile_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    if (!shaders_use(shaders, "common/stroke.vert", "common/stroke.frag", 0, error)) return false;
    Sketch *sketch = calloc(1, sizeof *sketch);
    if (!sketch) return error_system(error, "out of memory for the profile");
    sketch->view = view;
    sketch->time = frame->scene->view_time;
    place_cut(sketch, frame->scene);

    const SwellSea *sea = &frame->sea->surface;
    draw_curve(sketch, sea);
    for (int row = 0; row < ROWS; row++)
        draw_row(sketch, sea, row * ROW_SPACING * hypot(sketch->run[0], sketch->run[1]), orbit_period(sea));

    blend_begin(BLEND_OVER);
    stroke_draw(strokes, sketch->strokes, sketch->count);
    blend_end();
    free(sketch);
    return true;
}

#include "render/cross_section.h"

#include "common/stroke.h"
#include "gpu/blend.h"
#include "scene/camera.h"

#include <cglm/vec3.h>
#include <math.h>
#include <stdlib.h>

enum {
    CURVE_STEPS = 480,
    COLUMNS = 10, /* of particles */
    ROWS = 3,
    ORBIT_STEPS = 32,
    MAX_STROKES = CURVE_STEPS + COLUMNS * ROWS * (ORBIT_STEPS + 2)
};

/* The radius is a fraction of the picture's height. */
typedef struct {
    float radius, colour[4];
} LineStyle;

static const LineStyle CURVE = {0.0022F, {1, 0.86F, 0.35F, 1}}, FOLDED = {0.0028F, {1, 0.1F, 0.08F, 1}};
static const LineStyle ORBIT = {0.0009F, {1, 1, 1, 0.45F}}, SPOKE = {0.0007F, {1, 1, 1, 0.3F}};
static const LineStyle PARTICLE = {0.0052F, {1, 1, 1, 1}};
static const float MIN_RADIUS = 0.5F; /* pixels */

/* As a fraction of the section's length. */
static const double ROW_SPACING = 0.085;

typedef struct {
    const View *view;
    double start[2], span[2]; /* the section, on the flat grid */
    double time;
    Stroke strokes[MAX_STROKES];
    int count;
} Profile;

static void stroke(Profile *profile, const LineStyle *style, const double from[3], const double to[3]) {
    Stroke *s = &profile->strokes[profile->count++];
    glm_vec3_copy(view_relative(profile->view, from).raw, s->from);
    glm_vec3_copy(view_relative(profile->view, to).raw, s->to);
    s->radius =
        fmaxf(style->radius * profile->view->block.height, MIN_RADIUS * profile->view->block.supersampling);
    for (int i = 0; i < 4; i++) s->colour[i] = style->colour[i];
}

static void place_section(Profile *profile, const Scene *scene) {
    double x = 0, z = scene->grid_size / 2, length = scene->grid_size, along[3] = {1, 0, 0};
    if (scene->grid_shape == GRID_ENDLESS) {
        camera_focus(scene, &x, &z);
        camera_direction(scene->camera_yaw + 90, 0, along);
        double distance = hypot(hypot(x - scene->camera_x, z - scene->camera_z), scene->camera_y);
        length = distance * profile->view->block.pixel_angle * profile->view->block.width;
    }
    profile->span[0] = length * along[0];
    profile->span[1] = length * along[2];
    profile->start[0] = x - profile->span[0] / 2;
    profile->start[1] = z - profile->span[1] / 2;
}

static SwellPoint particle(const Profile *profile, const SwellSea *sea, double t, double depth, double ago) {
    SwellPoint point = swell_carry(sea, profile->start[0] + t * profile->span[0],
                                   profile->start[1] + t * profile->span[1], profile->time - ago);
    point.position[1] -= depth;
    return point;
}

static void draw_curve(Profile *profile, const SwellSea *sea) {
    SwellPoint last = particle(profile, sea, 0, 0, 0);
    for (int i = 1; i <= CURVE_STEPS; i++) {
        SwellPoint next = particle(profile, sea, (double)i / CURVE_STEPS, 0, 0);
        stroke(profile, last.jacobian + next.jacobian < 0 ? &FOLDED : &CURVE, last.position, next.position);
        last = next;
    }
}

/* Each particle, with its path over the last `period` and a spoke to where it would rest. */
static void draw_row(Profile *profile, const SwellSea *surface, double depth, double period) {
    /* In deep water, motion decays as exp(-k depth). */
    SwellSea sea = *surface;
    for (int i = 0; i < sea.count; i++) {
        sea.waves[i].amplitude *= exp(-sea.waves[i].wavenumber * depth);
        sea.waves[i].horizontal_amplitude *= exp(-sea.waves[i].wavenumber * depth);
    }
    sea.noise *= exp(-SWELL_TAU / sea.noise_length * depth);

    for (int column = 0; column < COLUMNS; column++) {
        double t = (column + 0.5) / COLUMNS;
        const double rest[3] = {profile->start[0] + t * profile->span[0], -depth,
                                profile->start[1] + t * profile->span[1]};
        SwellPoint now = particle(profile, &sea, t, depth, 0), last = now;
        for (int step = 1; step <= ORBIT_STEPS; step++) {
            SwellPoint next = particle(profile, &sea, t, depth, period * step / ORBIT_STEPS);
            stroke(profile, &ORBIT, last.position, next.position);
            last = next;
        }
        stroke(profile, &SPOKE, rest, now.position);
        stroke(profile, &PARTICLE, now.position, now.position);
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

bool cross_section_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    if (!shaders_use(shaders, "common/stroke.vert", "common/stroke.frag", 0, error)) return false;
    Profile *profile = calloc(1, sizeof *profile);
    if (!profile) return error_system(error, "out of memory for the profile");
    profile->view = view;
    profile->time = frame->scene->view_time;
    place_section(profile, frame->scene);

    const SwellSea *sea = &frame->sea->surface;
    draw_curve(profile, sea);
    for (int row = 0; row < ROWS; row++)
        draw_row(profile, sea, row * ROW_SPACING * hypot(profile->span[0], profile->span[1]),
                 orbit_period(sea));

    blend_begin(BLEND_OVER);
    stroke_draw(strokes, profile->strokes, profile->count);
    blend_end();
    free(profile);
    return true;
}

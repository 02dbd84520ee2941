#include "scenery/ship/objects_block.h"

#include <cglm/mat4.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/vec4.h>
#include <cglm/util.h>
#include <cglm/vec3.h>
#include <cglm/vec4.h>
#include <string.h>

_Static_assert(MAX_FOAM_PATCHES == WORLD_MAX_SPLASHES + WORLD_MAX_BARRELS, "a patch for each");

/* m. Further off, a ship is under a pixel, and beyond the precision of floats. */
static const double FARTHEST_SHIP = 3e4;
static const double GALE = 18, MIN_WIND = 0.45; /* m/s; the sails always flutter a little */
/* The wave height and the speed at which the hull's foam saturates. */
static const double FULL_FOAM_HEIGHT = 4, FULL_FOAM_SPEED = 4, MIN_FOAM = 0.08;
/* A splash leaves foam that spreads to this many of its radii; a barrel has a patch of this many metres. */
static const double SPREAD_SECONDS = 0.5, SPLASH_DENSITY = 0.85, PATCH_MARGIN = 1.5;
static const double BARREL_PATCH = 1.25, BARREL_DENSITY = 0.35;
/* The lantern's scale in full daylight, which makes up for the exposure. */
static const double FLAME_BY_DAY = 0.012, DUSK_ELEVATION = 8;

mat4s objects_transform(const WorldPose *pose, const View *view) {
    return (mat4s){.col = {glms_vec4(to_vec3(pose->forward), 0), glms_vec4(to_vec3(pose->up), 0),
                           glms_vec4(to_vec3(pose->right), 0),
                           glms_vec4(view_relative(view, pose->position), 1)}};
}

static void add_patch(ObjectsBlock *block, const View *view, const double position[3], double radius,
                      double density) {
    if (radius <= 0) return;
    vec3s at = view_relative(view, position);
    glm_vec4_ucopy((vec4){at.x, at.z, (float)(1 / radius), (float)density},
                   block->patches[block->patch_count++]);
}

static void add_ship(ObjectsBlock *block, const Frame *frame, const View *view) {
    const WorldShip *ship = &frame->world->ship;
    const double *place = ship->pose.position;
    if (!ship->present || hypot(place[0] - view->origin_x, place[2] - view->origin_z) > FARTHEST_SHIP) return;
    const Scene *scene = frame->scene;
    double daylight = glm_clamp_zo((float)(scene->sun_elevation / DUSK_ELEVATION)) *
                      (1 - fmax(pow(scene->sky_clouds, 4), scene->sky_storm));

    block->ship = true;
    mat4s transform = objects_transform(&ship->pose, view);
    memcpy(block->world_from_ship, transform.raw, sizeof block->world_from_ship);
    glm_vec3_copy(glms_mat4_mulv3(transform, SHIP_LANTERN, 1).raw, block->lantern);
    block->flame = (float)(ship->lantern * pow(FLAME_BY_DAY, daylight));
    block->heading[0] = (float)cos(ship->heading);
    block->heading[1] = (float)sin(ship->heading);
    block->speed = (float)ship->speed;
    block->foam_strength =
        (float)fmin(MIN_FOAM + frame->sea->height / FULL_FOAM_HEIGHT + ship->speed / FULL_FOAM_SPEED, 1);
    /* The cloth flutters at whole numbers of radians a second. */
    block->flutter_time = (float)fmod(scene->view_time, 2 * GLM_PI);
    block->wind_strength = (float)fmin(MIN_WIND + (1 - MIN_WIND) * frame->sea->wind_speed / GALE, 1);
}

ObjectsBlock objects_block(const Frame *frame, const View *view) {
    ObjectsBlock block = {.world_from_ship = GLM_MAT4_IDENTITY_INIT};
    const World *world = frame->world;
    if (!world) return block;
    add_ship(&block, frame, view);
    for (const WorldSplash *splash = world->splashes; splash < world->splashes + world->splash_count;
         splash++) {
        double spread = 1 - exp(-splash->age / SPREAD_SECONDS) / 2,
               remaining = 1 - splash->age / SPLASH_SECONDS;
        add_patch(&block, view, splash->position, PATCH_MARGIN * splash->radius * spread,
                  SPLASH_DENSITY * remaining * remaining);
    }
    for (int i = 0; i < world->barrel_count; i++)
        add_patch(&block, view, world->barrels[i].pose.position, BARREL_PATCH, BARREL_DENSITY);
    return block;
}

/* From the eye to the far side of a circle on the water. */
static double far_side(const View *view, double x, double z, double radius) {
    return hypot(hypot(x - view->block.eye[0], z - view->block.eye[2]) + radius, view->block.eye[1]);
}

double objects_effects_range(const ObjectsBlock *block, const View *view) {
    const double wake_spread = 0.5; /* its half width over its length, with room to spare */
    double range = 0;
    if (block->ship) {
        const float *place = block->world_from_ship[3];
        double wake = SHIP_WAKE_SECONDS * block->speed;
        range = fmax(far_side(view, place[0], place[2], SHIP_EFFECTS_RADIUS),
                     far_side(view, place[0] - wake * block->heading[0], place[2] - wake * block->heading[1],
                              wake_spread * wake));
    }
    for (int i = 0; i < block->patch_count; i++)
        range =
            fmax(range, far_side(view, block->patches[i][0], block->patches[i][1], 1 / block->patches[i][2]));
    return range;
}

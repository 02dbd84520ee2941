#include "scenery/ship/pick.h"

#include "scenery/world/pose.h"

#include <math.h>

static const double FARTHEST = 250; /* m */
/* Round a creature's axis, in metres. */
static const double PICK_RADIUS = 1.9, SHARK_HIT_RADIUS = 1.15, SERPENT_HIT_RADIUS = SERPENT_RADIUS + 0.35;
/* How far past the water's surface a creature can be picked. */
static const double PICK_DEPTH = 6;
static const double NECK_POINTS = 6; /* of the serpent's spine */
/* The crossbow aims at a shark's back, since a bolt for its middle would meet the sea first. */
static const double SHARK_BACK = 0.6 * SHARK_FIN_HEIGHT;

/* From a point to the ray; INFINITY if the point is behind the eye or beyond `range`. */
static double ray_distance(const double eye[3], const double direction[3], double range,
                           const double point[3]) {
    double nearest[3];
    vector_muladd(point, -1, eye, nearest);
    double along = vector_dot(nearest, direction);
    vector_muladd(eye, along, direction, nearest);
    return along > 0 && along < range ? vector_distance(nearest, point) : INFINITY;
}

Pick pick_along(const World *world, const SeaState *state, const Ray *ray) {
    const double *eye = ray->eye, scale = sqrt(vector_dot(ray->direction, ray->direction));
    double sea = scale * ray_hit_water(ray, &state->scene, &state->surface, world->time);
    if (sea == 0 || sea > FARTHEST) sea = FARTHEST;
    double direction[3] = {0}, point[3], best = PICK_RADIUS;
    vector_muladd(direction, 1 / scale, ray->direction, direction);
    Pick pick = {0};
    vector_muladd(eye, sea, direction, pick.position);

    for (const WorldShark *shark = world->sharks; shark < world->sharks + world->shark_count; shark++)
        for (int part = -1; part <= 1; part++) {
            pose_point(&shark->pose, part * SHARK_LENGTH / 3, 0, 0, point);
            double miss = ray_distance(eye, direction, sea + PICK_DEPTH, point);
            if (miss >= best) continue;
            best = miss;
            pose_point(&shark->pose, 0, SHARK_BACK * (1 - shark->leap), 0, pick.position);
            vector_copy(shark->velocity, pick.velocity);
        }
    for (int i = 0; world->serpent.present && i < WORLD_SPINE_POINTS; i++) {
        double miss = ray_distance(eye, direction, sea + PICK_DEPTH, world->serpent.spine[i]);
        if (miss >= best) continue;
        best = miss;
        vector_copy(world->serpent.spine[i], pick.position);
        /* Only the head is worth leading: the body slides through its own humps. */
        vector_muladd((const double[3]){0}, exp(-i / NECK_POINTS), world->serpent.velocity, pick.velocity);
    }
    return pick;
}

bool pick_touches_shark(const WorldShark *shark, const double point[3]) {
    const double half = SHARK_LENGTH / 2 - SHARK_HIT_RADIUS / 2;
    double nearest[3];
    vector_muladd(point, -1, shark->pose.position, nearest);
    double ahead = fmax(fmin(vector_dot(nearest, shark->pose.forward), half), -half);
    pose_point(&shark->pose, ahead, SHARK_BACK / 2, 0, nearest);
    return vector_distance(nearest, point) < SHARK_HIT_RADIUS;
}

bool pick_touches_serpent(const WorldSerpent *serpent, const double point[3]) {
    for (int i = 0; i < WORLD_SPINE_POINTS; i++)
        if (vector_distance(serpent->spine[i], point) < SERPENT_HIT_RADIUS) return true;
    return false;
}

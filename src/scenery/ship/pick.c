#include "scenery/ship/pick.h"

#include "scenery/world/pose.h"

#include <math.h>

static const double FARTHEST = 250; /* m: the crossbow aims at nothing beyond */
/* A ray that passes this near a creature's axis picks it, and a bolt that passes this near hits it. */
static const double PICK_REACH = 1.9, SHARK_REACH = 1.15, SERPENT_REACH = SERPENT_RADIUS + 0.35;
/* A creature can be picked through this much water. */
static const double SEEN_THROUGH = 6;
static const double NECK_POINTS = 6; /* of the serpent's spine */
/* The crossbow aims at a shark's back, since a bolt for its middle would meet the sea first. */
static const double SHARK_BACK = 0.6 * SHARK_FIN_HEIGHT;

/* How far the ray passes from a point; INFINITY if that is behind the eye or beyond `range`. */
static double miss_of(const double eye[3], const double direction[3], double range, const double point[3]) {
    double nearest[3];
    vector_add(point, -1, eye, nearest);
    double along = vector_dot(nearest, direction);
    vector_add(eye, along, direction, nearest);
    return along > 0 && along < range ? vector_distance(nearest, point) : INFINITY;
}

Pick pick_along(const World *world, const Waters *waters, const Sight *sight) {
    const double *eye = sight->eye, scale = sqrt(vector_dot(sight->way, sight->way));
    double sea = scale * sight_to_water(sight, &waters->scene, &waters->surface, world->time);
    if (sea == 0 || sea > FARTHEST) sea = FARTHEST;
    double direction[3] = {0}, point[3], least = PICK_REACH;
    vector_add(direction, 1 / scale, sight->way, direction);
    Pick pick = {0};
    vector_add(eye, sea, direction, pick.position);

    for (const WorldShark *shark = world->sharks; shark < world->sharks + world->shark_count; shark++)
        for (int part = -1; part <= 1; part++) {
            pose_point(&shark->pose, part * SHARK_LENGTH / 3, 0, 0, point);
            double miss = miss_of(eye, direction, sea + SEEN_THROUGH, point);
            if (miss >= least) continue;
            least = miss;
            pose_point(&shark->pose, 0, SHARK_BACK * (1 - shark->leap), 0, pick.position);
            vector_copy(shark->velocity, pick.velocity);
        }
    for (int i = 0; world->serpent.present && i < WORLD_SPINE_POINTS; i++) {
        double miss = miss_of(eye, direction, sea + SEEN_THROUGH, world->serpent.spine[i]);
        if (miss >= least) continue;
        least = miss;
        vector_copy(world->serpent.spine[i], pick.position);
        /* Only the head gets anywhere: the body slides through its own humps. */
        vector_add((const double[3]){0}, exp(-i / NECK_POINTS), world->serpent.velocity, pick.velocity);
    }
    return pick;
}

bool pick_touches_shark(const WorldShark *shark, const double point[3]) {
    const double half = SHARK_LENGTH / 2 - SHARK_REACH / 2;
    double nearest[3];
    vector_add(point, -1, shark->pose.position, nearest);
    double ahead = fmax(fmin(vector_dot(nearest, shark->pose.forward), half), -half);
    pose_point(&shark->pose, ahead, SHARK_BACK / 2, 0, nearest);
    return vector_distance(nearest, point) < SHARK_REACH;
}

bool pick_touches_serpent(const WorldSerpent *serpent, const double point[3]) {
    for (int i = 0; i < WORLD_SPINE_POINTS; i++)
        if (vector_distance(serpent->spine[i], point) < SERPENT_REACH) return true;
    return false;
}

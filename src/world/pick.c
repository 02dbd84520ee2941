#include "world/pick.h"

#include "world/pose.h"

#include <math.h>

enum { HALVINGS = 24 };

static const double FARTHEST = 250, STRIDE = 0.5; /* m along the ray */
/* A ray that passes this near a creature's axis picks it, and a bolt that passes this near hits it. */
static const double PICK_REACH = 1.9, SHARK_REACH = 1.15, SERPENT_REACH = SERPENT_RADIUS + 0.35;
/* A creature can be picked through this much water. */
static const double SEEN_THROUGH = 6;
/* The crossbow aims at a shark's back, since a bolt for its middle would meet the sea first. */
static const double SHARK_BACK = 0.6 * SHARK_FIN_HEIGHT;

static bool is_under(const Waters *waters, const double eye[3], const double direction[3], double distance,
                     double time) {
    double point[3];
    vector_add(eye, distance, direction, point);
    return point[1] < waters_height(&waters->surface, point, time);
}

static double distance_to_sea(const Waters *waters, const double eye[3], const double direction[3],
                              double time) {
    bool starts_under = is_under(waters, eye, direction, 0, time);
    double distance = 0, stride = STRIDE;
    while (distance < FARTHEST && is_under(waters, eye, direction, distance + stride, time) == starts_under)
        distance += stride;
    for (int i = 0; i < HALVINGS && distance < FARTHEST; i++) {
        stride /= 2;
        if (is_under(waters, eye, direction, distance + stride, time) == starts_under) distance += stride;
    }
    return distance;
}

/* How far the ray passes from a point; INFINITY if that is behind the eye or beyond `range`. */
static double miss_of(const double eye[3], const double direction[3], double range, const double point[3]) {
    double nearest[3];
    vector_add(point, -1, eye, nearest);
    double along = vector_dot(nearest, direction);
    vector_add(eye, along, direction, nearest);
    return along > 0 && along < range ? vector_distance(nearest, point) : INFINITY;
}

Pick pick_along(const World *world, const Waters *waters, const double eye[3], const double direction[3]) {
    Pick pick = {0};
    double sea = distance_to_sea(waters, eye, direction, world->time), least = PICK_REACH, point[3];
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
        vector_add((const double[3]){0}, exp(-i / 6.0), world->serpent.velocity, pick.velocity);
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

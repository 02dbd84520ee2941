#include "scenery/world/ride.h"

#include "common/loop.h"
#include "scene/mount.h"
#include "scenery/world/vector.h"

/* A buoy is too heavy to follow anything much quicker than this, in seconds. */
static const double BUOY_SECONDS = 0.15;

/* A cubic B-spline over the surface's height at fixed moments. It has no lag, and is smooth even where a
 * crest is sharp or folds. */
static double buoy_height(const SwellSea *surface, double x, double z, double time) {
    double step = loop_slots(surface->loop, BUOY_SECONDS).seconds, slot = floor(time / step);
    double t = time / step - slot, s = 1 - t, height = 0;
    const double weights[4] = {s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t * t * t};
    for (int i = 0; i < 4; i++) height += weights[i] / 6 * swell_height(surface, x, z, (slot + i - 1) * step);
    return isfinite(height) ? height : 0; /* beyond the range of queries */
}

static Mount mount_on(const WorldPose *pose) {
    Mount mount;
    vector_copy(pose->position, mount.position);
    vector_copy(pose->forward, mount.axes.forward);
    vector_copy(pose->up, mount.axes.up);
    vector_copy(pose->right, mount.axes.right);
    return mount;
}

Scene ride_in_world(const Scene *scene, const Sea *sea, const WorldShip *ship) {
    if (scene->camera_ride == RIDE_NONE) return *scene;
    Mount mount = mount_at_rest(scene);
    if (scene->camera_ride == RIDE_SHIP && ship && ship->present) {
        mount = mount_on(&ship->pose);
    } else {
        Scene calm = mount_to_world(scene, &mount);
        mount.position[1] = buoy_height(&sea->surface, calm.camera_x, calm.camera_z, scene->view_time);
    }
    return mount_to_world(scene, &mount);
}

double ride_buoy_radius(const Scene *scene, const Sea *sea) {
    const double spare = 0.5; /* m */
    if (scene->camera_ride != RIDE_WATER) return 0;
    return fmax(MAX_RELIEF * sea->height + spare - fabs(scene->camera_y), 0);
}

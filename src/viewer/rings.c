#include "viewer/rings.h"

#include "scenery/world/ray.h"
#include "scenery/world/vector.h"

#include <math.h>
#include <string.h>

/* A ring's wavelength over the frustum's height at its distance: 0.12 m at 3 m, in a 50 degree view. */
static const double SIZE_IN_VIEW = 0.043;
/* Below this sine of the view angle a ring is foreshortened, so it is enlarged by up to MAX_ENLARGEMENT. */
static const double FLAT_VIEW = 0.5, MAX_ENLARGEMENT = 2.5;

static double enlargement(const Ray *ray) {
    double slope = fabs(ray->direction[1]) / sqrt(vector_dot(ray->direction, ray->direction));
    return fmax(FLAT_VIEW / fmax(slope, FLAT_VIEW / MAX_ENLARGEMENT), 1);
}

static void drop_oldest(Rings *rings) {
    memmove(rings->rings, rings->rings + 1, --rings->count * sizeof rings->rings[0]);
}

bool rings_start(Rings *rings, const Pane *pane, double across, double up) {
    const Scene *scene = &pane->scene;
    const SwellSea *surface = &pane->frame.sea->surface;
    Ray ray = ray_from_camera(scene, (double)pane->width / pane->height, across, up);
    double distance = ray_hit_water(&ray, scene, surface, scene->view_time);
    if (distance == 0) return false;

    /* A ring moves with the water, so it is anchored at a rest position on the flat grid. */
    double point[3], rest[2], rise = tan(scene->camera_fov / 2 * SWELL_DEGREE);
    vector_muladd(ray.eye, distance, ray.direction, point);
    surface_rest_point(surface, point, scene->view_time, rest);
    if (rings->count == MAX_RINGS) drop_oldest(rings);
    rings->rings[rings->count++] = (WaterRing){
        .x = rest[0], .z = rest[1], .size = SIZE_IN_VIEW * 2 * rise * distance * enlargement(&ray)};
    return true;
}

void rings_advance(Rings *rings, double seconds) {
    for (int i = 0; i < rings->count; i++) rings->rings[i].age += seconds;
    while (rings->count > 0 && rings->rings[0].age >= RING_SECONDS) drop_oldest(rings);
}

void rings_show(const Rings *rings, Frame *frame) {
    memcpy(frame->rings, rings->rings, sizeof frame->rings);
    frame->ring_count = rings->count;
}

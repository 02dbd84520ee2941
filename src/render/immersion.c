#include "render/immersion.h"

#include "render/grid.h"

#include <math.h>

/* The eye is half in within this many near planes of the surface, plus this share of the significant height.
 */
static const double HALF_IN_NEAR_PLANES = 4, HALF_IN_HEIGHTS = 0.1;

Immersion immersion_of(const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    const SwellSea *sea = &frame->sea->surface;
    /* The drawn surface strays a little from the exact one, and the near plane has a size of its own. */
    double margin = HALF_IN_NEAR_PLANES * view->block.nearest + HALF_IN_HEIGHTS * frame->sea->height;
    bool off_patch = scene->grid_shape == GRID_PATCH &&
                     fmax(fabs(scene->camera_x), fabs(scene->camera_z)) > scene->grid_size / 2;
    if (off_patch || scene->camera_y > grid_vertical_reach(sea) + margin) return EYE_IN_AIR;

    double depth =
        swell_probe(sea, scene->camera_x, scene->camera_z, scene->view_time).position[1] - scene->camera_y;
    return depth > margin ? EYE_UNDER : depth > -margin ? EYE_HALF_IN : EYE_IN_AIR;
}

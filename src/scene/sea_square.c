#include "scene/sea_square.h"

#include "scene/camera.h"

enum { FOLD_SAMPLES = 40000 };

static const double SIDE_IN_WAVES = 8;

SeaSquare sea_square(const Scene *scene, const Sea *sea) {
    if (scene->grid_shape == GRID_PATCH) return (SeaSquare){.side = scene->grid_size};
    SeaSquare square = {.side = SIDE_IN_WAVES * sea->longest};
    camera_focus(scene, &square.x, &square.z);
    return square;
}

double sea_folded_share(const Scene *scene, const Sea *sea) {
    SeaSquare square = sea_square(scene, sea);
    return swell_folded_share(&sea->surface, square.x, square.z, square.side, scene->view_time, FOLD_SAMPLES);
}

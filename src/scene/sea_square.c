#include "scene/sea_square.h"

#include "scene/camera.h"

static const double SIDE_IN_WAVES = 8;

SeaSquare sea_square(const Scene *scene, const Sea *sea) {
    if (scene->grid_shape == GRID_PATCH) return (SeaSquare){.side = scene->grid_size};
    SeaSquare square = {.side = SIDE_IN_WAVES * sea->longest};
    camera_focus(scene, &square.x, &square.z);
    return square;
}

#include "scene/sample_area.h"

#include "scene/camera.h"

enum { FOLD_SAMPLES = 40000 };

static const double SIDE_IN_WAVES = 8;

SampleArea sea_sample_area(const Scene *scene, const Sea *sea) {
    if (scene->grid_shape == GRID_PATCH) return (SampleArea){.side = scene->grid_size};
    SampleArea square = {.side = SIDE_IN_WAVES * sea->longest};
    camera_focus(scene, &square.x, &square.z);
    return square;
}

double sea_folded_share(const Scene *scene, const Sea *sea) {
    SampleArea square = sea_sample_area(scene, sea);
    return swell_folded_share(&sea->surface, square.x, square.z, square.side, scene->view_time, FOLD_SAMPLES);
}

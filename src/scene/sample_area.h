/* The square of sea that statistics, such as the folded share, are sampled over. */
#pragma once

#include "scene/scene_sea.h"

typedef struct {
    double x, z; /* its centre on the flat grid */
    double side;
} SampleArea;

/* All of a patch; on an endless grid, a few of the longest waves round where the camera looks. */
SampleArea sea_sample_area(const Scene *scene, const Sea *sea);

/* The share of that square that is folded at the scene's time. */
double sea_folded_share(const Scene *scene, const Sea *sea);

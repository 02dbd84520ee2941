/* One cumulus cloud as a volume of density and light, in metres from the middle of its base: x to the
 * viewer's right, y up and z away. */
#pragma once

#include "bake/clouds_grid.h"

#include <stdint.h>

enum { CUMULUS_LEFT, CUMULUS_RIGHT, CUMULUS_ABOVE, CUMULUS_BEHIND, CUMULUS_FRONT, CUMULUS_LIGHTS };

typedef struct {
    float radius, height; /* m, roughly */
    float ragged;         /* 0 for a firm, growing cloud, to 1 for one that is falling apart */
    float texel;          /* m: a panorama texel's size at the cloud */
    float elevation;      /* radians, as seen by the viewer */
    uint32_t seed;
} CumulusPlan;

typedef struct {
    CumulusPlan plan;
    const CloudGrid *noise;
    float noise_origin[3];
    float low[3], high[3]; /* a box that holds it all */
    CloudGrid sdf;         /* of the broad shape; positive inside */
    CloudGrid direct;      /* forward-scattered light from each side */
    CloudGrid diffuse;     /* multiply scattered light from each side */
} Cumulus;

/* Shapes a cloud, which cumulus_illuminate then lights. Destroy it even if either fails. */
bool cumulus_create(Cumulus *cloud, CumulusPlan plan, const CloudGrid *noise);
bool cumulus_illuminate(Cumulus *cloud);
void cumulus_destroy(Cumulus *cloud);

/* Per metre, without detail finer than `footprint` metres. A step of `safe_step` from here skips no cloud. */
float cumulus_extinction(const Cumulus *cloud, const float at[3], float footprint, float *safe_step);

/* The fluence at a point, for unit irradiance from each side. */
void cumulus_light(const Cumulus *cloud, const float at[3], float light[CUMULUS_LIGHTS]);

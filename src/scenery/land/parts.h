/* The land's mesh on the GPU, and the choice of which parts of it to draw. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "scenery/land/mesh.h"

/* All zero is empty. */
typedef struct {
    Mesh mesh;
    LandPart *parts;
    int count;
} LandParts;

typedef struct {
    const View *view;
    vec3s centre;   /* of the bed, from the view's origin */
    float flip;     /* -1 in the mirror, otherwise 1 */
    float lowest;   /* parts wholly below this height are left out */
    float smallest; /* and so are those that look smaller than this, in radians */
} LandSight;

bool land_parts_upload(LandParts *parts, const LandMesh *mesh, Error *error);

/* Draws those of one material that are in sight, the nearest first; with NULL, all of them. */
void land_parts_draw(const LandParts *parts, LandMaterial material, const LandSight *sight);
void land_parts_destroy(LandParts *parts);

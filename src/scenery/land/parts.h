/* The land's mesh on the GPU, with culling and level of detail. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "scenery/land/mesh.h"

/* All zero is empty. */
typedef struct {
    Mesh mesh;
    LandPart *parts;
    int count;
} LandParts;

typedef struct {
    const View *view;
    vec3s centre;     /* of the bed, from the view's origin */
    float flip;       /* -1 in the mirror, otherwise 1 */
    float min_height; /* parts wholly below it are culled */
    float min_angle;  /* and so are those that look smaller, in radians */
    bool from_water;  /* the eye is in it, or half in */
} LandCulling;

/* As shaders_use, and gives the program the culling's flip, clip plane and FLAG_UNDERWATER. */
GLuint land_use_program(Shaders *shaders, const char *vertex, const char *fragment, unsigned flags,
                        const LandCulling *culling, Error *error);

bool land_parts_upload(LandParts *parts, const LandMesh *mesh, Error *error);

/* Draws the visible parts of one material, front to back. With NULL, draws all of them. */
void land_parts_draw(const LandParts *parts, LandMaterial material, const LandCulling *culling);
void land_parts_destroy(LandParts *parts);

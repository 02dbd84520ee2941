/* The finish: bloom, tone curve and grade, from linear light to the screen. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/target.h"
#include "scenery/world/frame.h"

enum { POST_BLOOM_LEVELS = 3 };

/* All zero is ready for use. */
typedef struct {
    Mesh screen;
    Target bloom[POST_BLOOM_LEVELS];
    Target shown; /* the finished picture, while that is smaller than the target */
} Post;

bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *light, Error *error);

/* Finishes `light` at its own size, and stretches that over `target` if need be. */
bool post_finish(Post *post, Shaders *shaders, const Frame *frame, const Target *light, const Target *target,
                 Error *error);
void post_destroy(Post *post);

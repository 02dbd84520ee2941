/* The finish: bloom, tone curve and grade, from linear light to the screen. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/target.h"
#include "render/frame.h"
#include "render/shaders.h"

enum { POST_BLOOM_LEVELS = 4 };

/* All zero is ready for use. */
typedef struct {
    Mesh screen;
    Target bloom[POST_BLOOM_LEVELS];
} Post;

bool post_bloom(Post *post, Shaders *shaders, const Target *light, Error *error);

/* Stretches `light` over `target` if their sizes differ. */
bool post_finish(Post *post, Shaders *shaders, Quality quality, const Target *light, const Target *target,
                 Error *error);
void post_destroy(Post *post);

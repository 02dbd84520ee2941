/* Post-processing: bloom, tone mapping, colour grading and upscaling. */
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
    Target graded; /* the input to upscaling */
} Post;

bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *hdr, Error *error);

/* Tone-maps `hdr` at its own size, and upscales that to `target` if they differ. */
bool post_finish(Post *post, Shaders *shaders, const Frame *frame, const Target *hdr, const Target *target,
                 Error *error);
void post_destroy(Post *post);

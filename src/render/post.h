/* Post-processing: bloom, tone mapping, colour grading, and scaling to the output. */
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
    /* These are empty unless the scale needs them. */
    Target graded;       /* the input to upscaling */
    Target supersampled; /* the input to downsampling, which the passes finish into */
    Target narrowed;     /* that, at the output's width */
} Post;

/* Comes first in a frame. */
bool post_resize(Post *post, TargetDesc drawn, TargetDesc output, Error *error);

bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *hdr, Error *error);

/* Tone-maps `hdr` at its own size, and upscales that to `target` if that is larger. */
bool post_finish(Post *post, Shaders *shaders, const Frame *frame, const Target *hdr, const Target *target,
                 Error *error);

/* Averages `supersampled` down into `target`. */
bool post_downsample(Post *post, Shaders *shaders, const Scene *scene, const Target *target, Error *error);
void post_destroy(Post *post);

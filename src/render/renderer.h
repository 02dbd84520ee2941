/* Draws frames. It reads no clock and keeps no history, so one Frame always gives the same picture. It needs
 * a current OpenGL 3.3 context from create to destroy. */
#pragma once

#include "gpu/target.h"
#include "scenery/world/frame.h"

typedef struct Renderer Renderer;

/* Prefetches the scene's images in the background, so call it before creating the context. assets_discard
 * frees any that go unused. */
void renderer_prefetch(const Scene *scene);

/* `shader_folder` is NULL for the built-in shaders. */
Renderer *renderer_create(const char *shader_folder, Error *error);
void renderer_destroy(Renderer *renderer);

/* On failure these change nothing. An empty path is the built-in pattern. */
bool renderer_set_pattern(Renderer *renderer, const char *path, Error *error);
bool renderer_reload_shaders(Renderer *renderer, Error *error);

/* Lowers a scale over 1 until a picture of this size is within the driver's limit and the budget of pixels.
 * It fails if the scale is fixed. */
bool renderer_fit_scale(Frame *frame, int width, int height, Error *error);

/* Fills the target's colour with sRGB pixels, and leaves it bound. The target needs no depth. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *target, Error *error);

/* Of the water, in the last frame. */
long renderer_vertices(const Renderer *renderer);

enum { RENDERER_MAX_PASSES = 48 };

/* A callback after each pass is issued. All zero is none. */
typedef struct {
    void (*on_pass)(void *user, int pass, const char *name);
    void *user;
} PassCallback;

void renderer_on_pass(Renderer *renderer, PassCallback callback);

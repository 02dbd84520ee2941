/* Draws panes and their labels into one target: for the window, its screenshots and `swell render` alike. */
#pragma once

#include "capture/panes.h"
#include "render/renderer.h"
#include "scenery/simulation/simulation.h"

/* A renderer caches the sky, land and pattern of one scene, so each pane has its own, while it is in use. */
typedef struct {
    Renderer *renderer;
    Simulation *simulation;       /* of what is on its water */
    char pattern[FILE_PATH_SIZE]; /* the image that it holds */
    Target strip;
    Label label; /* that the strip shows */
} CompositorSlot;

/* All zero is an empty compositor, with the built-in shaders. */
typedef struct {
    const char *shader_folder;
    CompositorSlot slots[PANES_MOST];
    Target pane; /* each is drawn here in turn, when there are several */
} Compositor;

void compositor_destroy(Compositor *compositor);

/* Readies the renderer of a pane, with this image as its pattern. It keeps the old one on failure.
 * compositor_load reads the file only if the path is new, and compositor_reload always. */
bool compositor_load(Compositor *compositor, int index, const char *pattern, Error *error);
bool compositor_reload(Compositor *compositor, int index, const char *pattern, Error *error);

/* Readies those of all the panes after the first. On failure `*failed` is the index in `compare`. */
bool compositor_load_others(Compositor *compositor, const Compare *compare, int *failed, Error *error);

bool compositor_reload_shaders(Compositor *compositor, Error *error);

/* Gives the target the size of the panes, fills it and leaves it bound. Each pane must have been loaded. */
bool compositor_draw(Compositor *compositor, const Panes *panes, Target *target, Error *error);

/* How many vertices of water the last picture drew, in all its panes. */
long compositor_vertices(const Compositor *compositor);

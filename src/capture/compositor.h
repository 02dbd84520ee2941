/* Draws panes and their labels into one target: for the window, its screenshots and `swell render` alike. */
#pragma once

#include "capture/panes.h"
#include "render/renderer.h"
#include "scenery/simulation/simulation.h"

/* A renderer caches one scene's sky, land and pattern, so each pane has its own. */
typedef struct {
    Renderer *renderer;
    Simulation *simulation;
    char pattern[FILE_PATH_SIZE]; /* the path of the loaded image */
    Target strip;
    Label label; /* that `strip` holds */
} CompositorSlot;

/* All zero is an empty compositor, with the built-in shaders. */
typedef struct {
    const char *shader_folder;
    CompositorSlot slots[MAX_PANES];
    Target pane; /* each is drawn here in turn, when there are several */
} Compositor;

void compositor_destroy(Compositor *compositor);

/* Creates a pane's renderer if need be, and loads its pattern image, keeping the old one on failure. Load
 * reads the file only if the path is new, and reload always. */
bool compositor_load(Compositor *compositor, int index, const char *pattern, Error *error);
bool compositor_reload(Compositor *compositor, int index, const char *pattern, Error *error);

/* Loads the panes after the first. On failure `*failed` is the index in `compare`. */
bool compositor_load_others(Compositor *compositor, const Compare *compare, int *failed, Error *error);

bool compositor_reload_shaders(Compositor *compositor, Error *error);

/* Resizes the target to the panes, draws them and leaves it bound. Each pane must be loaded. */
bool compositor_draw(Compositor *compositor, const Panes *panes, Target *target, Error *error);

/* Of water, in all the panes of the last frame. */
long compositor_vertices(const Compositor *compositor);

/* Draws panes and their labels into one target: for the window, its screenshots and `swell render` alike. */
#pragma once

#include "output/panes.h"
#include "render/renderer.h"
#include "world/simulation.h"

/* A renderer caches the sky, land and pattern of one scene, so each pane has its own, while it is in use. */
typedef struct {
    Renderer *renderer;
    Simulation *simulation;       /* of what is on its water */
    char pattern[FILE_PATH_SIZE]; /* the image that it holds */
    Target strip;
    Label label; /* that the strip shows */
} EaselSlot;

/* All zero is an empty easel, with the built-in shaders. */
typedef struct {
    const char *shader_folder;
    EaselSlot slots[PANES_MOST];
    Target pane; /* each is drawn here in turn, when there are several */
} Easel;

void easel_destroy(Easel *easel);

/* Readies the renderer of a pane, with this image as its pattern. It keeps the old one on failure.
 * easel_load reads the file only if the path is new, and easel_reload always. */
bool easel_load(Easel *easel, int index, const char *pattern, Error *error);
bool easel_reload(Easel *easel, int index, const char *pattern, Error *error);

/* Readies those of all the panes after the first. On failure `*failed` is the index in `compare`. */
bool easel_load_others(Easel *easel, const Compare *compare, int *failed, Error *error);

bool easel_reload_shaders(Easel *easel, Error *error);

/* Gives the target the size of the panes, fills it and leaves it bound. Each pane must have been loaded. */
bool easel_draw(Easel *easel, const Panes *panes, Target *target, Error *error);

/* How many vertices of water the last picture drew, in all its panes. */
long easel_vertices(const Easel *easel);

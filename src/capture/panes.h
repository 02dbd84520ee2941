/* The layout of one to three labelled panes, side by side. No OpenGL. */
#pragma once

#include "capture/label.h"
#include "scene/compare.h"
#include "scenery/world/frame.h"

enum { MAX_PANES = 1 + MAX_COMPARED };

typedef struct {
    Scene scene;             /* on the common clock, with a field of view that suits the pane */
    Sea sea;                 /* of a compared scene whose sea has keys */
    Frame frame;             /* of that scene */
    int group;               /* the index of the first pane with a version of the same scene */
    int left, width, height; /* pixels, from the bottom edge up to the label */
    Label label;             /* its height is 0 when there is none */
} Pane;

/* Its frames point into it, so it cannot be copied. */
typedef struct {
    Pane panes[MAX_PANES];
    int count;
    int width, height;
    bool live; /* as Frame.live */
} Panes;

/* The first pane shows `main`, whose scene came from `source` (see scene_source), and the others take its
 * time and quality. Alone, it fills the picture and has no label. */
void panes_arrange(Panes *panes, const Frame *main, const char *source, const Compare *compare, int width,
                   int height);

/* The pane at a point that is in pixels from the picture's top left corner, or NULL. `across` and `up` get
 * the place in it, from -1 to 1. */
const Pane *panes_find(const Panes *panes, double x, double y, double *across, double *up);

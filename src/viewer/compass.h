/* A dial that shows and sets the headings of the wind, the swell and the sun, and shows the camera's.
 * It lies as the top view has it: +x to the right, and +z down. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"

typedef struct {
    bool dragging;
    int ring; /* that is being dragged */
} Compass;

/* Cuts its room from the top of `column`. */
void compass_build(Compass *compass, Editor *editor, UiRect *column);

/* Routes the window's events to the dialogs, the panel, the key bindings or the camera.
 *
 * Each event gets its own GUI pass as it arrives. So however slow the frames are, no press is lost, and each
 * lands where the pointer was at the time. */
#pragma once

#include "viewer/desktop.h"
#include "viewer/gui.h"
#include "viewer/navigate.h"
#include "viewer/viewer.h"
#include "viewer/viewport.h"

typedef enum { DRAG_NONE, DRAG_ORBIT, DRAG_PAN, DRAG_LOOK } Drag;

typedef struct {
    Editor *editor;
    Gui *gui;
    Viewport *viewport;
    Desktop *desktop;

    bool had_event; /* cleared by the frame loop */

    double x, y;      /* of the pointer, in pixels */
    bool moved;       /* since the GUI's last pass */
    unsigned buttons; /* a bit for each that is down */
    Drag drag;
    int drag_button;
    Pivot pivot;
    double pivot_time; /* the scene's, when the drag began */
    bool clicking;     /* the left button is down, and the pointer has hardly moved since */

    bool captured; /* the pointer is hidden and held. GLFW lets go of every button when focus is lost */

    unsigned flight_held, flight_tapped; /* a bit for each flying key */
    int held_key;                        /* the repeating key that is down, or 0 */

    /* Deferred to the frame loop: on macOS the switch dispatches events, so a callback must not make it. */
    bool toggles_fullscreen;

    void (*refresh)(Viewer *viewer); /* called when the system wants the window drawn */
    Viewer *viewer;
} Input;

/* Installs the callbacks. The pointers must be set, and `input` must not move. */
void input_attach(Input *input);

/* Once a frame, after its events: captures or frees the pointer, flies the camera, and ends the undo step
 * unless a drag or a held key is adding to it. */
void input_advance(Input *input, double seconds);

bool input_is_flying(const Input *input);

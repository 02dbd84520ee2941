/* The real viewer in the test's process, where its state can be read and its callbacks called. */
#pragma once

#include "support/xvfb.h"
#include "viewer/input.h"
#include "viewer/viewer.h"

#include <GLFW/glfw3.h>

typedef struct {
    Viewer *viewer;
    GLFWwindow *window;
    Input *input;
    Editor *editor;
} InProcess;

/* Writes XVFB_SCENE to sea.ini and opens that, with the size and state of `options`. */
InProcess in_process_open(ViewerOptions options);
void in_process_close(InProcess *app);

/* One turn of the frame loop. False once the viewer has quit. */
bool in_process_step(const InProcess *app);

#define in_process_run_until(app, condition) wait_until((assert_true(in_process_step(app)), (condition)))

/* Down and up, as GLFW would report it. */
void in_process_press(const InProcess *app, int key);

/* The real viewer in the test's process, where its state can be read and its callbacks called. */
#pragma once

#include "support/desk.h"
#include "viewer/input.h"
#include "viewer/viewer.h"

#include <GLFW/glfw3.h>

typedef struct {
    Viewer *viewer;
    GLFWwindow *window;
    Input *input;
    Editor *editor;
} Inside;

/* Writes DESK_SCENE to sea.ini and opens that, with the size and state of `options`. */
Inside inside_open(ViewerOptions options);
void inside_close(Inside *inside);

/* One turn of the frame loop. False once the viewer has quit. */
bool inside_turn(const Inside *inside);

#define inside_run_until(inside, condition) wait_until((assert_true(inside_turn(inside)), (condition)))

/* Down and up, as GLFW would report it. */
void inside_press(const Inside *inside, int key);

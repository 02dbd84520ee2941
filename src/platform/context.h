/* OpenGL 3.3 core contexts, with a window or with no display. Each is current, with glad loaded, when made.
 */
#pragma once

#include "platform/error.h"

typedef struct GLFWwindow GLFWwindow;
typedef struct Headless Headless;

Headless *headless_create(Error *error);
void headless_destroy(Headless *headless);

/* Starts GLFW for one window. It ends with that window, or with the failure to make it. */
bool window_system_start(Error *error);

/* The window is still hidden. The size is scaled by the monitor's content scale. */
GLFWwindow *window_create(int width, int height, Error *error);
void window_destroy(GLFWwindow *window);

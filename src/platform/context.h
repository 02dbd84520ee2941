/* OpenGL 3.3 core contexts, windowed or headless. A new one is current, with glad loaded. */
#pragma once

#include "platform/error.h"

typedef struct GLFWwindow GLFWwindow;
typedef struct Headless Headless;

Headless *headless_create(Error *error);
void headless_destroy(Headless *headless);

/* Initialises GLFW. window_destroy, or a failed window_create, terminates it. */
bool window_system_start(Error *error);

/* The window is still hidden. The size is scaled by the monitor's content scale. */
GLFWwindow *window_create(int width, int height, Error *error);
void window_destroy(GLFWwindow *window);

/* Whether the current context draws on the CPU. */
bool context_is_software(void);

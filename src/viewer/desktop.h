/* The window's place on the desktop: its monitor, full screen, and whether anyone can see it. */
#pragma once

#include "platform/context.h"

typedef struct {
    GLFWwindow *window;
    int x, y, width, height; /* to go back to from full screen */
} Desktop;

void desktop_set_icon(const Desktop *desktop);
void desktop_toggle_fullscreen(Desktop *desktop);

/* Of the monitor that the window is on, in hertz. */
double desktop_refresh_rate(const Desktop *desktop);

bool desktop_is_hidden(const Desktop *desktop);

#include "viewer/desktop.h"

#include "gpu/image.h"
#include "platform/embedded.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

enum { USUAL_REFRESH_RATE = 60 };

/* The one under the middle of the window, or else the first. NULL when there is none. */
static GLFWmonitor *find_monitor(GLFWwindow *window) {
    if (glfwGetWindowMonitor(window)) return glfwGetWindowMonitor(window);
    int corner[2];
    int size[2];
    glfwGetWindowPos(window, &corner[0], &corner[1]);
    glfwGetWindowSize(window, &size[0], &size[1]);
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int origin[2];
        glfwGetMonitorPos(monitors[i], &origin[0], &origin[1]);
        int x = corner[0] + size[0] / 2 - origin[0];
        int y = corner[1] + size[1] / 2 - origin[1];
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void desktop_set_icon(const Desktop *desktop) {
    const EmbeddedFile *file = embedded_find("assets/icon.png");
    Image icon;
    Error unseen; /* a window does as well without one */
    if (!image_decode(&icon, file->name, file->begin, file->end - file->begin, IMAGE_LARGEST_SIDE, &unseen))
        return;
    glfwSetWindowIcon(desktop->window, 1, &(GLFWimage){icon.width, icon.height, icon.pixels});
    free(icon.pixels);
}

void desktop_toggle_fullscreen(Desktop *desktop) {
    GLFWwindow *window = desktop->window;
    if (glfwGetWindowMonitor(window)) {
        glfwSetWindowMonitor(window, NULL, desktop->x, desktop->y, desktop->width, desktop->height, 0);
    } else {
        GLFWmonitor *monitor = find_monitor(window);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (!mode) return;
        glfwGetWindowPos(window, &desktop->x, &desktop->y);
        glfwGetWindowSize(window, &desktop->width, &desktop->height);
        /* Or it would vanish whenever the user turns to an editor on another monitor. */
        glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    glfwSwapInterval(1); /* some systems forget it in the move */
}

double desktop_refresh_rate(const Desktop *desktop) {
    GLFWmonitor *monitor = find_monitor(desktop->window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : USUAL_REFRESH_RATE;
}

bool desktop_is_hidden(const Desktop *desktop) {
    int width;
    int height;
    glfwGetFramebufferSize(desktop->window, &width, &height);
    return width <= 0 || height <= 0 || glfwGetWindowAttrib(desktop->window, GLFW_ICONIFIED);
}

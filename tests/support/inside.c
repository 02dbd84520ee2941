#include "support/inside.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

static bool keep(const void *context, Scene *scene, Error *error) {
    (void)context, (void)scene, (void)error;
    return true;
}

Inside inside_open(ViewerOptions options) {
    static Scene scene;
    static const Compare NONE;
    Error error;
    scratch_write("sea.ini", DESK_SCENE);
    assert_done(scene_load(&scene, "sea.ini", &error), error);
    options.source = "sea.ini";
    options.scene = &scene;
    options.overrides = (Overrides){keep, NULL};
    options.compare = &NONE;
    Inside inside = {.viewer = viewer_open(&options, &error)};
    assert_done(inside.viewer, error);
    inside.window = glfwGetCurrentContext();
    inside.input = glfwGetWindowUserPointer(inside.window);
    inside.editor = inside.input->editor;
    return inside;
}

void inside_close(Inside *inside) {
    Error error;
    Viewer *viewer = inside->viewer;
    *inside = (Inside){0};
    if (viewer) assert_done(viewer_close(viewer, &error), error);
}

bool inside_turn(const Inside *inside) {
    viewer_wait(inside->viewer);
    return viewer_step(inside->viewer);
}

void inside_press(const Inside *inside, int key) {
    GLFWkeyfun on_key = glfwSetKeyCallback(inside->window, NULL);
    glfwSetKeyCallback(inside->window, on_key);
    on_key(inside->window, key, 0, GLFW_PRESS, 0);
    on_key(inside->window, key, 0, GLFW_RELEASE, 0);
}

#include "support/in_process.h"

#include "scene/scene_file.h"
#include "support/scratch.h"

static bool keep(const void *context, Scene *scene, Error *error) {
    (void)context, (void)scene, (void)error;
    return true;
}

InProcess in_process_open(ViewerOptions options) {
    static Scene scene;
    static const Compare NONE;
    Error error;
    scratch_write("sea.ini", XVFB_SCENE);
    assert_done(scene_load(&scene, "sea.ini", &error), error);
    options.source = "sea.ini";
    options.scene = &scene;
    options.overrides = (Overrides){keep, NULL};
    options.compare = &NONE;
    InProcess app = {.viewer = viewer_open(&options, &error)};
    assert_done(app.viewer, error);
    app.window = glfwGetCurrentContext();
    app.input = glfwGetWindowUserPointer(app.window);
    app.editor = app.input->editor;
    return app;
}

void in_process_close(InProcess *app) {
    Error error;
    Viewer *viewer = app->viewer;
    *app = (InProcess){0};
    if (viewer) assert_done(viewer_close(viewer, &error), error);
}

bool in_process_step(const InProcess *app) {
    viewer_wait(app->viewer);
    return viewer_step(app->viewer);
}

void in_process_press(const InProcess *app, int key) {
    GLFWkeyfun on_key = glfwSetKeyCallback(app->window, NULL);
    glfwSetKeyCallback(app->window, on_key);
    on_key(app->window, key, 0, GLFW_PRESS, 0);
    on_key(app->window, key, 0, GLFW_RELEASE, 0);
}

#include "cli/command.h"

#include "scene/scene_file.h"
#include "viewer/viewer.h"

static bool apply_settings(const void *request, Scene *scene, Error *error) {
    return request_apply(request, scene, error);
}

static bool run(const Request *request, const char *const *words, Error *error) {
    const char *source = words[0] ? words[0] : scene_builtin_name(0);
    Scene scene;
    Compare compare;
    if (!request_scene(request, source, &scene, error) || !request_compare(request, &compare, error))
        return false;
    ViewerOptions options = {
        .source = source,
        .scene = &scene,
        .overrides = {apply_settings, request},
        .compare = &compare,
        .shader_folder = request->shader_folder,
        .width = request->width,
        .height = request->height,
        .quality = request->quality,
        .auto_quality = request->auto_quality || !(request->given & WITH(QUALITY)),
        .fullscreen = request->given & WITH(FULLSCREEN),
        .reduced_motion = request->given & WITH(REDUCED_MOTION),
    };
    Viewer *viewer = viewer_open(&options, error);
    if (!viewer) return false;
    while (viewer_step(viewer)) viewer_wait(viewer);
    return viewer_close(viewer, error);
}

const Command command_view = {
    .name = "",
    .arguments = "[SCENE]",
    .summary = "the viewer; press H in it for the keys",
    .details = "SCENE is a built-in name or an .ini file. Only the viewer needs a display.\n"
               "`swell COMMAND --help` tells more of each command. The options below are the viewer's.",
    .most_words = 1,
    .options = WITH(SET) | WITH(TIME) | WITH(SIZE) | WITH(QUALITY) | WITH(RES) | WITH(COMPARE) |
               WITH(FULLSCREEN) | WITH(REDUCED_MOTION) | WITH(SHADERS),
    .run = run,
};

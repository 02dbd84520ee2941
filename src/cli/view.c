#include "cli/command.h"

#include "scene/scene_file.h"
#include "viewer/recent_files.h"
#include "viewer/viewer.h"

static bool apply_settings(const void *args, Scene *scene, Error *error) {
    return args_apply(args, scene, error);
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    const char *source = operands[0] ? operands[0] : scene_builtin_name(0);
    Scene scene;
    Compare compare;
    if (!args_load_scene(args, source, &scene, error) || !args_load_compare(args, &compare, error))
        return false;
    char store[FILE_PATH_SIZE];
    ViewerOptions options = {
        .source = source,
        .scene = &scene,
        .overrides = {apply_settings, args},
        .compare = &compare,
        .shader_folder = args->shader_folder,
        .recent_store = recent_default_store(store) ? store : NULL,
        .width = args->width,
        .height = args->height,
        .quality = args->quality,
        .scale = args->scale,
        .auto_quality = args->auto_quality || !(args->given & OPT(QUALITY)),
        .fullscreen = args->given & OPT(FULLSCREEN),
        .reduced_motion = args->given & OPT(REDUCED_MOTION),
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
    .max_operands = 1,
    .options = OPT(SET) | OPT(TIME) | OPT(SIZE) | OPT(QUALITY) | OPT(SCALE) | OPT(RES) | OPT(COMPARE) |
               OPT(FULLSCREEN) | OPT(REDUCED_MOTION) | OPT(SHADERS),
    .run = run,
};

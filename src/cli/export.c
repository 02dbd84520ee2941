#include "cli/command.h"

#include "scene/scene_file.h"

static bool run(const Request *request, const char *const *words, Error *error) {
    Scene scene;
    return request_check_output(request, ".ini", error) && request_scene(request, words[0], &scene, error) &&
           scene_save(&scene, request->output, error);
}

const Command command_export = {
    .name = "export",
    .arguments = "SCENE -o OUT.ini",
    .summary = "a scene file that holds every setting",
    .details = "Writes the scene, with the options applied, as a file to edit or to open in the viewer.",
    .least_words = 1,
    .most_words = 1,
    .options = WITH(OUTPUT) | WITH(SET) | WITH(TIME) | WITH(RES),
    .run = run,
};

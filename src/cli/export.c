#include "cli/command.h"

#include "export/input_guard.h"

static bool run(const Request *request, const char *const *words, Error *error) {
    Scene scene;
    if (!request->output)
        return error_input(error,
                           "say which file to write: -o OUT.ini, .json, .glsl, .hlsl, .gdshaderinc or .h");
    return request_scene(request, words[0], &scene, error) &&
           inputs_export(&scene, words[0], NULL, request->output, error);
}

const Command command_export = {
    .name = "export",
    .arguments = "SCENE -o OUT",
    .summary = "the sea as a scene file, JSON, a shader or a C header",
    .details =
        "Writes the scene, with the options applied, as the kind of file that OUT ends in:\n"
        "\n"
        "  .ini          a scene file that holds every setting; the scene's own file is only edited\n"
        "  .json         the waves, noise and bed as numbers\n"
        "  .glsl         a shader include for OpenGL 3.3 and WebGL 2\n"
        "  .hlsl         the same for Unity and Unreal\n"
        "  .gdshaderinc  the same for Godot 4\n"
        "  .h            heights and normals for C and C++\n"
        "\n"
        "The names in the code start with the file's: ocean.glsl has ocean_height. Beside a shader go\n"
        "its textures: ocean_ripples.png, ocean_foam.png and ocean_pattern.png.",
    .least_words = 1,
    .most_words = 1,
    .options = WITH(OUTPUT) | WITH(SET) | WITH(TIME) | WITH(RES),
    .run = run,
};

#include "cli/command.h"

#include "export/input_guard.h"

static bool run(const Args *args, const char *const *operands, Error *error) {
    Scene scene;
    if (!args->output)
        return error_input(error,
                           "say which file to write: -o OUT.ini, .json, .glsl, .hlsl, .gdshaderinc or .h");
    return args_load_scene(args, operands[0], &scene, error) &&
           inputs_export(&scene, operands[0], NULL, args->output, error);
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
    .min_operands = 1,
    .max_operands = 1,
    .options = OPT(OUTPUT) | OPT(SET) | OPT(TIME) | OPT(RES),
    .run = run,
};

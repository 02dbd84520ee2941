#include "cli/command.h"

#include "export/export.h"
#include "export/input_guard.h"

#include <stdio.h>

static bool run(const Args *args, const char *const *operands, Error *error) {
    Scene scene;
    if (!args->output)
        return error_input(error,
                           "say which file to write: -o OUT.ini, .json, .glsl, .hlsl, .gdshaderinc or .h");
    if (!args_load_scene(args, operands[0], &scene, error) ||
        !inputs_export(&scene, operands[0], NULL, args->output, error))
        return false;
    ExportKind kind = export_kind(args->output);
    if (scene.timeline && kind != EXPORT_INI && kind != EXPORT_KINDS)
        fprintf(stderr,
                "Notice: an export has no keys, so its weather stays as it is at %g s. --time picks another "
                "moment.\n",
                scene.view_time);
    return true;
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

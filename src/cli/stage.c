#include "cli/stage.h"

bool stage_load(Stage *stage, const Request *request, const char *source, Error *error) {
    /* The scene comes first, so that a mistake in it is reported even where there is no OpenGL. */
    if (!request_scene(request, source, &stage->scene, error)) return false;
    sea_resolve(&stage->sea, &stage->scene);

    if (!stage->context) stage->context = headless_create(error);
    if (!stage->context) return false;
    if (!stage->renderer) stage->renderer = renderer_create(request->shader_folder, error);
    if (!stage->renderer) return false;
    if (renderer_set_pattern(stage->renderer, stage->scene.texture_file, error)) return true;
    error->bad_input = true;
    return error_locate(error, "%s: texture.file", source);
}

void stage_destroy(Stage *stage) {
    if (stage->renderer) renderer_destroy(stage->renderer);
    headless_destroy(stage->context);
}

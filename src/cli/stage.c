#include "cli/stage.h"

#include "platform/heap.h"

bool stage_load(Stage *stage, const Request *request, const char *source, Error *error) {
    /* The scene comes first, so that a mistake in it is reported even where there is no OpenGL. */
    if (!request_scene(request, source, &stage->scene, error) ||
        !request_compare(request, &stage->compare, error))
        return false;
    sea_resolve(&stage->sea, &stage->scene);

    if (!stage->context) {
        heap_prefer_small();
        renderer_expect(&stage->scene);
        stage->context = headless_create(error);
    }
    if (!stage->context) return false;
    stage->easel.shader_folder = request->shader_folder;
    if (!easel_load(&stage->easel, 0, stage->scene.texture_file, error))
        return error_locate(error, "%s", source);
    stage->renderer = stage->easel.slots[0].renderer;
    return easel_load_others(&stage->easel, &stage->compare, NULL, error);
}

void stage_destroy(Stage *stage) {
    easel_destroy(&stage->easel);
    headless_destroy(stage->context);
}

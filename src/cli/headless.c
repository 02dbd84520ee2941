#include "cli/headless.h"

#include "platform/heap.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"

bool headless_job_load(HeadlessJob *job, const Args *args, const char *source, Error *error) {
    /* The scene comes first, so that a mistake in it is reported even where there is no OpenGL. */
    if (!args_load_scene(args, source, &job->scene, error) ||
        !args_load_compare(args, &job->compare, error) || !scene_source(source, job->source, error))
        return false;
    if (!sea_resolve(&job->sea, &job->scene, error)) return false;

    if (!job->context) {
        heap_tune();
        renderer_prefetch(&job->scene);
        job->context = headless_create(error);
    }
    if (!job->context) return false;
    job->compositor.shader_folder = args->shader_folder;
    if (!compositor_load(&job->compositor, 0, job->scene.texture_file, error))
        return error_prefix(error, "%s", source);
    return compositor_load_others(&job->compositor, &job->compare, NULL, error);
}

void headless_job_destroy(HeadlessJob *job) {
    compositor_destroy(&job->compositor);
    headless_destroy(job->context);
}

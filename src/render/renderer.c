#include "render/renderer.h"

#include "render/passes.h"

#include <stdlib.h>

/* Linear light; and in alpha, how near it is, from which the finish finds edges. */
static const GLenum LIGHT_FORMAT = GL_RGBA16F;

Renderer *renderer_create(const char *shader_folder, Error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_system(error, "out of memory for the renderer");
        return NULL;
    }
    shaders_init(&renderer->shaders, shader_folder);
    /* Shaders on disk are all built now, as they may be half edited by the time that one is first used. */
    if (water_create(&renderer->water, error) && sky_create(&renderer->sky, error) &&
        (!shader_folder || renderer_reload_shaders(renderer, error)))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    shaders_destroy(&renderer->shaders);
    water_destroy(&renderer->water);
    land_destroy(&renderer->land);
    objects_destroy(&renderer->objects);
    target_destroy(&renderer->mirror);
    creatures_destroy(&renderer->creatures);
    particles_destroy(&renderer->particles);
    sky_destroy(&renderer->sky);
    rain_destroy(&renderer->rain);
    post_destroy(&renderer->post);
    mesh_destroy(&renderer->strokes);
    target_destroy(&renderer->light);
    glDeleteBuffers(2, (GLuint[]){renderer->scene_buffer, renderer->view_buffer});
    free(renderer);
}

bool renderer_set_pattern(Renderer *renderer, const char *path, Error *error) {
    return water_set_pattern(&renderer->water, path, error);
}

bool renderer_reload_shaders(Renderer *renderer, Error *error) {
    return shaders_rebuild(&renderer->shaders, error);
}

long renderer_vertices(const Renderer *renderer) {
    return renderer->water.vertices;
}

void renderer_watch(Renderer *renderer, RendererWatch watch) {
    renderer->watch = watch;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    TargetShape shape = {.width = frame_pixels(frame, target->shape.width),
                         .height = frame_pixels(frame, target->shape.height),
                         .format = LIGHT_FORMAT,
                         .depth = true};
    return target_shape(&renderer->light, shape, error) && passes_run(renderer, frame, target, error);
}

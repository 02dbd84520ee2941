#include "render/renderer.h"

#include "gpu/assets.h"
#include "gpu/check.h"
#include "render/passes.h"
#include "scenery/world/ride.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Alpha holds inverse depth, from which anti-aliasing finds edges. */
static const GLenum HDR_FORMAT = GL_RGBA16F;
/* Those of the largest picture, so that supersampling takes little more memory than that does. */
enum { MAX_DRAWN_PIXELS = 8192 * 8192 };

/* Each pass loads its own images, so a wrong guess here costs only time. */
void renderer_prefetch(const Scene *scene) {
    bool land = scene->bed_shape != BED_NONE, pond = scene->bed_shape == BED_POND,
         coast = scene->bed_shape >= BED_BEACH;
    const struct {
        const char *name;
        bool likely;
    } images[] = {
        {"ripples", true},
        {"foam", true},
        {"clouds_light", true},
        {"clouds_shape", true},
        {"clouds_layer", true},
        {"clouds_storm", scene->sky_storm > 0},
        {"spray", true},
        {"billows", true},
        {"caustics", land},
        {"land_foliage", land && !coast},
        {"land_crags", coast},
        {"land_patches", coast},
        {pond    ? "land_stones"
         : coast ? "land_beach"
                 : "land_sand",
         land},
    };
    for (size_t i = 0; i < sizeof images / sizeof *images; i++) {
        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, "assets/textures/%s.png", images[i].name);
        if (images[i].likely) assets_prefetch(path);
    }
}

Renderer *renderer_create(const char *shader_folder, Error *error) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        error_system(error, "out of memory for the renderer");
        return NULL;
    }
    gpu_check_begin();
    if (shaders_create(&renderer->shaders, shader_folder, error) && water_create(&renderer->water, error) &&
        sky_create(&renderer->sky, error))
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
    mesh_destroy(&renderer->rain);
    post_destroy(&renderer->post);
    mesh_destroy(&renderer->strokes);
    target_destroy(&renderer->hdr);
    free(renderer);
}

bool renderer_set_pattern(Renderer *renderer, const char *path, Error *error) {
    gpu_check_begin();
    return water_set_pattern(&renderer->water, path, error);
}

bool renderer_reload_shaders(Renderer *renderer, Error *error) {
    return shaders_reload(&renderer->shaders, error);
}

long renderer_vertices(const Renderer *renderer) {
    return renderer->water.vertices;
}

void renderer_on_pass(Renderer *renderer, PassCallback callback) {
    renderer->callback = callback;
}

bool renderer_fit_scale(Frame *frame, int width, int height, Error *error) {
    int max_side = target_max_side();
    double most = fmin(max_side / fmax(width, height), sqrt((double)MAX_DRAWN_PIXELS / width / height));
    most = fmax(floor(100 * most) / 100, 1);
    if (frame->scale <= most) return true;
    if (frame->fixed_scale)
        return error_input(error,
                           "--scale: %g is too much for a picture of %d x %d, which takes up to %g: a frame "
                           "may draw %d million pixels, and this OpenGL driver allows %d a side",
                           frame->scale, width, height, most, MAX_DRAWN_PIXELS / 1000000, max_side);
    frame->scale = most;
    return true;
}

static bool draw_supersampled(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    if (!passes_run(renderer, frame, &renderer->post.supersampled, error) ||
        !post_downsample(&renderer->post, &renderer->shaders, frame->scene, target, error))
        return false;
    if (renderer->callback.on_pass)
        renderer->callback.on_pass(renderer->callback.user, RENDERER_MAX_PASSES - 1, "downsample");
    return true;
}

static bool draw(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    TargetDesc shape = {.width = frame_pixels(frame, target->desc.width),
                        .height = frame_pixels(frame, target->desc.height),
                        .format = HDR_FORMAT,
                        .depth = true};
    gpu_check_begin();
    if (!target_ensure(&renderer->hdr, shape, error) ||
        !post_resize(&renderer->post, shape, target->desc, error))
        return false;
    return (renderer->post.supersampled.framebuffer ? draw_supersampled : passes_run)(renderer, frame, target,
                                                                                      error) &&
           gpu_check("a frame", error);
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    Scene scene = ride_in_world(frame->scene, frame->sea, frame->world ? &frame->world->ship : NULL);
    Frame in_world = *frame;
    in_world.scene = &scene;
    in_world.buoy_radius = ride_buoy_radius(frame->scene, frame->sea);
    return draw(renderer, &in_world, target, error);
}

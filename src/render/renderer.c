#include "render/renderer.h"

#include "gpu/texture.h"
#include "render/creatures.h"
#include "render/land.h"
#include "render/lightning.h"
#include "render/objects.h"
#include "render/particles.h"
#include "render/post.h"
#include "render/profile.h"
#include "render/rain.h"
#include "render/sky.h"
#include "render/water.h"

#include <stdlib.h>

/* Linear light; and in alpha, how near it is, from which the finish finds edges. */
static const GLenum LIGHT_FORMAT = GL_RGBA16F;
/* The mirror image has this share of the picture's pixels along a side: the waves blur it anyway, and those
 * of the open sea all the more. */
static const float MIRROR_SCALE = 0.7F, OPEN_SEA_MIRROR_SCALE = 0.35F;
/* Behind the views that have no sky. */
static const float BACKDROP[4] = {0.04F, 0.05F, 0.07F, 1}, NO_FOAM[4] = {0, 0, 0, 1};

struct Renderer {
    Shaders shaders;
    Water water;
    Land land;
    Objects objects;
    Creatures creatures;
    Particles particles;
    Sky sky;
    Rain rain;
    Post post;
    Mesh strokes;
    Target light, mirror;
    GLuint scene_buffer, view_buffer;
};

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

/* Whether the frame is light, with a sky and a finish, or numbers that go to the screen as they are. */
static bool is_lit(const Scene *scene) {
    return scene->view_show == SHOW_SHADED && scene->view_wireframe != WIREFRAME_ONLY;
}

static void upload_view(Renderer *renderer, const View *view) {
    block_upload(&renderer->view_buffer, BLOCK_VIEW, &view->block, sizeof view->block);
}

static bool draw_mirror(Renderer *renderer, const Frame *frame, const View *view, Error *error) {
    const float nothing[4] = {0};
    bool land = frame->scene->bed_shape != BED_NONE;
    View wide = view_widened(*view, MIRROR_WIDENING, land ? MIRROR_SCALE : OPEN_SEA_MIRROR_SCALE);
    TargetShape shape = {(int)wide.block.width, (int)wide.block.height, LIGHT_FORMAT, .depth = true};
    if (!target_shape(&renderer->mirror, shape, error)) return false;
    target_bind(&renderer->mirror);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearBufferfv(GL_COLOR, 0, nothing);

    upload_view(renderer, &wide);
    bool ok = renderer->water.immersion == EYE_UNDER ||
              (objects_draw(&renderer->objects, &renderer->shaders, frame, &wide, OBJECTS_MIRRORED, error) &&
               land_draw(&renderer->land, &renderer->shaders, frame, &wide, LAND_MIRRORED, error));
    upload_view(renderer, view);
    texture_bind(renderer->mirror.colour, UNIT_MIRROR);
    return ok;
}

static bool draw_weather(Renderer *renderer, const Frame *frame, const View *view, Error *error) {
    return renderer->water.immersion != EYE_IN_AIR ||
           (lightning_draw(&renderer->strokes, &renderer->shaders, frame, view, error) &&
            rain_draw(&renderer->rain, &renderer->shaders, frame, error));
}

/* Near things first, so that the depth test spares the shading of what they hide. */
static bool draw_passes(Renderer *renderer, const Frame *frame, const View *view, Error *error) {
    Shaders *shaders = &renderer->shaders;
    Water *water = &renderer->water;
    bool lit = is_lit(frame->scene), land = lit && frame->scene->bed_shape != BED_NONE;
    if ((land || (lit && renderer->objects.block.ship)) && !draw_mirror(renderer, frame, view, error))
        return false;

    target_bind(&renderer->light);
    glClear(GL_DEPTH_BUFFER_BIT);
    /* The waterline is blended, and must not find an earlier frame behind it. */
    if (!lit || land) glClearBufferfv(GL_COLOR, 0, frame->scene->view_show == SHOW_FOAM ? NO_FOAM : BACKDROP);
    ObjectsPass side = water->immersion == EYE_IN_AIR ? OBJECTS_FROM_AIR : OBJECTS_FROM_WATER;
    if (lit && !objects_draw(&renderer->objects, shaders, frame, view, side, error)) return false;
    LandPass pass = water->immersion == EYE_IN_AIR ? LAND_FROM_ABOVE : LAND_WHOLE;
    if (land && !land_draw(&renderer->land, shaders, frame, view, pass, error)) return false;
    if (!water_draw(water, shaders, frame, error)) return false;
    if (lit && !creatures_draw(&renderer->creatures, shaders, frame, view, water->immersion, error))
        return false;

    glDepthMask(GL_FALSE);
    bool ok =
        (!lit || water->immersion == EYE_UNDER || sky_draw(&renderer->sky, shaders, frame, error)) &&
        (!lit || water_draw_abyss(water, shaders, error)) &&
        (!lit || objects_draw_rigging(&renderer->objects, shaders, side, error)) &&
        (!lit || draw_weather(renderer, frame, view, error)) &&
        (!lit || water->immersion == EYE_UNDER ||
         particles_draw(&renderer->particles, shaders, frame, view, &renderer->creatures.cast, error)) &&
        water_draw_wireframe(water, shaders, frame, error);
    glDepthMask(GL_TRUE);
    return ok;
}

static bool draw_world(Renderer *renderer, const Frame *frame, const View *view, Error *error) {
    Shaders *shaders = &renderer->shaders;
    rain_prepare(&renderer->rain, frame, view);
    if (!sky_prepare(&renderer->sky, shaders, frame, view, error) ||
        !objects_prepare(&renderer->objects, shaders, frame, view, error) ||
        !water_prepare(&renderer->water, shaders, frame, view, error) ||
        (frame->scene->bed_shape != BED_NONE && !land_prepare(&renderer->land, shaders, frame, view, error)))
        return false;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    bool ok = draw_passes(renderer, frame, view, error);
    glDisable(GL_DEPTH_TEST);
    return ok;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    TargetShape shape = {.width = frame_pixels(frame, target->shape.width),
                         .height = frame_pixels(frame, target->shape.height),
                         .format = LIGHT_FORMAT,
                         .depth = true};
    if (!target_shape(&renderer->light, shape, error)) return false;

    View view = view_from_scene(frame->scene, shape.width, shape.height);
    upload_view(renderer, &view);
    shaders_upload_scene(&renderer->scene_buffer, frame->scene);
    if (!draw_world(renderer, frame, &view, error)) return false;

    const Target *light = &renderer->light;
    if (!is_lit(frame->scene))
        target_blit(light, target);
    else if (!post_draw(&renderer->post, &renderer->shaders, frame->quality, light, target, error))
        return false;
    return !frame->scene->view_profile ||
           profile_draw(&renderer->strokes, &renderer->shaders, frame, &view, error);
}

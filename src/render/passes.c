#include "render/passes.h"

#include "render/cross_section.h"
#include "scenery/weather/lightning.h"
#include "scenery/weather/spray.h"
#include "scenery/weather/surf_spray.h"
#include "scenery/world/vector.h"

/* The planar reflection's resolution, as a fraction of the picture's. */
static const double CALM_MIRROR = 0.72, ROUGH_MIRROR = 0.3;
/* For the debug views. */
static const float BACKDROP[4] = {0.04F, 0.05F, 0.07F, 1}, NO_FOAM[4] = {0, 0, 0, 1};

/* A pass runs if the frame meets all of its conditions. */
enum {
    LIT = 1 << 0,   /* shaded, with a sky and post-processing */
    UNLIT = 1 << 1, /* a debug view, copied to the screen as it is */
    LAND = 1 << 2,
    WATER_EFFECTS = 1 << 3, /* objects or rain affect the water */
    OBJECTS = 1 << 4,
    FAR_SHIP = 1 << 5,
    MIRROR = 1 << 6,
    CREATURES = 1 << 7,
    WEATHER = 1 << 8,
    WIREFRAME = 1 << 9,
    PROFILE = 1 << 10,
    AIR = 1 << 11,        /* some of the picture is seen from above water */
    UNDERWATER = 1 << 12, /* some from under water */
    ALL_AIR = 1 << 13,    /* none from under water */
    SKY_FIRST = 1 << 14,  /* the GPU draws it while the CPU prepares the waves */
    SKY_LAST = 1 << 15,
    PATCH = 1 << 16,
    NEAR_SHIP = 1 << 17, /* its ropes write no depth, and are in front of most weather and spray */
};

typedef struct {
    Renderer *renderer;
    Shaders *shaders;
    const Frame *frame;
    WaterInputs water;
    const View *view; /* the water's */
    const Target *target;
    Immersion immersion;
    unsigned conditions;
} PassContext;

static unsigned conditions_of(const Frame *frame, Immersion immersion) {
    const Scene *scene = frame->scene;
    bool lit = scene_is_shaded(scene);
    bool land = scene->bed_shape != BED_NONE, ship = frame->world && frame->world->ship.present;
    const double eye[3] = {scene->camera_x, scene->camera_y, scene->camera_z};
    bool near_ship = ship && vector_distance(eye, frame->world->ship.pose.position) < SHIP_LENGTH;
    /* Drawing the sky first wastes little if little will hide it. */
    bool sky_first = immersion == EYE_IN_AIR && !land && !ship && sky_is_above_sea(frame);
    return (lit ? LIT : UNLIT) | (sky_first ? SKY_FIRST : (immersion != EYE_UNDER) * SKY_LAST) | land * LAND |
           frame_has_water_effects(frame) * WATER_EFFECTS | frame_has_objects(frame) * OBJECTS |
           (near_ship ? NEAR_SHIP : ship * FAR_SHIP) | (land || ship) * MIRROR |
           frame_has_creatures(frame) * CREATURES |
           (scene->weather_rain > 0 || frame_flash(frame) > 0) * WEATHER |
           (scene->view_wireframe != WIREFRAME_OFF) * WIREFRAME | (scene->view_profile != 0) * PROFILE |
           (scene->grid_shape == GRID_PATCH) * PATCH | (immersion != EYE_UNDER) * AIR |
           (immersion == EYE_IN_AIR ? ALL_AIR : UNDERWATER);
}

static void upload_view(PassContext *pass, const View *view) {
    shaders_upload(pass->shaders, ViewBlock, &view->block);
}

static ObjectsPass objects_side(const PassContext *pass) {
    return pass->conditions & ALL_AIR ? OBJECTS_FROM_AIR : OBJECTS_FROM_WATER;
}

static bool lighting(PassContext *pass, Error *error) {
    upload_view(pass, pass->view);
    Sky *sky = &pass->renderer->sky;
    sky_update_light(sky, pass->frame);
    lightning_add_flash(pass->frame, &sky->light.lighting);
    return sky_prepare(sky, pass->shaders, pass->frame, error);
}

static bool prepare_objects(PassContext *pass, Error *error) {
    rain_upload(pass->shaders, pass->frame, pass->view);
    return objects_prepare(&pass->renderer->objects, pass->shaders, pass->frame, pass->view, error);
}

static bool waves(PassContext *pass, Error *error) {
    WaterInputs *in = &pass->water;
    if (pass->conditions & WATER_EFFECTS)
        in->effects_reach = objects_effects_range(&pass->renderer->objects.block, pass->view);
    if (pass->frame->scene->weather_rain > 0)
        in->effects_reach = fmax(in->effects_reach, RAIN_MAX_FOOTPRINT / pass->view->block.pixel_angle);
    if (pass->conditions & WATER_EFFECTS && pass->conditions & LIT) {
        in->effects_vertex = "ship/water_effects.vert";
        in->effects_fragment = "ship/water_effects.frag";
    }
    return water_prepare(&pass->renderer->water, pass->shaders, in, pass->immersion, error);
}

static bool land_maps(PassContext *pass, Error *error) {
    const float *towards = pass->renderer->sky.light.lighting.celestial_direction;
    vec3s light_direction = {{towards[0], towards[1], towards[2]}};
    return land_prepare(&pass->renderer->land, pass->shaders, pass->frame, pass->view, light_direction,
                        error);
}

static bool planar_reflection(PassContext *pass, Error *error) {
    const float transparent[4] = {0};
    Renderer *r = pass->renderer;
    double scale = CALM_MIRROR + (ROUGH_MIRROR - CALM_MIRROR) * pass->frame->sea->shading.roughness;
    View wide = view_widened(*pass->view, MIRROR_WIDENING, (float)scale);
    TargetDesc shape = {(int)wide.block.width, (int)wide.block.height, r->hdr.desc.format, .depth = true};
    if (!target_ensure(&r->mirror, shape, error)) return false;
    target_bind(&r->mirror);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearBufferfv(GL_COLOR, 0, transparent);

    upload_view(pass, &wide);
    bool ok = objects_draw(&r->objects, pass->shaders, pass->frame, &wide, OBJECTS_MIRRORED, error) &&
              land_draw(&r->land, pass->shaders, pass->frame, &wide, LAND_MIRRORED, error);
    upload_view(pass, pass->view);
    shaders_bind_texture(pass->shaders, "mirror_image", r->mirror.colour);
    return ok;
}

static bool clear(PassContext *pass, Error *error) {
    (void)error;
    glClear(GL_DEPTH_BUFFER_BIT);
    if (pass->conditions & UNLIT)
        glClearBufferfv(GL_COLOR, 0, pass->frame->scene->view_show == SHOW_FOAM ? NO_FOAM : BACKDROP);
    return true;
}

static bool objects(PassContext *pass, Error *error) {
    return objects_draw(&pass->renderer->objects, pass->shaders, pass->frame, pass->view, objects_side(pass),
                        error);
}

static bool land(PassContext *pass, Error *error) {
    LandPass part = pass->conditions & ALL_AIR ? LAND_FROM_ABOVE : LAND_WHOLE;
    return land_draw(&pass->renderer->land, pass->shaders, pass->frame, pass->view, part, error);
}

static bool water(PassContext *pass, Error *error) {
    return water_draw(&pass->renderer->water, pass->shaders, &pass->water, pass->immersion, error);
}

static bool creatures(PassContext *pass, Error *error) {
    return creatures_draw(&pass->renderer->creatures, pass->shaders, pass->frame, pass->view, pass->immersion,
                          error);
}

static bool sky(PassContext *pass, Error *error) {
    return sky_draw(&pass->renderer->sky, pass->shaders, pass->frame, pass->view, error);
}

static bool floor_reflection(PassContext *pass, Error *error) {
    return water_draw_floor_reflection(&pass->renderer->water, pass->shaders, &pass->water, error);
}

static bool underwater(PassContext *pass, Error *error) {
    return water_draw_background(&pass->renderer->water, pass->shaders, error);
}

static bool rigging(PassContext *pass, Error *error) {
    return objects_draw_rigging(&pass->renderer->objects, pass->shaders, objects_side(pass), error);
}

static bool weather(PassContext *pass, Error *error) {
    return lightning_draw(&pass->renderer->strokes, pass->shaders, pass->frame, pass->view, error) &&
           rain_draw(&pass->renderer->rain, pass->shaders, pass->frame, error);
}

static bool spray(PassContext *pass, Error *error) {
    Particles *particles = &pass->renderer->particles;
    particles->count = 0;
    if (pass->conditions & AIR) {
        if (pass->conditions & CREATURES)
            creatures_wake(particles, &pass->renderer->creatures.posed, pass->frame->scene->view_time);
        particles_add_world(particles, pass->frame->world, pass->view);
    }
    const Water *sea = &pass->renderer->water;
    if (!sea->submerged) surf_spray_add(particles, &pass->water);
    spray_add(particles, &sea->foam_map.whitecaps, &pass->water, sea->submerged);
    return particles_draw(particles, pass->shaders, pass->frame, pass->view, error);
}

static bool wireframe(PassContext *pass, Error *error) {
    return water_draw_wireframe(&pass->renderer->water, pass->shaders, &pass->water, error);
}

static bool bloom(PassContext *pass, Error *error) {
    return post_bloom(&pass->renderer->post, pass->shaders, pass->frame->scene, &pass->renderer->hdr, error);
}

static bool tone_map(PassContext *pass, Error *error) {
    return post_finish(&pass->renderer->post, pass->shaders, pass->frame, &pass->renderer->hdr, pass->target,
                       error);
}

static bool copy(PassContext *pass, Error *error) {
    (void)error;
    target_blit(&pass->renderer->hdr, pass->target);
    return true;
}

static bool cross_section(PassContext *pass, Error *error) {
    return cross_section_draw(&pass->renderer->strokes, pass->shaders, pass->frame, pass->view, error);
}

typedef enum {
    OFFSCREEN,       /* to a target that it binds itself */
    OFFSCREEN_DEPTH, /* the same, with a depth test */
    DEPTH_WRITE,     /* to the HDR target, with depth test and depth writes */
    DEPTH_READ,      /* the same, without depth writes */
} PassState;

/* Roughly front to back, so that the depth test skips hidden pixels. A flush lets the GPU start while the CPU
 * prepares the next pass. */
// clang-format off
static const struct {
    const char *name;
    bool (*run)(PassContext *context, Error *error);
    unsigned needs;
    PassState state;
    bool flush;
} PASSES[] = {
    {"clear",      clear,             0,                       DEPTH_WRITE,     true},
    {"light",      lighting,          0,                       OFFSCREEN,       false},
    {"sky",        sky,               LIT | SKY_FIRST,         DEPTH_READ,      true},
    {"shadow",     prepare_objects,   LIT | WATER_EFFECTS,     OFFSCREEN_DEPTH, false},
    {"waves",      waves,             0,                       OFFSCREEN,       false},
    {"maps",       land_maps,         LAND,                    OFFSCREEN,       false},
    {"mirror",     planar_reflection, LIT | AIR | MIRROR,      OFFSCREEN_DEPTH, true},
    {"objects",    objects,           LIT | OBJECTS,           DEPTH_WRITE,     true},
    {"land",       land,              LIT | LAND,              DEPTH_WRITE,     true},
    {"water",      water,             0,                       DEPTH_WRITE,     true},
    {"creatures",  creatures,         LIT | CREATURES,         DEPTH_WRITE,     false},
    {"sky",        sky,               LIT | SKY_LAST,          DEPTH_READ,      false},
    {"floor",      floor_reflection,  LIT | ALL_AIR | PATCH,   DEPTH_READ,      false},
    {"underwater", underwater,        LIT | UNDERWATER,        DEPTH_READ,      false},
    {"rigging",    rigging,           LIT | FAR_SHIP,          DEPTH_READ,      false},
    {"weather",    weather,           LIT | ALL_AIR | WEATHER, DEPTH_READ,      false},
    {"spray",      spray,             LIT,                     DEPTH_READ,      false},
    {"rigging",    rigging,           LIT | NEAR_SHIP,         DEPTH_READ,      false},
    {"wires",      wireframe,         WIREFRAME,               DEPTH_READ,      false},
    {"bloom",      bloom,             LIT,                     OFFSCREEN,       false},
    {"finish",     tone_map,          LIT,                     OFFSCREEN,       false},
    {"copy",       copy,              UNLIT,                   OFFSCREEN,       false},
    {"profile",    cross_section,     PROFILE,                 OFFSCREEN,       false},
};
// clang-format on
_Static_assert(sizeof PASSES / sizeof *PASSES <= RENDERER_MAX_PASSES, "too many passes");

static void set_state(const Renderer *renderer, PassState state) {
    if (state == DEPTH_WRITE || state == DEPTH_READ) target_bind(&renderer->hdr);
    (state == OFFSCREEN ? glDisable : glEnable)(GL_DEPTH_TEST);
    glDepthMask(state != DEPTH_READ);
}

bool passes_run(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    PassContext context = {renderer, &renderer->shaders, frame, .target = target};
    context.water = frame_water(frame, renderer->hdr.desc.width, renderer->hdr.desc.height);
    context.view = &context.water.view;
    context.immersion = water_immersion(&context.water);
    context.conditions = conditions_of(frame, context.immersion);

    bool ok = true;
    shaders_begin_frame(&renderer->shaders);
    glDepthFunc(GL_LEQUAL);
    for (size_t i = 0; ok && i < sizeof PASSES / sizeof *PASSES; i++) {
        if (PASSES[i].needs & ~context.conditions) continue;
        set_state(renderer, PASSES[i].state);
        ok = PASSES[i].run(&context, error);
        if (PASSES[i].flush) glFlush();
        if (renderer->callback.on_pass)
            renderer->callback.on_pass(renderer->callback.user, (int)i, PASSES[i].name);
    }
    set_state(renderer, OFFSCREEN);
    return ok;
}

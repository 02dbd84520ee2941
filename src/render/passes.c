#include "render/passes.h"

#include "gpu/texture.h"
#include "render/lightning.h"
#include "render/profile.h"
#include "render/scene_block.h"

/* The mirror image has this share of the picture's pixels along a side, on calm water and on rough. */
static const double CALM_MIRROR = 0.72, ROUGH_MIRROR = 0.3;
/* Behind the views that have no sky. */
static const float BACKDROP[4] = {0.04F, 0.05F, 0.07F, 1}, NO_FOAM[4] = {0, 0, 0, 1};

/* What is true of a frame. A pass runs when all that it needs is. */
enum {
    LIT = 1 << 0,     /* it is light, with a sky and a finish */
    NUMBERS = 1 << 1, /* or numbers, which go to the screen as they are */
    LAND = 1 << 2,
    MARKS = 1 << 3, /* anything marks the water */
    OBJECTS = 1 << 4,
    SHIP = 1 << 5,
    MIRROR = 1 << 6,
    CREATURES = 1 << 7,
    WEATHER = 1 << 8,
    WIRES = 1 << 9,
    PROFILE = 1 << 10,
    AIR = 1 << 11,       /* some of the picture is seen from the air */
    WET = 1 << 12,       /* some from the water */
    DRY = 1 << 13,       /* none from the water */
    SKY_FIRST = 1 << 14, /* and is then drawn while the waves are readied */
    SKY_LAST = 1 << 15,
};

typedef struct {
    Renderer *renderer;
    Shaders *shaders;
    const Frame *frame;
    View view;
    const Target *target;
    Immersion immersion;
    unsigned facts;
} Drawing;

static unsigned facts_of(const Frame *frame, Immersion immersion) {
    const Scene *scene = frame->scene;
    bool lit = scene->view_show == SHOW_SHADED && scene->view_wireframe != WIREFRAME_ONLY;
    bool land = scene->bed_shape != BED_NONE, ship = frame->world && frame->world->ship.present;
    /* The sky can come first if little will hide it. */
    bool sky_first = immersion == EYE_IN_AIR && !land && !ship && sky_is_above_sea(frame);
    return (lit ? LIT : NUMBERS) | (sky_first ? SKY_FIRST : (immersion != EYE_UNDER) * SKY_LAST) |
           land * LAND | frame_marks_water(frame) * MARKS | frame_has_objects(frame) * OBJECTS | ship * SHIP |
           (land || ship) * MIRROR | frame_has_creatures(frame) * CREATURES |
           (scene->weather_rain > 0 || lightning_flash(frame) > 0) * WEATHER |
           (scene->view_wireframe != WIREFRAME_OFF) * WIRES | (scene->view_profile != 0) * PROFILE |
           (immersion != EYE_UNDER) * AIR | (immersion == EYE_IN_AIR ? DRY : WET);
}

static void upload_view(Drawing *d, const View *view) {
    block_upload(&d->renderer->view_buffer, BLOCK_VIEW, &view->block, sizeof view->block);
}

static ObjectsPass objects_side(const Drawing *d) {
    return d->facts & DRY ? OBJECTS_FROM_AIR : OBJECTS_FROM_WATER;
}

static bool light(Drawing *d, Error *error) {
    upload_view(d, &d->view);
    scene_block_upload(&d->renderer->scene_buffer, d->frame->scene);
    return sky_prepare(&d->renderer->sky, d->shaders, d->frame, &d->view, error);
}

static bool shadow(Drawing *d, Error *error) {
    rain_prepare(&d->renderer->rain, d->frame, &d->view);
    return objects_prepare(&d->renderer->objects, d->shaders, d->frame, &d->view, error);
}

static bool waves(Drawing *d, Error *error) {
    double marked = d->facts & MARKS ? objects_reach(&d->renderer->objects.block, &d->view) : 0;
    if (d->frame->scene->weather_rain > 0) marked = fmax(marked, RAIN_LAST_PIXEL / d->view.block.pixel_angle);
    return water_prepare(&d->renderer->water, d->shaders, d->frame, &d->view, d->immersion, marked, error);
}

static bool maps(Drawing *d, Error *error) {
    return land_prepare(&d->renderer->land, d->shaders, d->frame, &d->view, error);
}

static bool mirror(Drawing *d, Error *error) {
    const float nothing[4] = {0};
    Renderer *r = d->renderer;
    double scale = CALM_MIRROR + (ROUGH_MIRROR - CALM_MIRROR) * d->frame->sea->look.roughness;
    View wide = view_widened(d->view, MIRROR_WIDENING, (float)scale);
    TargetShape shape = {(int)wide.block.width, (int)wide.block.height, r->light.shape.format, .depth = true};
    if (!target_shape(&r->mirror, shape, error)) return false;
    target_bind(&r->mirror);
    glClear(GL_DEPTH_BUFFER_BIT);
    glClearBufferfv(GL_COLOR, 0, nothing);

    upload_view(d, &wide);
    bool ok = objects_draw(&r->objects, d->shaders, d->frame, &wide, OBJECTS_MIRRORED, error) &&
              land_draw(&r->land, d->shaders, d->frame, &wide, LAND_MIRRORED, error);
    upload_view(d, &d->view);
    texture_bind(r->mirror.colour, UNIT_MIRROR);
    return ok;
}

static bool clear(Drawing *d, Error *error) {
    (void)error;
    glClear(GL_DEPTH_BUFFER_BIT);
    if (d->facts & NUMBERS)
        glClearBufferfv(GL_COLOR, 0, d->frame->scene->view_show == SHOW_FOAM ? NO_FOAM : BACKDROP);
    return true;
}

static bool objects(Drawing *d, Error *error) {
    return objects_draw(&d->renderer->objects, d->shaders, d->frame, &d->view, objects_side(d), error);
}

static bool land(Drawing *d, Error *error) {
    LandPass pass = d->facts & DRY ? LAND_FROM_ABOVE : LAND_WHOLE;
    return land_draw(&d->renderer->land, d->shaders, d->frame, &d->view, pass, error);
}

static bool water(Drawing *d, Error *error) {
    return water_draw(&d->renderer->water, d->shaders, d->frame, error);
}

static bool creatures(Drawing *d, Error *error) {
    return creatures_draw(&d->renderer->creatures, d->shaders, d->frame, &d->view, d->immersion, error);
}

static bool sky(Drawing *d, Error *error) {
    return sky_draw(&d->renderer->sky, d->shaders, d->frame, error);
}

static bool abyss(Drawing *d, Error *error) {
    return water_draw_abyss(&d->renderer->water, d->shaders, error);
}

static bool rigging(Drawing *d, Error *error) {
    return objects_draw_rigging(&d->renderer->objects, d->shaders, objects_side(d), error);
}

static bool weather(Drawing *d, Error *error) {
    return lightning_draw(&d->renderer->strokes, d->shaders, d->frame, &d->view, error) &&
           rain_draw(&d->renderer->rain, d->shaders, d->frame, error);
}

static bool spray(Drawing *d, Error *error) {
    const CreatureCast *cast = d->facts & CREATURES ? &d->renderer->creatures.cast : NULL;
    return particles_draw(&d->renderer->particles, d->shaders, d->frame, &d->view, cast, error);
}

static bool wires(Drawing *d, Error *error) {
    return water_draw_wireframe(&d->renderer->water, d->shaders, d->frame, error);
}

static bool bloom(Drawing *d, Error *error) {
    return post_bloom(&d->renderer->post, d->shaders, d->frame->scene, &d->renderer->light, error);
}

static bool finish(Drawing *d, Error *error) {
    return post_finish(&d->renderer->post, d->shaders, d->frame->quality, &d->renderer->light, d->target,
                       error);
}

static bool copy(Drawing *d, Error *error) {
    (void)error;
    target_blit(&d->renderer->light, d->target);
    return true;
}

static bool profile(Drawing *d, Error *error) {
    return profile_draw(&d->renderer->strokes, d->shaders, d->frame, &d->view, error);
}

/* Where a pass draws. */
typedef enum {
    APART,       /* into a target of its own choosing */
    APART_SOLID, /* the same, with a depth test */
    SOLID,       /* into the scene, hiding what is behind it */
    BEHIND,      /* into the scene, wherever nothing solid is in front */
} Manner;

/* Near things come first, so that the depth test spares the shading of what they hide. After some passes the
 * commands are flushed, so that drawing starts while the CPU readies what follows. */
// clang-format off
static const struct {
    const char *name;
    bool (*run)(Drawing *drawing, Error *error);
    unsigned needs;
    Manner manner;
    bool flush;
} PASSES[] = {
    {"clear",     clear,     0,                   SOLID,       true},
    {"light",     light,     0,                   APART,       false},
    {"sky",       sky,       LIT | SKY_FIRST,     BEHIND,      true},
    {"shadow",    shadow,    LIT | MARKS,         APART_SOLID, false},
    {"waves",     waves,     0,                   APART,       false},
    {"maps",      maps,      LAND,                APART,       false},
    {"mirror",    mirror,    LIT | AIR | MIRROR,  APART_SOLID, true},
    {"objects",   objects,   LIT | OBJECTS,       SOLID,       true},
    {"land",      land,      LIT | LAND,          SOLID,       true},
    {"water",     water,     0,                   SOLID,       true},
    {"creatures", creatures, LIT | CREATURES,     SOLID,       false},
    {"sky",       sky,       LIT | SKY_LAST,      BEHIND,      false},
    {"abyss",     abyss,     LIT | WET,           BEHIND,      false},
    {"rigging",   rigging,   LIT | SHIP,          BEHIND,      false},
    {"weather",   weather,   LIT | DRY | WEATHER, BEHIND,      false},
    {"spray",     spray,     LIT | AIR,           BEHIND,      false},
    {"wires",     wires,     WIRES,               BEHIND,      false},
    {"bloom",     bloom,     LIT,                 APART,       false},
    {"finish",    finish,    LIT,                 APART,       false},
    {"copy",      copy,      NUMBERS,             APART,       false},
    {"profile",   profile,   PROFILE,             APART,       false},
};
// clang-format on
_Static_assert(sizeof PASSES / sizeof *PASSES <= RENDERER_MOST_PASSES, "a watcher has room for each");

static void set_manner(const Renderer *renderer, Manner manner) {
    if (manner == SOLID || manner == BEHIND) target_bind(&renderer->light);
    (manner == APART ? glDisable : glEnable)(GL_DEPTH_TEST);
    glDepthMask(manner != BEHIND);
}

bool passes_run(Renderer *renderer, const Frame *frame, const Target *target, Error *error) {
    Drawing drawing = {renderer, &renderer->shaders, frame, .target = target};
    drawing.view = view_from_scene(frame->scene, renderer->light.shape.width, renderer->light.shape.height);
    drawing.immersion = immersion_of(frame, &drawing.view);
    drawing.facts = facts_of(frame, drawing.immersion);

    bool ok = true;
    blanks_bind(&renderer->blanks);
    glDepthFunc(GL_LEQUAL);
    for (size_t i = 0; ok && i < sizeof PASSES / sizeof *PASSES; i++) {
        if (PASSES[i].needs & ~drawing.facts) continue;
        set_manner(renderer, PASSES[i].manner);
        ok = PASSES[i].run(&drawing, error);
        if (PASSES[i].flush) glFlush();
        if (renderer->watch.passed) renderer->watch.passed(renderer->watch.user, (int)i, PASSES[i].name);
    }
    set_manner(renderer, APART);
    return ok;
}

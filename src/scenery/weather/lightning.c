#include "scenery/weather/lightning.h"

#include "common/stroke.h"
#include "gpu/blend.h"
#include "scenery/weather/lightning_shape.h"

#include <cglm/cglm.h>

/* At a flash of 1, and already exposed: the cloud's radiance round the bolt, the irradiance that comes
 * straight from there, that from the whole sky, and the radiance of the bolt. */
static const float TINT[3] = {0.84f, 0.9f, 1.2f};
static const float CLOUD_LIGHT = 1.4f, BEAM = 0.7f, AMBIENT = 0.25f, BOLT_LIGHT = 40;
static const float BEAM_VARIANCE = 0.006f; /* square radians */
/* The flash at which its beam takes over, and the key light's irradiance past which it never does. */
static const float TAKEOVER = 0.15f, STRONGEST_RIVAL = 1.2f;
static const float GLOW_HEIGHT = 0.9f * LIGHTNING_HEIGHT, CLOUD_BASE = 0.8f * LIGHTNING_HEIGHT;
/* Half-widths of the main channel, as shares of the picture's height. */
static const float CORE_RADIUS = 0.0011f, HALO_RADIUS = 0.012f;

/* Shaders know one beam. Swinging it over would drag the glitter across the sea, so the key light dissolves
 * into the ambient light as the flash rises, and only then does the flash's own beam come up. */
static void take_over_beam(LightingBlock *light, float flash) {
    float dissolved = fminf(flash / TAKEOVER, 1), risen = fmaxf(flash - TAKEOVER, 0);
    for (int c = 0; c < 3; c++) {
        light->ambient[c] += dissolved * light->steady_colour[c] * fmaxf(light->steady_direction[1], 0);
        light->colour[c] = (1 - dissolved) * light->steady_colour[c] + BEAM * risen * TINT[c];
    }
    if (risen <= 0) return;
    glm_vec3_copy(light->flash_direction, light->direction);
    light->spread = BEAM_VARIANCE;
}

void lightning_light(const Frame *frame, LightingBlock *light) {
    float flash = frame_flash(frame);
    if (flash <= 0) return;
    const Scene *scene = frame->scene;
    const WorldLightning *strike = &frame->world->lightning;
    LightningStep steps[LIGHTNING_MOST_STEPS];
    lightning_shape(strike->seed, steps);
    const LightningStep *heart = steps;
    while (heart->to[1] > GLOW_HEIGHT) heart++;
    /* The sky is infinitely far away, so its glow stays above the horizon however high the camera is. */
    vec3 towards = {(float)(strike->x - scene->camera_x) + heart->to[0],
                    fmaxf(GLOW_HEIGHT - light->eye_height, 1),
                    (float)(strike->z - scene->camera_z) + heart->to[2]};
    glm_vec3_normalize_to(towards, light->flash_direction);

    for (int c = 0; c < 3; c++) {
        light->flash_colour[c] = CLOUD_LIGHT * flash * TINT[c];
        light->ambient[c] += AMBIENT * flash * TINT[c];
    }
    if (light->steady_colour[1] < STRONGEST_RIVAL) take_over_beam(light, flash);
}

static Stroke stroke_of(const LightningStep *step, const float foot[3], float flash, float pixels_high) {
    /* The forks go out before the channel does, and the top is lost in the cloud. */
    float shown = flash * (step->strength < 1 ? flash * step->strength : 1) *
                  powf(glm_smoothstep(LIGHTNING_HEIGHT, CLOUD_BASE, step->to[1]), 3);
    float width = sqrtf(step->strength) * pixels_high;
    Stroke stroke = {.radius = HALO_RADIUS * width + 1, .colour[3] = CORE_RADIUS * width * step->strength};
    for (int i = 0; i < 3; i++) {
        stroke.from[i] = foot[i] + step->from[i];
        stroke.to[i] = foot[i] + step->to[i];
        stroke.colour[i] = BOLT_LIGHT * shown * flash * TINT[i];
    }
    return stroke;
}

bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    float flash = frame_flash(frame);
    if (flash <= 0) return true;
    if (!shaders_use(shaders, "common/stroke.vert", "weather/lightning.frag", 0, error)) return false;

    const WorldLightning *strike = &frame->world->lightning;
    const float foot[3] = {(float)(strike->x - view->origin_x), (float)-frame->sea->height / 2,
                           (float)(strike->z - view->origin_z)};
    LightningStep steps[LIGHTNING_MOST_STEPS];
    Stroke list[LIGHTNING_MOST_STEPS];
    int count = lightning_shape(strike->seed, steps);
    for (int i = 0; i < count; i++) list[i] = stroke_of(&steps[i], foot, flash, view->block.height);

    /* Taking the brighter leaves no beads where strokes overlap. */
    blend_begin(BLEND_BRIGHTER);
    stroke_draw(strokes, list, count);
    blend_end();
    return true;
}

#include "render/lightning.h"

#include "models/clouds_noise.h"
#include "models/lightning.h"
#include "render/stroke.h"

#include <cglm/cglm.h>

/* At a flash of 1, and already exposed: the cloud's radiance round the bolt, the irradiance that comes
 * straight from there, that from the whole sky, and the radiance of the bolt. */
static const float TINT[3] = {0.84f, 0.9f, 1.2f};
static const float CLOUD_LIGHT = 0.9f, BEAM = 0.55f, AMBIENT = 0.16f, BOLT_LIGHT = 16;
static const float BEAM_VARIANCE = 0.012f; /* square radians */
static const float GLOW_HEIGHT = 0.92f * LIGHTNING_HEIGHT, CLOUD_BASE = 0.78f * LIGHTNING_HEIGHT;
/* Half-widths of the main channel, as shares of the picture's height. */
static const float CORE_RADIUS = 0.0017f, HALO_RADIUS = 0.012f;

float lightning_flash(const Frame *frame) {
    return frame->world ? (float)frame->world->lightning.flash : 0;
}

void lightning_light(const Frame *frame, SkyLight *light) {
    float flash = lightning_flash(frame);
    if (flash <= 0) return;
    const Scene *scene = frame->scene;
    const WorldLightning *strike = &frame->world->lightning;
    /* The sky is infinitely far away, so its glow stays above the horizon however high the camera is. */
    vec3 towards = {(float)(strike->x - scene->camera_x), fmaxf(GLOW_HEIGHT - light->eye_height, 1),
                    (float)(strike->z - scene->camera_z)};
    glm_vec3_normalize_to(towards, light->flash_direction);

    /* Shaders know one light, so the key light and the flash are merged by their strengths. */
    float share = BEAM * flash / (BEAM * flash + light->lit_colour[1] + FLT_MIN);
    glm_vec3_lerp(light->lit_direction, light->flash_direction, share, light->lit_direction);
    glm_vec3_normalize(light->lit_direction);
    light->lit_spread = glm_lerp(light->lit_spread, BEAM_VARIANCE, share);
    for (int c = 0; c < 3; c++) {
        light->flash_colour[c] = CLOUD_LIGHT * flash * TINT[c];
        light->lit_colour[c] += BEAM * flash * TINT[c];
        light->ambient[c] += AMBIENT * flash * TINT[c];
    }
}

static Stroke stroke_of(const LightningStep *step, const float foot[3], float flash, float pixels_high) {
    /* The forks go out before the channel does, and the top is lost in the cloud. */
    float shown = flash * (step->strength < 1 ? flash * step->strength : 1) *
                  powf(clouds_ramp(LIGHTNING_HEIGHT, CLOUD_BASE, step->to[1]), 2);
    float width = sqrtf(step->strength) * pixels_high;
    Stroke stroke = {.from[3] = HALO_RADIUS * width + 1, .colour[3] = CORE_RADIUS * width * step->strength};
    for (int i = 0; i < 3; i++) {
        stroke.from[i] = foot[i] + step->from[i];
        stroke.to[i] = foot[i] + step->to[i];
        stroke.colour[i] = BOLT_LIGHT * shown * flash * TINT[i];
    }
    return stroke;
}

bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    float flash = lightning_flash(frame);
    if (flash <= 0) return true;
    if (!shaders_use(shaders, PROGRAM_LIGHTNING, error)) return false;

    const WorldLightning *strike = &frame->world->lightning;
    const float foot[3] = {(float)(strike->x - view->origin_x), (float)-frame->sea->height,
                           (float)(strike->z - view->origin_z)};
    LightningStep steps[LIGHTNING_MOST_STEPS];
    Stroke list[LIGHTNING_MOST_STEPS];
    int count = lightning_shape(strike->seed, steps);
    for (int i = 0; i < count; i++) list[i] = stroke_of(&steps[i], foot, flash, view->block.height);

    /* Taking the brighter leaves no beads where strokes overlap. */
    glEnable(GL_BLEND);
    glBlendEquationSeparate(GL_MAX, GL_FUNC_ADD);
    glBlendFunc(GL_ZERO, GL_ONE);
    stroke_draw(strokes, list, count);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
    return true;
}

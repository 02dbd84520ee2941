#include "scenery/weather/lightning.h"

#include "common/stroke.h"
#include "gpu/blend.h"
#include "scenery/weather/lightning_shape.h"

#include <cglm/cglm.h>

/* Pre-exposed, at a flash of 1. DIRECT and AMBIENT are irradiances. */
static const float TINT[3] = {0.84f, 0.9f, 1.2f};
static const float CLOUD_RADIANCE = 1.4f, DIRECT = 0.7f, AMBIENT = 0.25f, BOLT_RADIANCE = 40;
static const float DIRECT_VARIANCE = 0.006f; /* square radians */
/* A flash above the threshold becomes the key light, unless that has more irradiance than this. */
static const float KEY_THRESHOLD = 0.15f, MAX_REPLACED_KEY = 1.2f;
static const float GLOW_HEIGHT = 0.9f * LIGHTNING_HEIGHT, CLOUD_BASE = 0.8f * LIGHTNING_HEIGHT;
/* Half-widths of the main channel, as fractions of the picture's height. */
static const float CORE_RADIUS = 0.0011f, HALO_RADIUS = 0.012f;

/* Shaders have one directional light. Rotating it would drag the glitter across the sea, so the sun fades
 * into the ambient light first, and then the flash fades in. */
static void replace_key_light(LightingBlock *light, float flash) {
    float fade_out = fminf(flash / KEY_THRESHOLD, 1), fade_in = fmaxf(flash - KEY_THRESHOLD, 0);
    for (int c = 0; c < 3; c++) {
        light->ambient[c] += fade_out * light->celestial_colour[c] * fmaxf(light->celestial_direction[1], 0);
        light->colour[c] = (1 - fade_out) * light->celestial_colour[c] + DIRECT * fade_in * TINT[c];
    }
    if (fade_in <= 0) return;
    light->shadow_depth = 0;
    glm_vec3_copy(light->flash_direction, light->direction);
    light->spread = DIRECT_VARIANCE;
}

void lightning_add_flash(const Frame *frame, LightingBlock *light) {
    float flash = frame_flash(frame);
    if (flash <= 0) return;
    const Scene *scene = frame->scene;
    const WorldLightning *strike = &frame->world->lightning;
    LightningSegment segments[LIGHTNING_MAX_SEGMENTS];
    lightning_shape(strike->seed, segments);
    const LightningSegment *source = segments;
    while (source->to[1] > GLOW_HEIGHT) source++;
    /* The sky is infinitely far away, so its glow stays above the horizon however high the camera is. */
    vec3 towards = {(float)(strike->x - scene->camera_x) + source->to[0],
                    fmaxf(GLOW_HEIGHT - light->eye_height, 1),
                    (float)(strike->z - scene->camera_z) + source->to[2]};
    glm_vec3_normalize_to(towards, light->flash_direction);

    for (int c = 0; c < 3; c++) {
        light->flash_colour[c] = CLOUD_RADIANCE * flash * TINT[c];
        light->ambient[c] += AMBIENT * flash * TINT[c];
    }
    if (light->celestial_colour[1] < MAX_REPLACED_KEY) replace_key_light(light, flash);
}

static Stroke stroke_of(const LightningSegment *segment, const float base[3], float flash,
                        float pixels_high) {
    /* Branches fade before the main channel does, and the top fades into the cloud. */
    float intensity = flash * (segment->strength < 1 ? flash * segment->strength : 1) *
                      powf(glm_smoothstep(LIGHTNING_HEIGHT, CLOUD_BASE, segment->to[1]), 3);
    float width = sqrtf(segment->strength) * pixels_high;
    Stroke stroke = {.radius = HALO_RADIUS * width + 1, .colour[3] = CORE_RADIUS * width * segment->strength};
    for (int i = 0; i < 3; i++) {
        stroke.from[i] = base[i] + segment->from[i];
        stroke.to[i] = base[i] + segment->to[i];
        stroke.colour[i] = BOLT_RADIANCE * intensity * flash * TINT[i];
    }
    return stroke;
}

bool lightning_draw(Mesh *strokes, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    float flash = frame_flash(frame);
    if (flash <= 0) return true;
    if (!shaders_use(shaders, "common/stroke.vert", "weather/lightning.frag", 0, error)) return false;

    const WorldLightning *strike = &frame->world->lightning;
    const float base[3] = {(float)(strike->x - view->origin_x), (float)-frame->sea->height / 2,
                           (float)(strike->z - view->origin_z)};
    LightningSegment segments[LIGHTNING_MAX_SEGMENTS];
    Stroke list[LIGHTNING_MAX_SEGMENTS];
    int count = lightning_shape(strike->seed, segments);
    for (int i = 0; i < count; i++) list[i] = stroke_of(&segments[i], base, flash, view->block.height);

    /* Max blending leaves no bright spots where segments overlap. */
    blend_begin(BLEND_MAX);
    stroke_draw(strokes, list, count);
    blend_end();
    return true;
}

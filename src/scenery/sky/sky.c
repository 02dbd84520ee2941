#include "scenery/sky/sky.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

#include <math.h>

static const int SMALLEST_MAP = 64;
static const int LARGEST_MAPS[] = {
    [QUALITY_LOW] = 128, [QUALITY_MEDIUM] = 256, [QUALITY_HIGH] = 512, [QUALITY_ULTRA] = 1024};

static const struct {
    const char *path, *sampler;
    GLenum rows_wrap;
    float texel_angle; /* radians, in the part of the sky where it is seen most */
} CLOUDS[SKY_CLOUD_TEXTURES] = {
    {"assets/textures/clouds_light.png", "cloud_light", GL_CLAMP_TO_EDGE, 0.00082f},
    {"assets/textures/clouds_shape.png", "cloud_shape", GL_CLAMP_TO_EDGE, 0.00082f},
    {"assets/textures/clouds_layer.png", "cloud_tile", GL_REPEAT, 0.002f},
    {"assets/textures/clouds_storm.png", "cloud_storm", GL_CLAMP_TO_EDGE, 0.0018f},
};

enum { CLOUD_TILE = 2 };
static const TextureDesc CLOUD_FORMAT = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};

static bool load_clouds(Sky *sky, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (sky->clouds[i]) continue;
        sky->clouds[i] = texture_load_asset(CLOUDS[i].path, CLOUD_FORMAT, error);
        if (!sky->clouds[i]) return false;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)CLOUDS[i].rows_wrap);
    }
    return true;
}

bool sky_create(Sky *sky, Error *error) {
    if (!load_clouds(sky, SKY_FAIR_TEXTURES, error)) return false;
    sky->table = texture_create((TextureDesc){.width = ATMOSPHERE_SKY_COLUMNS,
                                              .height = SKY_BODIES * ATMOSPHERE_SKY_ROWS,
                                              .format = GL_RGBA32F},
                                error);
    if (!sky->table) return false;
    /* The tile once more, as bind_clouds holds the first to one mip level. */
    sky->shadow_map = texture_load_asset(CLOUDS[CLOUD_TILE].path, CLOUD_FORMAT, error);
    const int rows = DOME_ROWS_ABOVE + DOME_ROWS_BELOW;
    return sky->shadow_map && mesh_grid(&sky->dome, DOME_COLUMNS, rows, error) &&
           mesh_grid(&sky->coarse_dome, DOME_COLUMNS / 2, rows / 2, error);
}

void sky_destroy(Sky *sky) {
    mesh_destroy(&sky->dome);
    mesh_destroy(&sky->coarse_dome);
    target_destroy(&sky->map);
    target_destroy(&sky->blurred_map);
    mesh_destroy(&sky->screen);
    glDeleteTextures(1, &sky->table);
    glDeleteTextures(1, &sky->shadow_map);
    glDeleteTextures(SKY_CLOUD_TEXTURES, sky->clouds);
}

/* One mip level serves a whole pass. The view reads a single level, which is much cheaper in software
 * rendering. The environment map is small, and blends two so that its blur changes smoothly. */
static void bind_clouds(const Sky *sky, Shaders *shaders, float blur_angle, bool blend_levels) {
    const float mip_bias = 0.25f, max_level = 6; /* a little aliasing is better than blur */
    for (int i = 0; i < SKY_CLOUD_TEXTURES && sky->clouds[i]; i++) {
        float level = fminf(fmaxf(log2f(blur_angle / CLOUDS[i].texel_angle) - mip_bias, 0), max_level);
        glBindTexture(GL_TEXTURE_2D, sky->clouds[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        blend_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, blend_levels ? 0 : (GLint)level);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, blend_levels ? level : 0);
        shaders_bind_texture(shaders, CLOUDS[i].sampler, sky->clouds[i]);
    }
}

static bool is_fair(const Scene *scene) {
    return scene->sky_clouds <= FAIR_COVER && scene->sky_storm == 0;
}

static bool draw_dome(const Sky *sky, Shaders *shaders, unsigned flags, float blur_angle, Error *error) {
    GLuint program = shaders_use(shaders, "sky/sky.vert",
                                 flags & FLAG_SKY_STORM ? "sky/storm.frag" : "sky/sky.frag", flags, error);
    if (!program) return false;
    /* On the smallest map, the whole dome would have a triangle to each texel. */
    bool coarse = (flags & FLAG_SKY_MAP) && sky->map.desc.width == SMALLEST_MAP;
    glUniform1f(glGetUniformLocation(program, "stride"), coarse ? 2 : 1);
    bind_clouds(sky, shaders, blur_angle, flags & FLAG_SKY_MAP);
    shaders_bind_texture(shaders, "sky_table", sky->table);
    mesh_draw_grid(coarse ? &sky->coarse_dome : &sky->dome, 1);
    return true;
}

static bool is_stormy(const Frame *frame) {
    return frame->scene->sky_storm > 0 || frame->scene->weather_scud > 0 || frame_flash(frame) > 0;
}

/* The ordinary sky, unless a storm hides all of it, and then the storm. */
static bool draw_layers(const Sky *sky, Shaders *shaders, const Frame *frame, unsigned flags,
                        float blur_angle, Error *error) {
    bool hidden = frame->scene->sky_storm >= 1;
    if (!hidden && !draw_dome(sky, shaders, flags, blur_angle, error)) return false;
    if (!is_stormy(frame)) return true;
    if (!hidden) blend_begin(BLEND_PREMULTIPLIED);
    bool ok = draw_dome(sky, shaders, FLAG_SKY_STORM | (flags & FLAG_SKY_MAP), blur_angle, error);
    blend_end();
    return ok;
}

bool sky_is_above_sea(const Frame *frame) {
    const double highest_crest = 1.5; /* in significant heights */
    const Scene *scene = frame->scene;
    return scene->grid_shape == GRID_ENDLESS &&
           scene->camera_y > highest_crest * (frame->sea->height + 4 * scene->sea_noise);
}

static void upload_tables(const Sky *sky) {
    glBindTexture(GL_TEXTURE_2D, sky->table);
    for (int body = 0; body < SKY_BODIES; body++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, body * ATMOSPHERE_SKY_ROWS, ATMOSPHERE_SKY_COLUMNS,
                        ATMOSPHERE_SKY_ROWS, GL_RGBA, GL_FLOAT, sky->tables.skies[body].radiance);
}

/* Water that is rough enough for this has the smallest map, so it costs little. */
static bool blur_map(Sky *sky, Shaders *shaders, int size, Error *error) {
    const float first_roughness = 0.5F, widest = 0.15F; /* the second is in uv */
    float radius = widest * (sky->light.sky.roughness - first_roughness) / (1 - first_roughness);
    if (size < sky->map.desc.width) radius = fmaxf(radius, 1.5F / (float)size);
    if (radius <= 0) return true;
    TargetDesc desc = {.width = size, .height = size, .format = GL_RGBA16F};
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "sky/blur.frag", 0, error);
    if (!program || !target_ensure(&sky->blurred_map, desc, error)) return false;
    glUniform1f(glGetUniformLocation(program, "radius"), radius);
    target_bind(&sky->blurred_map);
    mesh_draw_fullscreen(&sky->screen);
    shaders_bind_texture(shaders, "sky_map", sky->blurred_map.colour);
    return true;
}

/* Rough water blurs its reflection, so it gets a smaller map. */
static bool draw_map(Sky *sky, Shaders *shaders, const Frame *frame, Error *error) {
    const float span = 2, roughest_blur = 0.16f; /* radians; the span is at the scale of the map's rim */
    float blur =
        fmaxf(span / (float)LARGEST_MAPS[frame->quality], roughest_blur * powf(sky->light.sky.roughness, 2));
    int size = SMALLEST_MAP;
    while (span / (float)size > blur) size *= 2;
    /* Wet sand is a mirror in any wind. */
    int side = size, for_sand = LARGEST_MAPS[frame->quality] / 2;
    if (frame->sea->surface.bed.shape == SWELL_BED_MAP && size < for_sand) {
        side = for_sand;
        blur = span / (float)side;
    }
    if (!target_ensure(&sky->map, (TargetDesc){.width = side, .height = side, .format = GL_RGBA16F}, error))
        return false;
    target_bind(&sky->map);
    if (!draw_layers(sky, shaders, frame, FLAG_SKY_MAP | is_fair(frame->scene) * FLAG_SKY_FAIR, blur, error))
        return false;
    shaders_bind_texture(shaders, "sky_map", sky->map.colour);
    shaders_bind_texture(shaders, "sharp_sky_map", sky->map.colour);
    return blur_map(sky, shaders, size, error);
}

void sky_update_light(Sky *sky, const Frame *frame) {
    if (sky_tables_update(&sky->tables, frame->scene)) upload_tables(sky);
    SkyLight *light = &sky->light;
    *light = sky_light(&sky->tables, frame->scene, frame->sea->wind_speed);
    light->sky.roughness = (float)frame->sea->shading.roughness;
    /* Pixels that fail the depth test are still costly in software, so the dome's lower half is collapsed. */
    light->sky.rows_below = sky_is_above_sea(frame) ? 1 : DOME_ROWS_BELOW;
}

bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, Error *error) {
    if (is_stormy(frame) && !load_clouds(sky, SKY_CLOUD_TEXTURES, error)) return false;
    shaders_upload(shaders, LightingBlock, &sky->light.lighting);
    shaders_upload(shaders, SkyBlock, &sky->light.sky);
    texture_set_trilinear(sky->shadow_map, frame->quality >= QUALITY_HIGH);
    shaders_bind_texture(shaders, "cloud_shadow_map", sky->shadow_map);
    return draw_map(sky, shaders, frame, error);
}

/* Whether the picture may reach the cloud that is drawn round the sun or moon. */
static bool sees_caster(const LightingBlock *light, const ViewBlock *view) {
    const float reach = 0.55f; /* radians, a little over that in clouds.glsl */
    float corner = atanf(0.5f * view->pixel_angle * hypotf(view->width, view->height)), cosine = 0;
    for (int axis = 0; axis < 3; axis++) cosine += view->forward[axis] * light->celestial_direction[axis];
    return light->overcast < 1 && cosine > cosf(corner + reach);
}

bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    unsigned flags = sky->light.sky.night > 0 ? FLAG_SKY_NIGHT : is_fair(frame->scene) * FLAG_SKY_FAIR;
    if (frame->scene->grid_shape == GRID_ENDLESS && sees_caster(&sky->light.lighting, &view->block))
        flags |= FLAG_SKY_CASTER;
    return draw_layers(sky, shaders, frame, flags, view->block.pixel_angle, error);
}

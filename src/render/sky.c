#include "render/sky.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "render/lightning.h"

#include <math.h>

static const int SMALLEST_MAP = 64,
                 LARGEST_MAPS[] = {[QUALITY_LOW] = 128, [QUALITY_MEDIUM] = 256, [QUALITY_HIGH] = 512};

static const struct {
    const char *name;
    int unit;
    GLenum rows_wrap;
    float texel_angle; /* radians, in the part of the sky where it is seen most */
} CLOUDS[SKY_CLOUD_TEXTURES] = {
    {"assets/textures/clouds_light.png", UNIT_CLOUD_LIGHT, GL_CLAMP_TO_EDGE, 0.00082f},
    {"assets/textures/clouds_shape.png", UNIT_CLOUD_SHAPE, GL_CLAMP_TO_EDGE, 0.00082f},
    {"assets/textures/clouds_layer.png", UNIT_CLOUD_TILE, GL_REPEAT, 0.002f},
    {"assets/textures/clouds_storm.png", UNIT_CLOUD_STORM, GL_CLAMP_TO_EDGE, 0.0018f},
};

/* Loads whichever of the first `count` are not there yet. */
static bool load_clouds(Sky *sky, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (sky->clouds[i]) continue;
        TextureDesc desc = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
        sky->clouds[i] = texture_load_asset(CLOUDS[i].name, desc, error);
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
    const int rows = DOME_ROWS_ABOVE + DOME_ROWS_BELOW;
    return sky->table && mesh_grid(&sky->dome, DOME_COLUMNS, rows, error) &&
           mesh_grid(&sky->coarse_dome, DOME_COLUMNS / 2, rows / 2, error);
}

void sky_destroy(Sky *sky) {
    mesh_destroy(&sky->dome);
    mesh_destroy(&sky->coarse_dome);
    target_destroy(&sky->map);
    glDeleteTextures(1, &sky->table);
    glDeleteTextures(SKY_CLOUD_TEXTURES, sky->clouds);
    glDeleteBuffers(1, &sky->light_buffer);
}

/* One mipmap level serves a whole pass. For the picture it is a whole level, read as a plain texture, which
 * in software is much cheaper. The map is small, and blends two so that it softens without a jump. */
static void bind_clouds(const Sky *sky, float blur_angle, bool blend_levels) {
    const float sharpness = 0.25f, coarsest = 6; /* levels: a little aliasing is better than blur */
    for (int i = 0; i < SKY_CLOUD_TEXTURES && sky->clouds[i]; i++) {
        float level = fminf(fmaxf(log2f(blur_angle / CLOUDS[i].texel_angle) - sharpness, 0), coarsest);
        glActiveTexture(GL_TEXTURE0 + CLOUDS[i].unit);
        glBindTexture(GL_TEXTURE_2D, sky->clouds[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        blend_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, blend_levels ? 0 : (GLint)level);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, blend_levels ? level : 0);
    }
    glActiveTexture(GL_TEXTURE0);
}

static bool is_map(ProgramId program) {
    return program == PROGRAM_SKY_MAP || program == PROGRAM_SKY_FAIR_MAP || program == PROGRAM_SKY_STORM_MAP;
}

static bool is_fair(const Scene *scene) {
    return scene->sky_clouds <= FAIR_COVER && scene->sky_storm == 0;
}

static bool draw_dome(const Sky *sky, Shaders *shaders, ProgramId program, float blur_angle, Error *error) {
    GLuint name = shaders_use(shaders, program, error);
    if (!name) return false;
    /* On the smallest map, the whole dome would have a triangle to each texel. */
    bool coarse = is_map(program) && sky->map.shape.width == SMALLEST_MAP;
    glUniform1f(glGetUniformLocation(name, "stride"), coarse ? 2 : 1);
    bind_clouds(sky, blur_angle, is_map(program));
    texture_bind(sky->table, UNIT_SKY_TABLE);
    mesh_draw_grid(coarse ? &sky->coarse_dome : &sky->dome, 1);
    return true;
}

static bool is_stormy(const Frame *frame) {
    return frame->scene->sky_storm > 0 || frame->scene->weather_scud > 0 || lightning_flash(frame) > 0;
}

/* The ordinary sky, unless a storm hides all of it, and then the storm. */
static bool draw_layers(const Sky *sky, Shaders *shaders, const Frame *frame, ProgramId ordinary,
                        float blur_angle, Error *error) {
    bool hidden = frame->scene->sky_storm >= 1;
    if (!hidden && !draw_dome(sky, shaders, ordinary, blur_angle, error)) return false;
    if (!is_stormy(frame)) return true;
    if (!hidden) blend_begin(BLEND_PREMULTIPLIED);
    ProgramId storm = is_map(ordinary) ? PROGRAM_SKY_STORM_MAP : PROGRAM_SKY_STORM;
    bool ok = draw_dome(sky, shaders, storm, blur_angle, error);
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

/* Only a calm sea can show a sharp map, so only a calm sea pays for one. */
static bool draw_map(Sky *sky, Shaders *shaders, const Frame *frame, float roughness, Error *error) {
    const float span = 2, roughest_blur = 0.05f; /* radians; the span is at the scale of the map's rim */
    float blur = fmaxf(span / (float)LARGEST_MAPS[frame->quality], roughest_blur * roughness);
    int size = SMALLEST_MAP;
    while (span / (float)size > blur) size *= 2;
    if (!target_shape(&sky->map, (TargetShape){.width = size, .height = size, .format = GL_RGBA16F}, error))
        return false;
    target_bind(&sky->map);
    if (!draw_layers(sky, shaders, frame, is_fair(frame->scene) ? PROGRAM_SKY_FAIR_MAP : PROGRAM_SKY_MAP,
                     blur, error))
        return false;
    texture_bind(sky->map.colour, UNIT_SKY_MAP);
    return true;
}

bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    if (is_stormy(frame) && !load_clouds(sky, SKY_CLOUD_TEXTURES, error)) return false;
    if (sky_tables_update(&sky->tables, frame->scene)) upload_tables(sky);
    SkyLight light = sky_light(&sky->tables, frame->scene);
    lightning_light(frame, &light);
    light.roughness = (float)frame->sea->look.roughness;
    const double spray_fog = 4e-4, first_spray = 0.4; /* per metre: a gale fills the air with spray */
    light.fog_extinction += (float)(spray_fog * fmax(frame->sea->look.streaks - first_spray, 0));
    /* Pixels that fail the depth test still cost much in software, so the lower half is folded away. */
    light.rows_below = sky_is_above_sea(frame) ? 1 : DOME_ROWS_BELOW;
    block_upload(&sky->light_buffer, BLOCK_LIGHT, &light, sizeof light);
    sky->night = light.night > 0;
    sky->pixel_angle = view->block.pixel_angle;

    return draw_map(sky, shaders, frame, light.roughness, error);
}

bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, Error *error) {
    /* Software runs both sides of a branch, so each kind of sky has a program with no more than it needs. */
    ProgramId day = is_fair(frame->scene) ? PROGRAM_SKY_FAIR : PROGRAM_SKY_CLOUDY;
    return draw_layers(sky, shaders, frame, sky->night ? PROGRAM_SKY_NIGHT : day, sky->pixel_angle, error);
}

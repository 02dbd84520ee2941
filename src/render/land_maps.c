#include "render/land_maps.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "models/land_tiles.h"

enum { MAP_SIDE = 768, SHADOW_SIDE = 1024 };

static const GLenum BOTH_MAPS[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
static const float FARTHEST[4] = {1, 1, 1, 1};

static void make_repeat(GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

int land_maps_tile_side(int halvings) {
    return LAND_TILE_SIDE >> halvings / 2;
}

static bool create(LandMaps *maps, int halvings, Error *error) {
    int side = MAP_SIDE >> halvings, shadow_side = SHADOW_SIDE >> halvings,
        tile_side = land_maps_tile_side(halvings);
    if (maps->paint && maps->lie.shape.width == side) return true;
    land_maps_destroy(maps);
    if (!target_shape(&maps->shadow, (TargetShape){shadow_side, shadow_side, GL_R16, true}, error) ||
        !target_shape(&maps->tile, (TargetShape){tile_side, tile_side, GL_RGBA8, false}, error) ||
        !target_shape(&maps->lie, (TargetShape){side, side, GL_RGBA16F, true}, error))
        return false;
    maps->paint = texture_create(
        (TextureDesc){.width = side, .height = side, .format = GL_RGBA8, .repeat = true}, error);
    if (!maps->paint) return false;
    target_bind(&maps->lie);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, maps->paint, 0);
    glDrawBuffers(2, BOTH_MAPS);
    make_repeat(maps->lie.colour);
    make_repeat(maps->tile.colour);
    return true;
}

static bool draw_all(const LandParts *parts, LandMaterial material, Shaders *shaders, ProgramId program,
                     Error *error) {
    if (!shaders_use(shaders, program, error)) return false;
    land_parts_draw(parts, material, NULL);
    return true;
}

static bool draw_tile(LandMaps *maps, Shaders *shaders, Error *error) {
    if (!shaders_use(shaders, PROGRAM_GROUND_TILE, error)) return false;
    target_bind(&maps->tile);
    mesh_draw_screen(&maps->screen);
    if (!texture_renew_mipmaps(maps->tile.colour, maps->tile.shape.width, maps->tile.shape.height, error))
        return false;
    texture_blend_mipmaps(maps->tile.colour, false);
    return true;
}

static bool draw_shadow(const LandMaps *maps, Shaders *shaders, const LandParts *parts, Error *error) {
    target_bind(&maps->shadow);
    glClearBufferfv(GL_COLOR, 0, FARTHEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    return draw_all(parts, LAND_PLANT, shaders, PROGRAM_PLANT_SHADOW, error) &&
           draw_all(parts, LAND_ROCK, shaders, PROGRAM_LAND_SHADOW, error) &&
           draw_all(parts, LAND_GROUND, shaders, PROGRAM_LAND_SHADOW, error);
}

/* Blots multiply what is there, and lie flat whatever the slope. */
static bool draw_blots(Shaders *shaders, const LandParts *parts, Error *error) {
    glDisable(GL_DEPTH_TEST);
    blend_begin(BLEND_MULTIPLY);
    bool ok = draw_all(parts, LAND_BLOT, shaders, PROGRAM_BLOT_MAP, error);
    blend_end();
    glEnable(GL_DEPTH_TEST);
    return ok;
}

static bool draw_from_above(const LandMaps *maps, Shaders *shaders, const LandParts *parts, Error *error) {
    target_bind(&maps->lie);
    texture_bind(maps->shadow.colour, UNIT_LAND_SHADOW);
    glClear(GL_DEPTH_BUFFER_BIT);
    return draw_all(parts, LAND_GROUND, shaders, PROGRAM_GROUND_MAP, error) &&
           draw_blots(shaders, parts, error) && draw_all(parts, LAND_ROCK, shaders, PROGRAM_ROCK_MAP, error);
}

bool land_maps_draw(LandMaps *maps, Shaders *shaders, const LandParts *parts, int halvings, Error *error) {
    if (!create(maps, halvings, error) || !draw_tile(maps, shaders, error)) return false;
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP); /* what is nearer the sun than the map reaches still casts a shadow */
    bool ok = draw_shadow(maps, shaders, parts, error) && draw_from_above(maps, shaders, parts, error);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
    return ok;
}

void land_maps_bind(const LandMaps *maps) {
    texture_bind(maps->shadow.colour, UNIT_LAND_SHADOW);
    texture_bind(maps->lie.colour, UNIT_GROUND_LIE);
    texture_bind(maps->paint, UNIT_GROUND_PAINT);
    texture_bind(maps->tile.colour, UNIT_GROUND_TILE);
}

void land_maps_destroy(LandMaps *maps) {
    target_destroy(&maps->shadow);
    target_destroy(&maps->lie);
    target_destroy(&maps->tile);
    glDeleteTextures(1, &maps->paint);
    mesh_destroy(&maps->screen);
    *maps = (LandMaps){0};
}

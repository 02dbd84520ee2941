#include "scenery/land/maps.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

enum { MAP_SIDE = 768, SHADOW_SIDE = 1024 };

static const GLenum BOTH_MAPS[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
static const float FARTHEST[4] = {1, 1, 1, 1};

static void make_repeat(GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

int land_maps_tile_side(int mip_level) {
    return LAND_TILE_SIDE >> mip_level / 2;
}

static bool create(LandMaps *maps, int mip_level, Error *error) {
    int side = MAP_SIDE >> mip_level, shadow_side = SHADOW_SIDE >> mip_level;
    if (maps->albedo && maps->terrain.desc.width == side) return true;
    land_maps_destroy(maps);
    if (!target_ensure(&maps->shadow, (TargetDesc){shadow_side, shadow_side, GL_R16, true}, error) ||
        !target_ensure(&maps->terrain, (TargetDesc){side, side, GL_RGBA16F, true}, error))
        return false;
    maps->albedo = texture_create(
        (TextureDesc){.width = side, .height = side, .format = GL_RGBA8, .repeat = true}, error);
    if (!maps->albedo) return false;
    target_bind(&maps->terrain);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, maps->albedo, 0);
    glDrawBuffers(2, BOTH_MAPS);
    make_repeat(maps->terrain.colour);
    return true;
}

static bool draw_shadow_of(const LandParts *parts, LandMaterial material, Shaders *shaders, Error *error) {
    if (!shaders_use(shaders, "land/shadow.vert", "land/shadow.frag", material == LAND_PLANT ? LAND_PLANT : 0,
                     error))
        return false;
    land_parts_draw(parts, material, NULL);
    return true;
}

static bool draw_map_of(const LandParts *parts, LandMaterial material, Shaders *shaders, Error *error) {
    if (!shaders_use(shaders, "land/map.vert", "land/map.frag", material, error)) return false;
    land_parts_draw(parts, material, NULL);
    return true;
}

bool land_maps_draw_tile(LandMaps *maps, Shaders *shaders, int mip_level, Error *error) {
    int side = land_maps_tile_side(mip_level);
    if (!target_ensure(&maps->tile, (TargetDesc){side, side, GL_RGBA8, false}, error) ||
        !shaders_use(shaders, "common/fullscreen.vert", "land/ground_tile.frag", 0, error))
        return false;
    make_repeat(maps->tile.colour);
    target_bind(&maps->tile);
    mesh_draw_fullscreen(&maps->screen);
    if (!texture_update_mipmaps(maps->tile.colour, maps->tile.desc.width, maps->tile.desc.height, error))
        return false;
    texture_set_trilinear(maps->tile.colour, false);
    return true;
}

static bool draw_shadow(const LandMaps *maps, Shaders *shaders, const LandParts *parts, Error *error) {
    target_bind(&maps->shadow);
    glClearBufferfv(GL_COLOR, 0, FARTHEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    return draw_shadow_of(parts, LAND_PLANT, shaders, error) &&
           draw_shadow_of(parts, LAND_ROCK, shaders, error) &&
           draw_shadow_of(parts, LAND_GROUND, shaders, error);
}

/* Decals multiply what is there, and lie flat whatever the slope. */
static bool draw_decals(Shaders *shaders, const LandParts *parts, Error *error) {
    glDisable(GL_DEPTH_TEST);
    blend_begin(BLEND_MULTIPLY);
    bool ok = draw_map_of(parts, LAND_DECAL, shaders, error);
    blend_end();
    glEnable(GL_DEPTH_TEST);
    return ok;
}

static bool draw_from_above(const LandMaps *maps, Shaders *shaders, const LandParts *parts, Error *error) {
    target_bind(&maps->terrain);
    shaders_bind_texture(shaders, "land_shadow", maps->shadow.colour);
    glClear(GL_DEPTH_BUFFER_BIT);
    return draw_map_of(parts, LAND_GROUND, shaders, error) && draw_decals(shaders, parts, error) &&
           draw_map_of(parts, LAND_ROCK, shaders, error);
}

bool land_maps_draw(LandMaps *maps, Shaders *shaders, const LandParts *parts, int mip_level, Error *error) {
    if (!create(maps, mip_level, error) || !land_maps_draw_tile(maps, shaders, mip_level, error))
        return false;
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP); /* casters in front of the near plane still cast shadows */
    bool ok = draw_shadow(maps, shaders, parts, error) && draw_from_above(maps, shaders, parts, error);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
    return ok;
}

void land_maps_bind(const LandMaps *maps, Shaders *shaders) {
    shaders_bind_texture(shaders, "land_shadow", maps->shadow.colour);
    shaders_bind_texture(shaders, "terrain_map", maps->terrain.colour);
    shaders_bind_texture(shaders, "cover_map", maps->albedo);
    shaders_bind_texture(shaders, "ground_tile", maps->tile.colour);
}

void land_maps_destroy(LandMaps *maps) {
    target_destroy(&maps->shadow);
    target_destroy(&maps->terrain);
    target_destroy(&maps->tile);
    glDeleteTextures(1, &maps->albedo);
    mesh_destroy(&maps->screen);
    *maps = (LandMaps){0};
}

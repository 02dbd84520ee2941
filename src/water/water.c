#include "water/water.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "platform/context.h"
#include "water/water_block.h"
#include "water/wave_block.h"

#include <math.h>

#define INCLUDED_FROM_C "water/seabed.glsl"
#include "gpu/std140.h"

static const TextureDesc DATA_TILE = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
static const TextureDesc COLOUR_TILE = {.format = GL_SRGB8_ALPHA8, .repeat = true, .mipmaps = true};

static const float OVERLAY_OPACITY = 0.45F, WIRE_OPACITY = 1;

bool water_create(Water *water, Error *error) {
    water->ripples = texture_load_asset("assets/textures/ripples.png", DATA_TILE, error);
    water->foam = texture_load_asset("assets/textures/foam.png", DATA_TILE, error);
    water->noise = texture_load_asset("assets/textures/grain.png",
                                      (TextureDesc){.format = GL_RGBA8, .repeat = true}, error);
    return water->ripples && water->foam && water->noise;
}

void water_destroy(Water *water) {
    grid_destroy(&water->grid);
    for (int i = 0; i < GRID_LISTS; i++) mesh_destroy(&water->meshes[i]);
    mesh_destroy(&water->walls);
    mesh_destroy(&water->screen);
    foam_map_destroy(&water->foam_map);
    shore_maps_destroy(&water->shore_maps);
    caustics_destroy(&water->caustics);
    glDeleteTextures(4, (GLuint[]){water->ripples, water->foam, water->noise, water->pattern});
    *water = (Water){0};
}

bool water_set_pattern(Water *water, const char *path, Error *error) {
    /* The built-in one is loaded when it is first drawn, as most scenes never do. */
    GLuint pattern = *path ? texture_load_file(path, COLOUR_TILE, error) : 0;
    if (*path && !pattern) return false;
    glDeleteTextures(1, &water->pattern);
    water->pattern = pattern;
    return true;
}

static double relief_at_eye(const WaterInputs *in) {
    for (const WaterFloat *body = in->floats; body < in->floats + in->float_count; body++)
        if (hypot(body->x - in->view.eye[0], body->z - in->view.eye[2]) < body->radius) return 0;
    return MAX_RELIEF * in->sea->height;
}

Immersion water_immersion(const WaterInputs *in) {
    /* The drawn surface strays a little from the exact one, and the near plane has a size of its own. */
    const double near_planes = 4;
    const double *eye = in->view.eye;
    const SwellSea *sea = &in->sea->surface;
    double margin = near_planes * in->view.block.near_plane + relief_at_eye(in);
    bool off_patch = in->grid.patch_size > 0 && fmax(fabs(eye[0]), fabs(eye[2])) > in->grid.patch_size / 2;
    if (off_patch || eye[1] > grid_height_bound(sea) + margin) return EYE_IN_AIR;

    double depth = water_eye_depth(in);
    return depth > margin ? EYE_UNDER : depth > -margin ? EYE_HALF_IN : EYE_IN_AIR;
}

/* All but FLAG_UNDERWATER, which may differ between parts of the picture. */
static unsigned flags_for(const WaterInputs *in) {
    const MaterialBlock *material = &in->material;
    const SwellSea *surface = &in->sea->surface;
    bool stylised = (material->has_pattern && in->sea->shading.pattern_strength > 0) ||
                    material->foam_by_height ||
                    material->emission[0] + material->emission[1] + material->emission[2] > 0;
    return (in->quality >= QUALITY_HIGH) * FLAG_HIGH_QUALITY | (in->ring_count > 0) * FLAG_RINGS |
           stylised * FLAG_STYLISED |
           (in->quality == QUALITY_ULTRA && texture_has_anisotropy()) * FLAG_ANISOTROPIC |
           foam_map_is_needed(in) * FLAG_WHITECAPS | in->may_fade * FLAG_FADING |
           (in->quality >= (context_is_software() ? QUALITY_ULTRA : QUALITY_HIGH)) * FLAG_CLOSE_FOAM |
           wave_block_flags(surface) | (surface->noise + surface->warp > 0) * FLAG_NOISE |
           (material->normals != NORMALS_EXACT || material->show != SHOW_SHADED) * FLAG_DEBUG_VIEWS;
}

bool water_prepare(Water *water, Shaders *shaders, const WaterInputs *in, Immersion immersion, Error *error) {
    if (!grid_choose(&water->grid, in, error)) return false;
    water->vertices = 0;
    for (int i = 0; i < GRID_LISTS; i++) {
        const TileList *list = &water->grid.lists[i];
        if (list->count == 0) continue;
        if (!mesh_grid(&water->meshes[i], list->columns, list->rows, error)) return false;
        mesh_instances(&water->meshes[i], list->tiles, list->count, 1);
        water->vertices += (long)list->count * mesh_grid_vertices(&water->meshes[i]);
    }

    if (!shore_maps_bind(&water->shore_maps, shaders, &in->sea->surface, error)) return false;
    wave_block_upload(shaders, &in->sea->surface, in->view.origin_x, in->view.origin_z, in->time);
    WaterBlock block = water_block(in, immersion);
    water->submerged = block.eye_depth > 0;
    caustics_place(&block, in);
    foam_map_place(&block, in);
    shaders_upload(shaders, WaterBlock, &block);
    shaders_upload(shaders, MaterialBlock, &in->material);

    unsigned flags = flags_for(in);
    if (flags & FLAG_STYLISED) {
        if (!water->pattern)
            water->pattern = texture_load_asset("assets/textures/pattern.png", COLOUR_TILE, error);
        if (!water->pattern) return false;
        texture_set_trilinear(water->pattern, flags & FLAG_HIGH_QUALITY);
        shaders_bind_texture(shaders, "pattern_texture", water->pattern);
    }
    texture_set_trilinear(water->ripples, flags & FLAG_HIGH_QUALITY);
    texture_set_trilinear(water->foam, flags & FLAG_HIGH_QUALITY);
    texture_set_anisotropy(water->ripples, flags & FLAG_ANISOTROPIC ? MAX_ANISOTROPY : 1);
    texture_set_anisotropy(water->foam, flags & FLAG_ANISOTROPIC ? MAX_ANISOTROPY : 1);
    shaders_bind_texture(shaders, "ripple_texture", water->ripples);
    shaders_bind_texture(shaders, "foam_texture", water->foam);
    shaders_bind_texture(shaders, "noise_texture", water->noise);
    water->foam_map.whitecaps.count = 0;
    if (foam_map_is_needed(in) && !foam_map_draw(&water->foam_map, shaders, in, error)) return false;

    bool needs_caustics = (flags & FLAG_BED) || immersion != EYE_IN_AIR;
    return !needs_caustics || caustics_prepare(&water->caustics, shaders, in, &block, error);
}

static void draw_lists(const Water *water, int first, int end) {
    for (int i = first; i < end; i++)
        if (water->grid.lists[i].count > 0) mesh_draw_grid(&water->meshes[i], water->grid.lists[i].count);
}

static bool draw_walls(Water *water, Shaders *shaders, const WaterInputs *in, bool mirrored, Error *error) {
    const TileList *patch = &water->grid.lists[GRID_WHOLE];
    GLuint program = shaders_use(shaders, "water/wall.vert", "water/wall.frag",
                                 wave_block_flags(&in->sea->surface), error);
    if (!program || !mesh_grid(&water->walls, 4 * patch->columns, 1, error)) return false;
    double depth = grid_height_bound(&in->sea->surface) + in->wall_depth * in->grid.patch_size;
    glUniform2f(glGetUniformLocation(program, "wall"), (float)patch->columns, (float)depth);
    glUniform1i(glGetUniformLocation(program, "mirrored"), mirrored);
    mesh_instances(&water->walls, patch->tiles, 1, 1);
    mesh_draw_grid(&water->walls, 1);
    return true;
}

static bool use_program(Shaders *shaders, const WaterInputs *in, bool near, unsigned flags, Error *error) {
    if (near && in->effects_vertex)
        return shaders_use(shaders, in->effects_vertex, in->effects_fragment, flags, error);
    return shaders_use(shaders, "water/water.vert", "water/water.frag", flags, error);
}

/* Only the near tiles pay for the effects of objects. */
static bool draw_side(const Water *water, Shaders *shaders, const WaterInputs *in, unsigned flags,
                      Error *error) {
    bool near_skirt = water->grid.near_lists > GRID_SKIRT;
    int near_lists = near_skirt ? GRID_SKIRT : water->grid.near_lists;
    if (!use_program(shaders, in, true, flags, error)) return false;
    draw_lists(water, 0, near_lists);
    if (in->grid.patch_size > 0) return true;

    glFlush(); /* in software, the near pixels are then shaded while the far vertices are */
    if (!use_program(shaders, in, false, flags, error)) return false;
    draw_lists(water, near_lists, GRID_SKIRT);

    const double wide_within = 100; /* camera heights: the skirt then fills over half a degree */
    bool wide = water->grid.lists[GRID_SKIRT].tiles[0].x < wide_within * in->view.eye[1];
    if (!use_program(shaders, in, near_skirt, flags | wide * FLAG_WIDE_SKIRT, error)) return false;
    draw_lists(water, GRID_SKIRT, GRID_LISTS);
    return true;
}

bool water_draw(Water *water, Shaders *shaders, const WaterInputs *in, Immersion immersion, Error *error) {
    if (in->wireframe == WIREFRAME_ONLY) return true;

    /* Pushed back a little, so that the wireframe wins. */
    if (in->wireframe != WIREFRAME_OFF) glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 1);
    /* An eye that is half in sees some triangles from the water, and the others from the air. From either
     * side, the backs of an endless sea's waves are always hidden. */
    if (immersion == EYE_HALF_IN || in->grid.patch_size == 0) glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    bool ok =
        immersion == EYE_IN_AIR || draw_side(water, shaders, in, flags_for(in) | FLAG_UNDERWATER, error);
    glCullFace(GL_BACK);
    ok = ok && (immersion == EYE_UNDER || draw_side(water, shaders, in, flags_for(in), error));
    glDisable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    bool walled = in->grid.patch_size > 0 && immersion == EYE_IN_AIR;
    return ok && (!walled || draw_walls(water, shaders, in, false, error));
}

bool water_draw_floor_reflection(Water *water, Shaders *shaders, const WaterInputs *in, Error *error) {
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    blend_begin(BLEND_OVER);
    bool ok = in->view.eye[1] < 0 || draw_walls(water, shaders, in, true, error);
    blend_end();
    glDisable(GL_CULL_FACE);
    return ok;
}

bool water_draw_background(Water *water, Shaders *shaders, Error *error) {
    if (!shaders_use(shaders, "common/fullscreen.vert", "water/underwater_background.frag", 0, error))
        return false;
    mesh_draw_fullscreen(&water->screen);
    return true;
}

bool water_draw_wireframe(const Water *water, Shaders *shaders, const WaterInputs *in, Error *error) {
    GLuint program =
        shaders_use(shaders, "water/wireframe.vert", "water/wireframe.frag", flags_for(in), error);
    if (!program) return false;
    glUniform1f(glGetUniformLocation(program, "opacity"),
                in->wireframe == WIREFRAME_ONLY ? WIRE_OPACITY : OVERLAY_OPACITY);
    blend_begin(BLEND_OVER);
    draw_lists(water, 0, GRID_SKIRT);
    blend_end();
    return true;
}

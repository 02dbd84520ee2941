#include "scenery/land/coast.h"

#include "gpu/check.h"
#include "platform/context.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>

#define INCLUDED_FROM_C "water/seabed.glsl"
#include "gpu/std140.h"

static const TextureDesc TILE = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
/* terrain_map has no more than this many texels to a cell. */
static const double TEXELS_PER_CELL = 4;
/* In software it has so many times fewer while the bed or the sun is being dragged. */
enum { DRAGGED_COARSENING = 4 };

static const struct {
    int map_side, ring_cells, mirror_ring_cells;
} DETAIL[] = {[QUALITY_LOW] = {512, 48, 48},
              [QUALITY_MEDIUM] = {768, 64, 48},
              [QUALITY_HIGH] = {1024, 88, 48},
              [QUALITY_ULTRA] = {2048, 192, 64}};

static bool create(Coast *coast, Error *error) {
    if (!coast->bounds) coast->bounds = malloc(sizeof *coast->bounds);
    if (!coast->grid) coast->grid = malloc(sizeof *coast->grid);
    if (!coast->bounds || !coast->grid) return error_system(error, "out of memory for the coast");
    if (!coast->crags) coast->crags = texture_load_asset("assets/textures/land_crags.png", TILE, error);
    if (!coast->patches) coast->patches = texture_load_asset("assets/textures/land_patches.png", TILE, error);
    return coast->crags && coast->patches &&
           mesh_grid(&coast->tile, COAST_TILE_CELLS, COAST_TILE_CELLS, error);
}

static void upload_block(Shaders *shaders, const SwellMap *map, double origin_x, double origin_z) {
    CoastBlock block = {
        .middle = {(float)(map->x - origin_x), (float)(map->z - origin_z)},
        .per_cell = {(float)(1 / map->cell_x), (float)(1 / map->cell_z)},
        .per_half_size = {(float)(2 / (map->cell_x * map->columns)), (float)(2 / (map->cell_z * map->rows))},
        .offset = (float)-map->offset,
        .scale = (float)-map->scale};
    shaders_upload(shaders, CoastBlock, &block);
}

static int terrain_side(int cells, Quality quality) {
    const int fewest = 64;
    return (int)fmin(fmax(TEXELS_PER_CELL * cells, fewest), DETAIL[quality].map_side);
}

/* It is drawn about the map's middle, so it is the same wherever the camera was. */
static bool draw_terrain(Coast *coast, Shaders *shaders, const SwellMap *map, TargetDesc shape,
                         Error *error) {
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "land/coast_map.frag", 0, error);
    if (!program || !target_ensure(&coast->terrain, shape, error)) return false;
    double texel = fmax(map->cell_x * map->columns / shape.width, map->cell_z * map->rows / shape.height);
    glUniform1f(glGetUniformLocation(program, "texel"), (float)texel);
    glUniform1f(glGetUniformLocation(program, "highest"), (float)coast_highest(coast->bounds->whole, map));
    upload_block(shaders, map, map->x, map->z);
    target_bind(&coast->terrain);
    mesh_draw_fullscreen(&coast->screen);
    return gpu_check("the coast's map", error);
}

static bool same_ground(const SwellMap *a, const SwellMap *b) {
    return a->id == b->id && a->cell_x == b->cell_x && a->cell_z == b->cell_z && a->offset == b->offset &&
           a->scale == b->scale;
}

bool coast_prepare(Coast *coast, Shaders *shaders, const Frame *frame, const View *view,
                   vec3s light_direction, Error *error) {
    const SwellMap *map = &frame->sea->surface.bed.map;
    if (!create(coast, error)) return false;
    bool changed = !same_ground(map, &coast->map) || !glms_vec3_eqv(light_direction, coast->light_direction);
    int coarsening = changed && frame->live && context_is_software() ? DRAGGED_COARSENING : 1;
    TargetDesc shape = {terrain_side(map->columns, frame->quality) / coarsening,
                        terrain_side(map->rows, frame->quality) / coarsening, GL_RGBA16F, false};
    if (changed || coast->reloads != shaders->reloads || shape.width != coast->terrain.desc.width ||
        shape.height != coast->terrain.desc.height) {
        if (!coast->map.depths || map->id != coast->map.id) coast_bounds_find(coast->bounds, map);
        coast->map = (SwellMap){0};
        if (!draw_terrain(coast, shaders, map, shape, error)) return false;
        coast->map = *map;
        coast->light_direction = light_direction;
        coast->reloads = shaders->reloads;
    }
    upload_block(shaders, map, view->origin_x, view->origin_z);
    bool trilinear = frame->quality == QUALITY_ULTRA || !context_is_software();
    texture_set_trilinear(coast->crags, trilinear);
    texture_set_trilinear(coast->patches, trilinear);
    shaders_bind_texture(shaders, "terrain_map", coast->terrain.colour);
    shaders_bind_texture(shaders, "cover_map", coast->patches);
    shaders_bind_texture(shaders, "rock_tile", coast->crags);
    return true;
}

static bool draw_list(Coast *coast, Shaders *shaders, int list, const LandCulling *culling, unsigned flags,
                      Error *error) {
    const CoastGrid *grid = coast->grid;
    if (grid->counts[list] == 0) return true;
    LandCulling clipped = coast_list_culling(*culling, list);
    GLuint program = land_use_program(shaders, "land/coast.vert", "land/coast.frag", flags, &clipped, error);
    if (!program) return false;
    glUniform2f(glGetUniformLocation(program, "lod"), grid->clearance, grid->reach);
    mesh_instances(&coast->tile, grid->tiles[list], grid->counts[list], 1);
    mesh_draw_grid(&coast->tile, grid->counts[list]);
    return true;
}

bool coast_draw(Coast *coast, Shaders *shaders, const Frame *frame, const LandCulling *culling,
                Error *error) {
    bool mirrored = culling->flip < 0;
    coast_grid_choose(coast->grid, coast->bounds, &frame->sea->surface.bed, culling,
                      mirrored ? DETAIL[frame->quality].mirror_ring_cells
                               : DETAIL[frame->quality].ring_cells);
    glEnable(GL_CULL_FACE);
    glCullFace(mirrored ? GL_FRONT : GL_BACK);
    static const unsigned COVER_FLAGS[] = {[COAST_ROCK] = FLAG_COAST_GREEN | FLAG_COAST_ROCK,
                                           [COAST_GREEN] = FLAG_COAST_GREEN,
                                           [COAST_SAND] = 0};
    bool ok = true;
    for (int list = 0; ok && list < COAST_LISTS; list++)
        ok = draw_list(coast, shaders, list, culling, FLAG_MAP | COVER_FLAGS[list], error);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    return ok;
}

void coast_destroy(Coast *coast) {
    free(coast->bounds);
    free(coast->grid);
    mesh_destroy(&coast->tile);
    mesh_destroy(&coast->screen);
    glDeleteTextures(2, (GLuint[]){coast->crags, coast->patches});
    target_destroy(&coast->terrain);
    *coast = (Coast){0};
}

#include "scenery/land/land.h"

#include "gpu/check.h"
#include "gpu/texture.h"
#include "scene/loop.h"
#include "scenery/land/ground.h"
#include "scenery/land/layout.h"
#include "water/grid.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>

#define INCLUDED_FROM_C "water/seabed.glsl"
#include "gpu/std140.h"

static const TextureDesc TILE = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
static const TextureDesc ATLAS = {.format = GL_RGBA8, .mipmaps = true};
/* The maps give half of their texels to what is within this many radii. */
static const double MAP_RADIUS = 1.4;
static const double FLAT_PERIOD = LAND_FLAT_TILES * LAND_SAND_METRES;
/* Of the plants' sway and flutter. */
static const double WIND_PERIODS[2] = {5.3, 1.9};
/* The water's triangles may sag a little below the true surface. */
static const double CLIP_MARGIN = 0.05;
/* Smaller plants and rocks are culled. */
static const float MIN_PIXELS[] = {
    [QUALITY_LOW] = 16, [QUALITY_MEDIUM] = 12, [QUALITY_HIGH] = 6, [QUALITY_ULTRA] = 5};

typedef struct {
    const char *name;
    double metres, relief;
} BedTile;

static BedTile bed_tile_of(SwellBedShape shape) {
    if (shape == SWELL_BED_POND)
        return (BedTile){"assets/textures/land_stones.png", LAND_STONES_METRES, LAND_STONES_RELIEF};
    if (shape == SWELL_BED_MAP)
        return (BedTile){"assets/textures/land_beach.png", LAND_BEACH_METRES, LAND_BEACH_RELIEF};
    return (BedTile){"assets/textures/land_sand.png", LAND_SAND_METRES, LAND_SAND_RELIEF};
}

/* The bed's centre relative to the view's origin. Far from a pond, the land follows the camera. */
static float centre_from(double origin, const SwellBed *bed) {
    const double farthest = 1e4; /* m: further out, the ground's triangles are too large to stand on */
    if (bed->shape == SWELL_BED_MAP) return (float)-remainder(origin, COAST_PERIOD);
    if (bed->shape == SWELL_BED_FLAT) return (float)-remainder(origin, FLAT_PERIOD);
    return (float)-(bed->shape == SWELL_BED_POND ? fmin(fmax(origin, -farthest), farthest) : origin);
}

static float wind_phase(const Scene *scene, double seconds) {
    return (float)(SWELL_TAU * remainder(scene->view_time / loop_period(loop_length(scene), seconds), 1));
}

/* Smaller maps redraw faster during a drag, and are enough for a small picture. */
static int map_mip_level(const Frame *frame, const View *view) {
    const float small_picture = 240; /* rows drawn */
    return frame->quality != QUALITY_LOW ? 0 : view->block.height < small_picture ? 2 : 1;
}

static void upload_blocks(Shaders *shaders, const SwellBed *bed, const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    bool flat = bed->shape == SWELL_BED_FLAT, pond = bed->shape == SWELL_BED_POND;
    double tile = bed_tile_of(bed->shape).metres;
    SeabedBlock seabed = {.centre = {centre_from(view->origin_x, bed), centre_from(view->origin_z, bed)},
                          .map_scale = (float)(flat ? 2 / FLAT_PERIOD : 1 / (MAP_RADIUS * bed->radius)),
                          .bend = flat ? 0 : 1,
                          .per_tile = (float)(1 / tile),
                          .tile_level = (float)log2(land_maps_tile_side(map_mip_level(frame, view)) / tile)};
    LandBlock land = {.wind_phases = {wind_phase(scene, WIND_PERIODS[0]), wind_phase(scene, WIND_PERIODS[1])},
                      .tile_relief = (float)(bed_tile_of(bed->shape).relief / tile),
                      .shadow_radius = land_shadow_radius(bed),
                      .radius = (float)bed->radius,
                      .depth = (float)bed->depth,
                      .is_pond = pond};
    shaders_upload(shaders, SeabedBlock, &seabed);
    shaders_upload(shaders, LandBlock, &land);
}

static bool load_textures(Land *land, SwellBedShape shape, Error *error) {
    glDeleteTextures(1, &land->bed_tile);
    land->bed_tile = texture_load_asset(bed_tile_of(shape).name, TILE, error);
    if (shape == SWELL_BED_MAP) return land->bed_tile;
    if (!land->rock) land->rock = texture_load_asset("assets/textures/land_rock.png", TILE, error);
    if (!land->foliage) land->foliage = texture_load_asset("assets/textures/land_foliage.png", ATLAS, error);
    texture_set_trilinear(land->foliage, false);
    return land->rock && land->foliage && land->bed_tile;
}

static bool upload_built(Land *land, Error *error) {
    LandMesh *mesh = land_builder_finish(&land->builder);
    if (!mesh) return true;
    bool ok = land_parts_upload(&land->parts, mesh, error);
    free(mesh);
    land->maps_valid = false;
    land->bed = ok ? land->builder.bed : (SwellBed){.shape = SWELL_BED_NONE};
    return ok;
}

/* A coast has no mesh to build. */
static bool change_to_coast(Land *land, Error *error) {
    if (land->bed.shape == SWELL_BED_MAP) return true;
    free(land_builder_finish(&land->builder));
    land_parts_destroy(&land->parts);
    land_maps_destroy(&land->maps);
    land->maps_valid = false;
    bool ok = load_textures(land, SWELL_BED_MAP, error);
    land->bed = (SwellBed){.shape = ok ? SWELL_BED_MAP : SWELL_BED_NONE, .radius = 1};
    return ok;
}

/* A live frame keeps the old mesh while one of another size is built. */
static bool build(Land *land, const SwellBed *bed, bool live, Error *error) {
    if (bed->shape == SWELL_BED_MAP) return change_to_coast(land, error);
    bool same_shape = bed->shape == land->bed.shape, may_lag = live && same_shape;
    if (may_lag && land->builder.mesh && !land->builder.done) return true;
    if (!upload_built(land, error)) return false;
    if (same_shape && bed->radius == land->bed.radius && bed->depth == land->bed.depth) return true;
    if (!land_builder_start(&land->builder, bed, error)) return false;
    if (may_lag) return true;
    if (same_shape || load_textures(land, bed->shape, error)) return upload_built(land, error);
    free(land_builder_finish(&land->builder));
    land->bed.shape = SWELL_BED_NONE; /* its tile is gone */
    return false;
}

static bool update_maps(Land *land, Shaders *shaders, int mip_level, vec3s light_direction, Error *error) {
    land->maps_valid &= mip_level == land->mip_level && glms_vec3_eqv(light_direction, land->light_direction);
    land->mip_level = mip_level;
    land->light_direction = light_direction;
    if (!land->maps_valid || land->reloads != shaders->reloads) {
        shaders_bind_texture(shaders, "ground_tile", land->bed_tile);
        land->maps_valid = (land->bed.shape == SWELL_BED_MAP
                                ? land_maps_draw_tile(&land->maps, shaders, mip_level, error)
                                : land_maps_draw(&land->maps, shaders, &land->parts, mip_level, error)) &&
                           gpu_check("the land's maps", error);
        land->reloads = shaders->reloads;
    }
    return land->maps_valid;
}

bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, vec3s light_direction,
                  Error *error) {
    if (!build(land, &frame->sea->surface.bed, frame->live, error)) return false;

    upload_blocks(shaders, &land->bed, frame, view);
    if (land->bed.shape == SWELL_BED_MAP) {
        if (!update_maps(land, shaders, map_mip_level(frame, view), light_direction, error)) return false;
        shaders_bind_texture(shaders, "ground_tile", land->maps.tile.colour);
        return coast_prepare(&land->coast, shaders, frame, view, light_direction, error);
    }
    shaders_bind_texture(shaders, "rock_tile", land->rock);
    shaders_bind_texture(shaders, "foliage", land->foliage);
    if (!update_maps(land, shaders, map_mip_level(frame, view), light_direction, error)) return false;
    land_maps_bind(&land->maps, shaders);
    return true;
}

static bool draw_material(const Land *land, Shaders *shaders, LandMaterial material, LandPass pass,
                          const LandCulling *culling, Error *error) {
    static const char *const FRAGMENT[] = {
        [LAND_GROUND] = "land/ground.frag", [LAND_ROCK] = "land/rock.frag", [LAND_PLANT] = "land/plant.frag"};
    if (!land_use_program(shaders, material == LAND_PLANT ? "land/plant.vert" : "land/land.vert",
                          FRAGMENT[material], 0, culling, error))
        return false;
    if (material == LAND_ROCK) glEnable(GL_CULL_FACE);
    glCullFace(pass == LAND_MIRRORED ? GL_FRONT : GL_BACK);
    land_parts_draw(&land->parts, material, culling);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    return true;
}

bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error) {
    const SwellSea *sea = &frame->sea->surface;
    if (sea->bed.shape == SWELL_BED_NONE) return true;
    const double min_height[] = {[LAND_FROM_ABOVE] = -grid_height_bound(sea) - CLIP_MARGIN,
                                 [LAND_WHOLE] = -LAND_GROUND_RADIUS,
                                 [LAND_MIRRORED] = 0};
    LandCulling culling = {
        .view = view,
        .centre = {{centre_from(view->origin_x, &sea->bed), 0, centre_from(view->origin_z, &sea->bed)}},
        .flip = pass == LAND_MIRRORED ? -1 : 1,
        .min_height = (float)min_height[pass],
        .min_angle = MIN_PIXELS[frame->quality] * view->block.pixel_angle,
        .from_water = pass == LAND_WHOLE};

    /* The ground comes last, as the rest hides much of it. */
    glEnable(GL_CLIP_DISTANCE0);
    bool ok = sea->bed.shape == SWELL_BED_MAP
                  ? coast_draw(&land->coast, shaders, frame, &culling, error)
                  : draw_material(land, shaders, LAND_ROCK, pass, &culling, error) &&
                        draw_material(land, shaders, LAND_PLANT, pass, &culling, error) &&
                        draw_material(land, shaders, LAND_GROUND, pass, &culling, error);
    glDisable(GL_CLIP_DISTANCE0);
    return ok;
}

void land_destroy(Land *land) {
    free(land_builder_finish(&land->builder));
    land_parts_destroy(&land->parts);
    land_maps_destroy(&land->maps);
    coast_destroy(&land->coast);
    glDeleteTextures(3, (GLuint[]){land->rock, land->foliage, land->bed_tile});
    *land = (Land){0};
}

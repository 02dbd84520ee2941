#include "scenery/land/land.h"

#include "gpu/check.h"
#include "gpu/texture.h"
#include "scene/loop.h"
#include "scenery/land/ground.h"
#include "scenery/land/layout.h"
#include "water/grid.h"

#include <stdlib.h>

#define INCLUDED_FROM_C "water/seabed.glsl"
#include "gpu/std140.h"

static const TextureDesc TILE = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
static const TextureDesc ATLAS = {.format = GL_RGBA8, .mipmaps = true};
/* The maps give half of their texels to what is within this many radii. */
static const double MAP_REACH = 1.4;
static const double FLAT_PERIOD = LAND_FLAT_TILES * LAND_SAND_METRES;
/* The periods of the plants' sway and of their flutter. */
static const double BREEZE_SECONDS[2] = {5.3, 1.9};
/* The water's grid may sag a little below the waves that it stands for. */
static const double BARE_MARGIN = 0.05;
/* Plants and rocks that cover fewer pixels than this are left out. */
static const float FEWEST_PIXELS[] = {[QUALITY_LOW] = 16, [QUALITY_MEDIUM] = 12, [QUALITY_HIGH] = 6};

/* Where the bed's centre is drawn, along one axis. Far from a pond, the land comes along with the camera. */
static float centre_from(double origin, const SwellBed *bed) {
    const double farthest = 1e4; /* m: further out, the ground's triangles are too large to stand on */
    if (bed->shape == SWELL_BED_FLAT) return (float)-remainder(origin, FLAT_PERIOD);
    return (float)-(bed->shape == SWELL_BED_POND ? fmin(fmax(origin, -farthest), farthest) : origin);
}

static float breeze_phase(const Scene *scene, double seconds) {
    return (float)(SWELL_TAU * remainder(scene->view_time / loop_period(loop_of(scene), seconds), 1));
}

/* Small maps are quick to draw again while the sun or the bed is dragged, and a small picture needs no more.
 */
static int map_halvings(const Frame *frame, const View *view) {
    const float small_picture = 240; /* rows drawn */
    return frame->quality != QUALITY_LOW ? 0 : view->block.height < small_picture ? 2 : 1;
}

static void upload_blocks(Shaders *shaders, const SwellBed *bed, const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    bool flat = bed->shape == SWELL_BED_FLAT, pond = bed->shape == SWELL_BED_POND;
    double tile = pond ? LAND_STONES_METRES : LAND_SAND_METRES;
    SeabedBlock seabed = {.centre = {centre_from(view->origin_x, bed), centre_from(view->origin_z, bed)},
                          .per_reach = (float)(flat ? 2 / FLAT_PERIOD : 1 / (MAP_REACH * bed->radius)),
                          .bend = flat ? 0 : 1,
                          .per_tile = (float)(1 / tile),
                          .tile_level = (float)log2(land_maps_tile_side(map_halvings(frame, view)) / tile)};
    LandBlock land = {
        .breeze = {breeze_phase(scene, BREEZE_SECONDS[0]), breeze_phase(scene, BREEZE_SECONDS[1])},
        .tile_relief = (float)((pond ? LAND_STONES_RELIEF : LAND_SAND_RELIEF) / tile),
        .shadow_reach = land_layout_reach(bed),
        .radius = (float)bed->radius,
        .depth = (float)bed->depth,
        .is_pond = pond};
    shaders_upload(shaders, SeabedBlock, &seabed);
    shaders_upload(shaders, LandBlock, &land);
}

static bool load_textures(Land *land, SwellBedShape shape, Error *error) {
    if (!land->rock) land->rock = texture_load_asset("assets/textures/land_rock.png", TILE, error);
    if (!land->foliage) land->foliage = texture_load_asset("assets/textures/land_foliage.png", ATLAS, error);
    glDeleteTextures(1, &land->bed_tile);
    land->bed_tile = texture_load_asset(shape == SWELL_BED_POND ? "assets/textures/land_stones.png"
                                                                : "assets/textures/land_sand.png",
                                        TILE, error);
    texture_blend_mipmaps(land->foliage, false);
    return land->rock && land->foliage && land->bed_tile;
}

static bool take_built(Land *land, Error *error) {
    LandMesh *mesh = land_builder_take(&land->builder);
    if (!mesh) return true;
    bool ok = land_parts_upload(&land->parts, mesh, error);
    free(mesh);
    land->mapped = false;
    land->bed = ok ? land->builder.bed : (SwellBed){.shape = SWELL_BED_NONE};
    return ok;
}

/* A live frame goes on with the old land while one of another size is built. */
static bool build(Land *land, const SwellBed *bed, bool live, Error *error) {
    bool same_shape = bed->shape == land->bed.shape, may_lag = live && same_shape;
    if (may_lag && land->builder.mesh && !land->builder.done) return true;
    if (!take_built(land, error)) return false;
    if (same_shape && bed->radius == land->bed.radius && bed->depth == land->bed.depth) return true;
    if (!land_builder_start(&land->builder, bed, error)) return false;
    if (may_lag) return true;
    if (same_shape || load_textures(land, bed->shape, error)) return take_built(land, error);
    free(land_builder_take(&land->builder));
    land->bed.shape = SWELL_BED_NONE; /* its tile is gone */
    return false;
}

static bool update_maps(Land *land, Shaders *shaders, int halvings, vec3s key, Error *error) {
    land->mapped &= halvings == land->halvings && glms_vec3_eqv(key, land->key);
    land->halvings = halvings;
    land->key = key;
    if (!land->mapped || land->reloads != shaders->reloads) {
        shaders_bind_texture(shaders, "ground_tile", land->bed_tile);
        land->mapped = land_maps_draw(&land->maps, shaders, &land->parts, halvings, error) &&
                       gpu_check("the land's maps", error);
        land->reloads = shaders->reloads;
    }
    return land->mapped;
}

bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, vec3s key,
                  Error *error) {
    if (!build(land, &frame->sea->surface.bed, frame->live, error)) return false;

    upload_blocks(shaders, &land->bed, frame, view);
    shaders_bind_texture(shaders, "rock_tile", land->rock);
    shaders_bind_texture(shaders, "foliage", land->foliage);
    if (!update_maps(land, shaders, map_halvings(frame, view), key, error)) return false;
    land_maps_bind(&land->maps, shaders);
    return true;
}

static bool draw_material(const Land *land, Shaders *shaders, LandMaterial material, LandPass pass,
                          const LandSight *sight, Error *error) {
    static const char *const FRAGMENT[] = {
        [LAND_GROUND] = "land/ground.frag", [LAND_ROCK] = "land/rock.frag", [LAND_PLANT] = "land/plant.frag"};
    GLuint program = shaders_use(shaders, material == LAND_PLANT ? "land/plant.vert" : "land/land.vert",
                                 FRAGMENT[material], pass == LAND_WHOLE ? FLAG_UNDERWATER : 0, error);
    if (!program) return false;
    glUniform1f(glGetUniformLocation(program, "flip"), sight->flip);
    glUniform1f(glGetUniformLocation(program, "lowest"), sight->lowest);
    if (material == LAND_ROCK) glEnable(GL_CULL_FACE);
    glCullFace(pass == LAND_MIRRORED ? GL_FRONT : GL_BACK);
    land_parts_draw(&land->parts, material, sight);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    return true;
}

bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error) {
    const SwellSea *sea = &frame->sea->surface;
    if (sea->bed.shape == SWELL_BED_NONE) return true;
    const double lowest[] = {[LAND_FROM_ABOVE] = -grid_vertical_reach(sea) - BARE_MARGIN,
                             [LAND_WHOLE] = -LAND_GROUND_REACH,
                             [LAND_MIRRORED] = 0};
    LandSight sight = {
        .view = view,
        .centre = {{centre_from(view->origin_x, &sea->bed), 0, centre_from(view->origin_z, &sea->bed)}},
        .flip = pass == LAND_MIRRORED ? -1 : 1,
        .lowest = (float)lowest[pass],
        .smallest = FEWEST_PIXELS[frame->quality] * view->block.pixel_angle};

    /* The ground comes last, as the rest hides much of it. */
    glEnable(GL_CLIP_DISTANCE0);
    bool ok = draw_material(land, shaders, LAND_ROCK, pass, &sight, error) &&
              draw_material(land, shaders, LAND_PLANT, pass, &sight, error) &&
              draw_material(land, shaders, LAND_GROUND, pass, &sight, error);
    glDisable(GL_CLIP_DISTANCE0);
    return ok;
}

void land_destroy(Land *land) {
    free(land_builder_take(&land->builder));
    land_parts_destroy(&land->parts);
    land_maps_destroy(&land->maps);
    glDeleteTextures(3, (GLuint[]){land->rock, land->foliage, land->bed_tile});
    *land = (Land){0};
}

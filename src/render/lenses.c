#include "render/lenses.h"

#include "gpu/texture.h"
#include "scene/ripples.h"
#include "scene/sea_look.h"

#include <math.h>

/* The ripples that cast caustics on a bed 1 m deep are this long, in metres. With no bed, the shafts of light
 * are those of this depth. The gain brings the web to full contrast somewhat before the rms ripple has
 * focused. */
static const double CAUSTIC_WAVELENGTH = 0.13, OPEN_WATER_CAUSTICS = 6, CAUSTIC_GAIN = 3;
/* The lens map's side in metres, and the texels in the shortest wave that it holds. */
static const double LENS_SIDE_BASE = 12, LENS_SIDE_PER_DEPTH = 10, LENS_FADED_TEXELS = 3;
static const int MAP_SIDES[] = {[QUALITY_LOW] = 96, [QUALITY_MEDIUM] = 192, [QUALITY_HIGH] = 192};

/* Deeper beds are lit by longer ripples, as the short ones have focused and spread again on the way. */
static void choose_caustics(WaterBlock *block, const Frame *frame) {
    const Sea *sea = frame->sea;
    double depth = frame->scene->bed_shape == BED_NONE ? OPEN_WATER_CAUSTICS : frame->scene->bed_depth;
    double place = log(sea_ripple_wavelength(sea, 0) / (CAUSTIC_WAVELENGTH * sqrt(depth))) / log(RIPPLE_BAND);
    place = fmin(fmax(place, 0), SEA_RIPPLE_LAYERS - 1);
    int first = (int)fmin(place, SEA_RIPPLE_LAYERS - 2);
    for (int i = 0; i < 2; i++) {
        int layer = first + i;
        double variance = sea->look.ripple_variance[layer];
        /* The wind's shortest waves are as random as ripples, and too fine for the lens map. */
        if (sea->wind.height > 0)
            variance += block->table_variance[layer / SEA_RIPPLE_SLOTS][layer % SEA_RIPPLE_SLOTS];
        block->caustics[i] = block->layers[LAYER_RIPPLES + layer];
        block->caustic_lenses[i] =
            (float)(CAUSTIC_GAIN * sqrt(variance) * SWELL_TAU / sea_ripple_wavelength(sea, layer));
        block->caustic_shares[i] = (float)sqrt(1 - fabs(place - layer));
    }
}

/* Ahead of the eye, on whole texels of the world so that it does not shimmer as the eye moves. */
static void place_lens_map(WaterBlock *block, const Frame *frame, const View *view) {
    const Scene *scene = frame->scene;
    double side = LENS_SIDE_BASE + LENS_SIDE_PER_DEPTH * scene->bed_depth,
           texel = side / MAP_SIDES[frame->quality];
    double x = scene->camera_x + view->block.forward[0] * side / 3,
           z = scene->camera_z + view->block.forward[2] * side / 3;
    block->lens_place[0] = (float)(texel * round(x / texel) - view->origin_x);
    block->lens_place[1] = (float)(texel * round(z / texel) - view->origin_z);
    block->lens_place[2] = (float)(1 / side);
    block->lens_place[3] = (float)(LENS_FADED_TEXELS * texel / SWELL_TAU);
}

void lenses_place(WaterBlock *block, const Frame *frame, const View *view) {
    choose_caustics(block, frame);
    place_lens_map(block, frame, view);
}

static bool draw_map(Lenses *lenses, Shaders *shaders, const Frame *frame, const WaterBlock *block,
                     Error *error) {
    int side = MAP_SIDES[frame->quality];
    const TargetShape shape = {.width = side, .height = side, .format = GL_RGBA16F};
    GLuint program = shaders_use(shaders, PROGRAM_LENS, error);
    if (!program || !target_shape(&lenses->map, shape, error)) return false;
    glUniform1i(glGetUniformLocation(program, "wave_count"),
                wave_block_count(&frame->sea->surface, block->lens_place[3]));
    target_bind(&lenses->map);
    mesh_draw_screen(&lenses->screen);
    texture_bind(lenses->map.colour, UNIT_LENS_MAP);
    return true;
}

bool lenses_prepare(Lenses *lenses, Shaders *shaders, const Frame *frame, const WaterBlock *block,
                    Error *error) {
    const TextureDesc desc = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
    if (!lenses->tile) lenses->tile = texture_load_asset("assets/textures/caustics.png", desc, error);
    if (!lenses->tile) return false;
    texture_blend_mipmaps(lenses->tile, false);
    texture_bind(lenses->tile, UNIT_CAUSTICS);
    return frame->scene->bed_shape == BED_NONE || draw_map(lenses, shaders, frame, block, error);
}

void lenses_destroy(Lenses *lenses) {
    glDeleteTextures(1, &lenses->tile);
    target_destroy(&lenses->map);
    mesh_destroy(&lenses->screen);
}

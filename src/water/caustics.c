#include "water/caustics.h"

#include "common/loop.h"
#include "gpu/texture.h"
#include "water/wave_block.h"

#include <math.h>

/* The ripples that cast caustics on a bed 1 m deep are this long, in metres. With no bed, hulls and creatures
 * get those of this depth. The gain brings the web to full contrast somewhat before the rms ripple has
 * focused. */
static const double CAUSTIC_WAVELENGTH = 0.13, OPEN_WATER_CAUSTICS = 6, CAUSTIC_GAIN = 3;
/* The caustic map's side in metres, and the texels in the shortest wave that it holds. */
static const double MAP_SIDE_BASE = 12, MAP_SIDE_PER_DEPTH = 10, MAP_FADED_TEXELS = 3;
static const int MAP_SIDES[] = {
    [QUALITY_LOW] = 96, [QUALITY_MEDIUM] = 192, [QUALITY_HIGH] = 192, [QUALITY_ULTRA] = 192};
/* The side in metres of the web that casts the shafts, and how long it takes to go through its phases. */
static const double SHAFT_TILE = 30, SHAFT_SECONDS = 4;
/* Shorter waves than this, in metres, hardly change how deep a hull lies. */
static const double LONG_WAVE = 1.5;
enum { SHAFT_BEARINGS = 1024 };

/* Deeper beds are lit by longer ripples, as the short ones have focused and spread again on the way. */
static void choose_caustics(WaterBlock *block, const WaterInputs *in) {
    const Sea *sea = in->sea;
    double depth =
        in->sea->surface.bed.shape == SWELL_BED_NONE ? OPEN_WATER_CAUSTICS : sea->surface.bed.depth;
    double place = log(sea_ripple_wavelength(sea, 0) / (CAUSTIC_WAVELENGTH * sqrt(depth))) / log(RIPPLE_BAND);
    place = fmin(fmax(place, 0), RIPPLE_LAYERS - 1);
    int first = (int)fmin(place, RIPPLE_LAYERS - 2);
    for (int i = 0; i < 2; i++) {
        int layer = first + i;
        double variance = sea->shading.ripple_variance[layer];
        /* The wind's shortest waves are as random as ripples, and too fine for the caustic map. */
        if (sea->wind.height > 0)
            variance += block->table_variance[layer / RIPPLE_SLOTS][layer % RIPPLE_SLOTS];
        block->caustic_layers[i] = block->layers[layer];
        block->caustic_curvature[i] =
            (float)(CAUSTIC_GAIN * sqrt(variance) * SWELL_TAU / sea_ripple_wavelength(sea, layer));
        /* In a change of weather it has the nearer sea's, and none at the swap. */
        float nearness = 2 * block->layers[layer].weight * block->layers[layer].weight - 1;
        block->caustic_shares[i] = nearness * (float)sqrt(fmin(1.6 * (1 - fabs(place - layer)), 1));
    }
}

/* Ahead of the eye, on whole texels of the world so that it does not shimmer as the eye moves. */
static void place_map(WaterBlock *block, const WaterInputs *in) {
    const View *view = &in->view;
    double side = MAP_SIDE_BASE + MAP_SIDE_PER_DEPTH * in->sea->surface.bed.depth,
           texel = side / MAP_SIDES[in->quality];
    double x = view->eye[0] + view->block.forward[0] * side / 3,
           z = view->eye[2] + view->block.forward[2] * side / 3;
    block->caustic_map_centre[0] = (float)(texel * round(x / texel) - view->origin_x);
    block->caustic_map_centre[1] = (float)(texel * round(z / texel) - view->origin_z);
    block->caustic_map_scale = (float)(1 / side);
    block->caustic_map_cutoff = (float)(MAP_FADED_TEXELS * texel / SWELL_TAU);
}

void caustics_place(WaterBlock *block, const WaterInputs *in) {
    choose_caustics(block, in);
    place_map(block, in);
    block->long_waves = wave_block_count(&in->sea->surface, LONG_WAVE / SWELL_TAU);
}

static bool draw_map(Caustics *caustics, Shaders *shaders, const WaterInputs *in, const WaterBlock *block,
                     Error *error) {
    int side = MAP_SIDES[in->quality];
    const TargetDesc shape = {.width = side, .height = side, .format = GL_RGBA16F};
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "water/caustic_map.frag",
                                 wave_block_flags(&in->sea->surface), error);
    if (!program || !target_ensure(&caustics->map, shape, error)) return false;
    glUniform1i(glGetUniformLocation(program, "wave_count"),
                wave_block_count(&in->sea->surface, block->caustic_map_cutoff));
    target_bind(&caustics->map);
    mesh_draw_fullscreen(&caustics->screen);
    shaders_bind_texture(shaders, "caustic_map", caustics->map.colour);
    return true;
}

/* The web that casts the shafts stays where it is in the world, and changes slowly through its phases. */
static bool draw_shafts(Caustics *caustics, Shaders *shaders, const WaterInputs *in, Error *error) {
    const TargetDesc shape = {.width = SHAFT_BEARINGS, .height = 1, .format = GL_RGBA16F};
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "water/shaft_map.frag", 0, error);
    if (!program || !target_ensure(&caustics->shafts, shape, error)) return false;
    double phase = SWELL_TAU * loop_cycle(in->time, loop_period(in->sea->surface.loop, SHAFT_SECONDS));
    glUniform4f(glGetUniformLocation(program, "web"), loop_cycle(in->view.origin_x, SHAFT_TILE),
                loop_cycle(in->view.origin_z, SHAFT_TILE), (float)cos(phase), (float)sin(phase));
    glUniform1f(glGetUniformLocation(program, "web_side"), (float)SHAFT_TILE);
    target_bind(&caustics->shafts);
    mesh_draw_fullscreen(&caustics->screen);
    shaders_bind_texture(shaders, "shaft_map", caustics->shafts.colour);
    return true;
}

bool caustics_prepare(Caustics *caustics, Shaders *shaders, const WaterInputs *in, const WaterBlock *block,
                      Error *error) {
    const TextureDesc desc = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
    if (!caustics->texture)
        caustics->texture = texture_load_asset("assets/textures/caustics.png", desc, error);
    if (!caustics->texture) return false;
    texture_set_trilinear(caustics->texture, false);
    shaders_bind_texture(shaders, "caustic_texture", caustics->texture);
    if (block->immersion != EYE_IN_AIR && !draw_shafts(caustics, shaders, in, error)) return false;
    return in->sea->surface.bed.shape == SWELL_BED_NONE || draw_map(caustics, shaders, in, block, error);
}

void caustics_destroy(Caustics *caustics) {
    glDeleteTextures(1, &caustics->texture);
    target_destroy(&caustics->map);
    target_destroy(&caustics->shafts);
    mesh_destroy(&caustics->screen);
}

#include "render/lenses.h"

#include "gpu/texture.h"

static bool draw_map(Lenses *lenses, Shaders *shaders, const Frame *frame, const WaterBlock *block,
                     Error *error) {
    int side = water_lens_side(frame->quality);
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
    texture_blend_mipmaps(lenses->tile, false);
    texture_bind(lenses->tile, UNIT_CAUSTICS);
    return lenses->tile &&
           (frame->scene->bed_shape == BED_NONE || draw_map(lenses, shaders, frame, block, error));
}

void lenses_destroy(Lenses *lenses) {
    glDeleteTextures(1, &lenses->tile);
    target_destroy(&lenses->map);
    mesh_destroy(&lenses->screen);
}

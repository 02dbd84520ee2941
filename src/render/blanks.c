#include "render/blanks.h"

#include "gpu/mesh.h"
#include "gpu/texture.h"
#include "render/shaders.h"

static const unsigned char ZEROS[BLOCK_MOST_BYTES];

bool blanks_create(Blanks *blanks, Error *error) {
    block_upload(&blanks->buffer, BLOCK_SCENE, ZEROS, sizeof ZEROS);
    blanks->texture =
        texture_create((TextureDesc){.width = 1, .height = 1, .format = GL_RGBA8, .pixels = ZEROS}, error);
    if (!blanks->texture || !shadow_map_shape(&blanks->shadow, 1, error)) return false;
    shadow_map_begin(&blanks->shadow);
    return true;
}

void blanks_destroy(Blanks *blanks) {
    glDeleteBuffers(1, &blanks->buffer);
    glDeleteTextures(1, &blanks->texture);
    shadow_map_destroy(&blanks->shadow);
    *blanks = (Blanks){0};
}

void blanks_bind(const Blanks *blanks) {
    for (int block = 0; block < BLOCK_COUNT; block++)
        glBindBufferBase(GL_UNIFORM_BUFFER, block, blanks->buffer);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        texture_bind(unit == UNIT_SHIP_SHADOW ? blanks->shadow.texture : blanks->texture, unit);
}

#include "water/shore_maps.h"

#include "gpu/check.h"
#include "waves/shore.h"

static bool upload(GLuint *texture, int width, int height, bool is_depth, const float *texels, Error *error) {
    if (!*texture) glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_depth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, is_depth ? GL_R32F : GL_RGBA32F, width, height, 0,
                 is_depth ? GL_RED : GL_RGBA, GL_FLOAT, texels);
    if (is_depth) glGenerateMipmap(GL_TEXTURE_2D);
    return gpu_check("the shore's maps", error);
}

bool shore_maps_bind(ShoreMaps *maps, Shaders *shaders, const SwellSea *sea, Error *error) {
    const SwellMap *map = &sea->bed.map;
    if (sea->bed.shape == SWELL_BED_NONE) return true;
    const SwellShore *shore = shore_or_none(sea->shore);
    if (!maps->fields || maps->fields_id != shore->id) {
        maps->fields_id = ~shore->id;
        if (!upload(&maps->fields, SURFACE_LAYERS * shore->columns, shore->rows, false, shore->cells, error))
            return false;
        maps->fields_id = shore->id;
    }
    shaders_bind_texture(shaders, "shore_map", maps->fields);

    if (sea->bed.shape != SWELL_BED_MAP) return true;
    if (maps->depths_id != map->id) {
        maps->depths_id = 0;
        if (!upload(&maps->depths, map->columns, map->rows, true, map->depths, error)) return false;
        maps->depths_id = map->id;
    }
    shaders_bind_texture(shaders, "depth_map", maps->depths);
    return true;
}

void shore_maps_destroy(ShoreMaps *maps) {
    glDeleteTextures(2, (GLuint[]){maps->depths, maps->fields});
    *maps = (ShoreMaps){0};
}

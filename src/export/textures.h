/* The PNGs that go beside an exported shader. */
#pragma once

#include "scenery/world/frame.h"

/* Three tiles, and the bed's data. */
enum { EXPORT_TEXTURE_COUNT = 4 };

/* All zero is none. */
typedef struct {
    FileContent files[EXPORT_TEXTURE_COUNT]; /* those that are not on disk already */
    int count;
    char paths[EXPORT_TEXTURE_COUNT][FILE_PATH_SIZE];
    char listing[512]; /* all of them with their checksums, as lines of a comment */
    char *image;       /* the user's, as a PNG */
    size_t image_size;
    char *bed; /* as bed_data_png makes it */
} ExportTextures;

/* Writes nothing. Fails if a file is in the way that the shader now at `shader_path` does not list. */
bool export_textures_create(ExportTextures *textures, const Frame *frame, const char *shader_path,
                            const char *name, Error *error);
void export_textures_destroy(ExportTextures *textures);

uint32_t export_checksum(const char *bytes, size_t size);

/* Binds an export's bed as docs/export.md says to. */
#pragma once

#include "gpu/image.h"
#include "gpu/texture.h"
#include "platform/file.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>

enum { BED_UNIT = 3 }; /* no tile has it */

/* For the program in use. Returns 0 if the export has no such texture. */
static inline GLuint bind_bed_texture(GLuint program, const char *name) {
    enum { LARGEST = 1 << 27 };
    char path[64];
    snprintf(path, sizeof path, "%s_bed", name);
    GLint sampler = glGetUniformLocation(program, path);
    if (sampler < 0) return 0;
    snprintf(path, sizeof path, "%s_bed.png", name);
    Error error;
    Image image = {0};
    size_t size = 0;
    char *png = file_read(path, LARGEST, &size, &error);
    assert_done(png && image_decode(&image, path, png, size, IMAGE_MAX_SIDE, &error), error);
    glActiveTexture(GL_TEXTURE0 + BED_UNIT);
    GLuint texture =
        texture_create((TextureDesc){image.width, image.height, GL_RGBA8, .pixels = image.pixels}, &error);
    free(image.pixels);
    free(png);
    assert_done(texture, error);
    texture_bind(texture, BED_UNIT);
    glUniform1i(sampler, BED_UNIT);
    return texture;
}

#include "gpu/texture.h"

#include "gpu/assets.h"
#include "gpu/check.h"
#include "gpu/mipmaps.h"
#include "platform/context.h"

#include <stdio.h>
#include <stdlib.h>

/* With mipmaps, this many pixels take 210 MB. A larger image loses its top level. */
static const size_t MAX_PIXELS = 40000000;

/* Deletes the texture on a GL error. */
static GLuint checked(GLuint texture, TextureDesc desc, Error *error) {
    char what[64];
    snprintf(what, sizeof what, "a texture of %d x %d", desc.width, desc.height);
    if (gpu_check(what, error)) return texture;
    glDeleteTextures(1, &texture);
    return 0;
}

GLuint texture_create(TextureDesc desc, Error *error) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    /* Set the filter first, so that the driver reserves the mipmaps and need not copy them later. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, desc.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    /* There is no BGRA internal format, but with an unsized one drivers follow the upload's byte order. */
    bool picture = desc.format == TEXTURE_DISPLAY;
    glTexImage2D(GL_TEXTURE_2D, 0, picture ? GL_RGBA : (GLint)desc.format, desc.width, desc.height, 0,
                 picture ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, desc.pixels);
    return checked(texture, desc, error);
}

int texture_max_side(void) {
    GLint max_side;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &max_side);
    return max_side;
}

static GLuint upload(Image image, TextureDesc desc, Error *error) {
    desc.width = image.width;
    desc.height = image.height;
    desc.pixels = image.pixels;
    GLuint texture = texture_create(desc, error);
    if (texture && desc.mipmaps) {
        mipmaps_upload(image, desc.format);
        texture = checked(texture, desc, error);
    }
    free(image.pixels);
    return texture;
}

GLuint texture_load_asset(const char *name, TextureDesc desc, Error *error) {
    Image image;
    return assets_load(&image, name, error) ? upload(image, desc, error) : 0;
}

GLuint texture_load_file(const char *path, TextureDesc desc, Error *error) {
    Image image;
    return image_read_within(&image, path, texture_max_side(), MAX_PIXELS, error) ? upload(image, desc, error)
                                                                                  : 0;
}

bool texture_update_mipmaps(GLuint texture, int width, int height, Error *error) {
    Image image = {width, height, malloc((size_t)width * height * IMAGE_CHANNELS)};
    if (!image.pixels) return error_system(error, "out of memory for mipmaps");
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    mipmaps_upload(image, GL_RGBA8);
    free(image.pixels);
    return gpu_check("mipmaps", error);
}

void texture_set_trilinear(GLuint texture, bool blend) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    blend ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

bool texture_has_anisotropy(void) {
    return GLAD_GL_EXT_texture_filter_anisotropic && !context_is_software();
}

void texture_set_anisotropy(GLuint texture, float most) {
    glBindTexture(GL_TEXTURE_2D, texture);
    if (texture_has_anisotropy()) glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, most);
}

void texture_bind(GLuint texture, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

/* Two-dimensional textures, from memory or from a PNG or JPEG. Delete them with glDeleteTextures. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

/* For final images: 8 bits a channel in the window's byte order, the fastest blit in software. */
enum { TEXTURE_DISPLAY = GL_BGRA };

typedef struct {
    int width, height;
    GLenum format;      /* such as GL_RGBA8 */
    const void *pixels; /* RGBA bytes, or NULL to leave it empty */
    bool repeat;        /* otherwise clamped */
    bool mipmaps;       /* only for loaded images */
} TextureDesc;

/* Filtered linearly, and left bound. Returns 0 on failure. */
GLuint texture_create(TextureDesc desc, Error *error);

int texture_max_side(void);

/* An image that is built in, such as "assets/textures/foam.png". The image gives the size and the pixels,
 * with its top row at v = 0. */
GLuint texture_load_asset(const char *name, TextureDesc desc, Error *error);

/* The same for a user's file, through image_read. One of over 40 million pixels is halved each way. */
GLuint texture_load_file(const char *path, TextureDesc desc, Error *error);

/* For a GL_RGBA8 texture that has been drawn into. It reads the texture back, and so stalls. */
bool texture_update_mipmaps(GLuint texture, int width, int height, Error *error);

/* On by default. Trilinear filtering costs a second fetch in software. */
void texture_set_trilinear(GLuint texture, bool blend);

/* Never in software, where it can take minutes to draw a sea. Without it, setting it does nothing. */
bool texture_has_anisotropy(void);
void texture_set_anisotropy(GLuint texture, float most);

void texture_bind(GLuint texture, int unit);

/* Two-dimensional textures, from memory or from a PNG or JPEG. Delete them with glDeleteTextures. */
#pragma once

#include "platform/error.h"

#include <glad/gl.h>

/* A format for finished pictures: 8 bits a channel in a window's order, which software copies quickest. */
enum { TEXTURE_PICTURE = GL_BGRA };

typedef struct {
    int width, height;
    GLenum format;      /* such as GL_RGBA8 */
    const void *pixels; /* RGBA bytes, or NULL to leave it empty */
    bool repeat;        /* otherwise clamped */
    bool mipmaps;       /* only for those that are loaded */
} TextureDesc;

/* Filtered linearly, and left bound. Returns 0 on failure. */
GLuint texture_create(TextureDesc desc, Error *error);

/* That the driver allows. */
int texture_largest_side(void);

/* An image that is built in, such as "assets/textures/foam.png". The image gives the size and the pixels,
 * with its top row at v = 0. */
GLuint texture_load_asset(const char *name, TextureDesc desc, Error *error);

/* A user's image, likewise, as an image viewer would show it: upright, and over grey where it is clear.
 * One of over 40 million pixels is halved each way. */
GLuint texture_load_file(const char *path, TextureDesc desc, Error *error);

/* For a GL_RGBA8 texture that has been drawn into. It waits for the drawing. */
bool texture_renew_mipmaps(GLuint texture, int width, int height, Error *error);

/* Blending two mipmaps, as is the default, costs a second fetch in software. */
void texture_blend_mipmaps(GLuint texture, bool blend);

void texture_bind(GLuint texture, int unit);

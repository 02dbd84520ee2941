/* A framebuffer with the storage behind it. */
#pragma once

#include "gpu/texture.h"

typedef struct {
    int width, height;
    GLenum format; /* of the colour, such as TEXTURE_PICTURE */
    bool depth;
} TargetShape;

/* All zero is an empty target. {.shape = {width, height}} alone stands for the window. */
typedef struct {
    TargetShape shape;
    GLuint framebuffer;
    GLuint colour; /* a linear, clamped texture */
    GLuint depth;  /* a renderbuffer */
} Target;

/* Gives the target this shape, and does nothing if it has it already. */
bool target_shape(Target *target, TargetShape shape, Error *error);
void target_destroy(Target *target);

/* Binds it and sets the viewport to all of it. */
void target_bind(const Target *target);

/* Copies the colour, stretched if need be. */
void target_blit(const Target *from, const Target *to);

/* Copies the colour as it is, with its bottom left corner at (x, y). Both leave `to` bound. */
void target_place(const Target *from, const Target *to, int x, int y);

/* Likewise, stretched to this size. */
void target_stretch(const Target *from, const Target *to, int x, int y, int width, int height);

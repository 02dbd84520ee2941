/* A render target: a framebuffer and its attachments. */
#pragma once

#include "gpu/texture.h"

typedef struct {
    int width, height;
    GLenum format; /* of the colour, such as TEXTURE_DISPLAY */
    bool depth;
} TargetDesc;

/* All zero is an empty target. {.desc = {width, height}} alone stands for the window. */
typedef struct {
    TargetDesc desc;
    GLuint framebuffer;
    GLuint colour; /* a linear, clamped texture */
    GLuint depth;  /* a renderbuffer */
} Target;

int target_max_side(void);

/* Reallocates only if the size or format differs. */
bool target_ensure(Target *target, TargetDesc desc, Error *error);
void target_destroy(Target *target);

/* Also sets the viewport. */
void target_bind(const Target *target);

/* Blits copy the colour and leave `to` bound. This one fills `to`. */
void target_blit(const Target *from, const Target *to);

/* Unscaled, with its bottom left corner at (x, y). */
void target_blit_at(const Target *from, const Target *to, int x, int y);

void target_blit_scaled(const Target *from, const Target *to, int x, int y, int width, int height);

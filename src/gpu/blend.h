/* Blend modes. Each leaves the destination alpha unchanged. */
#pragma once

typedef enum {
    BLEND_OVER,
    BLEND_PREMULTIPLIED,
    BLEND_ADD,
    BLEND_MULTIPLY,
    BLEND_MAX,
} Blend;

void blend_begin(Blend blend);

/* Restores OpenGL's default blend state. */
void blend_end(void);

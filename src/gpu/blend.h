/* How what is drawn mixes with what is there already. Each of these leaves the target's alpha as it is. */
#pragma once

typedef enum {
    BLEND_OVER,          /* by the shader's alpha */
    BLEND_PREMULTIPLIED, /* the same, for a colour that is multiplied by it already */
    BLEND_MULTIPLY,
    BLEND_BRIGHTER,
} Blend;

void blend_begin(Blend blend);

/* Puts all of OpenGL's blending back to its default. */
void blend_end(void);

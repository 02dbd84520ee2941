#include "gpu/blend.h"

#include <glad/gl.h>

static const struct {
    GLenum equation, source, destination;
} BLENDS[] = {
    [BLEND_OVER] = {GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
    [BLEND_PREMULTIPLIED] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BLEND_ADD] = {GL_FUNC_ADD, GL_ONE, GL_ONE},
    [BLEND_MULTIPLY] = {GL_FUNC_ADD, GL_ZERO, GL_SRC_COLOR},
    [BLEND_MAX] = {GL_MAX, GL_ONE, GL_ONE},
};

void blend_begin(Blend blend) {
    glEnable(GL_BLEND);
    glBlendEquationSeparate(BLENDS[blend].equation, GL_FUNC_ADD);
    glBlendFuncSeparate(BLENDS[blend].source, BLENDS[blend].destination, GL_ZERO, GL_ONE);
}

void blend_end(void) {
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ZERO);
}

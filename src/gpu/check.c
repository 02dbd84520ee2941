#include "gpu/check.h"

#include <glad/gl.h>

/* A driver may keep a flag for each kind of error, and a lost context may report errors for ever. */
enum { MAX_FLAGS = 8 };

/* Clears every flag. GL_OUT_OF_MEMORY takes priority, since it causes the others. */
static GLenum take_error(void) {
    GLenum worst = GL_NO_ERROR, flag;
    for (int i = 0; i < MAX_FLAGS && (flag = glGetError()) != GL_NO_ERROR; i++)
        if (worst != GL_OUT_OF_MEMORY) worst = flag;
    return worst;
}

static bool out_of_memory(const char *what, Error *error) {
    return error_system(error, "out of memory in OpenGL for %s", what);
}

void gpu_check_begin(void) {
    take_error();
}

bool gpu_check(const char *what, Error *error) {
    GLenum flag = take_error();
    if (flag == GL_OUT_OF_MEMORY) return out_of_memory(what, error);
    return flag == GL_NO_ERROR || error_system(error, "OpenGL gave error 0x%04X for %s", flag, what);
}

/* swell draws only into formats that every driver must support. So an incomplete framebuffer means no memory,
 * which Mesa reports in no other way for a renderbuffer. */
bool gpu_check_framebuffer(const char *what, Error *error) {
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    return gpu_check(what, error) && (complete || out_of_memory(what, error));
}

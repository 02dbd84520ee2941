#include "gpu/target.h"

#include "gpu/check.h"

static bool same_desc(TargetShape a, TargetShape b) {
    return a.width == b.width && a.height == b.height && a.format == b.format && a.depth == b.depth;
}

static bool attach_storage(Target *target, Error *error) {
    TargetShape shape = target->shape;
    target->colour = texture_create(
        (TextureDesc){.width = shape.width, .height = shape.height, .format = shape.format}, error);
    if (!target->colour) return false;
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->colour, 0);
    if (shape.depth) {
        glGenRenderbuffers(1, &target->depth);
        glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, shape.width, shape.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
    }
    return gpu_check_framebuffer("a picture", error);
}

bool target_shape(Target *target, TargetShape shape, Error *error) {
    if (target->framebuffer && same_desc(target->shape, shape)) return true;
    GLint max_side;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &max_side);
    if (max_side > texture_max_side()) max_side = texture_max_side();
    if (shape.width > max_side || shape.height > max_side)
        return error_input(error, "a picture of %d x %d is too large: this OpenGL driver allows %d a side",
                           shape.width, shape.height, max_side);

    target_destroy(target);
    target->shape = shape;
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (attach_storage(target, error)) return true;
    target_destroy(target);
    return false;
}

void target_destroy(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->shape.width, target->shape.height);
}

void target_blit_scaled(const Target *from, const Target *to, int x, int y, int width, int height) {
    bool same_size = from->shape.width == width && from->shape.height == height;
    target_bind(to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBlitFramebuffer(0, 0, from->shape.width, from->shape.height, x, y, x + width, y + height,
                      GL_COLOR_BUFFER_BIT, same_size ? GL_NEAREST : GL_LINEAR);
    target_bind(to);
}

void target_blit(const Target *from, const Target *to) {
    target_blit_scaled(from, to, 0, 0, to->shape.width, to->shape.height);
}

void target_blit_at(const Target *from, const Target *to, int x, int y) {
    target_blit_scaled(from, to, x, y, from->shape.width, from->shape.height);
}

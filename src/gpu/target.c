#include "gpu/target.h"

#include "gpu/check.h"

static bool same_desc(TargetDesc a, TargetDesc b) {
    return a.width == b.width && a.height == b.height && a.format == b.format && a.depth == b.depth;
}

static bool attach_storage(Target *target, Error *error) {
    TargetDesc desc = target->desc;
    target->colour = texture_create(
        (TextureDesc){.width = desc.width, .height = desc.height, .format = desc.format}, error);
    if (!target->colour) return false;
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->colour, 0);
    if (desc.depth) {
        glGenRenderbuffers(1, &target->depth);
        glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, desc.width, desc.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
    }
    return gpu_check_framebuffer("a picture", error);
}

int target_max_side(void) {
    GLint max_side;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &max_side);
    return max_side < texture_max_side() ? max_side : texture_max_side();
}

bool target_ensure(Target *target, TargetDesc desc, Error *error) {
    if (target->framebuffer && same_desc(target->desc, desc)) return true;
    int max_side = target_max_side();
    if (desc.width > max_side || desc.height > max_side)
        return error_input(error, "a picture of %d x %d is too large: this OpenGL driver allows %d a side",
                           desc.width, desc.height, max_side);

    target_destroy(target);
    target->desc = desc;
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
    glViewport(0, 0, target->desc.width, target->desc.height);
}

void target_blit_scaled(const Target *from, const Target *to, int x, int y, int width, int height) {
    bool same_size = from->desc.width == width && from->desc.height == height;
    target_bind(to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBlitFramebuffer(0, 0, from->desc.width, from->desc.height, x, y, x + width, y + height,
                      GL_COLOR_BUFFER_BIT, same_size ? GL_NEAREST : GL_LINEAR);
    target_bind(to);
}

void target_blit(const Target *from, const Target *to) {
    target_blit_scaled(from, to, 0, 0, to->desc.width, to->desc.height);
}

void target_blit_at(const Target *from, const Target *to, int x, int y) {
    target_blit_scaled(from, to, x, y, from->desc.width, from->desc.height);
}

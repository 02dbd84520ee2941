#include "gpu/shadow_map.h"

#include "gpu/check.h"

#include <stddef.h>

bool shadow_map_ensure(ShadowMap *map, int side, Error *error) {
    if (map->side == side) return true;
    shadow_map_destroy(map);
    map->side = side;
    glGenTextures(1, &map->texture);
    glGenFramebuffers(1, &map->framebuffer);
    glBindTexture(GL_TEXTURE_2D, map->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map->texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    if (gpu_check_framebuffer("a shadow map", error)) return true;
    shadow_map_destroy(map);
    return false;
}

void shadow_map_destroy(ShadowMap *map) {
    glDeleteTextures(1, &map->texture);
    glDeleteFramebuffers(1, &map->framebuffer);
    *map = (ShadowMap){0};
}

void shadow_map_begin(const ShadowMap *map) {
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, map->side, map->side);
    glClear(GL_DEPTH_BUFFER_BIT);
}

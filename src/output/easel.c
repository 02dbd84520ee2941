#include "output/easel.h"

#include "gpu/assets.h"
#include "gpu/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void release_from(Easel *easel, int first) {
    for (EaselSlot *slot = easel->slots + first; slot < easel->slots + PANES_MOST; slot++) {
        simulation_destroy(slot->simulation);
        slot->simulation = NULL;
        if (!slot->renderer) continue;
        renderer_destroy(slot->renderer);
        target_destroy(&slot->strip);
        *slot = (EaselSlot){0};
    }
    if (first <= 1 && easel->pane.framebuffer) target_destroy(&easel->pane);
}

void easel_destroy(Easel *easel) {
    release_from(easel, 0);
    assets_forget();
}

static bool make_renderer(const Easel *easel, EaselSlot *slot, Error *error) {
    if (!slot->simulation) slot->simulation = simulation_create(error);
    if (!slot->simulation) return false;
    if (!slot->renderer) slot->renderer = renderer_create(easel->shader_folder, error);
    return slot->renderer != NULL;
}

bool easel_reload(Easel *easel, int index, const char *pattern, Error *error) {
    EaselSlot *slot = &easel->slots[index];
    if (!make_renderer(easel, slot, error) || !renderer_set_pattern(slot->renderer, pattern, error))
        return false;
    snprintf(slot->pattern, sizeof slot->pattern, "%s", pattern);
    return true;
}

bool easel_load(Easel *easel, int index, const char *pattern, Error *error) {
    EaselSlot *slot = &easel->slots[index];
    if (!make_renderer(easel, slot, error)) return false;
    if (strcmp(slot->pattern, pattern) == 0 || easel_reload(easel, index, pattern, error)) return true;
    return error_locate(error, "texture.file");
}

bool easel_load_others(Easel *easel, const Compare *compare, int *failed, Error *error) {
    release_from(easel, 1 + compare->count);
    for (int i = 0; i < compare->count; i++) {
        const Compared *other = &compare->others[i];
        if (easel_load(easel, 1 + i, other->scene.texture_file, error)) continue;
        if (failed) *failed = i;
        return error_locate(error, "%s", other->name);
    }
    return true;
}

bool easel_reload_shaders(Easel *easel, Error *error) {
    for (int i = 0; i < PANES_MOST && easel->slots[i].renderer; i++)
        if (!renderer_reload_shaders(easel->slots[i].renderer, error)) return false;
    return true;
}

static bool same_label(const Label *a, const Label *b) {
    return a->width == b->width && a->height == b->height && a->scale == b->scale &&
           strcmp(a->title, b->title) == 0 && strcmp(a->detail, b->detail) == 0;
}

static bool paint_strip(EaselSlot *slot, const Label *label, Error *error) {
    if (same_label(&slot->label, label)) return true;
    slot->label = (Label){0};
    if (!target_shape(&slot->strip, (TargetShape){label->width, label->height, .format = TEXTURE_PICTURE},
                      error))
        return false;
    unsigned char *pixels = label_paint(label, error);
    if (!pixels) return false;
    glBindTexture(GL_TEXTURE_2D, slot->strip.colour);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, label->width, label->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    free(pixels);
    if (!gpu_check("a label", error)) return false;
    slot->label = *label;
    return true;
}

static bool draw_frame(EaselSlot *slot, Frame frame, bool live, const Target *target, Error *error) {
    frame.live = live;
    frame.world = (live ? simulation_follow : simulation_seek)(slot->simulation, frame.scene, frame.sea);
    return renderer_draw(slot->renderer, &frame, target, error);
}

static bool draw_pane(Easel *easel, const Panes *panes, int index, const Target *target, Error *error) {
    EaselSlot *slot = &easel->slots[index];
    const Pane *pane = &panes->panes[index];
    if (!target_shape(&easel->pane, (TargetShape){pane->width, pane->height, .format = TEXTURE_PICTURE},
                      error) ||
        !draw_frame(slot, pane->frame, panes->live, &easel->pane, error))
        return false;
    target_place(&easel->pane, target, pane->left, 0);
    if (pane->label.height > 0) {
        if (!paint_strip(slot, &pane->label, error)) return false;
        target_place(&slot->strip, target, pane->left, pane->height);
    }
    return gpu_check("a pane", error);
}

bool easel_draw(Easel *easel, const Panes *panes, Target *target, Error *error) {
    gpu_check_begin();
    if (!target_shape(target, (TargetShape){panes->width, panes->height, .format = TEXTURE_PICTURE}, error))
        return false;
    if (panes->count == 1)
        return draw_frame(&easel->slots[0], panes->panes[0].frame, panes->live, target, error);

    float gutter[LABEL_CHANNELS];
    for (int i = 0; i < LABEL_CHANNELS; i++) gutter[i] = (float)label_backing[i] / 255;
    target_bind(target);
    glClearBufferfv(GL_COLOR, 0, gutter);
    for (int i = 0; i < panes->count; i++)
        if (!draw_pane(easel, panes, i, target, error)) return false;
    return true;
}

long easel_vertices(const Easel *easel) {
    long vertices = 0;
    for (int i = 0; i < PANES_MOST && easel->slots[i].renderer; i++)
        vertices += renderer_vertices(easel->slots[i].renderer);
    return vertices;
}

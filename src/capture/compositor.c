#include "capture/compositor.h"

#include "gpu/assets.h"
#include "gpu/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void release_from(Compositor *compositor, int first) {
    for (CompositorSlot *slot = compositor->slots + first; slot < compositor->slots + MAX_PANES; slot++) {
        simulation_destroy(slot->simulation);
        slot->simulation = NULL;
        if (!slot->renderer) continue;
        renderer_destroy(slot->renderer);
        target_destroy(&slot->strip);
        *slot = (CompositorSlot){0};
    }
    if (first <= 1 && compositor->pane.framebuffer) target_destroy(&compositor->pane);
}

void compositor_destroy(Compositor *compositor) {
    release_from(compositor, 0);
    assets_discard();
}

static bool make_renderer(const Compositor *compositor, CompositorSlot *slot, Error *error) {
    if (!slot->simulation) slot->simulation = simulation_create(error);
    if (!slot->simulation) return false;
    if (!slot->renderer) slot->renderer = renderer_create(compositor->shader_folder, error);
    return slot->renderer != NULL;
}

bool compositor_reload(Compositor *compositor, int index, const char *pattern, Error *error) {
    CompositorSlot *slot = &compositor->slots[index];
    if (!make_renderer(compositor, slot, error) || !renderer_set_pattern(slot->renderer, pattern, error))
        return false;
    snprintf(slot->pattern, sizeof slot->pattern, "%s", pattern);
    return true;
}

bool compositor_load(Compositor *compositor, int index, const char *pattern, Error *error) {
    CompositorSlot *slot = &compositor->slots[index];
    if (!make_renderer(compositor, slot, error)) return false;
    if (strcmp(slot->pattern, pattern) == 0 || compositor_reload(compositor, index, pattern, error))
        return true;
    return error_prefix(error, "texture.file");
}

bool compositor_load_others(Compositor *compositor, const Compare *compare, int *failed, Error *error) {
    release_from(compositor, 1 + compare->count);
    for (int i = 0; i < compare->count; i++) {
        const Compared *other = &compare->others[i];
        if (compositor_load(compositor, 1 + i, other->scene.texture_file, error)) continue;
        if (failed) *failed = i;
        return error_prefix(error, "%s", other->name);
    }
    return true;
}

bool compositor_reload_shaders(Compositor *compositor, Error *error) {
    for (int i = 0; i < MAX_PANES && compositor->slots[i].renderer; i++)
        if (!renderer_reload_shaders(compositor->slots[i].renderer, error)) return false;
    return true;
}

static bool same_label(const Label *a, const Label *b) {
    return a->width == b->width && a->height == b->height && a->scale == b->scale &&
           strcmp(a->title, b->title) == 0 && strcmp(a->detail, b->detail) == 0;
}

static bool paint_strip(CompositorSlot *slot, const Label *label, Error *error) {
    if (same_label(&slot->label, label)) return true;
    slot->label = (Label){0};
    if (!target_ensure(&slot->strip, (TargetDesc){label->width, label->height, .format = TEXTURE_DISPLAY},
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

/* The scale is fitted to the whole picture, as the panes share its budget of pixels. */
static bool draw_frame(CompositorSlot *slot, Frame frame, const Panes *panes, const Target *target,
                       Error *error) {
    if (!renderer_fit_scale(&frame, panes->width, panes->height, error)) return false;
    frame.live = panes->live;
    frame.world =
        (frame.live ? simulation_follow : simulation_seek)(slot->simulation, frame.scene, frame.sea);
    return renderer_draw(slot->renderer, &frame, target, error);
}

static bool draw_pane(Compositor *compositor, const Panes *panes, int index, const Target *target,
                      Error *error) {
    CompositorSlot *slot = &compositor->slots[index];
    const Pane *pane = &panes->panes[index];
    if (!target_ensure(&compositor->pane, (TargetDesc){pane->width, pane->height, .format = TEXTURE_DISPLAY},
                       error) ||
        !draw_frame(slot, pane->frame, panes, &compositor->pane, error))
        return false;
    target_blit_at(&compositor->pane, target, pane->left, 0);
    if (pane->label.height > 0) {
        if (!paint_strip(slot, &pane->label, error)) return false;
        target_blit_at(&slot->strip, target, pane->left, pane->height);
    }
    return gpu_check("a pane", error);
}

bool compositor_draw(Compositor *compositor, const Panes *panes, Target *target, Error *error) {
    gpu_check_begin();
    if (!target_ensure(target, (TargetDesc){panes->width, panes->height, .format = TEXTURE_DISPLAY}, error))
        return false;
    if (panes->count == 1)
        return draw_frame(&compositor->slots[0], panes->panes[0].frame, panes, target, error);

    float gutter[LABEL_CHANNELS];
    for (int i = 0; i < LABEL_CHANNELS; i++) gutter[i] = (float)label_background[i] / 255;
    target_bind(target);
    glClearBufferfv(GL_COLOR, 0, gutter);
    for (int i = 0; i < panes->count; i++)
        if (!draw_pane(compositor, panes, i, target, error)) return false;
    return true;
}

long compositor_vertices(const Compositor *compositor) {
    long vertices = 0;
    for (int i = 0; i < MAX_PANES && compositor->slots[i].renderer; i++)
        vertices += renderer_vertices(compositor->slots[i].renderer);
    return vertices;
}

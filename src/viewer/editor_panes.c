#include "viewer/editor_panes.h"

#include "scene/camera.h"
#include "scene/mount.h"
#include "scene/scene_file.h"
#include "scene/spectra.h"
#include "scenery/world/ride.h"
#include "viewer/editor_coast.h"

#include <math.h>
#include <string.h>

/* Rings and pending actions are kept by pane, so those of the others go when the panes change. */
static void panes_changed(Editor *editor) {
    memset(editor->rings + 1, 0, MAX_COMPARED * sizeof editor->rings[0]);
    pending_actions_reset(&editor->pending_actions, 1);
    editor->version++;
}

static void commit_pane(Editor *editor, int index) {
    if (index == editor->compare.count) editor->compare.count++;
    editor_clear_problem(editor);
    panes_changed(editor);
}

void editor_pin(Editor *editor, int index) {
    Compared *other = &editor->compare.others[index];
    if (!compared_copy(other, editor->document.source, &editor->document.scene, &editor->problem)) return;
    other->pinned = true;
    commit_pane(editor, index);
    editor_toast(editor, "Pinned a copy. Edits change the left pane; C leaves");
}

static void compare_in_pending_pane(Editor *editor, const char *source) {
    editor_compare_with(editor, (int)fmin(editor->pending_pane, editor->compare.count), source);
}

void editor_compare_with(Editor *editor, int index, const char *source) {
    Compared *other = &editor->compare.others[index];
    Scene scene;
    editor->pending_pane = index;
    if (!scene_load(&scene, source, &editor->problem) ||
        !spectra_load(scene.wind_spectrum, &editor->problem) ||
        !editor_coast_is_ready(editor, &scene, compare_in_pending_pane, source) ||
        !compared_copy(other, source, &scene, &editor->problem))
        return;
    commit_pane(editor, index);
    editor_toast(editor, "Comparing with %s", other->name);
}

void editor_remove_pane(Editor *editor, int index) {
    compare_remove(&editor->compare, index);
    panes_changed(editor);
}

void editor_toggle_compare(Editor *editor) {
    if (editor->compare.count == 0) {
        editor_pin(editor, 0);
        return;
    }
    while (editor->compare.count > 0) editor_remove_pane(editor, 0);
    editor_toast(editor, "Left the comparison");
}

void editor_arrange(const Editor *editor, const Frame *main, int width, int height, Panes *panes) {
    panes_arrange(panes, main, editor->document.source, &editor->compare, width, height);
    for (Pane *pane = panes->panes; pane < panes->panes + panes->count; pane++) {
        rings_show(&editor->rings[pane->group], &pane->frame);
        if (editor->reduced_motion) pane->scene.weather_lightning = 0;
    }
}

void editor_click(Editor *editor, int width, int height, double x, double y) {
    Frame shown = frame_default(&editor->document.scene, &editor->shown, editor->quality);
    Panes panes;
    editor_arrange(editor, &shown, width, height, &panes);
    for (int i = 0; i < panes.count; i++)
        panes.panes[i].scene =
            ride_in_world(&panes.panes[i].scene, panes.panes[i].frame.sea, &editor->ships[i]);
    double across, up;
    const Pane *pane = panes_find(&panes, x, y, &across, &up);
    if (!pane) return;
    if (!pane->scene.ship_enabled) {
        rings_start(&editor->rings[pane->group], pane, across, up);
        return;
    }
    Ray ray = ray_from_camera(&pane->scene, (double)pane->width / pane->height, across, up);
    pending_actions_add(&editor->pending_actions, (Action){ACTION_FIRE, pane->group, .ray = ray});
    editor->version++;
}

void editor_drop_barrel(Editor *editor) {
    /* Fractions of the field of view. It lands low in the picture, clear of a ship in the middle, and to one
     * side of the last barrel. */
    const double lower = 0.26, widest = 0.45;
    const double lowest_eye = 3; /* m: from lower down, it would land at arm's length */
    Scene view = mount_becalmed(&editor->document.scene);
    view.camera_y = fmax(view.camera_y, lowest_eye);
    view.camera_pitch = fmax(view.camera_pitch - lower * view.camera_fov, -90);
    view.camera_yaw += widest * view.camera_fov * sin(2 * editor->barrels_dropped++);
    Action action = {.kind = ACTION_DROP_BARREL};
    camera_focus(&view, &action.x, &action.z);
    pending_actions_add(&editor->pending_actions, action);
    editor->version++;
    editor_toast(editor, "Dropped a barrel%s", editor->paused ? ", which falls when time runs" : "");
}

#include "viewer/editor_keys.h"

#include "platform/text.h"
#include "scene/camera_path.h"

#include <math.h>
#include <string.h>

/* New keys' times and the camera's figures are rounded to so many in a unit, to be easy to read. */
static const double PER_SECOND = 100, PER_UNIT = 1000;

enum { NAMES_SIZE = 220 };

bool key_is_camera_pose(Key key) {
    return param_is_camera(key.param) && key.param->type == PARAM_NUMBER &&
           key.param->offset != offsetof(Scene, camera_orbit);
}

static const Keyframe *key_near(const Timeline *timeline, double time) {
    const Keyframe *nearest = NULL;
    for (const Keyframe *key = timeline->keyframes; key < timeline->keyframes + timeline->keyframe_count;
         key++)
        if (fabs(key->time - time) < (nearest ? fabs(nearest->time - time) : 0.6 / PER_SECOND)) nearest = key;
    return nearest;
}

const Keyframe *editor_key_here(const Editor *editor) {
    return key_near(timeline_of(&editor->document.scene), editor->document.scene.view_time);
}

bool editor_is_keyed_here(const Editor *editor, Key key) {
    const Keyframe *here = editor_key_here(editor);
    return here && timeline_value(timeline_of(&editor->document.scene), here->number, key);
}

/* ---- One edit ---- */

typedef struct {
    Editor *editor;
    Timeline timeline;
    int number; /* of the key here */
    double time;
    const Keyframe *neighbour; /* that has been given old values */
    bool ok;
} Edit;

static Edit begin_edit(Editor *editor) {
    const Keyframe *here = editor_key_here(editor);
    Edit edit = {editor, .number = here ? here->number : 1,
                 .time =
                     here ? here->time : round(editor->document.scene.view_time * PER_SECOND) / PER_SECOND};
    edit.ok = timeline_copy(&edit.timeline, &editor->document.scene, &editor->problem);
    while (!here && timeline_keyframe(&edit.timeline, edit.number)) edit.number++;
    Keyframe *keyframe =
        edit.ok ? timeline_add_keyframe(&edit.timeline, edit.number, &editor->problem) : NULL;
    if (keyframe) keyframe->time = edit.time;
    edit.ok = keyframe != NULL;
    return edit;
}

static void put(Edit *edit, int number, Key key, const Scene *from) {
    const void *owner = key_owner(from, key);
    if (!edit->ok || !owner) return;
    timeline_remove_values(&edit->timeline, number, key);
    KeyValue *value = timeline_add_value(&edit->timeline, number, key, owner, &edit->editor->problem);
    if (value && key_is_camera_pose(key))
        value->numbers[0] = round(value->numbers[0] * PER_UNIT) / PER_UNIT + 0.0;
    edit->ok = value != NULL;
}

/* A row that has lost its last key keeps its value, and has not changed for the next key's purposes. */
static void settle_unkeyed(Editor *editor, const Timeline *before) {
    for (const KeyValue *value = before->values; value < before->values + before->value_count; value++) {
        const void *owner = key_owner(&editor->document.scene, value->key);
        void *unkeyed = key_owner(&editor->unkeyed, value->key);
        if (!owner || !unkeyed || tracks_have(&editor->document.scene, value->key)) continue;
        const Param *param = value->key.param;
        if (param_is_replaced(param, owner)) param = param_alternative(param);
        double numbers[3];
        param_get_all(param, owner, numbers);
        param_put_all(param, unkeyed, numbers);
    }
}

static bool end_edit(Edit *edit) {
    Editor *editor = edit->editor;
    Scene *scene = &editor->document.scene;
    const Timeline *before = timeline_of(scene);
    edit->ok = edit->ok && timeline_store(scene, &edit->timeline, &editor->problem);
    timeline_destroy(&edit->timeline);
    editor->unkeyed.timeline = 0;
    camera_path_set_time(&editor->unkeyed, scene->view_time);
    settle_unkeyed(editor, before);
    camera_path_set_time(scene, edit->ok ? edit->time : scene->view_time);
    editor->paused = true;
    return edit->ok;
}

static bool differs(Key key, const Scene *a, const Scene *b) {
    const void *first = key_owner(a, key), *second = key_owner(b, key);
    if (!first || !second) return false;
    double p[3], q[3];
    param_get_all(key.param, first, p);
    param_get_all(key.param, second, q);
    const double drift = 1e-6; /* of a camera that has followed or orbited, step by step */
    if (key_is_camera_pose(key))
        return fabs(param_is_heading(key.param) ? remainder(p[0] - q[0], 360) : p[0] - q[0]) > drift;
    return p[0] != q[0] || p[1] != q[1] || p[2] != q[2];
}

/* ---- Edits of keyed rows ---- */

void editor_notice_keyed_edits(Editor *editor) {
    Scene *scene = &editor->document.scene;
    if (!scene->timeline) return;
    const Scene edited = *scene;
    Scene played = edited;
    tracks_apply(&played);
    const Timeline *timeline = timeline_of(scene);
    Edit edit = {0};
    for (int i = 0; i < timeline->value_count;
         i += timeline_track_from(timeline, &timeline->values[i]).count) {
        Key key = timeline->values[i].key;
        const Param *other = param_alternative(key.param);
        if (!differs(key, &edited, &played) && !(other && differs((Key){other, key.wave}, &edited, &played)))
            continue;
        if (param_is_camera(key.param)) {
            scene->free_camera = true;
            continue;
        }
        if (!edit.editor) edit = begin_edit(editor);
        put(&edit, edit.number, key, &edited);
    }
    bool is_new = !editor_key_here(editor);
    if (edit.editor && end_edit(&edit) && is_new)
        editor_toast(editor, "That has keys, so it gets one at %g s", edit.time);
}

/* ---- Adding ---- */

/* The key that a change leads from: the last before this time, or else the first after it. */
static const Keyframe *neighbour_of(const Timeline *timeline, double time) {
    const Keyframe *found = NULL;
    for (const Keyframe *key = timeline->keyframes; key < timeline->keyframes + timeline->keyframe_count;
         key++)
        if (key->time < time || (!found && key->time > time)) found = key;
    return found;
}

/* One that had no keys gets its old value in the neighbour. */
static void put_changed(Edit *edit, Key key) {
    const Scene *scene = &edit->editor->document.scene;
    const Keyframe *neighbour = neighbour_of(timeline_of(scene), edit->time);
    put(edit, edit->number, key, scene);
    if (!neighbour || tracks_have(scene, key)) return;
    Scene old = edit->editor->unkeyed;
    old.timeline = 0;
    camera_path_set_time(&old, neighbour->time);
    put(edit, neighbour->number, key, &old);
    edit->neighbour = neighbour;
}

/* A level camera needs no key for its roll. */
static void put_camera(Edit *edit) {
    const Scene *scene = &edit->editor->document.scene;
    for (Key key = {scene_params, KEY_NOT_A_WAVE}; key.param->key; key.param++) {
        bool is_level = key.param->offset == offsetof(Scene, camera_roll) && scene->camera_roll == 0 &&
                        !tracks_have(scene, key);
        if (key_is_camera_pose(key) && !is_level) put_changed(edit, key);
    }
}

/* The panel moves the ship's start to keep it in place as it turns. With keys that is not needed. */
static void restore_ship_start(Scene *scene, const Scene *old) {
    bool turned =
        scene->ship_heading != old->ship_heading && tracks_of_field(scene, &scene->ship_heading).count == 0;
    bool sped = scene->ship_speed != old->ship_speed && tracks_of_field(scene, &scene->ship_speed).count == 0;
    if (!scene->timeline || !(turned || sped)) return;
    scene->ship_x = old->ship_x;
    scene->ship_z = old->ship_z;
}

/* Returns whether the camera has moved. */
static bool put_rows(Edit *edit, const Scene *old, Key key, char names[NAMES_SIZE]) {
    const Scene *scene = &edit->editor->document.scene;
    bool moved = false;
    for (; key.param->key; key.param++) {
        bool is_camera = param_is_camera(key.param);
        if (!timeline_takes(key.param) || (key.param->flags & PARAM_VIEW && !is_camera) ||
            param_is_replaced(key.param, key_owner(scene, key)))
            continue;
        if (tracks_have(scene, key) ? !(is_camera && scene->free_camera) : !differs(key, scene, old))
            continue;
        moved |= key_is_camera_pose(key);
        if (key_is_camera_pose(key)) continue;
        put_changed(edit, key);
        char name[KEY_NAME_SIZE];
        key_name(key, name);
        text_append(names, NAMES_SIZE, "%s%s", names[0] ? ", " : "", name);
    }
    return moved;
}

void editor_add_key(Editor *editor) {
    Scene *scene = &editor->document.scene, old = editor->unkeyed;
    old.timeline = 0;
    camera_path_set_time(&old, scene->view_time);
    restore_ship_start(scene, &old);
    bool is_new = !editor_key_here(editor);
    Edit edit = begin_edit(editor);
    char names[NAMES_SIZE] = "";
    for (int i = 0; i < scene->wave_count; i++)
        put_rows(&edit, &old, (Key){wave_params, scene->waves[i].number}, names);
    if (put_rows(&edit, &old, (Key){scene_params, KEY_NOT_A_WAVE}, names)) {
        put_camera(&edit);
        text_append(names, sizeof names, "%scamera", names[0] ? ", " : "");
    }
    /* With nothing changed, a new key pins all that moves. */
    const Timeline *timeline = timeline_of(scene);
    for (int i = 0; is_new && !names[0] && i < timeline->value_count;
         i += timeline_track_from(timeline, &timeline->values[i]).count)
        put(&edit, edit.number, timeline->values[i].key, scene);
    if (edit.neighbour)
        text_append(names, sizeof names, ". What had no keys moves from the one at %g s",
                    edit.neighbour->time);
    if (edit.ok) scene->free_camera = false;
    if (end_edit(&edit))
        editor_toast(editor, "Key at %g s: %s", edit.time, names[0] ? names : "as things are now");
}

void editor_toggle_keyed(Editor *editor, Key key) {
    Scene *scene = &editor->document.scene;
    Edit edit = begin_edit(editor);
    if (timeline_value(timeline_of(scene), edit.number, key)) {
        timeline_remove_values(&edit.timeline, edit.number, key);
        for (Key part = {scene_params, KEY_NOT_A_WAVE}; key_is_camera_pose(key) && part.param->key;
             part.param++)
            if (key_is_camera_pose(part)) timeline_remove_values(&edit.timeline, edit.number, part);
    } else if (key_is_camera_pose(key)) {
        put_camera(&edit);
        put_changed(&edit, key);
        scene->free_camera = false;
    } else {
        put_changed(&edit, key);
    }
    end_edit(&edit);
}

/* ---- Whole keys ---- */

void editor_delete_key(Editor *editor) {
    if (!editor_key_here(editor)) {
        editor_toast(editor, "There is no key at this time. [ and ] go to one");
        return;
    }
    Edit edit = begin_edit(editor);
    timeline_remove_keyframe(&edit.timeline, edit.number);
    if (end_edit(&edit)) editor_toast(editor, "Deleted the key at %g s", edit.time);
}

void editor_move_key(Editor *editor, double time) {
    const Keyframe *here = editor_key_here(editor),
                   *other = key_near(timeline_of(&editor->document.scene), time);
    if (!here || here->time == time || (other && other != here)) return;
    Edit edit = begin_edit(editor);
    if (edit.ok) timeline_keyframe(&edit.timeline, edit.number)->time = edit.time = time;
    end_edit(&edit);
}

void editor_go_to_key(Editor *editor, double time) {
    editor->paused = true;
    editor->document.scene.free_camera = false;
    camera_path_set_time(&editor->document.scene, time);
}

void editor_step_key(Editor *editor, int forward) {
    const Timeline *timeline = timeline_of(&editor->document.scene);
    double now = editor->document.scene.view_time;
    for (int i = 0; i < timeline->keyframe_count; i++) {
        double time = timeline->keyframes[forward ? i : timeline->keyframe_count - 1 - i].time;
        if (forward ? time <= now : time >= now) continue;
        editor_go_to_key(editor, time);
        editor_toast(editor, "Key at %g s", time);
        return;
    }
    editor_toast(editor, "No %s key. K adds one", forward ? "later" : "earlier");
}

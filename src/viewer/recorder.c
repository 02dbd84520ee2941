#include "viewer/recorder.h"

#include "viewer/editor_keys.h"
#include "viewer/editor_panes.h"

#include <math.h>
#include <stdio.h>

static void release(Recorder *recorder, Editor *editor) {
    recording_destroy(recorder->recording);
    target_destroy(&recorder->offscreen);
    *recorder = (Recorder){0};
    editor->recording = false;
}

/* MP4 needs even sizes. */
static int even(int side) {
    return side < 2 ? 2 : side - side % 2;
}

/* The file is created only at the end, so that a viewer that is killed leaves no empty one. */
static void start(Recorder *recorder, const Viewport *viewport, Editor *editor) {
    char path[FILE_PATH_SIZE];
    if (file_create_numbered("swell", "mp4", path, &editor->problem)) {
        remove(path);
        recorder->width = even(viewport->width - viewport->left);
        recorder->height = even(viewport->height);
        VideoDesc desc = {path, recorder->width, recorder->height, round(1 / RECORDER_STEP)};
        recorder->recording = recording_start(desc, &editor->problem);
    }
    editor->recorded_seconds = 0;
    double first, last;
    if (!recorder->recording) {
        release(recorder, editor);
    } else if (timeline_span(&editor->document.scene, &first, &last)) {
        /* The next frame is a step later. */
        editor_go_to_key(editor, first - RECORDER_STEP);
        editor->paused = false;
    }
}

static void stop(Recorder *recorder, Editor *editor) {
    char path[FILE_PATH_SIZE];
    if (recording_finish_numbered(recorder->recording, "swell", "mp4", path, &editor->problem))
        editor_toast(editor, "Saved %s, %.1f s long", path, editor->recorded_seconds);
    release(recorder, editor);
}

void recorder_follow(Recorder *recorder, const Viewport *viewport, Editor *editor) {
    double first, last;
    if (recorder->recording && timeline_span(&editor->document.scene, &first, &last) &&
        editor->document.scene.view_time > last - 1.5 * RECORDER_STEP) {
        editor->recording = false;
        editor_go_to_key(editor, last);
    }
    if (editor->recording && !recorder->recording)
        start(recorder, viewport, editor);
    else if (!editor->recording && recorder->recording)
        stop(recorder, editor);
}

/* Reuses the window's picture while it is the video's size, or one pixel more. NULL on failure. */
static const Target *picture_for(Recorder *recorder, Viewport *viewport, Editor *editor) {
    TargetDesc shown = viewport->picture.desc;
    if (shown.width / 2 * 2 == recorder->width && shown.height / 2 * 2 == recorder->height)
        return &viewport->picture;
    Panes panes;
    editor_arrange(editor, &viewport->frame, recorder->width, recorder->height, &panes);
    return compositor_draw(&viewport->compositor, &panes, &recorder->offscreen, &editor->problem)
               ? &recorder->offscreen
               : NULL;
}

void recorder_add(Recorder *recorder, Viewport *viewport, Editor *editor, double now) {
    if (!recorder->recording) return;
    recorder->due = fmax(recorder->due + RECORDER_STEP, now);
    editor->recorded_seconds += RECORDER_STEP;
    const Target *picture = picture_for(recorder, viewport, editor);
    if (!picture)
        stop(recorder, editor);
    else if (!recording_add(recorder->recording, picture, &editor->problem))
        release(recorder, editor);
    target_bind(&(Target){.desc = {.width = viewport->width, .height = viewport->height}});
}

/* Records what the window shows, without the panel, to an MP4. Each frame of the viewer is then one fixed
 * step of time, however long it takes to draw. It reports through the editor's toast and problem. */
#pragma once

#include "capture/recording.h"
#include "viewer/viewport.h"

#define RECORDER_STEP (1.0 / 30)

typedef struct {
    Recording *recording;
    int width, height; /* those of the picture when it started */
    Target offscreen;  /* used once the window has been resized */
    double due;        /* the wall time of the next frame, so that the window does not run fast */
} Recorder;

/* Starts or stops, to agree with `editor->recording`. */
void recorder_follow(Recorder *recorder, const Viewport *viewport, Editor *editor);

/* Adds the picture that viewport_draw has just made, if it is recording. `now` is the wall time. */
void recorder_add(Recorder *recorder, Viewport *viewport, Editor *editor, double now);

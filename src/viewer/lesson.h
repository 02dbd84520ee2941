/* The guided lesson, with no window and no OpenGL.
 *
 * It suspends the user's editor and works on a scratch scene, with no undo. Nothing is opened, saved or
 * reloaded until it ends. */
#pragma once

#include "viewer/editor.h"
#include "viewer/lesson_steps.h"

enum { LESSON_CAMERA_VALUES = 6 };

typedef struct {
    double from, to;
    double written; /* the last value set; any other means that the user has taken over */
} Tween;

struct Lesson {
    Editor suspended; /* restored when the lesson ends */
    LessonSteps steps;
    int index;

    double covered; /* the share of the picture's height that is under the card */

    double seconds;                     /* since this step began */
    bool holds_camera;                  /* the user has not moved it since then */
    bool easing_camera, easing_control; /* the camera, or the control, is still easing */
    Tween camera[LESSON_CAMERA_VALUES], control;
};

/* A failure changes nothing, and becomes the `problem`. */
void lesson_start(Editor *editor);

/* Puts the editor back as it was. It does nothing outside the lesson. */
void lesson_leave(Editor *editor);

/* The rest need `editor->lesson`. */

const LessonStep *lesson_step(const Editor *editor);

/* Sets the scene to that of a step, counting from 0. It does nothing if there is no such step. */
void lesson_go_to(Editor *editor, int index);

/* Moves the control one notch up or down. */
void lesson_nudge(Editor *editor, int up);

/* Eases the camera and the control on by `seconds` of wall time. */
void lesson_advance(Editor *editor, double seconds);

/* Tells the user that an action is not available in the lesson. */
void lesson_refuse(Editor *editor);

/* The guided lesson, with no window and no OpenGL.
 *
 * It sets the user's whole editor aside, and works on a scene of its own, through scene parameters
 * alone and with no undo. Nothing is opened, saved or reloaded until it is left. */
#pragma once

#include "viewer/editor.h"
#include "viewer/lesson_steps.h"

enum { LESSON_CAMERA_VALUES = 6 };

/* One parameter on its way to a step's value. */
typedef struct {
    double from, to;
    double written; /* if the parameter holds anything else, the user has taken it over */
} Tween;

struct Lesson {
    Editor outside; /* as it was when the lesson began */
    LessonSteps steps;
    int index;

    double covered; /* the share of the picture's height that is under the card */

    double seconds;         /* since this step began */
    bool holds_camera;      /* the user has not moved it since then */
    bool gliding, sweeping; /* the camera, or the control, is still on its way */
    Tween camera[LESSON_CAMERA_VALUES], control;
};

/* A failure changes nothing, and becomes the editor's `problem`. */
void lesson_start(Editor *editor);

/* Puts the editor back as it was. It does nothing outside the lesson. */
void lesson_leave(Editor *editor);

/* The rest are for use while there is an `editor->lesson`. */

const LessonStep *lesson_step(const Editor *editor);

/* Sets the scene to that of a step, counting from 0. It does nothing if there is no such step. */
void lesson_go_to(Editor *editor, int index);

/* Moves the control one notch up or down. */
void lesson_nudge(Editor *editor, bool up);

/* Eases the camera and the control on by `seconds` of wall time. */
void lesson_advance(Editor *editor, double seconds);

/* Tells the user that what they asked for must wait. */
void lesson_refuse(Editor *editor);

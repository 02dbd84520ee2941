/* The steps of the guided lesson, read from assets/lesson.ini, which describes their format. */
#pragma once

#include "scene/key.h"

#define LESSON_FILE "assets/lesson.ini"
#define LESSON_CODE_FOLDER "examples/minimal/"

enum { LESSON_MAX_STEPS = 24, LESSON_MAX_LINES = 8 };

/* One line of a shader of the minimal example. */
typedef struct {
    const char *text; /* unindented, within the embedded file, and so not terminated */
    int length, number;
} CodeLine;

typedef struct {
    char title[64], text[400], label[32];
    Scene scene;

    char file[64]; /* that the lines are from, as a path in the repository */
    CodeLine lines[LESSON_MAX_LINES];
    int line_count;

    Key control;
    Param slider;      /* the control's row, with the step's own range */
    double sweep_from; /* the control eases from here to its value in `scene`; NaN if it does not */
} LessonStep;

typedef struct {
    LessonStep list[LESSON_MAX_STEPS];
    int count;
} LessonSteps;

/* `steps` must be all zero. A line of code that the example does not have is a failure. */
bool lesson_steps_read(LessonSteps *steps, const char *text, Error *error);

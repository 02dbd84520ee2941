/* Numbered lines of GLSL, coloured, and set in columns of one width. */
#pragma once

#include "viewer/lesson_steps.h"
#include "viewer/paint.h"

/* A line that is too long for the width goes on, indented, in the next row. */
double code_view_height(const CodeLine *lines, int count, double width);
void code_view_paint(UiRect rect, const CodeLine *lines, int count);

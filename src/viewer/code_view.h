/* Numbered, syntax-highlighted lines of GLSL, in a monospaced layout. */
#pragma once

#include "viewer/lesson_steps.h"
#include "viewer/paint.h"

/* Long lines wrap. */
double code_view_height(const CodeLine *lines, int count, double width);
void code_view_paint(UiRect rect, const CodeLine *lines, int count);

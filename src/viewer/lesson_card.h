/* The lesson's card: its progress, the step's words, code and control, and the way on and back. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"

/* Cuts its room from the bottom of `picture`. */
void lesson_card_build(Editor *editor, UiRect *picture);

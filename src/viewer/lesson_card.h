/* The lesson's card: progress, text, code, control, and the Back and Next buttons. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"

/* Cuts its room from the bottom of `picture`. */
void lesson_card_build(Editor *editor, UiRect *picture);

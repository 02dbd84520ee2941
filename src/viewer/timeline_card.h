/* The timeline, under the picture of a scene that has keys. */
#pragma once

#include "viewer/editor.h"
#include "viewer/widgets.h"

/* Cuts its room from the bottom of `picture`. */
void timeline_card_build(Editor *editor, UiRect *picture);

/* The bar at the foot of the panel that plays, pauses and moves in time. */
#pragma once

#include "viewer/editor.h"
#include "viewer/widgets.h"

void timeline_bar(Editor *editor, UiRect row);

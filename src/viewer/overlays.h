/* What floats over the picture without stopping the user: the help, notes, warnings and errors. */
#pragma once

#include "viewer/editor.h"

void overlays_build(Editor *editor);

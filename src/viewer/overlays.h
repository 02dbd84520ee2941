/* Non-modal overlays: the help, toasts, warnings and errors. */
#pragma once

#include "viewer/editor.h"

void overlays_build(Editor *editor);

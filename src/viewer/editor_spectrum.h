/* The editor's part in wind.spectrum. */
#pragma once

#include "viewer/editor.h"

bool editor_is_spectrum_name(const char *path);

/* Makes a file the wind's sea, at its own height and period, as one undo step. An empty path goes back to the
 * wind's own waves. */
void editor_use_spectrum(Editor *editor, const char *path);

/* Call every WATCH_PERIOD. It tries each version of the scene's file once, and keeps that version's stamp in
 * `spectrum_stamp`. True if there is something new to show. */
bool editor_spectrum_watch(Editor *editor);

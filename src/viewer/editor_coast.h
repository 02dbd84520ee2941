/* The editor's part in bed.file. Maps are read in the background, so an action that needs one that is not in
 * the store does nothing yet, and is taken again when the map has been read. */
#pragma once

#include "viewer/editor.h"

/* Whether the scene can be shown now. If not, its map has failed, and that is the `problem`; or it is being
 * read, and `retry` will be called with `argument`. */
bool editor_coast_is_ready(Editor *editor, const Scene *scene, EditorRetry retry, const char *argument);

/* Makes a file the bed, as one undo step. An empty path leaves a map with no file. */
void editor_use_coast(Editor *editor, const char *path);

/* Call it often. True if a map has been read, or has failed. */
bool editor_coast_poll(Editor *editor);

/* Call every WATCH_PERIOD. True if the scene's map has changed on disk, or is missing from the store. */
bool editor_coast_watch(Editor *editor);

/* What to tell the user about the map, if anything. */
bool editor_coast_notice(const Editor *editor, char *text, size_t size);

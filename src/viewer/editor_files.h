/* The editor's file operations: open, save, drop, reload and quit, with their dialogs. A failure changes
 * nothing, and becomes the editor's `problem`. */
#pragma once

#include "viewer/editor.h"

/* By extension. */
bool editor_is_scene_name(const char *path);
bool editor_is_image_name(const char *path);
bool editor_is_coast_name(const char *path);

/* Opens a built-in scene or a file. Unsaved edits stay one undo away. */
void editor_open(Editor *editor, const char *source);

/* Makes an image the scene's texture; an empty path goes back to the built-in pattern. */
void editor_use_image(Editor *editor, const char *path);

/* Asks whether an image is the texture or the bed. */
void editor_drop(Editor *editor, const char *path);

/* Saves to the scene's file, and asks first if that holds a version that was never loaded. A built-in scene
 * goes to a new file in the working folder. */
bool editor_save(Editor *editor);

/* Adds .ini if it is missing, and asks first if that would replace a file. */
void editor_save_as(Editor *editor, const char *path);

/* Writes the kind of export that the path ends in, and asks first if that would replace a file. */
void editor_export(Editor *editor, const char *path);

/* Leaves any lesson. Asks first if this scene is unsaved, or one that undo holds. */
void editor_quit(Editor *editor);

typedef enum { ANSWER_CANCEL, ANSWER_NO, ANSWER_YES } Answer;

/* Closes the dialog. Yes saves and quits, reopens, reloads, replaces, or takes an image as the texture; no
 * quits without saving, or takes it as the bed. */
void editor_answer(Editor *editor, Answer answer);

/* Call every WATCH_PERIOD. True if the scene's file, its image or its map had changed on disk. */
bool editor_watch(Editor *editor);

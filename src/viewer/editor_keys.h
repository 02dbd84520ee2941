/* Keys in time, as the viewer edits them. "Here" is the key at the scene's time. Each edit becomes an undo
 * step at the next editor_commit. */
#pragma once

#include "scene/tracks.h"
#include "viewer/editor.h"

/* NULL if there is none. */
const Keyframe *editor_key_here(const Editor *editor);
bool editor_is_keyed_here(const Editor *editor, Key key);

/* Takes in what the user has written over the keyed values. A row goes into the key here, which is added if
 * need be. The camera comes free of its keys. */
void editor_notice_keyed_edits(Editor *editor);

/* Adds a key here, of all that has changed. What had no keys gets its old value in the key before. */
void editor_add_key(Editor *editor);

void editor_delete_key(Editor *editor);

/* Puts a row into the key here, or takes it out. The camera's place and aim go together. */
void editor_toggle_keyed(Editor *editor, Key key);

/* Moves the key here, and the time with it. It will not land on another. */
void editor_move_key(Editor *editor, double time);

/* Pauses at a time, with the camera back on its keys. */
void editor_go_to_key(Editor *editor, double time);
void editor_step_key(Editor *editor, int forward);

/* Whether it is a part of the camera's place and aim. */
bool key_is_camera_pose(Key key);

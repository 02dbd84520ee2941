/* Keys as text: `key.N.time`, and `key.N.` before the full name of any parameter. */
#pragma once

#include "scene/timeline.h"

/* If the name is `key.N` or starts with `key.N.`, gives N and returns the rest. Otherwise NULL. A number that
 * is too large comes out as LAST_KEYFRAME_NUMBER + 1. */
const char *timeline_split_name(const char *name, int *number);

/* The parameter that the rest of a name stands for. A key's own time is given as view.time. */
bool timeline_find_name(int number, const char *name, Key *key, Error *error);

/* Adds a setting from timeline_find_name to a timeline, and its wave to the scene if need be. */
bool timeline_parse(Timeline *timeline, Scene *scene, int number, Key key, const char *text, int line,
                    Error *error);

/* False if that key does not have this setting. `key` may become its alternative. */
bool timeline_format(const Timeline *timeline, int number, Key *key, char text[PARAM_TEXT_SIZE]);

/* scene_set for such a name. The keys may then be unfinished, so check them once all are set. */
bool timeline_set(Scene *scene, int number, const char *name, const char *text, Error *error);

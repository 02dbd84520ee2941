/* A scene's keys in time. A Scene is copied freely, so it holds only the id of its timeline, which never
 * changes: an edit stores another one. Call these on the main thread. tracks.h plays them. */
#pragma once

#include "scene/key.h"

enum { MAX_KEYFRAMES = 1000, LAST_KEYFRAME_NUMBER = 1000000 };

/* The ways that are summed over time: the ship's, and that of the wind's heading. */
typedef enum { COURSE_SHIP, COURSE_WIND, COURSE_COUNT } Course;

typedef struct {
    int number;  /* the N of key.N, which stays with it when it moves */
    double time; /* NAN until it is given */
    int line;    /* of its time or else its start, if it came from a file */

    unsigned flags;                 /* of all that it names */
    double travel[COURSE_COUNT][2]; /* since the first key: see tracks_travel */
} Keyframe;

/* What one key gives one parameter. */
typedef struct {
    Key key;
    int keyframe; /* its number */
    int line;
    double numbers[3]; /* only a colour has more than one */

    double time;
    double unwound; /* the first number; for a heading, within half a turn of that of the key before */
} KeyValue;

/* Once it is stored, keys are in order of time, and values by parameter and then by time. */
typedef struct {
    Keyframe *keyframes;
    KeyValue *values;
    int keyframe_count, value_count;
} Timeline;

/* The values of one parameter and its alternative, in order of time. */
typedef struct {
    const KeyValue *values;
    int count;
} Track;

/* Empty for a scene with no keys. */
const Timeline *timeline_of(const Scene *scene);

Track timeline_track(const Timeline *timeline, Key key);

/* The track that starts at this value. */
Track timeline_track_from(const Timeline *timeline, const KeyValue *first);

/* NULL if there is none. */
Keyframe *timeline_keyframe(const Timeline *timeline, int number);
KeyValue *timeline_value(const Timeline *timeline, int number, Key key);

/* From the first key to the last. False if there are not two. */
bool timeline_span(const Scene *scene, double *first, double *last);

/* Files and the time itself cannot have keys. */
bool timeline_takes(const Param *param);

/* Fails on a key with no time, two at one time, or a name that is given twice. `line` gets where. */
bool timeline_check(const Timeline *timeline, int *line, Error *error);

/* ---- Editing: copy, change, and then store or destroy ---- */

bool timeline_copy(Timeline *copy, const Scene *scene, Error *error);
void timeline_destroy(Timeline *timeline);

/* Finds the key of this number, or adds one with no time. */
Keyframe *timeline_add_keyframe(Timeline *timeline, int number, Error *error);

/* Appends the value that `owner` has, to a key that is there. */
KeyValue *timeline_add_value(Timeline *timeline, int number, Key key, const void *owner, Error *error);

/* Removes values: of this key, or with ANY_KEYFRAME of all; of this parameter, or with a NULL one of all. A
 * `key` with a wave and no parameter is all of that wave's. */
enum { ANY_KEYFRAME = -1 };
void timeline_remove_values(Timeline *timeline, int number, Key key);
void timeline_remove_keyframe(Timeline *timeline, int number);

/* Takes it over, also on failure, and gives it to the scene. It is a draft, which is dropped after several
 * more have been stored, so that a drag takes no memory. timeline_keep makes it last. */
bool timeline_store(Scene *scene, Timeline *timeline, Error *error);
void timeline_keep(const Scene *scene);

/* Frees all timelines. No scene that has keys may be used afterwards. */
void timeline_forget_all(void);

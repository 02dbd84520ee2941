/* Plays a scene's keys. A parameter moves between the keys that name it, and holds before the first and after
 * the last. A scene's fields hold the values at its view.time, so most code need not know of keys. */
#pragma once

#include "scene/timeline.h"

bool tracks_have(const Scene *scene, Key key);

/* The same for a field, such as &scene->wind_direction. */
Track tracks_of_field(const Scene *scene, const void *field);

/* Whether any key names a row with one of these flags. */
bool tracks_have_any(const Scene *scene, unsigned flags);

/* A track's value at a time, which may be that of its alternative. `track` must not be empty. */
KeyValue track_at(Track track, double time);

/* A field's value at a time, whether or not it has keys. */
double tracks_field_at(const Scene *scene, const double *field, double time);

/* Sets every keyed parameter to its value at view.time. A free camera is left alone. */
void tracks_apply(Scene *scene);

/* The same for another time. Switches and choices are as at `step_time`. view.time stays. */
void tracks_apply_at(Scene *scene, double time, double step_time);

/* How far something has gone since time 0, as x and z: the integral of speed (cos heading, sin heading). The
 * wind's is for a speed of 1. */
void tracks_travel(const Scene *scene, Course course, double time, double travel[2]);

/* The integral since time 0 of a field such as &scene->texture_speed. */
double tracks_integral(const Scene *scene, const double *field, double time);

/* For timeline_store: fills in each key's `travel`. */
void tracks_sum_travel(Timeline *timeline);

/* The sea at a scene's time, with its keys. Between two keys it is a blend of seas that are about a force
 * apart. Call these on the main thread. */
#pragma once

#include "scene/scene_sea.h"

/* It fails only if there is no memory for the shore, without which the sea still works. */
bool sea_resolve(Sea *sea, const Scene *scene, Error *error);

/* The same at any time, and with no shore. */
void sea_resolve_at(Sea *sea, const Scene *scene, double time);

/* That, with the shore of the nearer key, which is quicker than a blend of two. */
void sea_resolve_roughly(Sea *sea, const Scene *scene, double time);

/* For a sea that was resolved at another time. It does nothing unless the sea has keys. */
bool sea_follow_keys(Sea *sea, const Scene *scene, Error *error);

bool sea_has_keys(const Scene *scene);

/* Whether any of these times lies between the first and the last of them. */
bool sea_changes_during(const Scene *scene, double from, double to);

/* Whether the scene's time is between two of them, and at neither. */
bool sea_is_blended(const Scene *scene);

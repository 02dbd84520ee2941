/* The shores' fields that have been made, so that the same bed and trains need not be worked out twice. Call
 * these on the main thread. */
#pragma once

#include "waves/shore.h"

/* Whether two seas can share a shore. */
bool shores_match(const SwellSea *a, const SwellSea *b);

/* Gives a sea its shore, which it makes if need be. If memory runs out, the sea has none and the answer is
 * false.
 *
 * The pointer never dangles, so the sea may be copied and kept. But once several other shores have been asked
 * for it may hold one of those, so ask again before each frame. */
bool shores_attach(SwellSea *sea);

/* The same for a moment. A new shore is the next to be dropped, so any number of these push out only one
 * other. */
void shores_borrow(SwellSea *sea);

/* As shores_attach if the shore is there already; otherwise false, and the sea is as it was. */
bool shores_find(SwellSea *sea);

/* Takes over a shore that swell_shore_create has made for this sea. */
void shores_add(const SwellSea *sea, SwellShore *made);

/* A blend of two, which lasts for a frame of every pane. If their sizes differ it is the nearer one. NULL if
 * either is, or if memory runs out. */
const SwellShore *shores_blend(const SwellShore *from, const SwellShore *to, double mix);

/* For SwellShore.id: never 0, and never the same. */
unsigned shores_new_id(void);

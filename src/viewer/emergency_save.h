/* Saves unsaved work under new names when the viewer ends with no chance to ask: on Ctrl+C, SIGTERM or a
 * closed terminal, or when the display goes. */
#pragma once

#include "scene/history.h"

/* Defers those signals for the frame loop to notice. Both pointers must stay valid until
 * emergency_save_finish. */
void emergency_save_arm(const Document *document, const History *history);

/* Saves if one of the signals came. */
void emergency_save_finish(void);

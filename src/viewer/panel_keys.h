/* The keys that the panel takes ahead of the viewer's own: only while it has the focus or a search. */
#pragma once

#include "viewer/panel.h"

/* True if the panel took the key. */
bool panel_keys_press(Panel *panel, Editor *editor, int key, int modifiers, bool repeat);

/* True if the character starts a value in the field that has the focus. The field then opens, within a few
 * passes. */
bool panel_keys_start_typing(unsigned codepoint);

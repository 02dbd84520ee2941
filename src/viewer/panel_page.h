/* The panel's scrolling part: the groups of one tab, or what a search has found. */
#pragma once

#include "viewer/panel.h"

/* Opens the groups that matter in this scene and closes the rest, except those that the user has chosen. */
void panel_page_suit(Panel *panel, const Scene *scene);

/* Both cut their room from the top of `column`. */
void panel_page_tab(Panel *panel, Editor *editor, UiRect *column);
void panel_page_results(Panel *panel, Editor *editor, UiRect *column);

/* The top of the panel: the scene's name, the menus of built-in scenes and recent files, and the toolbar. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"
#include "viewer/recent_files.h"

enum { PICKER_HEIGHT = 36, HEADER_HEIGHT = 2 * GAP + PICKER_HEIGHT + GAP + CONTROL_HEIGHT + GAP };

void panel_header(Editor *editor, RecentFiles *recent, UiRect rect, bool open_recent);

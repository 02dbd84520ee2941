/* Saves frames as PNGs. */
#pragma once

#include "capture/compositor.h"

/* Takes RGBA bytes, bottom row first, as OpenGL gives them. Any thread may call it. */
bool picture_write(const unsigned char *pixels, int width, int height, const char *path, Error *error);

bool picture_save(Compositor *compositor, const Panes *panes, const char *path, Error *error);

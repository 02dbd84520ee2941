/* A picture as pixels in memory or as a PNG, for the viewer's screenshots and for `swell render` alike. */
#pragma once

#include "output/easel.h"

/* RGB bytes, top row first, for the caller to free. */
unsigned char *picture_render(Renderer *renderer, const Frame *frame, int width, int height, Error *error);

/* Takes RGBA bytes, bottom row first, as OpenGL gives them. Any thread may call it. */
bool picture_write(const unsigned char *pixels, int width, int height, const char *path, Error *error);

bool picture_save(Easel *easel, const Panes *panes, const char *path, Error *error);

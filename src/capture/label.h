/* The strip of text over a pane, painted on the CPU in the built-in font. No OpenGL. */
#pragma once

#include "platform/error.h"

#define LABEL_FONT "assets/fonts/Roboto-Regular.ttf"

enum { LABEL_TEXT_SIZE = 256, LABEL_CHANNELS = 4 };

typedef struct {
    char title[LABEL_TEXT_SIZE], detail[LABEL_TEXT_SIZE]; /* UTF-8; the detail may be empty */
    int width, height;                                    /* pixels */
    double scale;                                         /* pixels to a point */
} Label;

extern const unsigned char label_background[LABEL_CHANNELS];

/* In pixels, for a title with or without a line of detail under it. */
int label_height(bool detail, double scale);

/* RGBA bytes, bottom row first, for the caller to free. A line that is too long ends in an ellipsis. */
unsigned char *label_paint(const Label *label, Error *error);

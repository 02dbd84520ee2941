#include "capture/label.h"

#include "platform/embedded.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>
#include <ui.h>

enum { ONE_LINE = 34, TWO_LINES = 52, MARGIN = 12 }; /* points */
enum { ELLIPSIS = 0x2026 };

typedef struct {
    double size, baseline; /* points; the baseline is measured from the top */
    unsigned char colour[3];
} LineStyle;

static const LineStyle TITLE = {19, 23, {0xEA, 0xF0, 0xF5}};
static const LineStyle DETAIL = {15, 42, {0x7F, 0xD8, 0xEA}};

const unsigned char label_background[LABEL_CHANNELS] = {0x0A, 0x0F, 0x15, 0xFF};

typedef struct {
    const Label *label;
    unsigned char *pixels;
    stbtt_fontinfo font;
    const LineStyle *style;
    float scale; /* pixels per font unit */
    double x;
} Pen;

int label_height(bool detail, double scale) {
    return (int)lround((detail ? TWO_LINES : ONE_LINE) * scale);
}

static double glyph_width(const Pen *pen, int codepoint) {
    int advance;
    stbtt_GetCodepointHMetrics(&pen->font, codepoint, &advance, NULL);
    return (double)pen->scale * advance;
}

static double text_width(const Pen *pen, const char *text) {
    double width = 0;
    while (*text) width += glyph_width(pen, ui_next_codepoint(&text));
    return width;
}

static void blend(const Pen *pen, int x, int y, int coverage) {
    const Label *label = pen->label;
    if (x < 0 || x >= label->width || y < 0 || y >= label->height) return;
    unsigned char *pixel =
        pen->pixels + ((size_t)(label->height - 1 - y) * label->width + x) * LABEL_CHANNELS;
    for (int i = 0; i < 3; i++)
        pixel[i] = (unsigned char)(pixel[i] + (pen->style->colour[i] - pixel[i]) * coverage / 255);
}

static void paint_glyph(Pen *pen, int codepoint) {
    int width = 0, height = 0, left = 0, top = 0;
    unsigned char *coverage =
        stbtt_GetCodepointBitmapSubpixel(&pen->font, pen->scale, pen->scale, (float)fmod(pen->x, 1), 0,
                                         codepoint, &width, &height, &left, &top);
    left += (int)pen->x;
    top += (int)lround(pen->style->baseline * pen->label->scale);
    for (int y = 0; coverage && y < height; y++)
        for (int x = 0; x < width; x++) blend(pen, left + x, top + y, coverage[y * width + x]);
    stbtt_FreeBitmap(coverage, NULL);
    pen->x += glyph_width(pen, codepoint);
}

static void paint_line(Pen *pen, const LineStyle *style, const char *text) {
    pen->style = style;
    pen->scale = stbtt_ScaleForPixelHeight(&pen->font, (float)(style->size * pen->label->scale));
    pen->x = MARGIN * pen->label->scale;
    double end = pen->label->width - pen->x;
    bool fits = pen->x + text_width(pen, text) <= end;
    while (*text) {
        int codepoint = ui_next_codepoint(&text);
        if (!fits && pen->x + glyph_width(pen, codepoint) + glyph_width(pen, ELLIPSIS) > end) {
            paint_glyph(pen, ELLIPSIS);
            return;
        }
        paint_glyph(pen, codepoint);
    }
}

unsigned char *label_paint(const Label *label, Error *error) {
    size_t count = (size_t)label->width * label->height;
    Pen pen = {.label = label, .pixels = malloc(count * LABEL_CHANNELS)};
    if (!pen.pixels) {
        error_system(error, "out of memory for a label");
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        memcpy(pen.pixels + i * LABEL_CHANNELS, label_background, LABEL_CHANNELS);
    stbtt_InitFont(&pen.font, (const unsigned char *)embedded_find(LABEL_FONT)->begin, 0);
    paint_line(&pen, &TITLE, label->title);
    paint_line(&pen, &DETAIL, label->detail);
    return pen.pixels;
}

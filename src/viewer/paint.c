#include "viewer/paint.h"

#include "waves/swell.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

UiRect cut_left(UiRect *rect, double width) {
    rect->x += width;
    rect->width -= width;
    return (UiRect){rect->x - width, rect->y, width, rect->height};
}

UiRect cut_right(UiRect *rect, double width) {
    rect->width -= width;
    return (UiRect){rect->x + rect->width, rect->y, width, rect->height};
}

UiRect cut_top(UiRect *rect, double height) {
    rect->y += height;
    rect->height -= height;
    return (UiRect){rect->x, rect->y - height, rect->width, height};
}

UiRect cut_bottom(UiRect *rect, double height) {
    rect->height -= height;
    return (UiRect){rect->x, rect->y + rect->height, rect->width, height};
}

UiRect rect_inset(UiRect rect, double x, double y) {
    return (UiRect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

UiRect rect_centred(UiRect rect, double width, double height) {
    return rect_inset(rect, (rect.width - width) / 2, (rect.height - height) / 2);
}

UiPoint rect_middle(UiRect rect) {
    return (UiPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

UiColour colour_faded(UiColour colour, unsigned alpha) {
    return (colour & ~0xFFU) | alpha;
}

double paint_text_width(UiFont font, const char *text) {
    return ui_measure(font, 0, text).x;
}

void paint_text(UiRect rect, UiFont font, Align align, UiColour colour, const char *text) {
    static const char ellipsis[] = "…";
    if (!ui_is_visible(rect)) return;
    char line[320];
    snprintf(line, sizeof line - sizeof ellipsis, "%s", text);
    size_t kept = strlen(line);
    while (kept > 0 && paint_text_width(font, line) > rect.width + 0.5) {
        kept--;
        while (kept > 0 && (line[kept] & 0xC0) == 0x80) kept--; /* the rest of a UTF-8 character */
        memcpy(line + kept, ellipsis, sizeof ellipsis);
    }
    UiPoint size = ui_measure(font, 0, line);
    UiPoint at = {rect.x + (rect.width - size.x) * (int)align / 2, rect.y + (rect.height - size.y) / 2};
    ui_text(font, at, 0, colour, line);
}

const char *paint_path_tail(const char *path, double width) {
    while (paint_text_width(UI_SMALL, path) > width && path[0] && strchr(path + 1, '/'))
        path = strchr(path + 1, '/');
    return path;
}

enum { STROKE_POINTS = 13 };

typedef struct {
    int count;
    UiPoint points[STROKE_POINTS]; /* about the icon's middle */
} Stroke;

// clang-format off
static const struct {
    bool filled;
    Stroke strokes[2];
} ICONS[] = {
    [ICON_RIGHT]  = {false, {{3, {{-2, -4}, {2, 0}, {-2, 4}}}}},
    [ICON_DOWN]   = {false, {{3, {{-4, -2}, {0, 2}, {4, -2}}}}},
    [ICON_CROSS]  = {false, {{2, {{-4, -4}, {4, 4}}}, {2, {{-4, 4}, {4, -4}}}}},
    [ICON_PLAY]   = {true,  {{3, {{-4, -6}, {6, 0}, {-4, 6}}}}},
    [ICON_PAUSE]  = {true,  {{4, {{-4, -5}, {-1, -5}, {-1, 5}, {-4, 5}}}, {4, {{1, -5}, {4, -5}, {4, 5}, {1, 5}}}}},
    [ICON_UNDO]   = {false, {{3, {{-2, -5.5}, {-5, -2.5}, {-2, 0.5}}}, {7, {{-5, -2.5}, {1.5, -2.5}, {4, -1.5}, {5, 1}, {4, 3.5}, {1.5, 4.5}, {-2, 4.5}}}}},
    [ICON_REDO]   = {false, {{3, {{2, -5.5}, {5, -2.5}, {2, 0.5}}}, {7, {{5, -2.5}, {-1.5, -2.5}, {-4, -1.5}, {-5, 1}, {-4, 3.5}, {-1.5, 4.5}, {2, 4.5}}}}},
    [ICON_SWAP]   = {false, {{3, {{-5, -2}, {5, -2}, {2, -5}}}, {3, {{5, 2}, {-5, 2}, {-2, 5}}}}},
    [ICON_FOLDER] = {true,  {{4, {{-7, -6}, {-2, -6}, {0, -3}, {-7, -3}}}, {4, {{-7, -4}, {7, -4}, {7, 5}, {-7, 5}}}}},
    [ICON_SEARCH] = {false, {{13, {{3, -1.5}, {2.4, 0.7}, {0.8, 2.4}, {-1.5, 3}, {-3.7, 2.4}, {-5.4, 0.8}, {-6, -1.5}, {-5.4, -3.7}, {-3.8, -5.4}, {-1.5, -6}, {0.7, -5.4}, {2.4, -3.8}, {3, -1.5}}}, {2, {{1.7, 1.7}, {6, 6}}}}},
    [ICON_CLOCK]  = {false, {{13, {{6.5, 0}, {5.6, 3.2}, {3.3, 5.6}, {0, 6.5}, {-3.2, 5.6}, {-5.6, 3.3}, {-6.5, 0}, {-5.6, -3.2}, {-3.3, -5.6}, {0, -6.5}, {3.2, -5.6}, {5.6, -3.3}, {6.5, 0}}}, {3, {{0, -4}, {0, 0.5}, {3, 2}}}}},
};
// clang-format on

void paint_icon(UiRect rect, Icon icon, UiColour colour) {
    const double line_width = 1.5;
    const Stroke *strokes = ICONS[icon].strokes;
    UiRect middle = rect_centred(rect, 0, 0);
    for (const Stroke *stroke = strokes; stroke < strokes + 2 && stroke->count; stroke++) {
        UiPoint points[STROKE_POINTS];
        for (int i = 0; i < stroke->count; i++)
            points[i] = (UiPoint){middle.x + stroke->points[i].x, middle.y + stroke->points[i].y};
        if (ICONS[icon].filled)
            ui_polygon(points, stroke->count, colour);
        else
            ui_line(points, stroke->count, line_width, colour);
    }
}

void paint_diamond(UiPoint middle, double radius, UiColour colour, bool filled) {
    double x = middle.x, y = middle.y;
    const UiPoint corners[] = {
        {x, y - radius}, {x + radius, y}, {x, y + radius}, {x - radius, y}, {x, y - radius}};
    if (filled)
        ui_polygon(corners, 4, colour);
    else
        ui_line(corners, 5, 1.3, colour);
}

void paint_dart(UiPoint middle, double degrees, double reach, UiColour colour) {
    double x = reach * cos(degrees * SWELL_DEGREE);
    double y = reach * sin(degrees * SWELL_DEGREE);
    UiPoint dart[] = {{middle.x + x, middle.y + y},
                      {middle.x - x - 0.6 * y, middle.y - y + 0.6 * x},
                      {middle.x - x + 0.6 * y, middle.y - y - 0.6 * x}};
    ui_polygon(dart, 3, colour);
}

void paint_card(UiRect rect) {
    ui_fill(rect, CARD_ROUNDING, COLOUR_HOVER);
    ui_fill(rect_inset(rect, 1, 1), CARD_ROUNDING - 1, COLOUR_CARD);
}

void paint_rule(UiRect rect) {
    ui_fill(cut_top(&rect, 1), 0, COLOUR_RULE);
}

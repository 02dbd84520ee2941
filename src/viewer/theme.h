/* The colours and measures of the panel, its dialogs and its overlays. Lengths are in points. */
#pragma once

#define COLOUR_PANEL 0x111820FFU
#define COLOUR_DIMMING 0x1118209CU /* the panel, over a row that has no effect */
#define COLOUR_CARD 0x18222DFFU
#define COLOUR_WELL 0x0A0F15FFU    /* behind plots and lists */
#define COLOUR_CONTROL 0x222F3CFFU /* buttons, fields and tracks */
#define COLOUR_HOVER 0x30414FFFU
#define COLOUR_RULE 0xFFFFFF16U
#define COLOUR_SCRIM 0x04080CA0U
#define COLOUR_TEXT 0xEAF0F5FFU
#define COLOUR_DIM 0xAEBCC9FFU
#define COLOUR_FAINT 0x7D8E9EFFU
#define COLOUR_ACCENT 0x45C4DCFFU
#define COLOUR_CHOSEN 0x1D5F70FFU /* the accent, dark enough to lie under text */
#define COLOUR_CURVE 0x7FD8EAFFU
#define COLOUR_SWELL 0xB79CF2FFU
#define COLOUR_CALM 0x3D9C87FFU
#define COLOUR_WARNING 0xE3AE4DFFU
#define COLOUR_KEY 0xF2C14EFFU /* keys in time */
#define COLOUR_DANGER 0xF4675CFFU

enum {
    FONT_SMALL = 14,
    FONT_BODY = 16,
    FONT_TITLE = 21,

    PANEL_WIDTH = 352,
    LABEL_WIDTH = 116,
    VALUE_WIDTH = 72,
    ROW_HEIGHT = 28,
    CONTROL_HEIGHT = 24,
    BUTTON_HEIGHT = 30,
    PADDING = 16,
    GAP = 6,
    ROUNDING = 5,
    CARD_ROUNDING = 10,
};

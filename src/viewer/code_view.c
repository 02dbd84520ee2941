#include "viewer/code_view.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COLUMN = 8, ROW = 20, GUTTER = 34, INDENT = 4, MIN_COLUMNS = 24, MAX_TOKEN_LENGTH = 32 };

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* A name, a number or one other character. */
static int token_length(const char *text, int most) {
    int length = 1;
    bool number = isdigit((unsigned char)text[0]);
    while (length < most && length < MAX_TOKEN_LENGTH && is_word_letter(text[0]) &&
           (is_word_letter(text[length]) || (number && text[length] == '.')))
        length++;
    return length;
}

static UiColour token_colour(const char *token, int length) {
    static const char KEYWORDS[] = " const float for in int layout out return struct uniform vec2 vec3 vec4 ";
    char word[MAX_TOKEN_LENGTH + 3];
    snprintf(word, sizeof word, " %.*s ", length, token);
    if (!is_word_letter(token[0])) return COLOUR_DIM;
    if (isdigit((unsigned char)token[0])) return COLOUR_WARNING;
    if (strstr(KEYWORDS, word)) return COLOUR_ACCENT;
    return token[length] == '(' ? COLOUR_CURVE : COLOUR_TEXT;
}

static double letter_width(char letter) {
    return paint_text_width(UI_BODY, (char[]){letter, 0});
}

static double natural_width(const char *token, int length) {
    double width = 0;
    for (int i = 0; i < length; i++) width += letter_width(token[i]);
    return width;
}

/* One per letter, or more if the letters would overlap, as capitals do. */
static int token_columns(const char *token, int length) {
    return (int)fmax(length, round(natural_width(token, length) / COLUMN));
}

/* The font is proportional. So a token fills its columns, and its letters share the spare room evenly. */
static void paint_token(UiPoint at, const char *token, int length, UiColour colour) {
    double spare = (token_columns(token, length) * COLUMN - natural_width(token, length)) / length;
    at = (UiPoint){at.x + spare / 2, at.y + (ROW - FONT_BODY) / 2.0};
    for (int i = 0; i < length; i++) {
        ui_text(UI_BODY, at, 0, colour, (char[]){token[i], 0});
        at.x += letter_width(token[i]) + spare;
    }
}

/* Returns how many rows it takes. */
static int layout_line(UiRect rect, CodeLine line, int indent, bool paint) {
    int columns = (int)fmax((rect.width - GUTTER) / COLUMN, MIN_COLUMNS);
    int row = 0, column = indent;
    bool comment = false;
    for (int i = 0, length; i < line.length; i += length) {
        const char *token = line.text + i;
        length = token_length(token, line.length - i);
        /* Wrap at a space, unless the word is longer than a row. */
        bool after_space = i > 0 && token[-1] == ' ';
        int unbroken = token_columns(token, after_space ? (int)strcspn(token, " \r\n") : length);
        if (token[0] != ' ' && column + unbroken > columns && column > indent + INDENT) {
            row++;
            column = indent + INDENT;
        }
        comment |= token[0] == '/' && token[1] == '/';
        UiPoint at = {rect.x + GUTTER + column * COLUMN, rect.y + row * ROW};
        if (paint) paint_token(at, token, length, comment ? COLOUR_FAINT : token_colour(token, length));
        column += token_columns(token, length);
    }
    return row + 1;
}

/* Returns the height. The lines are picked from all over a file, so only the braces among them indent. */
static double layout_lines(UiRect rect, const CodeLine *lines, int count, bool paint) {
    double top = rect.y;
    for (int i = 0, indent = 0; i < count; i++) {
        if (lines[i].text[0] == '}' && indent > 0) indent -= INDENT;
        char number[16];
        snprintf(number, sizeof number, "%d", lines[i].number);
        UiRect gutter = {rect.x, rect.y, GUTTER - 2 * GAP, ROW};
        if (paint) paint_text(gutter, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, number);
        rect.y += ROW * layout_line(rect, lines[i], indent, paint);
        if (lines[i].text[lines[i].length - 1] == '{') indent += INDENT;
    }
    return rect.y - top;
}

double code_view_height(const CodeLine *lines, int count, double width) {
    return layout_lines((UiRect){.width = width}, lines, count, false);
}

void code_view_paint(UiRect rect, const CodeLine *lines, int count) {
    layout_lines(rect, lines, count, true);
}

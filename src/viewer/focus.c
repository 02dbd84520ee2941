#include "viewer/focus.h"

#include "viewer/paint.h"

#include <GLFW/glfw3.h>
#include <math.h>

enum { MAX_STOPS = 2048, SHIFT_STEPS = 10 };

typedef struct {
    uint32_t id, area;
    UiRect rect;
    StopKind kind;
    int line;
} Stop;

typedef struct {
    Stop stops[MAX_STOPS]; /* in reading order */
    int count;
    Stop current;
    int index; /* of `current`, or of where it was before it vanished */
} Stops;

static struct {
    Stops panel, menu;
    Stop declared; /* the latest */
    bool on, recording;
    bool in_menu;    /* as of the last pass */
    bool reveal;     /* scroll to the current stop */
    bool at_current; /* it is the one just declared */
    int entry;       /* the index that focus_enter_next asked for, plus 1; 0 for none */
    int key;         /* waits for the pass */
    bool shift;
    double arrived_at;
    UiPoint pointer; /* at the last key */
} focus;

static Stops *stops_in_use(void) {
    return focus.in_menu ? &focus.menu : &focus.panel;
}

static bool holds(UiRect rect, UiPoint point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* ---- Moving ---- */

static void go_to(Stops *list, int index) {
    if (index < 0 || index >= list->count) return;
    list->index = index;
    list->current = list->stops[index];
    focus.reveal = true;
    focus.arrived_at = ui_seconds();
}

/* The line's main stop, or else its first. -1 if there is no such line. */
static int landing(const Stops *list, int line) {
    int first = -1;
    for (int i = 0; i < list->count; i++) {
        if (list->stops[i].line != line) continue;
        if (list->stops[i].kind != STOP_PLAIN) return i;
        if (first < 0) first = i;
    }
    return first;
}

static void move_by_lines(Stops *list, int lines) {
    int count = list->stops[list->count - 1].line + 1;
    go_to(list, landing(list, (list->stops[list->index].line + lines + count) % count));
}

static void move_along_line(Stops *list, int step) {
    int next = list->index + step;
    if (next >= 0 && next < list->count && list->stops[next].line == list->stops[list->index].line)
        go_to(list, next);
}

/* Finds the current stop again. If it has gone, whatever took its place stands in. */
static void find_current(Stops *list) {
    if (list->count == 0) return;
    for (int i = 0; i < list->count; i++) {
        if (list->stops[i].id != list->current.id) continue;
        list->index = i;
        return;
    }
    int nearest = list->index < list->count ? list->index : list->count - 1;
    go_to(list, landing(list, list->stops[nearest].line));
}

static void start_menu(Stops *menu) {
    int start = 0;
    for (int i = 0; i < menu->count; i++)
        if (menu->stops[i].kind != STOP_PLAIN) start = i;
    go_to(menu, start);
}

/* ---- A pass ---- */

void focus_begin(void) {
    focus.recording = true;
    focus.panel.count = focus.menu.count = 0;
    if (ui_pointer_pressed()) focus_leave();
}

static int sideways(void) {
    return (focus.key == GLFW_KEY_RIGHT) - (focus.key == GLFW_KEY_LEFT);
}

void focus_end(void) {
    bool menu_opened = focus.menu.count > 0 && !focus.in_menu;
    focus.in_menu = focus.menu.count > 0;
    if (menu_opened) start_menu(&focus.menu);
    Stops *list = stops_in_use();
    if (focus.entry > 0 && focus.entry <= focus.panel.count)
        go_to(&focus.panel, landing(&focus.panel, focus.panel.stops[focus.entry - 1].line));
    if (focus.on || focus.in_menu) find_current(list);
    if (sideways()) move_along_line(list, sideways());
    focus.key = focus.entry = 0;
    focus.recording = focus.at_current = false;
}

/* Keeps each line in order from the left. */
static void add_stop(Stops *list, Stop stop) {
    if (list->count == MAX_STOPS) return;
    int at = list->count++;
    if (at > 0) {
        const Stop *last = &list->stops[at - 1];
        double apart = rect_middle(last->rect).y - rect_middle(stop.rect).y;
        stop.line = last->line + (last->area != stop.area || fabs(apart) > GAP);
    }
    for (; at > 0 && list->stops[at - 1].line == stop.line && list->stops[at - 1].rect.x > stop.rect.x; at--)
        list->stops[at] = list->stops[at - 1];
    list->stops[at] = stop;
}

bool focus_stop(const char *id, UiRect rect, StopKind kind) {
    if (!focus.recording) return false;
    Stops *list = ui_in_popup() ? &focus.menu : &focus.panel;
    Stop stop = {.id = ui_id(id), .area = ui_area(), .rect = rect, .kind = kind};
    add_stop(list, stop);
    focus.declared = stop;
    UiRect line = {0, rect.y, PANEL_WIDTH, rect.height};
    bool clicked = ui_pointer_pressed() && ui_pointer_is_over(kind == STOP_FIELD ? line : rect);
    if (clicked || stop.id == list->current.id) list->current = stop;

    focus.at_current = (focus.on || focus.in_menu) && list == stops_in_use() && stop.id == list->current.id;
    if (!focus.at_current) return false;
    if (!focus.in_menu) ui_fill(rect_inset(line, 0, -2), 0, colour_faded(COLOUR_ACCENT, 0x16));
    ui_outline(rect_inset(rect, -1, -1), ROUNDING + 1, 1.5, COLOUR_ACCENT);
    if (focus.reveal) ui_reveal(rect_inset(rect, 0, -ROW_HEIGHT));
    focus.reveal = false;
    return focus.key == GLFW_KEY_ENTER;
}

void focus_come_here(void) {
    if (focus.recording) focus.panel.current = focus.declared;
}

int focus_steps(void) {
    int steps = focus.at_current ? sideways() * (focus.shift ? SHIFT_STEPS : 1) : 0;
    if (steps) focus.key = 0;
    return steps;
}

static bool is_in(UiRect rect) {
    const Stop *stop = &stops_in_use()->current;
    return focus.on && focus.recording && stop->area == ui_area() && holds(rect, rect_middle(stop->rect));
}

bool focus_deleted(UiRect rect) {
    return (focus.key == GLFW_KEY_DELETE || focus.key == GLFW_KEY_BACKSPACE) && is_in(rect);
}

double focus_rest_seconds(UiRect rect) {
    UiPoint pointer = ui_pointer();
    if (!focus.on || pointer.x != focus.pointer.x || pointer.y != focus.pointer.y)
        return ui_hover_seconds(rect);
    return is_in(rect) && ui_is_visible(rect) ? ui_seconds() - focus.arrived_at : -1;
}

/* ---- Keys ---- */

void focus_note_key(void) {
    focus.pointer = ui_pointer();
    focus.arrived_at = INFINITY;
}

void focus_enter(void) {
    focus.on = focus.reveal = true;
}

void focus_enter_next(void) {
    focus_enter();
    focus.entry = focus.panel.count + 1;
}

void focus_leave(void) {
    focus.on = false;
}

bool focus_is_on(void) {
    return focus.on;
}

bool focus_has_place(void) {
    for (int i = 0; i < focus.panel.count; i++)
        if (focus.panel.stops[i].id == focus.panel.current.id) return true;
    return false;
}

bool focus_is_on_field(void) {
    return focus.on && stops_in_use()->current.kind == STOP_FIELD;
}

bool focus_press(int key, bool shift) {
    Stops *list = stops_in_use();
    if (!(focus.on || focus.in_menu) || list->count == 0) return false;
    switch (key) {
    case GLFW_KEY_UP: move_by_lines(list, -1); break;
    case GLFW_KEY_DOWN: move_by_lines(list, 1); break;
    case GLFW_KEY_TAB: go_to(list, (list->index + (shift ? -1 : 1) + list->count) % list->count); break;
    case GLFW_KEY_LEFT:
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_ENTER:
    case GLFW_KEY_DELETE:
    case GLFW_KEY_BACKSPACE:
        focus.key = key;
        focus.shift = shift;
        focus.reveal = true;
        break;
    default: return false;
    }
    return true;
}

#include "viewer/panel.h"

#include "viewer/focus.h"
#include "viewer/panel_header.h"
#include "viewer/panel_page.h"
#include "viewer/timeline_bar.h"
#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    TABS_HEIGHT = 32,
    STATUS_HEIGHT = 20,
    SHORT_FOOTER_HEIGHT = GAP + ROW_HEIGHT + GAP,
    FOOTER_HEIGHT = SHORT_FOOTER_HEIGHT + ROW_HEIGHT + STATUS_HEIGHT,
    MIN_PICTURE_WIDTH = 240,
};

enum { AUTO = QUALITY_COUNT }; /* the choice after the qualities */

/* ---- Tabs and the search ---- */

static void clear_search(Panel *panel) {
    panel->searching = panel->typing_search = false;
    panel->search[0] = '\0';
}

void panel_show_tab(Panel *panel, PanelTab tab) {
    clear_search(panel);
    panel->tab = tab;
    panel->enter_tabs = focus_is_on();
}

void panel_end_search(Panel *panel) {
    clear_search(panel);
    focus_leave();
}

static void start_search(Panel *panel) {
    panel->searching = panel->enter_search = true;
    focus_leave();
}

static void tab_bar(Panel *panel, UiRect row) {
    UiRect button = rect_centred(cut_right(&row, CONTROL_HEIGHT), CONTROL_HEIGHT, CONTROL_HEIGHT);
    cut_right(&row, GAP - 2);
    int tab = (int)panel->tab;
    widget_tabs(row, panel_tab_names, TAB_COUNT, &tab);
    panel->tab = (PanelTab)tab;
    if (widget_icon_button(button, ICON_SEARCH, BUTTON_QUIET, "Find a parameter (Ctrl+F)"))
        start_search(panel);
}

static void search_bar(Panel *panel, UiRect row) {
    row = rect_centred(row, row.width, CONTROL_HEIGHT + 2);
    ui_fill(row, ROUNDING, COLOUR_CONTROL);
    UiRect cross = cut_right(&row, row.height), field = row;
    paint_icon(cut_left(&field, CONTROL_HEIGHT), ICON_SEARCH, COLOUR_DIM);
    bool enter = focus_stop("search", row, STOP_FIELD) || panel->enter_search;
    panel->typing_search =
        ui_entry("search", field, panel->search, sizeof panel->search, enter) == UI_ENTRY_TYPING;
    panel->enter_search = false;
    field = rect_inset(field, GAP, 0);
    if (!panel->search[0])
        paint_text(rect_inset(field, 2, 0), UI_BODY, ALIGN_LEFT, COLOUR_FAINT,
                   "A label, a name or a word of the help");
    else if (!panel->typing_search)
        paint_text(field, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, panel->search);
    if (widget_icon_button(cross, ICON_CROSS, BUTTON_QUIET, "Clear the search (Esc)")) clear_search(panel);
}

static void parameters(Panel *panel, Editor *editor, UiRect rect) {
    UiRect bar = rect_inset(cut_top(&rect, TABS_HEIGHT), PADDING, 0);
    paint_rule(rect);
    if (panel->enter_tabs) focus_enter_next();
    char before[SEARCH_SIZE];
    memcpy(before, panel->search, sizeof before);
    (panel->searching ? search_bar : tab_bar)(panel, bar);
    bool edited = strcmp(before, panel->search) != 0;
    if (panel->enter_page) focus_enter_next();
    panel->enter_tabs = panel->enter_page = false;

    rect = rect_inset(rect, 0, 1);
    UiRect column = rect_inset(rect, PADDING, 0);
    bool found = panel->search[0];
    /* Each tab keeps its own scroll position. */
    column.y = ui_begin_scroll(found ? "results" : panel_tab_names[panel->tab], rect) + GAP;
    if (found && edited) ui_reveal((UiRect){rect.x, column.y - GAP, 0, 0});
    (found ? panel_page_results : panel_page_tab)(panel, editor, &column);
    ui_end_scroll(column.y);
}

/* ---- Footer ---- */

static void quality_row(Editor *editor, UiRect row) {
    widget_tip(row, "Auto holds the frame rate, and draws at ultra once paused and still", NULL);
    UiRect label = cut_left(&row, LABEL_WIDTH);
    paint_text(label, UI_BODY, ALIGN_LEFT, COLOUR_DIM, "Quality");
    int chosen = editor->auto_quality ? AUTO : (int)editor->quality;
    const char *names[AUTO + 1] = {[AUTO] = "auto"};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++)
        names[quality] = quality_name(quality);
    if (!widget_choice(row, names, AUTO + 1, &chosen)) return;
    editor->auto_quality = chosen == AUTO;
    if (chosen != AUTO) editor->quality = (Quality)chosen;
}

static void status_row(const Editor *editor, const FrameTimes *times, UiRect row) {
    char text[128];
    snprintf(text, sizeof text, "Drawn at %s quality and %.0f%% size", quality_name(editor->frame.quality),
             100 * editor->frame.scale);
    widget_tip(row, text, "CPU is the time to issue a frame, and GPU the time to draw the picture");
    snprintf(text, sizeof text, "CPU %.1f ms   GPU %.1f ms", times->cpu_ms, times->gpu_ms);
    paint_text(row, UI_SMALL, ALIGN_LEFT, COLOUR_FAINT, text);
    snprintf(text, sizeof text, "%.*fk vertices", times->vertices < 10000, (double)times->vertices / 1000);
    paint_text(row, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, text);
}

/* A short window keeps only the time, and a very short one nothing. */
static double footer_height(double room) {
    if (room > 3 * FOOTER_HEIGHT) return FOOTER_HEIGHT;
    return room > 3 * SHORT_FOOTER_HEIGHT ? SHORT_FOOTER_HEIGHT : 0;
}

static void footer(const Panel *panel, Editor *editor, UiRect rect) {
    paint_rule(rect);
    rect = rect_inset(rect, PADDING, GAP);
    const double margin = (ROW_HEIGHT - CONTROL_HEIGHT) / 2.0;
    timeline_bar(editor, rect_inset(cut_top(&rect, ROW_HEIGHT), 0, margin));
    if (rect.height < ROW_HEIGHT) return;
    quality_row(editor, rect_inset(cut_top(&rect, ROW_HEIGHT), 0, margin));
    if (focus_is_on())
        paint_text(rect, UI_SMALL, ALIGN_CENTRE, COLOUR_ACCENT,
                   "Arrows move and set, Enter types, Esc leaves");
    else
        status_row(editor, &panel->times, rect);
}

double panel_inset(const Editor *editor, double window_width) {
    return editor->show_panel && window_width >= PANEL_WIDTH + MIN_PICTURE_WIDTH ? PANEL_WIDTH : 0;
}

/* ---- The whole ---- */

static void follow_scene(Panel *panel, const Editor *editor) {
    if (editor->lesson || strcmp(panel->source, editor->document.source) == 0) return;
    memcpy(panel->source, editor->document.source, sizeof panel->source);
    panel_page_suit(panel, &editor->document.scene);
    if (!editor_is_builtin(editor)) recent_add(&panel->recent, panel->source);
}

static void obey(Panel *panel, PanelRequest request) {
    if (request == PANEL_SEARCH) start_search(panel);
    if (request == PANEL_FOCUS) {
        panel->enter_tabs = !focus_has_place();
        (focus_is_on() ? focus_leave : focus_enter)();
    }
    if (request >= PANEL_FIRST_TAB) panel_show_tab(panel, (PanelTab)(request - PANEL_FIRST_TAB));
}

void panel_build(Panel *panel, Editor *editor) {
    follow_scene(panel, editor);
    PanelRequest request = editor->panel_request;
    editor->panel_request = PANEL_AS_IT_IS;
    if (request != PANEL_AS_IT_IS) editor->show_panel = true;
    if (!editor->show_panel) {
        focus_leave();
        return;
    }
    obey(panel, request);

    UiRect screen = ui_screen();
    UiRect rect = cut_left(&screen, PANEL_WIDTH);
    ui_begin_layer("panel", rect, UI_BACK);
    focus_begin();
    panel_header(editor, &panel->recent, cut_top(&rect, HEADER_HEIGHT), request == PANEL_RECENT);
    UiRect foot = cut_bottom(&rect, footer_height(rect.height));
    parameters(panel, editor, rect);
    if (foot.height > 0) footer(panel, editor, foot);
    focus_end();
    ui_end_layer();
}

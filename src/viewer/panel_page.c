#include "viewer/panel_page.h"

#include "viewer/compare_list.h"
#include "viewer/focus.h"
#include "viewer/param_row.h"
#include "viewer/plots.h"

#include <stdio.h>

enum { GROUP_HEIGHT = 32, HEADING_HEIGHT = 26 };

enum { SHORT_WINDOW = 540 }; /* under this the compass would leave no room for rows, so it comes last */

static uint32_t bit_of(const PanelGroup *group) {
    return 1U << (group - panel_groups);
}

/* The time has a bar of its own. */
static bool has_row(const PanelGroup *group, const Param *param) {
    return panel_group_has(group, param) && param->offset != offsetof(Scene, view_time);
}

void panel_page_suit(Panel *panel, const Scene *scene) {
    panel->open_groups &= panel->chosen_groups;
    for (const PanelGroup *group = panel_groups; group->title; group++)
        if (panel_group_matters(group, scene)) panel->open_groups |= bit_of(group) & ~panel->chosen_groups;
}

/* ---- A tab ---- */

static void summarise(const PanelGroup *group, const Editor *editor, char *text, size_t size) {
    text[0] = '\0';
    if (group->extra == EXTRA_COMPARE && editor->compare.count > 0)
        snprintf(text, size, "%d panes", 1 + editor->compare.count);
    if (group->extra == EXTRA_WAVES)
        snprintf(text, size, "%d listed, %d in use", editor->document.scene.wave_count,
                 editor->sea.surface.count);
}

static bool group_is_open(Panel *panel, const Editor *editor, UiRect *column, const PanelGroup *group) {
    UiRect row = cut_top(column, GROUP_HEIGHT);
    paint_rule(row);
    bool open = panel->open_groups & bit_of(group);
    bool clicked = widget_item(group->title, rect_inset(row, -GAP, 3), false).clicked;
    int steps = focus_steps();
    if (clicked || (open ? steps < 0 : steps > 0)) {
        open = !open;
        panel->open_groups ^= bit_of(group);
        panel->chosen_groups |= bit_of(group);
    }
    char summary[64];
    summarise(group, editor, summary, sizeof summary);
    paint_icon(cut_left(&row, 2 * GAP), open ? ICON_DOWN : ICON_RIGHT, COLOUR_FAINT);
    cut_left(&row, GAP + 2);
    paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, group->title);
    paint_text(row, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, summary);
    return open;
}

static void group_extra(Panel *panel, Editor *editor, UiRect *column, const PanelGroup *group) {
    switch (group->extra) {
    case EXTRA_NONE: break;
    case EXTRA_WIND:
        cut_top(column, GAP);
        plot_spectrum(column, &editor->document.scene, &editor->sea);
        if (!wave_list_from_wind(&panel->waves, editor, column)) break;
        for (const PanelGroup *other = panel_groups; other->title; other++)
            if (other->extra == EXTRA_WAVES) panel->open_groups |= bit_of(other);
        break;
    case EXTRA_WAVES:
        if (!panel->search[0]) plot_profile(column, &editor->shown, &panel->stats);
        wave_list_rows(&panel->waves, editor, column);
        break;
    case EXTRA_COMPARE: compare_list_rows(editor, column); break;
    }
}

static void sea_head(Panel *panel, Editor *editor, UiRect *column) {
    for (const Param *param = scene_params; param->key; param++)
        if (param->flags & PARAM_TOP) param_row(editor, column, param, &editor->document.scene);
    plot_fold_gauge(column, &editor->document.scene, &editor->sea, &panel->stats);
}

void panel_page_tab(Panel *panel, Editor *editor, UiRect *column) {
    bool has_compass = panel->tab != TAB_LOOK && panel->tab != TAB_OBJECTS;
    bool compass_first = has_compass && ui_screen().height >= SHORT_WINDOW;
    if (panel->tab == TAB_SEA)
        sea_head(panel, editor, column);
    else if (!compass_first)
        cut_top(column, -GAP - 2); /* the first group shares the tabs' rule */
    if (compass_first) compass_build(&panel->compass, editor, column);
    for (const PanelGroup *group = panel_groups; group->title; group++) {
        if (group->tab != panel->tab || !group_is_open(panel, editor, column, group)) continue;
        for (const Param *param = scene_params; param->key; param++)
            if (has_row(group, param) && !(param->flags & PARAM_TOP))
                param_row(editor, column, param, &editor->document.scene);
        group_extra(panel, editor, column, group);
        cut_top(column, GAP);
    }
    if (has_compass && !compass_first) compass_build(&panel->compass, editor, column);
}

/* ---- A search ---- */

static Match search_in_group(const char *query, const PanelGroup *group, const Param *param) {
    char place[64];
    snprintf(place, sizeof place, "%s %s", panel_tab_names[group->tab], group->title);
    return search_param(query, param, place);
}

/* The lists of waves and of panes are found whole. */
static Match search_list(const char *query, const PanelGroup *group, const Scene *scene) {
    if (group->extra != EXTRA_WAVES && group->extra != EXTRA_COMPARE) return MATCH_NONE;
    Match best = search_finds(query, group->title) ? MATCH_NAME : MATCH_NONE;
    for (const Param *param = wave_params; param->key; param++) {
        Match match = panel_group_has(group, param) ? search_in_group(query, group, param) : MATCH_NONE;
        /* An empty list has no rows, and is found only as the way to make some. */
        if (match > best && (scene->wave_count > 0 || match == MATCH_NAME)) best = match;
    }
    return best;
}

/* Labels such as Direction mean little without their group. */
static void result_heading(UiRect *column, const PanelGroup *group, Match match) {
    UiRect row = cut_top(column, HEADING_HEIGHT);
    cut_top(&row, GAP - 2);
    char place[64];
    snprintf(place, sizeof place, "%s%s tab", match == MATCH_HELP ? "related, " : "",
             panel_tab_names[group->tab]);
    paint_text(row, UI_SMALL, ALIGN_LEFT, COLOUR_CURVE, group->title);
    paint_text(row, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, place);
}

static void found_rows(Panel *panel, Editor *editor, UiRect *column, const PanelGroup *group, Match match) {
    bool headed = false;
    for (const Param *param = scene_params; param->key; param++) {
        if (!has_row(group, param) || search_in_group(panel->search, group, param) != match) continue;
        if (!headed) result_heading(column, group, match);
        headed = true;
        param_row(editor, column, param, &editor->document.scene);
    }
}

void panel_page_results(Panel *panel, Editor *editor, UiRect *column) {
    double top = column->y;
    for (Match match = MATCH_NAME; match > MATCH_NONE; match--) {
        for (const PanelGroup *group = panel_groups; group->title; group++)
            found_rows(panel, editor, column, group, match);
        for (const PanelGroup *group = panel_groups; group->title; group++) {
            if (search_list(panel->search, group, &editor->document.scene) != match) continue;
            result_heading(column, group, match);
            group_extra(panel, editor, column, group);
        }
    }
    if (column->y == top)
        paint_text(cut_top(column, 2 * ROW_HEIGHT), UI_BODY, ALIGN_CENTRE, COLOUR_FAINT,
                   "No parameter has these words");
    cut_top(column, GAP);
}

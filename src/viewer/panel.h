/* The panel at the left of the window: scene and files on top, tabs of parameters, then time and speed. */
#pragma once

#include "viewer/compass.h"
#include "viewer/panel_tabs.h"
#include "viewer/param_search.h"
#include "viewer/recent_files.h"
#include "viewer/sea_stats.h"
#include "viewer/wave_list.h"

typedef struct {
    double per_second, cpu_ms, gpu_ms;
    long vertices;
} FrameTimes;

typedef struct {
    PanelTab tab;
    uint32_t open_groups, chosen_groups; /* a bit for each; the user has opened or closed a chosen one */
    char source[FILE_PATH_SIZE];         /* of the scene at the last pass */

    bool searching, typing_search;
    char search[SEARCH_SIZE];

    /* Where the keys go in the next pass. */
    bool enter_search, enter_tabs, enter_page;

    Compass compass;
    RecentFiles recent;
    WaveList waves;
    SeaStats stats;
    FrameTimes times;
} Panel;

/* The picture's left margin, in points. In a narrow window it is 0, and the panel covers the picture. */
double panel_inset(const Editor *editor, double window_width);

/* Call it in every pass, also while the panel is hidden. It paints no background: see gui_draw. */
void panel_build(Panel *panel, Editor *editor);

void panel_show_tab(Panel *panel, PanelTab tab);

/* Clears any search, and gives the keys back to the viewer. */
void panel_end_search(Panel *panel);

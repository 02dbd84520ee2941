/* The panel at the left of the window: scene and files on top, the parameters, then time and speed. */
#pragma once

#include "viewer/sea_stats.h"
#include "viewer/wave_list.h"

typedef struct {
    double per_second, cpu_ms, gpu_ms;
    long vertices;
} FrameTimes;

typedef struct {
    uint64_t open_groups; /* a bit for each */
    WaveList waves;
    SeaStats stats;
    FrameTimes times;
} Panel;

/* The picture's left margin, in points. In a narrow window it is 0, and the panel covers the picture. */
double panel_inset(const Editor *editor, double window_width);

/* It paints no background: see gui_draw. */
void panel_build(Panel *panel, Editor *editor);

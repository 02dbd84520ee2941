/* The panel at the left of the window: scene and files on top, the parameters, then time and speed. */
#pragma once

#include "viewer/readings.h"
#include "viewer/wave_list.h"

/* What the latest frames cost. */
typedef struct {
    double per_second, cpu_ms, gpu_ms;
    long vertices;
} FrameTimes;

/* All zero is a panel with every group closed. */
typedef struct {
    uint64_t open_groups; /* a bit for each */
    WaveList waves;
    Readings readings;
    FrameTimes times;
} Panel;

/* The points that the panel takes from the picture's left. In a narrow window it covers the picture instead.
 */
double panel_inset(const Editor *editor, double window_width);

/* It paints no background: see gui_draw. */
void panel_build(Panel *panel, Editor *editor);

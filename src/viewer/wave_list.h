/* The panel's list of waves, and the button that fills it from the wind. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"

typedef struct {
    int open_number; /* of the wave whose sliders show; 0 for none */
    int wind_choice;
} WaveList;

/* Both cut their room from the top of `column`. */
void wave_list_rows(WaveList *list, Editor *editor, UiRect *column);

/* True when it has just listed some. */
bool wave_list_from_wind(WaveList *list, Editor *editor, UiRect *column);

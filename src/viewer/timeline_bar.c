#include "viewer/timeline_bar.h"

#include "scene/camera_path.h"
#include "viewer/editor_keys.h"
#include "viewer/param_row.h"

#include <math.h>
#include <stdio.h>

static const double SCRUB_SECONDS = 60; /* the time slider shows the current minute */

void timeline_bar(Editor *editor, UiRect row) {
    Scene *scene = &editor->document.scene;
    if (widget_icon_button(cut_left(&row, BUTTON_HEIGHT), editor->paused ? ICON_PLAY : ICON_PAUSE,
                           BUTTON_PLAIN, "Pause or play (Space). Comma and full stop step back and forward."))
        editor->paused = !editor->paused;
    cut_left(&row, GAP);
    UiRect add = cut_right(&row, BUTTON_HEIGHT);
    cut_right(&row, GAP);
    if (widget_item("add key", add, false).clicked) editor_add_key(editor);
    paint_diamond((UiPoint){add.x + add.width / 2, add.y + add.height / 2}, 6, COLOUR_KEY, true);
    widget_tip(add, "Add a key of what has changed, at this time (K)", NULL);

    /* The slider stops just short of the next minute, or dragging to its end would run away. */
    const Param *time = param_find(scene_params, "view", "time");
    Param minute = *time;
    minute.slider_min = floor(scene->view_time / SCRUB_SECONDS) * SCRUB_SECONDS;
    minute.slider_max = minute.slider_min + SCRUB_SECONDS - 0.1;
    char shown[64];
    snprintf(shown, sizeof shown, "%.*f s", fabs(scene->view_time) < 1e4 ? 2 : 0, scene->view_time);
    double then = scene->view_time;
    editor->scrubbing = param_row_number(editor, row, time, &minute, scene, shown);
    if (scene->view_time != then) camera_path_catch_up(scene, then);
}

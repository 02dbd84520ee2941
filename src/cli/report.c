#include "cli/report.h"

#include "scene/loop.h"

#include <math.h>

void report_coarse_grid(FILE *stream, const Frame *frame) {
    double points = frame_points_per_wave(frame);
    if (points >= MIN_POINTS_PER_WAVE) return;
    /* Rounded down, so that 3.96 is not "4.0, under 4". */
    fprintf(
        stream,
        "Notice: the grid has %.1f points per shortest wave (%.3g m), and under %d a wave loses its shape. "
        "Raise grid.resolution, which is %d.\n",
        floor(points * 10) / 10, frame->sea->shortest, MIN_POINTS_PER_WAVE, frame_resolution(frame));
}

void report_panes(const Panes *panes) {
    /* An endless grid moves the waves that are too short for it into the ripple textures, by design. */
    for (const Pane *pane = panes->panes; pane < panes->panes + panes->count; pane++)
        if (pane->scene.grid_shape == GRID_PATCH) report_coarse_grid(stderr, &pane->frame);
}

void report_loop(FILE *stream, const Frame *frame) {
    char text[LOOP_NOTICE_SIZE];
    if (loop_notice(frame->scene, frame->sea, 0, text)) fprintf(stream, "Notice: %s\n", text);
}

bool report_json(cJSON *json, Error *error) {
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text) return error_system(error, "out of memory");
    puts(text);
    cJSON_free(text);
    return true;
}

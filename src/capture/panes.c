#include "capture/panes.h"

#include "platform/path.h"
#include "platform/text.h"
#include "scene/keyed_sea.h"
#include "scene/scene_diff.h"

#include <math.h>

static const double REFERENCE_HEIGHT = 720; /* pixels of picture at which a point is a pixel */
static const double MIN_SCALE = 0.8;
static const double GUTTER = 2;             /* points */
static const double MAX_LABEL_HEIGHT = 0.5; /* of the picture */
static const double WIDE_ASPECT = 16.0 / 9; /* that scenes are composed for */

/* A narrow pane would crop its scene, so its field of view is widened. A patch must stay whole. An endless
 * sea is widened only halfway, or it would be all sky and foreground. */
static void widen_fov(Pane *pane, int pane_count) {
    Scene *scene = &pane->scene;
    double crop = fmax(WIDE_ASPECT * pane->height / pane->width, 1);
    double tan_half_fov = tan(scene->camera_fov / 2 * SWELL_DEGREE);
    tan_half_fov *= scene->grid_shape == GRID_PATCH ? crop : sqrt(fmin(crop, pane_count));
    scene_put(scene, &scene->camera_fov, 2 * atan(tan_half_fov) / SWELL_DEGREE);
}

static int find_group(const Compare *compare, int index, const char *source) {
    const Compared *other = &compare->others[index];
    if (compared_is_version(other, source)) return 0;
    int first = 0;
    while (!compared_is_version(other, compare->others[first].source)) first++;
    return 1 + first;
}

static void write_label(Panes *panes, int index, const char *source, const Compare *compare) {
    Pane *pane = &panes->panes[index];
    const Scene *versions[MAX_PANES];
    int count = 0;
    bool has_pin = false;
    for (int i = 0; i < panes->count; i++) {
        if (panes->panes[i].group != pane->group) continue;
        versions[count++] = &panes->panes[i].scene;
        has_pin |= i > 0 && compare->others[i - 1].pinned;
    }
    Label *label = &pane->label;
    const Compared *other = index > 0 ? &compare->others[index - 1] : NULL;
    if (other)
        text_append(label->title, sizeof label->title, "%s%s", other->name, other->pinned ? " (pinned)" : "");
    else
        text_append(label->title, sizeof label->title, "%s%s", path_name(source), has_pin ? " (live)" : "");
    if (count > 1) scene_diff_describe(&pane->scene, versions, count, label->detail, sizeof label->detail);
}

/* All panes are the same size, so that they can be compared pixel for pixel. */
static void place(Panes *panes) {
    double scale = fmax(panes->height / REFERENCE_HEIGHT, MIN_SCALE);
    bool detail = false;
    for (int i = 0; i < panes->count; i++) detail |= panes->panes[i].label.detail[0] != '\0';
    int strip = (int)fmin(label_height(detail, scale), MAX_LABEL_HEIGHT * panes->height);
    int gutters = (panes->count - 1) * (int)lround(GUTTER * scale);
    int width = (int)fmax((double)(panes->width - gutters) / panes->count, 1);
    double stride = (panes->width - width) / (panes->count - 1.0);
    for (int i = 0; i < panes->count; i++) {
        Pane *pane = &panes->panes[i];
        pane->left = (int)(i * stride);
        pane->width = pane->label.width = width;
        pane->height = panes->height - strip;
        pane->label.height = strip;
        pane->label.scale = scale;
        widen_fov(pane, panes->count);
    }
}

void panes_arrange(Panes *panes, const Frame *main, const char *source, const Compare *compare, int width,
                   int height) {
    panes->count = 1 + compare->count;
    panes->width = width;
    panes->height = height;
    panes->live = false;
    for (int i = 0; i < panes->count; i++) {
        Pane *pane = &panes->panes[i];
        *pane = (Pane){.scene = *main->scene, .frame = *main, .width = width, .height = height};
        pane->frame.scene = &pane->scene;
        if (i == 0) continue;
        compared_follow(&compare->others[i - 1], source, main->scene, &pane->scene);
        pane->frame.sea = &compare->others[i - 1].sea;
        if (sea_has_keys(&pane->scene) && sea_resolve(&pane->sea, &pane->scene, &(Error){0}))
            pane->frame.sea = &pane->sea;
        pane->group = find_group(compare, i - 1, source);
    }
    if (panes->count == 1) return;
    for (int i = 0; i < panes->count; i++) write_label(panes, i, source, compare);
    place(panes);
}

const Pane *panes_find(const Panes *panes, double x, double y, double *across, double *up) {
    for (const Pane *pane = panes->panes; pane < panes->panes + panes->count; pane++) {
        *across = 2 * (x - pane->left) / pane->width - 1;
        *up = 2 * (panes->height - y) / pane->height - 1;
        if (fabs(*across) <= 1 && fabs(*up) <= 1) return pane;
    }
    return NULL;
}

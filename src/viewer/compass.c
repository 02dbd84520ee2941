#include "viewer/compass.h"

#include "scene/mount.h"
#include "scene/param_needs.h"
#include "viewer/editor_keys.h"
#include "viewer/param_row.h"

#include <math.h>

enum {
    DIAL = 132,
    OUTER_RING = 56,
    RING_SPACING = 17,
    CIRCLE_POINTS = 48,
    WEDGE_POINTS = 12,
    MARK_WIDTH = 22,
    MARK_REACH = 8
};

static const double WIDEST_WEDGE = 85; /* degrees to each side, so that it stays convex */

typedef struct {
    const char *name, *section, *key;
    UiColour colour;
    bool is_light;
} Needle;

/* From the outer ring inwards. The moon takes the sun's ring at night. */
enum { LIGHT_RING, RINGS = 3, MOON = RINGS };
static const Needle NEEDLES[] = {
    {"Sun", "sun", "azimuth", COLOUR_WARNING, true},
    {"Wind", "wind", "direction", COLOUR_CURVE, false},
    {"Swell", "swell", "direction", COLOUR_SWELL, false},
    [MOON] = {"Moon", "moon", "azimuth", COLOUR_TEXT, true},
};

static const Param *param_of(const Needle *needle) {
    return param_find(scene_params, needle->section, needle->key);
}

static bool has_effect(const Editor *editor, const Needle *needle) {
    const Scene *scene = &editor->document.scene;
    return !param_unmet_need(param_of(needle), scene, scene, &editor->sea);
}

static const Needle *needle_on(const Editor *editor, int ring) {
    bool night = ring == LIGHT_RING && has_effect(editor, &NEEDLES[MOON]);
    return &NEEDLES[night ? MOON : ring];
}

static UiPoint towards(UiPoint from, double degrees, double distance) {
    return (UiPoint){from.x + distance * cos(degrees * SWELL_DEGREE),
                     from.y + distance * sin(degrees * SWELL_DEGREE)};
}

static UiRect around(UiPoint point) {
    return (UiRect){point.x, point.y, 0, 0};
}

/* ---- Painting ---- */

static void paint_circle(UiPoint middle, double radius, UiColour colour) {
    UiPoint points[CIRCLE_POINTS + 1];
    for (int i = 0; i <= CIRCLE_POINTS; i++) points[i] = towards(middle, 360.0 * i / CIRCLE_POINTS, radius);
    ui_line(points, CIRCLE_POINTS + 1, 1, colour);
}

static void paint_wedge(UiPoint tip, double heading, double half_angle, double radius, UiColour colour) {
    UiPoint points[WEDGE_POINTS + 1] = {tip};
    for (int i = 0; i < WEDGE_POINTS; i++)
        points[i + 1] = towards(tip, heading + half_angle * (2.0 * i / (WEDGE_POINTS - 1) - 1), radius);
    ui_polygon(points, WEDGE_POINTS + 1, colour);
}

static void paint_mark(const Editor *editor, const Needle *needle, UiPoint at, double heading) {
    UiColour colour = has_effect(editor, needle) ? needle->colour : colour_faded(needle->colour, 0x60);
    if (needle->is_light)
        ui_disc(around(at), 2 * MARK_REACH - 2, colour);
    else
        paint_dart(at, heading, MARK_REACH, colour);
}

static double camera_heading(const Scene *scene) {
    return remainder(mount_becalmed(scene).camera_yaw, 360);
}

static void paint_face(const Editor *editor, UiRect dial) {
    const Scene *scene = &editor->document.scene;
    UiPoint middle = rect_middle(dial);
    ui_disc(dial, DIAL, COLOUR_WELL);
    double half_angle = atan(editor->aspect * tan(scene->camera_fov * SWELL_DEGREE / 2)) / SWELL_DEGREE;
    paint_wedge(middle, camera_heading(scene), fmin(half_angle, WIDEST_WEDGE), DIAL / 2.0, COLOUR_CONTROL);
    paint_text(rect_centred(around(towards(middle, 0, OUTER_RING)), MARK_WIDTH, FONT_SMALL), UI_SMALL,
               ALIGN_CENTRE, COLOUR_FAINT, "+x");
    paint_text(rect_centred(around(towards(middle, 90, OUTER_RING)), MARK_WIDTH, FONT_SMALL), UI_SMALL,
               ALIGN_CENTRE, COLOUR_FAINT, "+z");
}

/* ---- Setting ---- */

static double ring_radius(int ring) {
    return OUTER_RING - ring * RING_SPACING;
}

/* Each needle has a ring of its own, so that none can hide another. Returns the ring in hand, or -1. */
static int drag_dial(Compass *compass, Editor *editor, UiRect dial) {
    UiItem item = ui_item("dial", dial);
    UiPoint middle = rect_middle(dial), pointer = ui_pointer();
    double x = pointer.x - middle.x, y = pointer.y - middle.y, radius = hypot(x, y);
    if (!item.held || !compass->dragging) {
        bool inside = (item.hovered || item.held) && radius <= DIAL / 2.0;
        compass->ring =
            inside ? (int)fmin(fmax(round((OUTER_RING - radius) / RING_SPACING), 0), RINGS - 1) : -1;
    }
    compass->dragging = item.held;
    if (item.held && compass->ring >= 0 && radius > 1)
        param_put(param_of(needle_on(editor, compass->ring)), &editor->document.scene,
                  round(atan2(y, x) / SWELL_DEGREE) + 0.0);
    return compass->ring;
}

static void needle_row(Editor *editor, const Needle *needle, UiRect row, bool in_hand) {
    const Param *param = param_of(needle);
    Scene *scene = &editor->document.scene;
    if (widget_reset(row)) param_parse(param, scene, param->default_text, &editor->problem);
    ui_push_id(needle->name);
    param_row_field(editor, rect_centred(cut_right(&row, VALUE_WIDTH), VALUE_WIDTH, CONTROL_HEIGHT), param,
                    param, scene, NULL);
    ui_pop_id();
    if (tracks_have(scene, (Key){param, KEY_NOT_A_WAVE}))
        paint_diamond(rect_middle(cut_right(&row, PADDING)), 4, COLOUR_KEY,
                      editor_is_keyed_here(editor, (Key){param, KEY_NOT_A_WAVE}));
    paint_mark(editor, needle, rect_middle(cut_left(&row, MARK_WIDTH)), param_get(param, scene));
    cut_left(&row, GAP);
    UiColour resting = has_effect(editor, needle) ? COLOUR_DIM : COLOUR_FAINT;
    paint_text(row, UI_BODY, ALIGN_LEFT, in_hand ? needle->colour : resting, needle->name);
}

static void camera_row(const Scene *scene, UiRect row) {
    char text[32];
    double heading = camera_heading(scene);
    param_row_format(text, sizeof text, round(heading), "deg");
    paint_text(rect_inset(row, GAP, 0), UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, text);
    UiPoint tip = towards(rect_middle(cut_left(&row, MARK_WIDTH)), heading, -MARK_REACH);
    paint_wedge(tip, heading, 30, 2 * MARK_REACH, COLOUR_HOVER);
    cut_left(&row, GAP);
    paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_FAINT, "Camera");
}

void compass_build(Compass *compass, Editor *editor, UiRect *column) {
    UiRect legend = cut_top(column, DIAL);
    cut_top(column, GAP);
    UiRect dial = cut_left(&legend, DIAL);
    cut_left(&legend, PADDING + GAP);
    cut_top(&legend, (DIAL - (RINGS + 1) * ROW_HEIGHT) / 2.0);
    widget_tip(dial,
               "Drag round a ring to turn the sun, the wind or the swell. The arrows point where they go.",
               "Seen from above. The pale wedge is what the camera sees");
    int in_hand = drag_dial(compass, editor, dial);
    paint_face(editor, dial);
    for (int ring = 0; ring < RINGS; ring++) {
        const Needle *needle = needle_on(editor, ring);
        needle_row(editor, needle, cut_top(&legend, ROW_HEIGHT), ring == in_hand);
        double heading = param_get(param_of(needle), &editor->document.scene);
        paint_circle(rect_middle(dial), ring_radius(ring),
                     colour_faded(needle->colour, ring == in_hand ? 0xC0 : 0x30));
        paint_mark(editor, needle, towards(rect_middle(dial), heading, ring_radius(ring)), heading);
    }
    camera_row(&editor->document.scene, cut_top(&legend, ROW_HEIGHT));
}

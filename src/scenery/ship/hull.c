/* The hull: its sides, decks, bulkheads and transom. The starboard half is built, and then mirrored. */
#include "scenery/ship/build.h"

#define LINES_FUNCTION static
#define min fminf
#define max fmaxf
#include "ship/lines.glsl"

enum { CELLS_ALONG = 36, RUN_SIDES = 5 };

static const float PLANK = 0.24F, BULWARK_THICKNESS = 0.16F;

typedef struct {
    float from, to;  /* along */
    float low, high; /* levels */
} Panel;

vec3s ship_side(float along, float level) {
    float y = level + lines_sheer(along) * glm_smoothstep(LINES_KEEL, SHIP_MAIN_DECK, level);
    return vector(glm_lerp(lines_stern(y), lines_stem(y), along), y, lines_half_breadth(along, y));
}

vec3s ship_deck(float along, float level, float across) {
    vec3s point = ship_side(along, level);
    point.z *= across;
    return point;
}

static int cells_between(float from, float to) {
    return 1 + (int)(CELLS_ALONG * fabsf(to - from));
}

void ship_add_run(Shape *shape, float from, float to, float level, float out, float radius) {
    ShapeRing rings[CELLS_ALONG + 4];
    int cells = cells_between(from, to);
    for (int i = 0; i <= cells; i++) {
        vec3s centre = ship_side(glm_lerp(from, to, (float)i / (float)cells), level);
        centre.z = fmaxf(centre.z + out, 0);
        rings[i + 1] = (ShapeRing){centre, radius};
    }
    rings[0] = (ShapeRing){rings[1].centre, 0};
    rings[cells + 2] = (ShapeRing){rings[cells + 1].centre, 0};
    shape_tube(shape, RUN_SIDES, rings, cells + 3);
}

/* A panel that runs aft is the inside of the side. */
static void side_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    float level = glm_lerp(panel->low, panel->high, v);
    vertex->position = ship_side(glm_lerp(panel->from, panel->to, u), level);
    if (panel->to < panel->from) vertex->position.z = fmaxf(vertex->position.z - BULWARK_THICKNESS, 0);
    /* Round the bilge, planks are counted by the girth and not by the height. */
    float bilge = fminf(level, 0);
    vertex->uv = (vec2s){{vertex->position.x, (level - 0.45F * bilge * bilge) / PLANK}};
}

static void deck_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    vertex->position = ship_deck(glm_lerp(panel->from, panel->to, u), panel->low, 1 - v);
    vertex->uv = (vec2s){{vertex->position.x, vertex->position.z / PLANK}};
}

/* A wall across the ship at `from`, which faces `to`. */
static void wall_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    float level = glm_lerp(panel->low, panel->high, v);
    vertex->position = ship_deck(panel->from, level, panel->to > panel->from ? 1 - u : u);
    vertex->uv = (vec2s){{vertex->position.z, level / PLANK}};
}

static void add_side(Shape *shape, ShipFinish finish, int rows, Panel panel) {
    ship_finish(shape, finish);
    shape_sheet(shape, cells_between(panel.from, panel.to), rows, side_surface, &panel);
}

static void add_wall(Shape *shape, ShipFinish finish, Panel panel) {
    ship_finish(shape, finish);
    shape_sheet(shape, 5, 5, wall_surface, &panel);
}

/* A deck at the panel's low level, with a bulwark up to its high one. */
static void add_deck(Shape *shape, Panel panel) {
    ship_finish(shape, FINISH_DECK);
    shape_sheet(shape, 2 * cells_between(panel.from, panel.to), 8, deck_surface, &panel);
    add_side(shape, FINISH_RED, 2, (Panel){panel.to, panel.from, panel.low, panel.high});
    ship_finish(shape, FINISH_TAR);
    ship_add_run(shape, panel.from, panel.to, panel.high, -BULWARK_THICKNESS / 2, 0.13F);
}

static void add_sides(Shape *shape) {
    add_side(shape, FINISH_BOTTOM, 6, (Panel){0, 1, LINES_KEEL, SHIP_BOOT});
    add_side(shape, FINISH_SIDE, 4, (Panel){0, 1, SHIP_BOOT, SHIP_LOWER_WALE});
    add_side(shape, FINISH_OCHRE, 2, (Panel){0, 1, SHIP_LOWER_WALE, SHIP_UPPER_WALE});
    add_side(shape, FINISH_SIDE, 1, (Panel){0, 1, SHIP_UPPER_WALE, LINES_WAIST});
    add_side(shape, FINISH_BLUE, 1,
             (Panel){SHIP_FORE_BREAK, 1, LINES_WAIST, SHIP_FORECASTLE + 2 * SHIP_COAMING});
    add_side(shape, FINISH_BLUE, 2,
             (Panel){0, SHIP_QUARTER_BREAK, LINES_WAIST, SHIP_QUARTERDECK + SHIP_COAMING});
    add_side(shape, FINISH_RED, 2,
             (Panel){0, SHIP_POOP_BREAK, SHIP_QUARTERDECK + SHIP_COAMING, SHIP_POOP + SHIP_COAMING});

    ship_finish(shape, FINISH_TAR);
    ship_add_run(shape, 0, 1, SHIP_BOOT, 0, 0.15F);
    ship_add_run(shape, 0, 1, 0.7F, 0, 0.13F);
    ship_add_run(shape, 0, 1, SHIP_LOWER_WALE, 0, 0.11F);
    ship_add_run(shape, 0, 1, SHIP_UPPER_WALE, 0, 0.09F);
    ship_finish(shape, FINISH_GILT);
    ship_add_run(shape, 0, SHIP_QUARTER_BREAK, LINES_WAIST, 0, 0.06F);
    ship_add_run(shape, SHIP_FORE_BREAK, 1, LINES_WAIST, 0, 0.06F);
    ship_add_run(shape, 0, SHIP_POOP_BREAK, SHIP_QUARTERDECK + SHIP_COAMING, 0, 0.06F);
}

static void add_decks(Shape *shape) {
    add_deck(shape, (Panel){SHIP_QUARTER_BREAK, SHIP_FORE_BREAK, SHIP_MAIN_DECK, LINES_WAIST});
    add_deck(shape, (Panel){SHIP_FORE_BREAK, 1, SHIP_FORECASTLE, SHIP_FORECASTLE + 2 * SHIP_COAMING});
    add_deck(shape,
             (Panel){SHIP_POOP_BREAK, SHIP_QUARTER_BREAK, SHIP_QUARTERDECK, SHIP_QUARTERDECK + SHIP_COAMING});
    add_deck(shape, (Panel){0, SHIP_POOP_BREAK, SHIP_POOP, SHIP_POOP + SHIP_COAMING});

    add_wall(shape, FINISH_RED, (Panel){SHIP_FORE_BREAK, 0, SHIP_MAIN_DECK, SHIP_FORECASTLE});
    add_wall(shape, FINISH_OCHRE, (Panel){SHIP_QUARTER_BREAK, 1, SHIP_MAIN_DECK, SHIP_QUARTERDECK});
    add_wall(shape, FINISH_RED, (Panel){SHIP_POOP_BREAK, 1, SHIP_QUARTERDECK, SHIP_POOP});

    add_wall(shape, FINISH_BOTTOM, (Panel){0, -1, LINES_KEEL, SHIP_BOOT});
    add_wall(shape, FINISH_SIDE, (Panel){0, -1, SHIP_BOOT, SHIP_UPPER_WALE});
    add_wall(shape, FINISH_BLUE, (Panel){0, -1, SHIP_UPPER_WALE, SHIP_QUARTERDECK + SHIP_COAMING});
    add_wall(shape, FINISH_RED, (Panel){0, -1, SHIP_QUARTERDECK + SHIP_COAMING, SHIP_POOP + SHIP_COAMING});
    add_wall(shape, FINISH_RED, (Panel){0, 1, SHIP_POOP, SHIP_POOP + SHIP_COAMING});
}

/* The keel and stem as one timber, and the rudder. */
static void add_backbone(Shape *shape) {
    enum { STEM_RINGS = 12 };
    const float radius = 0.2F, stem_head = 3.4F;
    ShapeRing rings[STEM_RINGS + 3] = {{ship_deck(0, LINES_KEEL, 0), radius},
                                       {ship_deck(0.97F, LINES_KEEL, 0), radius}};
    for (int i = 0; i < STEM_RINGS; i++) {
        float level = glm_lerp(LINES_KEEL + radius, stem_head, (float)i / (STEM_RINGS - 1));
        rings[i + 2] = (ShapeRing){ship_deck(1, level, 0), radius};
    }
    rings[STEM_RINGS + 2] = (ShapeRing){rings[STEM_RINGS + 1].centre, 0};
    ship_finish(shape, FINISH_TAR);
    shape_tube(shape, 6, rings, STEM_RINGS + 3);

    int first = shape->vertex_count;
    ship_finish(shape, FINISH_OAK);
    shape_box(shape, vector(-0.2F, 0, 0), vector(0.2F, 2.4F, 0.13F));
    shape_box(shape, vector(-0.8F, -1, 0), vector(0.4F, 1.4F, 0.1F));
    float rake = atanf(lines_stern(0) - lines_stern(1));
    shape_move(shape, first, glms_rotate_z(glms_translate_make(vector(lines_stern(0), 0, 0)), rake));
}

void ship_add_hull(Shape *shape) {
    int first_vertex = shape->vertex_count, first_index = shape->index_count;
    add_decks(shape);
    add_sides(shape);
    shape_mirror(shape, first_vertex, first_index);
    add_backbone(shape);
}

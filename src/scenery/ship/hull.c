/* The hull: its sides, decks and cross walls. The starboard half is built, and then mirrored. */
#include "scenery/ship/build.h"

#define HULL_FUNCTION static
#define min fminf
#define max fmaxf
#include "ship/hull_shape.glsl"

#include <cglm/struct/affine.h>
#include <cglm/util.h>

enum { CELLS_ALONG = 36, TRIM_SIDES = 5 };

static const float PLANK = 0.24F, WALL_THICKNESS = 0.16F;

typedef struct {
    float from, to;  /* along */
    float low, high; /* levels */
} Panel;

vec3s ship_side(float along, float level) {
    float y = level + hull_sheer(along) * glm_smoothstep(HULL_KEEL, SHIP_MAIN_DECK, level);
    return vector(glm_lerp(hull_stern_x(y), hull_bow_x(y), along), y, hull_half_width(along, y));
}

vec3s ship_deck(float along, float level, float across) {
    vec3s point = ship_side(along, level);
    point.z *= across;
    return point;
}

static int cells_between(float from, float to) {
    return 1 + (int)(CELLS_ALONG * fabsf(to - from));
}

void ship_add_trim(MeshBuilder *builder, float from, float to, float level, float out, float radius) {
    TubeRing rings[CELLS_ALONG + 4];
    int cells = cells_between(from, to);
    for (int i = 0; i <= cells; i++) {
        vec3s centre = ship_side(glm_lerp(from, to, (float)i / (float)cells), level);
        centre.z = fmaxf(centre.z + out, 0);
        rings[i + 1] = (TubeRing){centre, radius};
    }
    rings[0] = (TubeRing){rings[1].centre, 0};
    rings[cells + 2] = (TubeRing){rings[cells + 1].centre, 0};
    builder_tube(builder, TRIM_SIDES, rings, cells + 3);
}

/* A panel with `to` < `from` is the inner face. */
static void side_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    float level = glm_lerp(panel->low, panel->high, v);
    vertex->position = ship_side(glm_lerp(panel->from, panel->to, u), level);
    if (panel->to < panel->from) vertex->position.z = fmaxf(vertex->position.z - WALL_THICKNESS, 0);
    /* Where the hull curves under, planks are spaced by arc length and not by height. */
    float underwater = fminf(level, 0);
    vertex->uv = (vec2s){{vertex->position.x, (level - 0.45F * underwater * underwater) / PLANK}};
}

static void deck_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    vertex->position = ship_deck(glm_lerp(panel->from, panel->to, u), panel->low, 1 - v);
    vertex->uv = (vec2s){{vertex->position.x, vertex->position.z / PLANK}};
}

/* A wall across the ship at `from`, which faces `to`. */
static void wall_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const Panel *panel = context;
    float level = glm_lerp(panel->low, panel->high, v);
    vertex->position = ship_deck(panel->from, level, panel->to > panel->from ? 1 - u : u);
    vertex->uv = (vec2s){{vertex->position.z, level / PLANK}};
}

static void add_side(MeshBuilder *builder, ShipMaterial material, int rows, Panel panel) {
    ship_material(builder, material);
    builder_surface(builder, cells_between(panel.from, panel.to), rows, side_surface, &panel);
}

static void add_wall(MeshBuilder *builder, ShipMaterial material, Panel panel) {
    ship_material(builder, material);
    builder_surface(builder, 5, 5, wall_surface, &panel);
}

/* A deck at the panel's low level, with a side wall up to its high one. */
static void add_deck(MeshBuilder *builder, Panel panel) {
    ship_material(builder, MAT_DECK);
    builder_surface(builder, 2 * cells_between(panel.from, panel.to), 8, deck_surface, &panel);
    add_side(builder, MAT_RED, 2, (Panel){panel.to, panel.from, panel.low, panel.high});
    ship_material(builder, MAT_TAR);
    ship_add_trim(builder, panel.from, panel.to, panel.high, -WALL_THICKNESS / 2, 0.13F);
}

static void add_sides(MeshBuilder *builder) {
    add_side(builder, MAT_BOTTOM, 6, (Panel){0, 1, HULL_KEEL, SHIP_WATERLINE});
    add_side(builder, MAT_SIDE, 4, (Panel){0, 1, SHIP_WATERLINE, SHIP_LOWER_TRIM});
    add_side(builder, MAT_OCHRE, 2, (Panel){0, 1, SHIP_LOWER_TRIM, SHIP_UPPER_TRIM});
    add_side(builder, MAT_SIDE, 1, (Panel){0, 1, SHIP_UPPER_TRIM, HULL_RAIL});
    add_side(builder, MAT_BLUE, 1,
             (Panel){SHIP_FORE_START, 1, HULL_RAIL, SHIP_FORECASTLE + 2 * SHIP_DECK_LIP});
    add_side(builder, MAT_BLUE, 2, (Panel){0, SHIP_QUARTER_END, HULL_RAIL, SHIP_QUARTERDECK + SHIP_DECK_LIP});
    add_side(builder, MAT_RED, 2,
             (Panel){0, SHIP_POOP_END, SHIP_QUARTERDECK + SHIP_DECK_LIP, SHIP_POOP + SHIP_DECK_LIP});

    ship_material(builder, MAT_TAR);
    ship_add_trim(builder, 0, 1, SHIP_WATERLINE, 0, 0.15F);
    ship_add_trim(builder, 0, 1, 0.7F, 0, 0.13F);
    ship_add_trim(builder, 0, 1, SHIP_LOWER_TRIM, 0, 0.11F);
    ship_add_trim(builder, 0, 1, SHIP_UPPER_TRIM, 0, 0.09F);
    ship_material(builder, MAT_GOLD);
    ship_add_trim(builder, 0, SHIP_QUARTER_END, HULL_RAIL, 0, 0.06F);
    ship_add_trim(builder, SHIP_FORE_START, 1, HULL_RAIL, 0, 0.06F);
    ship_add_trim(builder, 0, SHIP_POOP_END, SHIP_QUARTERDECK + SHIP_DECK_LIP, 0, 0.06F);
}

static void add_decks(MeshBuilder *builder) {
    add_deck(builder, (Panel){SHIP_QUARTER_END, SHIP_FORE_START, SHIP_MAIN_DECK, HULL_RAIL});
    add_deck(builder, (Panel){SHIP_FORE_START, 1, SHIP_FORECASTLE, SHIP_FORECASTLE + 2 * SHIP_DECK_LIP});
    add_deck(builder,
             (Panel){SHIP_POOP_END, SHIP_QUARTER_END, SHIP_QUARTERDECK, SHIP_QUARTERDECK + SHIP_DECK_LIP});
    add_deck(builder, (Panel){0, SHIP_POOP_END, SHIP_POOP, SHIP_POOP + SHIP_DECK_LIP});

    add_wall(builder, MAT_RED, (Panel){SHIP_FORE_START, 0, SHIP_MAIN_DECK, SHIP_FORECASTLE});
    add_wall(builder, MAT_OCHRE, (Panel){SHIP_QUARTER_END, 1, SHIP_MAIN_DECK, SHIP_QUARTERDECK});
    add_wall(builder, MAT_RED, (Panel){SHIP_POOP_END, 1, SHIP_QUARTERDECK, SHIP_POOP});

    add_wall(builder, MAT_BOTTOM, (Panel){0, -1, HULL_KEEL, SHIP_WATERLINE});
    add_wall(builder, MAT_SIDE, (Panel){0, -1, SHIP_WATERLINE, SHIP_UPPER_TRIM});
    add_wall(builder, MAT_BLUE, (Panel){0, -1, SHIP_UPPER_TRIM, SHIP_QUARTERDECK + SHIP_DECK_LIP});
    add_wall(builder, MAT_RED, (Panel){0, -1, SHIP_QUARTERDECK + SHIP_DECK_LIP, SHIP_POOP + SHIP_DECK_LIP});
    add_wall(builder, MAT_RED, (Panel){0, 1, SHIP_POOP, SHIP_POOP + SHIP_DECK_LIP});
}

static void add_keel_and_rudder(MeshBuilder *builder) {
    enum { BOW_RINGS = 12 };
    const float radius = 0.2F, bow_top = 3.4F;
    TubeRing rings[BOW_RINGS + 3] = {{ship_deck(0, HULL_KEEL, 0), radius},
                                     {ship_deck(0.97F, HULL_KEEL, 0), radius}};
    for (int i = 0; i < BOW_RINGS; i++) {
        float level = glm_lerp(HULL_KEEL + radius, bow_top, (float)i / (BOW_RINGS - 1));
        rings[i + 2] = (TubeRing){ship_deck(1, level, 0), radius};
    }
    rings[BOW_RINGS + 2] = (TubeRing){rings[BOW_RINGS + 1].centre, 0};
    ship_material(builder, MAT_TAR);
    builder_tube(builder, 6, rings, BOW_RINGS + 3);

    int first = builder->vertex_count;
    ship_material(builder, MAT_OAK);
    builder_box(builder, vector(-0.2F, 0, 0), vector(0.2F, 2.4F, 0.13F));
    builder_box(builder, vector(-0.8F, -1, 0), vector(0.4F, 1.4F, 0.1F));
    float lean = atanf(hull_stern_x(0) - hull_stern_x(1));
    builder_transform(builder, first,
                      glms_rotate_z(glms_translate_make(vector(hull_stern_x(0), 0, 0)), lean));
}

void ship_add_hull(MeshBuilder *builder) {
    int first_vertex = builder->vertex_count, first_index = builder->index_count;
    add_decks(builder);
    add_sides(builder);
    builder_mirror(builder, first_vertex, first_index);
    add_keel_and_rudder(builder);
    ship_add_spars(builder);
}

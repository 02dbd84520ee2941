#include "scenery/ship/build.h"

static const struct {
    float material, gloss;
    vec3s colour;
} FINISHES[] = {
    [FINISH_BOTTOM] = {SHIP_PLANKS, 0.5F, {{0.16F, 0.16F, 0.115F}}},
    [FINISH_SIDE] = {SHIP_PLANKS, 0.7F, {{0.115F, 0.06F, 0.031F}}},
    [FINISH_OCHRE] = {SHIP_PLANKS, 0.7F, {{0.31F, 0.17F, 0.05F}}},
    [FINISH_RED] = {SHIP_PLANKS, 0.6F, {{0.15F, 0.028F, 0.019F}}},
    [FINISH_BLUE] = {SHIP_PLANKS, 0.6F, {{0.018F, 0.036F, 0.048F}}},
    [FINISH_DECK] = {SHIP_PLANKS, 0.7F, {{0.22F, 0.15F, 0.092F}}},
    [FINISH_STAVES] = {SHIP_STAVES, 0.7F, {{0.18F, 0.1F, 0.048F}}},
    [FINISH_TAR] = {SHIP_TIMBER, 0.8F, {{0.022F, 0.016F, 0.013F}}},
    [FINISH_OAK] = {SHIP_TIMBER, 0.7F, {{0.095F, 0.05F, 0.025F}}},
    [FINISH_SPAR] = {SHIP_TIMBER, 0.6F, {{0.17F, 0.09F, 0.038F}}},
    [FINISH_GILT] = {SHIP_TIMBER, 0.9F, {{0.36F, 0.21F, 0.055F}}},
    [FINISH_IRON] = {SHIP_PLAIN, 0.9F, {{0.025F, 0.025F, 0.028F}}},
    [FINISH_SHADOW] = {SHIP_PLAIN, 0, {{0.004F, 0.003F, 0.003F}}},
    [FINISH_GLASS] = {SHIP_GLASS, 3, {{0.03F, 0.05F, 0.06F}}},
    [FINISH_FLAME] = {SHIP_FLAME, 0, {{0, 0, 0}}},
    [FINISH_CANVAS] = {SHIP_SAIL, 0, {{0.76F, 0.67F, 0.56F}}},
    [FINISH_FLAG] = {SHIP_FLAG, 0, {{0.66F, 0.02F, 0.016F}}},
    [FINISH_ROPE] = {SHIP_PLAIN, 0, {{0.04F, 0.03F, 0.022F}}},
    [FINISH_SKIN] = {SHIP_PLAIN, 0.3F, {{0.42F, 0.22F, 0.14F}}},
    [FINISH_COAT] = {SHIP_PLAIN, 0.1F, {{0.03F, 0.06F, 0.11F}}},
    [FINISH_BUFF] = {SHIP_PLAIN, 0.2F, {{0.24F, 0.16F, 0.085F}}},
    [FINISH_LEATHER] = {SHIP_PLAIN, 0.5F, {{0.06F, 0.035F, 0.02F}}},
    [FINISH_STEEL] = {SHIP_PLAIN, 3, {{0.07F, 0.072F, 0.08F}}},
    [FINISH_FEATHER] = {SHIP_PLAIN, 0, {{0.8F, 0.76F, 0.68F}}},
};

void ship_finish(Shape *shape, ShipFinish finish) {
    shape->pen = (ShapeVertex){.material = FINISHES[finish].material,
                               .gloss = FINISHES[finish].gloss,
                               .colour = FINISHES[finish].colour,
                               .openness = 1};
}

static void add_hull_and_spars(Shape *shape) {
    ship_add_hull(shape);
    ship_add_spars(shape);
}

bool ship_build(Shape *shape, int starts[SHIP_PARTS + 1]) {
    static void (*const BUILDERS[SHIP_PARTS])(Shape *) = {
        [SHIP_PART_HULL] = add_hull_and_spars, [SHIP_PART_FITTINGS] = ship_add_fittings,
        [SHIP_PART_CLOTH] = ship_add_cloth,    [SHIP_PART_ROPES] = ship_add_ropes,
        [SHIP_PART_LEGS] = ship_add_legs,      [SHIP_PART_CROSSBOW] = ship_add_crossbow,
        [SHIP_PART_BARREL] = ship_add_barrel,  [SHIP_PART_BOLT] = ship_add_bolt};
    starts[0] = 0;
    for (int part = 0; part < SHIP_PARTS; part++) {
        BUILDERS[part](shape);
        starts[part + 1] = shape->index_count;
        /* Only wood hides the sky: cloth lets it through, and the later parts move. */
        if (part == SHIP_PART_FITTINGS && !ship_find_openness(shape)) return false;
    }
    return true;
}

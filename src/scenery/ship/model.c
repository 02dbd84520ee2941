#include "scenery/ship/build.h"

static const struct {
    float material, gloss;
    vec3s colour;
} MATERIALS[] = {
    [MAT_BOTTOM] = {SHIP_PLANKS, 0.5F, {{0.16F, 0.16F, 0.115F}}},
    [MAT_SIDE] = {SHIP_PLANKS, 0.7F, {{0.115F, 0.06F, 0.031F}}},
    [MAT_OCHRE] = {SHIP_PLANKS, 0.7F, {{0.31F, 0.17F, 0.05F}}},
    [MAT_RED] = {SHIP_PLANKS, 0.6F, {{0.15F, 0.028F, 0.019F}}},
    [MAT_BLUE] = {SHIP_PLANKS, 0.6F, {{0.018F, 0.036F, 0.048F}}},
    [MAT_DECK] = {SHIP_PLANKS, 0.7F, {{0.22F, 0.15F, 0.092F}}},
    [MAT_STAVES] = {SHIP_STAVES, 0.7F, {{0.18F, 0.1F, 0.048F}}},
    [MAT_TAR] = {SHIP_TIMBER, 0.8F, {{0.022F, 0.016F, 0.013F}}},
    [MAT_OAK] = {SHIP_TIMBER, 0.7F, {{0.095F, 0.05F, 0.025F}}},
    [MAT_SPAR] = {SHIP_TIMBER, 0.6F, {{0.17F, 0.09F, 0.038F}}},
    [MAT_GOLD] = {SHIP_TIMBER, 0.9F, {{0.36F, 0.21F, 0.055F}}},
    [MAT_IRON] = {SHIP_PLAIN, 0.9F, {{0.025F, 0.025F, 0.028F}}},
    [MAT_BLACK] = {SHIP_PLAIN, 0, {{0.004F, 0.003F, 0.003F}}},
    [MAT_GLASS] = {SHIP_GLASS, 3, {{0.03F, 0.05F, 0.06F}}},
    [MAT_FLAME] = {SHIP_FLAME, 0, {{0, 0, 0}}},
    [MAT_CANVAS] = {SHIP_SAIL, 0, {{0.76F, 0.67F, 0.56F}}},
    [MAT_FLAG] = {SHIP_FLAG, 0, {{0.66F, 0.02F, 0.016F}}},
    [MAT_ROPE] = {SHIP_PLAIN, 0, {{0.04F, 0.03F, 0.022F}}},
    [MAT_SKIN] = {SHIP_PLAIN, 0.3F, {{0.42F, 0.22F, 0.14F}}},
    [MAT_COAT] = {SHIP_PLAIN, 0.1F, {{0.03F, 0.06F, 0.11F}}},
    [MAT_TUNIC] = {SHIP_PLAIN, 0.2F, {{0.24F, 0.16F, 0.085F}}},
    [MAT_LEATHER] = {SHIP_PLAIN, 0.5F, {{0.06F, 0.035F, 0.02F}}},
    [MAT_STEEL] = {SHIP_PLAIN, 3, {{0.07F, 0.072F, 0.08F}}},
    [MAT_FEATHER] = {SHIP_PLAIN, 0, {{0.8F, 0.76F, 0.68F}}},
};

void ship_material(MeshBuilder *builder, ShipMaterial material) {
    builder->defaults = (MeshVertex){.material = MATERIALS[material].material,
                                     .gloss = MATERIALS[material].gloss,
                                     .colour = MATERIALS[material].colour,
                                     .ao = 1};
}

bool ship_build(MeshBuilder *builder, int starts[SHIP_PARTS + 1]) {
    static void (*const BUILDERS[SHIP_PARTS])(MeshBuilder *) = {
        [SHIP_PART_HULL] = ship_add_hull,     [SHIP_PART_FITTINGS] = ship_add_fittings,
        [SHIP_PART_CLOTH] = ship_add_cloth,   [SHIP_PART_ROPES] = ship_add_ropes,
        [SHIP_PART_LEGS] = ship_add_legs,     [SHIP_PART_CROSSBOW] = ship_add_crossbow,
        [SHIP_PART_BARREL] = ship_add_barrel, [SHIP_PART_BOLT] = ship_add_bolt};
    starts[0] = 0;
    for (int part = 0; part < SHIP_PARTS; part++) {
        BUILDERS[part](builder);
        starts[part + 1] = builder->index_count;
        /* Only wood occludes: cloth is translucent, and the later parts move. */
        if (part == SHIP_PART_FITTINGS && !ship_bake_ao(builder)) return false;
    }
    return true;
}

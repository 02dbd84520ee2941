/* Shared by the files that model the ship. The forecastle, quarterdeck and poop are its raised decks, from
 * bow to stern. */
#pragma once

#include "scenery/ship/model.h"

/* A level is a height amidships. Towards the ends it rises by hull_sheer. */
#define SHIP_MAIN_DECK 1.6F
#define SHIP_FORECASTLE 2.5F
#define SHIP_QUARTERDECK 3.45F
#define SHIP_POOP 4.45F
/* The levels of the timbers between bands of paint. */
static const float SHIP_WATERLINE = 0.15F, SHIP_LOWER_TRIM = 1.35F, SHIP_UPPER_TRIM = 2.15F;
/* How far the solid side stands above a raised deck. */
static const float SHIP_DECK_LIP = 0.25F;
/* Where the raised decks end, as values of `along`. */
static const float SHIP_POOP_END = 0.14F, SHIP_QUARTER_END = 0.33F, SHIP_FORE_START = 0.76F;

typedef enum {
    MAT_BOTTOM,
    MAT_SIDE,
    MAT_OCHRE,
    MAT_RED,
    MAT_BLUE,
    MAT_DECK,
    MAT_STAVES,
    MAT_TAR,
    MAT_OAK,
    MAT_SPAR,
    MAT_GOLD,
    MAT_IRON,
    MAT_BLACK,
    MAT_GLASS,
    MAT_FLAME,
    MAT_CANVAS,
    MAT_FLAG,
    MAT_ROPE,
    MAT_SKIN,
    MAT_COAT,
    MAT_TUNIC,
    MAT_LEATHER,
    MAT_STEEL,
    MAT_FEATHER,
} ShipMaterial;

/* Sets the builder's default vertex. */
void ship_material(MeshBuilder *builder, ShipMaterial material);

/* On the starboard side. `along` runs from 0 at the stern to 1 at the bow. */
vec3s ship_side(float along, float level);

/* The same, with z scaled by `across`. */
vec3s ship_deck(float along, float level, float across);

/* A round timber that follows the side, `out` metres outside it. */
void ship_add_trim(MeshBuilder *builder, float from, float to, float level, float out, float radius);

void ship_add_hull(MeshBuilder *builder);
void ship_add_fittings(MeshBuilder *builder);
void ship_add_spars(MeshBuilder *builder);
void ship_add_cloth(MeshBuilder *builder);
void ship_add_ropes(MeshBuilder *builder);
void ship_add_legs(MeshBuilder *builder);
void ship_add_crossbow(MeshBuilder *builder);
void ship_add_barrel(MeshBuilder *builder);
void ship_add_bolt(MeshBuilder *builder);

/* Covers every vertex so far. False if memory runs out. */
bool ship_bake_ao(MeshBuilder *builder);

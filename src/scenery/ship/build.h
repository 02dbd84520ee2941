/* What the files that build the ship share. */
#pragma once

#include "scenery/ship/model.h"

/* A level is a height amidships. Towards the ends it rises with the sheer. */
#define SHIP_MAIN_DECK 1.6F
#define SHIP_FORECASTLE 2.5F
#define SHIP_QUARTERDECK 3.45F
#define SHIP_POOP 4.45F
/* The timbers along the side, where its paint changes. */
static const float SHIP_BOOT = 0.15F, SHIP_LOWER_WALE = 1.35F, SHIP_UPPER_WALE = 2.15F;
/* The solid side stands this far over a raised deck. An open rail does the rest. */
static const float SHIP_COAMING = 0.25F;
/* How far along the hull the raised decks break off. */
static const float SHIP_POOP_BREAK = 0.14F, SHIP_QUARTER_BREAK = 0.33F, SHIP_FORE_BREAK = 0.76F;

typedef enum {
    FINISH_BOTTOM,
    FINISH_SIDE,
    FINISH_OCHRE,
    FINISH_RED,
    FINISH_BLUE,
    FINISH_DECK,
    FINISH_STAVES,
    FINISH_TAR,
    FINISH_OAK,
    FINISH_SPAR,
    FINISH_GILT,
    FINISH_IRON,
    FINISH_SHADOW,
    FINISH_GLASS,
    FINISH_FLAME,
    FINISH_CANVAS,
    FINISH_FLAG,
    FINISH_ROPE,
    FINISH_SKIN,
    FINISH_COAT,
    FINISH_BUFF,
    FINISH_LEATHER,
    FINISH_STEEL,
    FINISH_FEATHER,
} ShipFinish;

/* Sets the shape's pen. */
void ship_finish(Shape *shape, ShipFinish finish);

/* On the starboard side. `along` runs from 0 at the stern to 1 at the stem. */
vec3s ship_side(float along, float level);

/* The same, `across` of the way out from the middle. */
vec3s ship_deck(float along, float level, float across);

/* A round timber that follows the side, `out` metres outside it. */
void ship_add_run(Shape *shape, float from, float to, float level, float out, float radius);

void ship_add_hull(Shape *shape);
void ship_add_fittings(Shape *shape);
void ship_add_spars(Shape *shape);
void ship_add_cloth(Shape *shape);
void ship_add_ropes(Shape *shape);
void ship_add_legs(Shape *shape);
void ship_add_crossbow(Shape *shape);
void ship_add_barrel(Shape *shape);
void ship_add_bolt(Shape *shape);

/* Sets the openness of every vertex so far, from the triangles round it. False if memory runs out. */
bool ship_find_openness(Shape *shape);

#include "scenery/ship/deck.h"

#include "scenery/ship/build.h"

static float level_at(float along) {
    if (along < SHIP_POOP_END) return SHIP_POOP;
    if (along < SHIP_QUARTER_END) return SHIP_QUARTERDECK;
    return along < SHIP_FORE_START ? SHIP_MAIN_DECK : SHIP_FORECASTLE;
}

double ship_deck_height(double ahead, double to_starboard) {
    float stern = ship_side(0, SHIP_POOP).x, bow = ship_side(1, SHIP_FORECASTLE).x;
    float along = ((float)ahead - stern) / (bow - stern);
    if (along < 0 || along > 1) return -INFINITY;
    vec3s side = ship_side(along, level_at(along));
    return fabs(to_starboard) <= ship_side(along, SHIP_MAIN_DECK).z ? side.y : -INFINITY;
}

/* What the user has done to the world since the last picture: shots and barrels. They wait here for the next,
 * so that each acts on the world that was on screen. No OpenGL. */
#pragma once

#include "output/panes.h"
#include "world/simulation.h"

enum { DEEDS_MOST = 16 };

typedef enum { DEED_FIRE, DEED_DROP_BARREL } DeedKind;

typedef struct {
    DeedKind kind;
    int family;  /* as a Pane's: it is done in every version of that scene */
    Sight sight; /* of a shot */
    double x, z; /* of a barrel */
} Deed;

/* All zero is none. */
typedef struct {
    Deed list[DEEDS_MOST];
    int count;
    bool starts_afresh[PANES_MOST]; /* the pane has another scene now, so its barrels and hits must go */
} Deeds;

/* Any beyond DEEDS_MOST in one frame are dropped. */
void deeds_add(Deeds *deeds, Deed deed);

/* Has the panes from this one on start afresh. */
void deeds_forget(Deeds *deeds, int first_pane);

/* Does those that are for this pane. */
void deeds_do(const Deeds *deeds, const Panes *panes, int index, Simulation *simulation);

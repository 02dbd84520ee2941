/* What the user has done to the world since the last picture: shots and barrels. They wait here for the next,
 * so that each acts on the world that was on screen. No OpenGL. */
#pragma once

#include "capture/panes.h"
#include "scenery/simulation/simulation.h"

enum { MOST_PENDING_ACTIONS = 16 };

typedef enum { ACTION_FIRE, ACTION_DROP_BARREL } ActionKind;

typedef struct {
    ActionKind kind;
    int family;  /* as a Pane's: it is done in every version of that scene */
    Sight sight; /* of a shot */
    double x, z; /* of a barrel */
} Action;

/* All zero is none. */
typedef struct {
    Action list[MOST_PENDING_ACTIONS];
    int count;
    bool starts_afresh[PANES_MOST]; /* the pane has another scene now, so its barrels and hits must go */
} PendingActions;

/* Any beyond MOST_PENDING_ACTIONS in one frame are dropped. */
void pending_actions_add(PendingActions *pending_actions, Action action);

/* Has the panes from this one on start afresh. */
void pending_actions_forget(PendingActions *pending_actions, int first_pane);

/* Does those that are for this pane. */
void pending_actions_do(const PendingActions *pending_actions, const Panes *panes, int index,
                        Simulation *simulation);

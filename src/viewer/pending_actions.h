/* Shots and barrels, queued until the next frame so that each acts on the world that was on screen. */
#pragma once

#include "capture/panes.h"
#include "scenery/simulation/simulation.h"

enum { MOST_PENDING_ACTIONS = 16 };

typedef enum { ACTION_FIRE, ACTION_DROP_BARREL } ActionKind;

typedef struct {
    ActionKind kind;
    int family;  /* as in Pane */
    Sight sight; /* of a shot */
    double x, z; /* of a barrel */
} Action;

typedef struct {
    Action list[MOST_PENDING_ACTIONS];
    int count;
    bool starts_afresh[PANES_MOST]; /* the pane has a new scene, so its barrels and hits must go */
} PendingActions;

/* Any beyond MOST_PENDING_ACTIONS in one frame are dropped. */
void pending_actions_add(PendingActions *pending_actions, Action action);

/* Empties the queue, and resets the simulations from this pane on. */
void pending_actions_forget(PendingActions *pending_actions, int first_pane);

/* Runs those that are for this pane. */
void pending_actions_do(const PendingActions *pending_actions, const Panes *panes, int index,
                        Simulation *simulation);

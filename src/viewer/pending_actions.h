/* Shots and barrels, queued until the next frame so that each acts on the world that was on screen. */
#pragma once

#include "capture/panes.h"
#include "scenery/simulation/simulation.h"

enum { MAX_PENDING_ACTIONS = 16 };

typedef enum { ACTION_FIRE, ACTION_DROP_BARREL } ActionKind;

typedef struct {
    ActionKind kind;
    int group;   /* as in Pane */
    Ray ray;     /* of a shot */
    double x, z; /* of a barrel */
} Action;

typedef struct {
    Action list[MAX_PENDING_ACTIONS];
    int count;
    bool needs_reset[MAX_PANES]; /* the pane has a new scene, so its barrels and hits must go */
} PendingActions;

/* Any beyond MAX_PENDING_ACTIONS in one frame are dropped. */
void pending_actions_add(PendingActions *pending, Action action);

/* Empties the queue, and resets the simulations from this pane on. */
void pending_actions_reset(PendingActions *pending, int first_pane);

void pending_actions_run(const PendingActions *pending, const Panes *panes, int index,
                         Simulation *simulation);

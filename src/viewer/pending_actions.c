#include "viewer/pending_actions.h"

void pending_actions_add(PendingActions *pending_actions, Action action) {
    if (pending_actions->count < MOST_PENDING_ACTIONS)
        pending_actions->list[pending_actions->count++] = action;
}

void pending_actions_forget(PendingActions *pending_actions, int first_pane) {
    pending_actions->count = 0;
    for (int i = first_pane; i < PANES_MOST; i++) pending_actions->starts_afresh[i] = true;
}

void pending_actions_do(const PendingActions *pending_actions, const Panes *panes, int index,
                        Simulation *simulation) {
    const Pane *pane = &panes->panes[index];
    if (pending_actions->starts_afresh[index]) {
        simulation_clear(simulation);
        simulation_seek(simulation, &pane->scene, pane->frame.sea);
    }
    for (const Action *action = pending_actions->list;
         action < pending_actions->list + pending_actions->count; action++) {
        if (action->family != pane->family) continue;
        if (action->kind == ACTION_FIRE)
            simulation_fire(simulation, &action->sight);
        else
            simulation_drop_barrel(simulation, action->x, action->z);
    }
}

#include "viewer/pending_actions.h"

void pending_actions_add(PendingActions *pending, Action action) {
    if (pending->count < MAX_PENDING_ACTIONS) pending->list[pending->count++] = action;
}

void pending_actions_reset(PendingActions *pending, int first_pane) {
    pending->count = 0;
    for (int i = first_pane; i < MAX_PANES; i++) pending->needs_reset[i] = true;
}

void pending_actions_run(const PendingActions *pending, const Panes *panes, int index,
                         Simulation *simulation) {
    const Pane *pane = &panes->panes[index];
    if (pending->needs_reset[index]) {
        simulation_clear(simulation);
        simulation_seek(simulation, &pane->scene, pane->frame.sea);
    }
    for (const Action *action = pending->list; action < pending->list + pending->count; action++) {
        if (action->group != pane->group) continue;
        if (action->kind == ACTION_FIRE)
            simulation_fire(simulation, &action->ray);
        else
            simulation_drop_barrel(simulation, action->x, action->z);
    }
}

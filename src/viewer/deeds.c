#include "viewer/deeds.h"

void deeds_add(Deeds *deeds, Deed deed) {
    if (deeds->count < DEEDS_MOST) deeds->list[deeds->count++] = deed;
}

void deeds_forget(Deeds *deeds, int first_pane) {
    deeds->count = 0;
    for (int i = first_pane; i < PANES_MOST; i++) deeds->starts_afresh[i] = true;
}

void deeds_do(const Deeds *deeds, const Panes *panes, int index, Simulation *simulation) {
    const Pane *pane = &panes->panes[index];
    if (deeds->starts_afresh[index]) {
        simulation_clear(simulation);
        simulation_seek(simulation, &pane->scene, pane->frame.sea);
    }
    for (const Deed *deed = deeds->list; deed < deeds->list + deeds->count; deed++) {
        if (deed->family != pane->family) continue;
        if (deed->kind == DEED_FIRE)
            simulation_fire(simulation, &deed->sight);
        else
            simulation_drop_barrel(simulation, deed->x, deed->z);
    }
}

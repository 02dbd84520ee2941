#include "scene/shores.h"

#include <stdlib.h>

enum { SLOTS = 8, BLENDS = 4 };

typedef struct {
    SwellShore shore; /* what seas point at; its cells are those of `made` */
    SwellShore *made;
    SwellBed bed;
    double depth;
    SwellTrain trains[SWELL_TRAINS];
    unsigned last_use;
} Slot;

static Slot slots[SLOTS];

unsigned shores_new_id(void) {
    static unsigned last;
    return ++last;
}

static bool same_bed(const SwellBed *a, const SwellBed *b) {
    if (a->shape != b->shape) return false;
    if (a->shape != SWELL_BED_MAP) return a->radius == b->radius && a->depth == b->depth;
    const SwellMap *m = &a->map, *n = &b->map;
    return m->id == n->id && m->cell_x == n->cell_x && m->cell_z == n->cell_z && m->x == n->x &&
           m->z == n->z && m->offset == n->offset && m->scale == n->scale;
}

static bool same_trains(const SwellTrain *a, const SwellTrain *b) {
    for (int i = 0; i < SWELL_TRAINS; i++)
        if (a[i].direction != b[i].direction || a[i].wavenumber != b[i].wavenumber ||
            a[i].share != b[i].share)
            return false;
    return true;
}

bool shores_match(const SwellSea *a, const SwellSea *b) {
    return same_bed(&a->bed, &b->bed) && a->depth == b->depth && same_trains(a->trains, b->trains);
}

static Slot *slot_of(const SwellSea *sea) {
    for (Slot *slot = slots; slot < slots + SLOTS; slot++)
        if (slot->made && same_bed(&slot->bed, &sea->bed) && slot->depth == sea->depth &&
            same_trains(slot->trains, sea->trains))
            return slot;
    return NULL;
}

bool shores_find(SwellSea *sea) {
    if (sea->bed.shape <= SWELL_BED_FLAT) return true;
    Slot *slot = slot_of(sea);
    if (!slot) return false;
    slot->last_use = shores_new_id();
    sea->shore = &slot->shore;
    return true;
}

void shores_add(const SwellSea *sea, SwellShore *made) {
    Slot *oldest = slots;
    for (Slot *slot = slots; slot < slots + SLOTS; slot++)
        if (slot->last_use < oldest->last_use) oldest = slot;
    swell_shore_destroy(oldest->made);
    *oldest = (Slot){*made, made, sea->bed, sea->depth, .last_use = shores_new_id()};
    oldest->shore.id = oldest->last_use;
    for (int i = 0; i < SWELL_TRAINS; i++) oldest->trains[i] = sea->trains[i];
}

bool shores_attach(SwellSea *sea) {
    if (shores_find(sea)) return true;
    sea->shore = NULL;
    SwellShore *made = swell_shore_create(sea);
    if (made) shores_add(sea, made);
    return shores_find(sea);
}

void shores_borrow(SwellSea *sea) {
    Slot *slot = slot_of(sea);
    unsigned last_use = slot ? slot->last_use : 1;
    if (shores_attach(sea) && (slot = slot_of(sea))) slot->last_use = last_use;
}

const SwellShore *shores_blend(const SwellShore *from, const SwellShore *to, double mix) {
    static struct Blend {
        SwellShore shore;
        unsigned from, to, last_use;
        double mix;
    } blends[BLENDS];
    if (!from || !to) return NULL;
    if (from == to || from->columns != to->columns || from->rows != to->rows) return mix < 0.5 ? from : to;
    struct Blend *oldest = blends;
    for (struct Blend *blend = blends; blend < blends + BLENDS; blend++) {
        if (blend->last_use < oldest->last_use) oldest = blend;
        if (blend->from != from->id || blend->to != to->id || blend->mix != mix) continue;
        blend->last_use = shores_new_id();
        return &blend->shore;
    }
    float *cells =
        realloc(oldest->shore.cells, sizeof(float[SHORE_CELL_FLOATS]) * from->columns * from->rows);
    if (!cells) return NULL;
    unsigned id = shores_new_id();
    *oldest = (struct Blend){{from->columns, from->rows, cells, id}, from->id, to->id, id, mix};
    swell_shore_blend(&oldest->shore, from, to, mix);
    return &oldest->shore;
}

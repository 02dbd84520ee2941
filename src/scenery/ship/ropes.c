/* The ropes that hold the masts, yards and sails. */
#include "scenery/ship/rig.h"

static const float THIN = 0.016F, RUNNING = 0.019F, STANDING = 0.028F, STAY = 0.045F; /* radii of rope */

typedef struct {
    vec3s from, to;
    float radius, sag; /* the sag is a share of the length */
} Rope;

static void rope_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const Rope *rope = context;
    vec3s run = glms_vec3_sub(rope->to, rope->from);
    float sag = 4 * rope->sag * glms_vec3_norm(run);
    vertex->position = glms_vec3_muladds(run, u, rope->from);
    vertex->position.y -= sag * u * (1 - u);
    run.y -= sag * (1 - 2 * u);
    vertex->normal = glms_vec3_normalize(run);
    vertex->motion = (vec2s){{2 * v - 1, rope->radius}};
}

static void add_rope(Shape *shape, vec3s from, vec3s to, float radius, float sag) {
    shape_sheet(shape, sag > 0 ? 6 : 1, 1, rope_surface, &(Rope){from, to, radius, sag});
}

/* Shrouds that fan out from a head to a row of feet, with ratlines across them to climb. */
static void add_shrouds(Shape *shape, vec3s head, vec3s first, vec3s last, int count, float radius) {
    const float rung = 0.42F, lowest = 0.08F, highest = 0.88F;
    for (int i = 0; i < count; i++)
        add_rope(shape, glms_vec3_lerp(first, last, (float)i / (float)(count - 1)), head, radius, 0);
    int rungs = (int)((head.y - first.y) * (highest - lowest) / rung);
    for (int i = 0; i <= rungs; i++) {
        float share = glm_lerp(lowest, highest, (float)i / (float)rungs);
        add_rope(shape, glms_vec3_lerp(first, head, share), glms_vec3_lerp(last, head, share), THIN, 0);
    }
}

static void add_standing_rigging(Shape *shape, const Mast *mast) {
    vec3s top = rig_on_mast(mast, mast->top + 0.3F),
          hounds = rig_on_mast(mast, glm_lerp(mast->top, mast->truck, 0.7F));
    add_shrouds(shape, top, rig_on_channel(mast, 0), rig_on_channel(mast, SHROUDS - 1), SHROUDS, STANDING);
    float rim = 3.4F * mast->radius;
    add_shrouds(shape, hounds, glms_vec3_add(top, vector(0, 0, rim)),
                glms_vec3_add(top, vector(-0.7F * rim, 0, 0.7F * rim)), 3, RUNNING);
    add_rope(shape, hounds, ship_side(mast->along - 0.14F, mast->rail), RUNNING, 0.01F);
    for (int i = 0; i < SHROUDS; i++)
        add_rope(shape, rig_on_channel(mast, (float)i),
                 ship_side(mast->along - 0.023F * (float)i, mast->rail - 1.1F), STANDING, 0);
}

/* Lifts hold each yard up, braces swing it, and sheets hold the lowest sail down. */
static void add_running_rigging(Shape *shape, const Mast *mast, float side) {
    vec3s belay = ship_deck(fmaxf(mast->along - 0.3F, 0), fmaxf(mast->rail, 5.3F - 6 * mast->along), side);
    for (int i = 0; i < mast->yard_count; i++) {
        Yard yard = mast->yards[i];
        vec3s arm = rig_on_yard(mast, yard, side);
        add_rope(shape, arm, rig_on_mast(mast, yard.height + 0.45F * yard.half_width), RUNNING, 0);
        add_rope(shape, arm,
                 mast == &rig_masts[FORE] ? rig_on_mast(&rig_masts[MAIN], yard.height - 3) : belay, THIN,
                 0.035F);
    }
    vec3s clew = rig_square_sail(mast, 0).foot[side > 0];
    if (mast == &rig_masts[MIZZEN])
        add_rope(shape, clew, rig_on_mast(mast, mast->top), RUNNING, 0);
    else
        add_rope(shape, clew, ship_deck(mast->along - 0.12F, mast->rail, side), RUNNING, 0.02F);
}

void ship_add_ropes(Shape *shape) {
    const Mast *fore = &rig_masts[FORE], *main_mast = &rig_masts[MAIN], *mizzen = &rig_masts[MIZZEN];
    int first_vertex = shape->vertex_count, first_index = shape->index_count;
    ship_finish(shape, FINISH_ROPE);
    for (int i = 0; i < MASTS; i++) add_standing_rigging(shape, &rig_masts[i]);
    add_rope(shape, rig_on_bowsprit(0.8F), ship_side(0.9F, 2.2F), RUNNING, 0);
    shape_mirror(shape, first_vertex, first_index);
    for (int i = 0; i < 2 * MASTS; i++) add_running_rigging(shape, &rig_masts[i / 2], i % 2 ? 1 : -1);

    add_rope(shape, rig_on_mast(fore, fore->top), rig_on_bowsprit(0.5F), STAY, 0.01F);
    add_rope(shape, rig_on_mast(fore, JIB_STAY), rig_on_bowsprit(0.93F), STANDING, 0);
    add_rope(shape, rig_on_mast(fore, 19.6F), rig_on_bowsprit(1), RUNNING, 0.015F);
    add_rope(shape, rig_on_mast(main_mast, main_mast->top), rig_on_mast(fore, 9), STAY, 0.015F);
    add_rope(shape, rig_on_mast(main_mast, 19.6F), rig_on_mast(fore, fore->top + 1), STANDING, 0.02F);
    add_rope(shape, rig_on_mast(main_mast, 23.2F), rig_on_mast(fore, 19), RUNNING, 0.03F);
    add_rope(shape, rig_on_mast(mizzen, mizzen->top), rig_on_mast(main_mast, 5), STANDING, 0.015F);
    add_rope(shape, rig_on_mast(mizzen, 18.3F), rig_on_mast(main_mast, main_mast->top + 1), RUNNING, 0.02F);
    add_rope(shape, rig_on_bowsprit(0.8F), ship_side(1, 0), STANDING, 0);
    add_rope(shape, PEAK, rig_on_mast(mizzen, 16), RUNNING, 0);
    add_rope(shape, BOOM_END, ship_deck(0, SHIP_POOP, -0.8F), RUNNING, 0);
    add_rope(shape, rig_jib().foot[1], ship_deck(0.86F, 3, -1), RUNNING, 0.02F);
}

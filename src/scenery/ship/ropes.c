/* The ship's ropes. */
#include "scenery/ship/rig.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

static const float THIN = 0.016F, MEDIUM = 0.019F, THICK = 0.028F, THICKEST = 0.045F; /* radii of rope */

typedef struct {
    vec3s from, to;
    float radius, sag; /* the sag is a fraction of the length */
} Rope;

static void rope_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const Rope *rope = context;
    vec3s span = glms_vec3_sub(rope->to, rope->from);
    float sag = 4 * rope->sag * glms_vec3_norm(span);
    vertex->position = glms_vec3_muladds(span, u, rope->from);
    vertex->position.y -= sag * u * (1 - u);
    span.y -= sag * (1 - 2 * u);
    vertex->normal = glms_vec3_normalize(span);
    vertex->motion = (vec2s){{2 * v - 1, rope->radius}};
}

static void add_rope(MeshBuilder *builder, vec3s from, vec3s to, float radius, float sag) {
    builder_surface(builder, sag > 0 ? 6 : 1, 1, rope_surface, &(Rope){from, to, radius, sag});
}

/* Ropes that fan out from `head`, with rungs across them. */
static void add_shrouds(MeshBuilder *builder, vec3s head, vec3s first, vec3s last, int count, float radius) {
    const float rung = 0.42F, lowest = 0.08F, highest = 0.88F;
    for (int i = 0; i < count; i++)
        add_rope(builder, glms_vec3_lerp(first, last, (float)i / (float)(count - 1)), head, radius, 0);
    int rungs = (int)((head.y - first.y) * (highest - lowest) / rung);
    for (int i = 0; i <= rungs; i++) {
        float t = glm_lerp(lowest, highest, (float)i / (float)rungs);
        add_rope(builder, glms_vec3_lerp(first, head, t), glms_vec3_lerp(last, head, t), THIN, 0);
    }
}

static void add_mast_ropes(MeshBuilder *builder, const Mast *mast) {
    vec3s platform = rig_on_mast(mast, mast->platform + 0.3F),
          upper = rig_on_mast(mast, glm_lerp(mast->platform, mast->tip, 0.7F));
    add_shrouds(builder, platform, rig_shroud_foot(mast, 0), rig_shroud_foot(mast, SHROUDS - 1), SHROUDS,
                THICK);
    float rim = 3.4F * mast->radius;
    add_shrouds(builder, upper, glms_vec3_add(platform, vector(0, 0, rim)),
                glms_vec3_add(platform, vector(-0.7F * rim, 0, 0.7F * rim)), 3, MEDIUM);
    add_rope(builder, upper, ship_side(mast->along - 0.14F, mast->rail), MEDIUM, 0.01F);
    for (int i = 0; i < SHROUDS; i++)
        add_rope(builder, rig_shroud_foot(mast, (float)i),
                 ship_side(mast->along - 0.023F * (float)i, mast->rail - 1.1F), THICK, 0);
}

/* The ropes that hold up and turn each yard, and hold down the lowest sail. */
static void add_sail_ropes(MeshBuilder *builder, const Mast *mast, float side) {
    vec3s anchor = ship_deck(fmaxf(mast->along - 0.3F, 0), fmaxf(mast->rail, 5.3F - 6 * mast->along), side);
    for (int i = 0; i < mast->yard_count; i++) {
        Yard yard = mast->yards[i];
        vec3s arm = rig_on_yard(mast, yard, side);
        add_rope(builder, arm, rig_on_mast(mast, yard.height + 0.45F * yard.half_width), MEDIUM, 0);
        add_rope(builder, arm,
                 mast == &rig_masts[FORE] ? rig_on_mast(&rig_masts[MAIN], yard.height - 3) : anchor, THIN,
                 0.035F);
    }
    vec3s corner = rig_square_sail(mast, 0).foot[side > 0];
    if (mast == &rig_masts[MIZZEN])
        add_rope(builder, corner, rig_on_mast(mast, mast->platform), MEDIUM, 0);
    else
        add_rope(builder, corner, ship_deck(mast->along - 0.12F, mast->rail, side), MEDIUM, 0.02F);
}

void ship_add_ropes(MeshBuilder *builder) {
    const Mast *fore = &rig_masts[FORE], *main_mast = &rig_masts[MAIN], *mizzen = &rig_masts[MIZZEN];
    int first_vertex = builder->vertex_count, first_index = builder->index_count;
    ship_material(builder, MAT_ROPE);
    for (int i = 0; i < MASTS; i++) add_mast_ropes(builder, &rig_masts[i]);
    add_rope(builder, rig_on_bowsprit(0.8F), ship_side(0.9F, 2.2F), MEDIUM, 0);
    builder_mirror(builder, first_vertex, first_index);
    for (int i = 0; i < 2 * MASTS; i++) add_sail_ropes(builder, &rig_masts[i / 2], i % 2 ? 1 : -1);

    add_rope(builder, rig_on_mast(fore, fore->platform), rig_on_bowsprit(0.5F), THICKEST, 0.01F);
    add_rope(builder, rig_on_mast(fore, JIB_HEIGHT), rig_on_bowsprit(0.93F), THICK, 0);
    add_rope(builder, rig_on_mast(fore, 19.6F), rig_on_bowsprit(1), MEDIUM, 0.015F);
    add_rope(builder, rig_on_mast(main_mast, main_mast->platform), rig_on_mast(fore, 9), THICKEST, 0.015F);
    add_rope(builder, rig_on_mast(main_mast, 19.6F), rig_on_mast(fore, fore->platform + 1), THICK, 0.02F);
    add_rope(builder, rig_on_mast(main_mast, 23.2F), rig_on_mast(fore, 19), MEDIUM, 0.03F);
    add_rope(builder, rig_on_mast(mizzen, mizzen->platform), rig_on_mast(main_mast, 5), THICK, 0.015F);
    add_rope(builder, rig_on_mast(mizzen, 18.3F), rig_on_mast(main_mast, main_mast->platform + 1), MEDIUM,
             0.02F);
    add_rope(builder, rig_on_bowsprit(0.8F), ship_side(1, 0), THICK, 0);
    add_rope(builder, GAFF_END, rig_on_mast(mizzen, 16), MEDIUM, 0);
    add_rope(builder, BOOM_END, ship_deck(0, SHIP_POOP, -0.8F), MEDIUM, 0);
    add_rope(builder, rig_jib().foot[1], ship_deck(0.86F, 3, -1), MEDIUM, 0.02F);
}

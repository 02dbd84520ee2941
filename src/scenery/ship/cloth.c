/* The sails and the flag. */
#include "scenery/ship/rig.h"

static void sail_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const float flutter = 0.1F, leech_belly = 0.45F, foot_belly = 0.7F, hollow = 0.07F;
    const Sail *sail = context;
    float across = 4 * u * (1 - u), upright = sinf(GLM_PIf * powf(1 - v, 1.15F) * 0.9999F);
    /* The free edges curve in, as they are pulled from the corners. */
    float drawn_in = glm_lerp(u, 0.5F, hollow * upright), free_foot = sail->roach > 0 ? across * (1 - v) : 0;
    vec3s flat = glms_vec3_lerp(glms_vec3_lerp(sail->foot[0], sail->foot[1], drawn_in),
                                glms_vec3_lerp(sail->head[0], sail->head[1], drawn_in), v);
    float depth = upright * glm_lerp(leech_belly, 1, across) + foot_belly * free_foot * (1 - v);
    vertex->position = glms_vec3_muladds(sail->belly, depth, flat);
    vertex->position.y += sail->roach * free_foot * (1 - v);
    vertex->motion = (vec2s){{flutter * (upright * (1.3F - across) + free_foot),
                              glms_vec3_distance(sail->foot[0], sail->foot[1])}};
    vertex->gloss = glms_vec3_distance(sail->foot[0], sail->head[0]);
    /* The cup of the sail, its foot and the cloth under the yard see less sky. */
    vertex->openness = 1 - 0.25F * across * upright - 0.25F * (1 - v) * (1 - v) - 0.4F * powf(v, 12);
}

static void flag_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const float length = 4.6F, hoist = 2, taper = 0.35F, fork = 0.25F, whip = 0.7F;
    const vec3s *truck = context;
    float fly = length * u * (1 - fork * (1 - fabsf(2 * v - 1))), free = fly / length;
    vertex->position = glms_vec3_add(*truck, vector(fly, 0, 0));
    vertex->position.y += hoist * ((v - 0.5F) * (1 - taper * free) - 0.6F - 0.15F * free * free);
    vertex->uv.x = free;
    vertex->motion = (vec2s){{whip * free * (0.4F + 0.6F * free), length}};
    vertex->gloss = hoist;
}

Sail rig_square_sail(const Mast *mast, int index) {
    Yard head = mast->yards[index], foot = index > 0 ? mast->yards[index - 1] : mast->foot;
    float drop = head.height - foot.height;
    foot.height += 0.2F;
    return (Sail){{rig_on_yard(mast, foot, -1), rig_on_yard(mast, foot, 1)},
                  {rig_on_yard(mast, head, -1), rig_on_yard(mast, head, 1)},
                  rig_downwind(0.25F * drop),
                  0.17F * drop};
}

Sail rig_jib(void) {
    vec3s tack = rig_on_bowsprit(0.93F),
          head = glms_vec3_lerp(tack, rig_on_mast(&rig_masts[FORE], JIB_STAY), 0.8F);
    return (Sail){{tack, {{12.6F, 7.2F, -1.6F}}}, {head, head}, {{0.1F, 0, -0.7F}}, 0.3F};
}

void ship_add_cloth(Shape *shape) {
    enum { CELLS = 14 };
    const Mast *mizzen = &rig_masts[MIZZEN];
    ship_finish(shape, FINISH_CANVAS);
    for (const Mast *mast = rig_masts; mast < rig_masts + MASTS; mast++)
        for (int i = 0; i < mast->yard_count; i++) {
            Sail sail = rig_square_sail(mast, i);
            shape_sheet(shape, CELLS, CELLS, sail_surface, &sail);
        }
    const Sail fore_and_aft[] = {rig_jib(),
                                 {{rig_on_mast(mizzen, GOOSENECK), BOOM_END},
                                  {rig_on_mast(mizzen, THROAT), PEAK},
                                  {{0.1F, 0, -0.6F}},
                                  0}};
    for (int i = 0; i < 2; i++) shape_sheet(shape, CELLS, CELLS, sail_surface, &fore_and_aft[i]);

    vec3s truck = rig_on_mast(&rig_masts[MAIN], rig_masts[MAIN].truck);
    ship_finish(shape, FINISH_FLAG);
    shape_sheet(shape, 2 * CELLS, 6, flag_surface, &truck);
}

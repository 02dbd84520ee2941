/* The sails and the flag. */
#include "scenery/ship/rig.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

static void sail_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const float flutter = 0.1F, edge_bulge = 0.45F, foot_bulge = 0.7F, hollow = 0.07F;
    const Sail *sail = context;
    float across = 4 * u * (1 - u), upright = sinf(GLM_PIf * powf(1 - v, 1.15F) * 0.9999F);
    /* The free edges curve in, as they are pulled from the corners. */
    float inset_u = glm_lerp(u, 0.5F, hollow * upright),
          free_foot = sail->foot_arch > 0 ? across * (1 - v) : 0;
    vec3s flat = glms_vec3_lerp(glms_vec3_lerp(sail->foot[0], sail->foot[1], inset_u),
                                glms_vec3_lerp(sail->head[0], sail->head[1], inset_u), v);
    float depth = upright * glm_lerp(edge_bulge, 1, across) + foot_bulge * free_foot * (1 - v);
    vertex->position = glms_vec3_muladds(sail->bulge, depth, flat);
    vertex->position.y += sail->foot_arch * free_foot * (1 - v);
    vertex->motion = (vec2s){{flutter * (upright * (1.3F - across) + free_foot),
                              glms_vec3_distance(sail->foot[0], sail->foot[1])}};
    vertex->gloss = glms_vec3_distance(sail->foot[0], sail->head[0]);
    /* The hollow of the sail, its foot and the cloth under the yard are occluded. */
    vertex->ao = 1 - 0.25F * across * upright - 0.25F * (1 - v) * (1 - v) - 0.4F * powf(v, 12);
}

static void flag_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const float length = 4.6F, height = 2, taper = 0.35F, fork = 0.25F, flutter = 0.7F;
    const vec3s *tip = context;
    float x = length * u * (1 - fork * (1 - fabsf(2 * v - 1))), free = x / length;
    vertex->position = glms_vec3_add(*tip, vector(x, 0, 0));
    vertex->position.y += height * ((v - 0.5F) * (1 - taper * free) - 0.6F - 0.15F * free * free);
    vertex->uv.x = free;
    vertex->motion = (vec2s){{flutter * free * (0.4F + 0.6F * free), length}};
    vertex->gloss = height;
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
    vec3s corner = rig_on_bowsprit(0.93F),
          head = glms_vec3_lerp(corner, rig_on_mast(&rig_masts[FORE], JIB_HEIGHT), 0.8F);
    return (Sail){{corner, {{12.6F, 7.2F, -1.6F}}}, {head, head}, {{0.1F, 0, -0.7F}}, 0.3F};
}

void ship_add_cloth(MeshBuilder *builder) {
    enum { CELLS = 14 };
    const Mast *mizzen = &rig_masts[MIZZEN];
    ship_material(builder, MAT_CANVAS);
    for (const Mast *mast = rig_masts; mast < rig_masts + MASTS; mast++)
        for (int i = 0; i < mast->yard_count; i++) {
            Sail sail = rig_square_sail(mast, i);
            builder_surface(builder, CELLS, CELLS, sail_surface, &sail);
        }
    const Sail fore_and_aft[] = {rig_jib(),
                                 {{rig_on_mast(mizzen, BOOM_HEIGHT), BOOM_END},
                                  {rig_on_mast(mizzen, GAFF_HEIGHT), GAFF_END},
                                  {{0.1F, 0, -0.6F}},
                                  0}};
    for (int i = 0; i < 2; i++) builder_surface(builder, CELLS, CELLS, sail_surface, &fore_and_aft[i]);

    vec3s tip = rig_on_mast(&rig_masts[MAIN], rig_masts[MAIN].tip);
    ship_material(builder, MAT_FLAG);
    builder_surface(builder, 2 * CELLS, 6, flag_surface, &tip);
}

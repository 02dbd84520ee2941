/* The masts and yards. */
#include "scenery/ship/rig.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

const Mast rig_masts[MASTS] = {
    [FORE] = {.along = 0.79F,
              .deck = SHIP_FORECASTLE,
              .rail = 2.75F,
              .platform = 12.4F,
              .tip = 20,
              .radius = 0.26F,
              .foot = {6.2F, 4.5F},
              .yard_count = 2,
              .yards = {{11.4F, 4.9F}, {17.4F, 3.3F}}},
    [MAIN] = {.along = 0.51F,
              .deck = SHIP_MAIN_DECK,
              .rail = 2.45F,
              .platform = 13.2F,
              .tip = 25.6F,
              .radius = 0.32F,
              .foot = {5.6F, 5.4F},
              .yard_count = 3,
              .yards = {{12.1F, 5.9F}, {18.6F, 4.2F}, {22.4F, 2.7F}}},
    [MIZZEN] = {.along = 0.19F,
                .deck = SHIP_QUARTERDECK,
                .rail = 3.5F,
                .platform = 13.4F,
                .tip = 19,
                .radius = 0.21F,
                .foot = {13.9F, 3.1F},
                .yard_count = 1,
                .yards = {{17.4F, 2.2F}}},
};

/* Radians about the mast, and a slope aft. */
static const float YARD_ANGLE = 0.5F, MAST_LEAN = 0.035F;
static const vec3s BOWSPRIT[2] = {{{11.4F, 3.7F, 0}}, {{20, 7.4F, 0}}};

vec3s rig_on_mast(const Mast *mast, float height) {
    vec3s foot = ship_deck(mast->along, mast->deck, 0);
    return vector(foot.x - MAST_LEAN * (height - foot.y), height, 0);
}

vec3s rig_on_bowsprit(float t) {
    return glms_vec3_lerp(BOWSPRIT[0], BOWSPRIT[1], t);
}

vec3s rig_downwind(float metres) {
    return vector(metres * cosf(YARD_ANGLE), 0, -metres * sinf(YARD_ANGLE));
}

vec3s rig_on_yard(const Mast *mast, Yard yard, float side) {
    vec3s middle = glms_vec3_add(rig_on_mast(mast, yard.height), rig_downwind(mast->radius + 0.1F));
    return glms_vec3_muladds(vector(sinf(YARD_ANGLE), 0, cosf(YARD_ANGLE)), side * yard.half_width, middle);
}

vec3s rig_shroud_foot(const Mast *mast, float shroud) {
    return glms_vec3_add(ship_side(mast->along - 0.022F * shroud, mast->rail), vector(0, 0, 0.38F));
}

static void add_spar(MeshBuilder *builder, vec3s from, vec3s to, float from_radius, float to_radius) {
    builder_cylinder(builder, 7, (TubeRing){from, from_radius}, (TubeRing){to, to_radius});
}

static void add_mast(MeshBuilder *builder, const Mast *mast) {
    float radius = mast->radius, head = mast->platform + 1.4F;
    TubeRing rings[] = {{rig_on_mast(mast, mast->deck), radius},
                        {rig_on_mast(mast, mast->deck + 2.5F), radius},
                        {rig_on_mast(mast, mast->platform - 2), 0.8F * radius},
                        {rig_on_mast(mast, head), 0.75F * radius},
                        {rig_on_mast(mast, head), 0.55F * radius},
                        {rig_on_mast(mast, mast->tip), 0.2F * radius}};
    ship_material(builder, MAT_SPAR);
    builder_tube(builder, 8, rings, 6);
    ship_material(builder, MAT_GOLD);
    builder_ellipsoid(builder, 6, rig_on_mast(mast, mast->tip), glms_vec3_broadcast(0.13F));

    ship_material(builder, MAT_TAR);
    for (int i = 1; i <= 5; i++) {
        float height = glm_lerp(mast->deck, head, (float)i / 5), hoop = radius * (1.16F - 0.05F * (float)i);
        add_spar(builder, rig_on_mast(mast, height - 0.2F), rig_on_mast(mast, height), hoop, hoop);
    }
    add_spar(builder, rig_on_mast(mast, mast->platform - 0.6F), rig_on_mast(mast, mast->platform), radius,
             2 * radius);
    ship_material(builder, MAT_OAK);
    builder_cylinder(builder, 10, (TubeRing){rig_on_mast(mast, mast->platform), 3.3F * radius},
                     (TubeRing){rig_on_mast(mast, mast->platform + 0.3F), 3.7F * radius});

    ship_material(builder, MAT_TAR);
    for (int i = 0; i < mast->yard_count; i++) {
        Yard yard = mast->yards[i];
        for (int side = -1; side <= 1; side += 2)
            add_spar(builder, rig_on_yard(mast, yard, 0), rig_on_yard(mast, yard, 1.08F * (float)side),
                     0.05F + 0.022F * yard.half_width, 0.06F);
    }
}

static void add_shroud_ledge(MeshBuilder *builder, const Mast *mast) {
    ship_material(builder, MAT_TAR);
    for (int i = 0; i < 2; i++)
        ship_add_trim(builder, mast->along - 0.1F, mast->along + 0.01F, mast->rail, 0.12F + 0.2F * (float)i,
                      0.11F);
    for (int i = 0; i < SHROUDS; i++) {
        vec3s foot = rig_shroud_foot(mast, (float)i),
              pulley = glms_vec3_lerp(foot, rig_on_mast(mast, mast->platform), 0.05F);
        builder_ellipsoid(builder, 5, pulley, vector(0.13F, 0.15F, 0.08F));
    }
}

void ship_add_spars(MeshBuilder *builder) {
    int first_vertex = builder->vertex_count, first_index = builder->index_count;
    for (int i = 0; i < MASTS; i++) add_shroud_ledge(builder, &rig_masts[i]);
    builder_mirror(builder, first_vertex, first_index);
    for (int i = 0; i < MASTS; i++) add_mast(builder, &rig_masts[i]);
    ship_material(builder, MAT_SPAR);
    add_spar(builder, BOWSPRIT[0], BOWSPRIT[1], 0.26F, 0.08F);
    add_spar(builder, rig_on_mast(&rig_masts[MIZZEN], GAFF_HEIGHT), GAFF_END, 0.11F, 0.06F);
    add_spar(builder, rig_on_mast(&rig_masts[MIZZEN], BOOM_HEIGHT), BOOM_END, 0.12F, 0.08F);
}

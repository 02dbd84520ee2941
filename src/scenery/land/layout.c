#include "scenery/land/layout.h"

#include "scenery/land/ground.h"
#include "scenery/land/plants.h"
#include "scenery/land/rock.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

/* Clumps of one kind of thing, spread evenly along an arc of the shore. Lengths are in metres, for a bed of
 * the usual radius. */
typedef struct {
    void (*add)(LandMesh *mesh, vec3s base, float size, vec3s tint);
    int clumps, members;
    float spread;     /* of the members about their clump */
    float heading[2]; /* from and to, in degrees */
    float inland[2];  /* offshore if negative */
    float size[2];    /* a clump's first member is the largest */
    const vec3s *tint;
} ScatterRule;

static const vec3s FIELDSTONE = {{0.155F, 0.138F, 0.105F}}, GRANITE = {{0.25F, 0.215F, 0.175F}};
static const vec3s LEAF = {{0.092F, 0.138F, 0.028F}}, PALE_LEAF = {{0.135F, 0.175F, 0.036F}};
static const vec3s DARK_LEAF = {{0.062F, 0.102F, 0.032F}}, GOLDEN_LEAF = {{0.27F, 0.205F, 0.035F}};
static const vec3s GRASS = {{0.115F, 0.155F, 0.034F}}, REED = {{0.115F, 0.16F, 0.042F}};
static const vec3s PALM = {{0.08F, 0.125F, 0.02F}}, WEED = {{0.1F, 0.13F, 0.03F}},
                   CORAL = {{0.42F, 0.3F, 0.17F}};

static const double POND_RADIUS = 9, ISLAND_RADIUS = 40;

/* The trees leave a glade towards -z, so that the water has some sky to mirror. */
static const ScatterRule POND[] = {
    {land_rock_add, 11, 4, 0.8F, {0, 360}, {-0.6F, 0.1F}, {0.14F, 0.7F}, &FIELDSTONE},
    {land_rock_add, 1, 3, 0.85F, {165, 165}, {-6, -6}, {0.6F, 0.98F}, &FIELDSTONE},
    {land_rock_add, 1, 3, 0.9F, {315, 315}, {-2.2F, -2.2F}, {0.4F, 1}, &FIELDSTONE},
    {land_plant_reeds, 7, 13, 0.9F, {130, 410}, {-0.7F, 0}, {0.9F, 1.7F}, &REED},
    {land_plant_grass, 100, 4, 0.35F, {0, 360}, {0.2F, 0.8F}, {0.25F, 0.6F}, &GRASS},
    {land_plant_grass, 150, 4, 0.7F, {0, 360}, {1.1F, 5}, {0.2F, 0.45F}, &GRASS},
    {land_plant_bush, 13, 2, 1.1F, {-55, 262}, {1.6F, 3.5F}, {0.9F, 1.9F}, &LEAF},
    {land_plant_bush, 22, 1, 0, {-60, 265}, {6, 11}, {2, 3.2F}, &DARK_LEAF},
    {land_plant_tree, 5, 1, 0, {195, 262}, {4, 9}, {6.5F, 9}, &PALE_LEAF},
    {land_plant_tree, 5, 1, 0, {-55, 40}, {4, 9}, {6.5F, 9}, &LEAF},
    {land_plant_tree, 17, 1, 0, {-55, 262}, {11, 17}, {8, 11}, &LEAF},
    {land_plant_far_tree, 34, 2, 5, {0, 360}, {32, 55}, {6, 11}, &LEAF},
    {land_plant_far_tree, 30, 5, 14, {0, 360}, {70, 240}, {10, 16}, &DARK_LEAF},
    {land_plant_tree, 1, 1, 0, {303, 303}, {3.5F, 3.5F}, {5.5F, 5.5F}, &GOLDEN_LEAF},
    {land_plant_weed, 12, 6, 0.35F, {0, 360}, {-6, -2.5F}, {0.2F, 0.45F}, &WEED},
    {0},
};

static const ScatterRule ISLAND[] = {
    {land_rock_add, 6, 4, 2.6F, {100, 400}, {-3, 3}, {0.5F, 2.4F}, &GRANITE},
    {land_rock_add, 1, 9, 3.4F, {36, 36}, {0, 0}, {0.45F, 2.3F}, &GRANITE},
    {land_rock_add, 1, 4, 2.2F, {40, 40}, {-8, -8}, {1, 2.2F}, &GRANITE},
    {land_rock_add, 1, 6, 1.8F, {80, 80}, {3, 3}, {0.25F, 1.3F}, &GRANITE},
    {land_plant_grass, 60, 5, 1.1F, {0, 360}, {8, 9.5F}, {0.4F, 1}, &GRASS},
    {land_plant_bush, 44, 2, 1.8F, {0, 360}, {8.5F, 11}, {1.2F, 2.4F}, &PALE_LEAF},
    {land_plant_bush, 58, 1, 0, {0, 360}, {11, 17}, {2.2F, 3.6F}, &LEAF},
    {land_plant_far_tree, 44, 1, 0, {0, 360}, {16, 25}, {3.5F, 6}, &LEAF},
    {land_plant_far_tree, 26, 2, 3.5F, {0, 360}, {23, 35}, {3.5F, 6}, &DARK_LEAF},
    {land_plant_palm, 12, 2, 2.2F, {0, 360}, {6.5F, 10}, {6.5F, 10}, &PALM},
    {land_plant_palm, 3, 2, 1.2F, {40, 115}, {5, 7}, {5.5F, 9}, &PALM},
    {land_plant_palm, 7, 1, 0, {0, 360}, {14, 24}, {7.5F, 10}, &PALM},
    {land_rock_add, 12, 3, 1.1F, {0, 360}, {-34, -16}, {0.3F, 0.95F}, &CORAL},
    {land_plant_weed, 22, 12, 1.4F, {0, 360}, {-34, -13}, {0.35F, 0.8F}, &WEED},
    {0},
};

static float radius_ratio(const SwellBed *bed) {
    return (float)(bed->radius / (bed->shape == SWELL_BED_POND ? POND_RADIUS : ISLAND_RADIUS));
}

/* A longer shore is given both more things and larger ones, as there is a limit to their number. */
static float size_scale(const SwellBed *bed) {
    return fminf(sqrtf(radius_ratio(bed)), 3);
}

static void scatter_clump(LandMesh *mesh, const SwellBed *bed, const ScatterRule *rule, float along) {
    float inland = land_random(mesh, rule->inland[0], rule->inland[1]);
    bool inward = (inland < 0) == (bed->shape == SWELL_BED_POND);
    vec3s middle = land_ground_point(bed, glm_rad(glm_lerp(rule->heading[0], rule->heading[1], along)),
                                     inland * (inward ? radius_ratio(bed) : size_scale(bed)));
    for (int member = 0; member < rule->members; member++) {
        vec3s away = vector_heading(land_random_angle(mesh));
        float distance = member ? size_scale(bed) * rule->spread * land_random(mesh, 0.4F, 1.3F) : 0;
        vec3s base = vector_step(middle, away, distance);
        base.y = land_ground_height(bed, base.x, base.z);
        float rank = ((float)member + land_random(mesh, 0, 1)) / (float)rule->members;
        float size = rule->size[1] * powf(rule->size[0] / rule->size[1], rank);
        rule->add(mesh, base, size_scale(bed) * size, *rule->tint);
        /* Plants are mostly seen from the water. */
        land_mesh_sort(mesh,
                       glms_vec3_scale(vector(base.x, 0, base.z), bed->shape == SWELL_BED_POND ? -1 : 1));
    }
}

static void scatter_all(LandMesh *mesh, const SwellBed *bed) {
    enum { RNG_STRIDE = 1 << 20 };
    const float max_density = 1.4F;
    const ScatterRule *rules = bed->shape == SWELL_BED_POND ? POND : ISLAND;
    for (int i = 0; rules[i].add; i++) {
        /* Each rule has its own random numbers, so that editing one leaves the others as they are. */
        mesh->rng_counter = i * RNG_STRIDE;
        float count = (float)rules[i].clumps * fminf(radius_ratio(bed) / size_scale(bed), max_density);
        int clumps = (int)lroundf(count);
        for (int clump = 0; clump < clumps; clump++)
            scatter_clump(mesh, bed, &rules[i],
                          ((float)clump + land_random(mesh, 0.1F, 0.9F)) / (float)clumps);
    }
}

void land_layout(LandMesh *mesh, const SwellBed *bed) {
    land_ground_add(mesh, bed);
    if (bed->shape != SWELL_BED_FLAT) scatter_all(mesh, bed);
    land_mesh_build_lods(mesh);
}

float land_shadow_radius(const SwellBed *bed) {
    const float shore = 1.2F; /* radii */
    return shore * (float)bed->radius + size_scale(bed) * (bed->shape == SWELL_BED_POND ? 22.0F : 12.0F);
}

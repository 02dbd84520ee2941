/* The props: the crossbowman, a barrel and a bolt. */
#include "scenery/ship/build.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>

enum { LIMB_SIDES = 8, STAVES = 12 };

#define TUBE(builder, sides, ...)                                                                            \
    builder_tube(builder, sides, (TubeRing[]){__VA_ARGS__},                                                  \
                 sizeof((TubeRing[]){__VA_ARGS__}) / sizeof(TubeRing))

static TubeRing ring(float x, float y, float z, float radius) {
    return (TubeRing){{{x, y, z}}, radius};
}

void ship_add_legs(MeshBuilder *builder) {
    for (int leg = -1; leg <= 1; leg += 2) {
        float side = (float)leg, x = -0.24F * side, z = 0.27F * side, knee = 0.65F * x + 0.08F;
        ship_material(builder, MAT_COAT);
        TUBE(builder, LIMB_SIDES, ring(0, -0.5F, 0.25F * z, 0.08F),
             ring(0.55F * knee, -0.74F, 0.55F * z, 0.115F), ring(knee, -0.97F, 0.8F * z, 0.075F));
        ship_material(builder, MAT_LEATHER);
        TUBE(builder, LIMB_SIDES, ring(knee, -0.92F, 0.8F * z, 0.105F), ring(knee, -1.02F, 0.85F * z, 0.075F),
             ring(0.9F * x, -1.13F, 0.9F * z, 0.075F), ring(x, -1.42F, z, 0.05F));
        builder_ellipsoid(builder, LIMB_SIDES, vector(x + 0.07F, -1.37F, z), vector(0.16F, 0.065F, 0.06F));
    }
    int first = builder->vertex_count;
    ship_material(builder, MAT_TUNIC);
    TUBE(builder, 10, ring(0, -0.72F, 0, 0.3F), ring(0, -0.55F, 0, 0.235F), ring(0, -0.4F, 0, 0.175F));
    ship_material(builder, MAT_STEEL);
    TUBE(builder, 10, ring(0, -0.4F, 0, 0.18F), ring(0.03F, -0.22F, 0, 0.215F), ring(0.02F, -0.05F, 0, 0.21F),
         ring(0.02F, 0.04F, 0, 0.12F));
    ship_material(builder, MAT_FLAG);
    builder->defaults.material = SHIP_PLAIN;
    TUBE(builder, 10, ring(0, -0.47F, 0, 0.2F), ring(0, -0.42F, 0, 0.21F), ring(0, -0.36F, 0, 0.19F));
    builder_ellipsoid(builder, LIMB_SIDES, vector(0.03F, 0.05F, 0), vector(0.14F, 0.045F, 0.11F));
    builder_transform(builder, first, glms_scale_make(vector(0.78F, 1, 1)));

    ship_material(builder, MAT_LEATHER);
    builder_cylinder(builder, 6, ring(-0.25F, -0.8F, 0.25F, 0.055F), ring(-0.08F, -0.42F, 0.24F, 0.07F));
    ship_material(builder, MAT_FEATHER);
    builder_cylinder(builder, 5, ring(-0.08F, -0.42F, 0.24F, 0.03F), ring(-0.02F, -0.28F, 0.24F, 0.06F));
}

static void add_head(MeshBuilder *builder) {
    ship_material(builder, MAT_SKIN);
    builder_ellipsoid(builder, 10, vector(0.05F, 0.18F, 0), vector(0.105F, 0.13F, 0.09F));
    builder_ellipsoid(builder, 5, vector(0.155F, 0.175F, 0), vector(0.025F, 0.03F, 0.018F));
    ship_material(builder, MAT_LEATHER);
    builder_ellipsoid(builder, 8, vector(0.09F, 0.09F, 0), vector(0.075F, 0.07F, 0.075F));
    builder_ellipsoid(builder, 8, vector(0, 0.17F, 0), vector(0.085F, 0.11F, 0.095F));
    for (int eye = -1; eye <= 1; eye += 2)
        builder_ellipsoid(builder, 4, vector(0.138F, 0.2F, 0.038F * (float)eye),
                          vector(0.012F, 0.01F, 0.02F));
    ship_material(builder, MAT_STEEL);
    TUBE(builder, 10, ring(0.04F, 0.24F, 0, 0), ring(0.04F, 0.22F, 0, 0.2F), ring(0.04F, 0.26F, 0, 0.12F),
         ring(0.04F, 0.33F, 0, 0.1F), ring(0.04F, 0.38F, 0, 0.05F), ring(0.04F, 0.4F, 0, 0));
}

void ship_add_crossbow(MeshBuilder *builder) {
    const float z = 0.1F; /* of the stock, which is at his right shoulder */
    add_head(builder);
    ship_material(builder, MAT_COAT);
    TUBE(builder, LIMB_SIDES, ring(-0.03F, 0, -0.13F, 0), ring(0.04F, -0.04F, -0.2F, 0.085F),
         ring(0.3F, -0.2F, -0.13F, 0.062F), ring(0.55F, -0.07F, z - 0.03F, 0.042F));
    TUBE(builder, LIMB_SIDES, ring(0, 0, 0.11F, 0), ring(0, -0.04F, 0.21F, 0.085F),
         ring(0.1F, -0.19F, 0.38F, 0.062F), ring(0.3F, -0.07F, z + 0.05F, 0.042F));
    ship_material(builder, MAT_SKIN);
    builder_ellipsoid(builder, 6, vector(0.58F, -0.04F, z), glms_vec3_broadcast(0.055F));
    builder_ellipsoid(builder, 6, vector(0.33F, -0.04F, z + 0.02F), glms_vec3_broadcast(0.055F));

    ship_material(builder, MAT_SPAR);
    builder_box(builder, vector(0.55F, 0.01F, z), vector(0.47F, 0.035F, 0.028F));
    ship_material(builder, MAT_STEEL);
    TUBE(builder, 4, ring(0.74F, 0.03F, z - 0.5F, 0.014F), ring(0.89F, 0.03F, z - 0.27F, 0.025F),
         ring(0.95F, 0.03F, z, 0.032F), ring(0.89F, 0.03F, z + 0.27F, 0.025F),
         ring(0.74F, 0.03F, z + 0.5F, 0.014F));
    ship_material(builder, MAT_FEATHER);
    TUBE(builder, 3, ring(0.74F, 0.03F, z - 0.5F, 0.008F), ring(0.45F, 0.055F, z, 0.008F),
         ring(0.74F, 0.03F, z + 0.5F, 0.008F));
}

static TubeRing barrel_ring(float x, float offset) {
    const float radius = 0.42F, bulge = 0.3F;
    return ring(x, 0, 0, radius - bulge * x * x + offset);
}

void ship_add_barrel(MeshBuilder *builder) {
    const float end = 0.55F, head = 0.5F, hoop = 0.035F, hoops[] = {-0.47F, -0.22F, 0.22F, 0.47F};
    int first = builder->vertex_count;
    ship_material(builder, MAT_STAVES);
    TUBE(builder, STAVES, barrel_ring(-end, -0.04F), barrel_ring(-end, 0), barrel_ring(-end / 2, 0),
         barrel_ring(0, 0), barrel_ring(end / 2, 0), barrel_ring(end, 0), barrel_ring(end, -0.04F));
    for (int i = first; i < builder->vertex_count; i++) builder->vertices[i].uv.y *= STAVES;

    first = builder->vertex_count;
    builder_cylinder(builder, STAVES, barrel_ring(-head, -0.01F), barrel_ring(head, -0.01F));
    for (MeshVertex *vertex = builder->vertices + first; vertex < builder->vertices + builder->vertex_count;
         vertex++) {
        vertex->uv = (vec2s){{vertex->position.y, 7 * vertex->position.z}};
        vertex->normal = vector(glm_signf(vertex->position.x), 0, 0);
    }

    ship_material(builder, MAT_IRON);
    for (int i = 0; i < 4; i++)
        TUBE(builder, STAVES, barrel_ring(hoops[i] - hoop, 0.012F), barrel_ring(hoops[i] + hoop, 0.012F));
}

/* Thicker than life, so that the eye can follow it. */
void ship_add_bolt(MeshBuilder *builder) {
    ship_material(builder, MAT_STEEL);
    TUBE(builder, 4, ring(-0.26F, 0, 0, 0.02F), ring(-0.2F, 0, 0, 0.07F), ring(0, 0, 0, 0));
    ship_material(builder, MAT_SPAR);
    builder_cylinder(builder, 5, ring(-1.2F, 0, 0, 0.03F), ring(-0.22F, 0, 0, 0.03F));
    ship_material(builder, MAT_FEATHER);
    for (int vane = 0; vane < 2; vane++) {
        int first = builder->vertex_count;
        TUBE(builder, 4, ring(-1.15F, 0, 0, 0), ring(-1.2F, 0, 0, 0.13F), ring(-0.8F, 0, 0, 0.02F));
        builder_transform(builder, first, glms_scale_make(vector(1, vane ? 1 : 0.1F, vane ? 0.1F : 1)));
    }
}

#include "scenery/land/ground.h"

#include "common/noise.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

/* The mesh is a polar grid that follows the shore and is densest there, cut into square patches. */
enum {
    PATCH = 8,
    SECTORS = 16 * PATCH,
    INNER_RINGS = 3 * PATCH,
    NEAR_RINGS = 4 * PATCH,
    FAR_RINGS = 3 * PATCH
};
enum { RINGS = INNER_RINGS + NEAR_RINGS + FAR_RINGS };
static const float NEAR_RADIUS = 3.4F;   /* in radii of the shore */
static const float HIGHEST_BANK = 0.13F; /* likewise */

/* From the centre to the waterline, by bisection. A flat bed uses its radius. */
static float shore_radius(const SwellBed *bed, float heading) {
    enum { BISECTIONS = 18 };
    if (bed->shape == SWELL_BED_FLAT) return (float)bed->radius;
    double inner = bed->radius / 2, outer = 3 * inner, x = cosf(heading), z = sinf(heading);
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (inner + outer) / 2;
        bool wet = swell_depth(bed, middle * x, middle * z) > 0;
        *(wet == (bed->shape == SWELL_BED_POND) ? &inner : &outer) = middle;
    }
    return (float)inner;
}

/* About -1 to 1, with features about `length` across. */
static float hill_noise(float x, float z, float length, int seed) {
    enum { CELLS = 64, OCTAVES = 3 };
    return 2 *
           (float)tiled_fbm(x / (length * CELLS), z / (length * CELLS), CELLS, CELLS, OCTAVES, 0.45, seed);
}

/* `rise` is the bed's height as a fraction of its maximum. */
static float island_hill(float x, float z, float radius, float rise) {
    const float height = 0.17F, base = 0.45F, roughness = 0.45F;
    float summit = hypotf(x / radius + 0.2F, z / radius + 0.15F);
    float dome = glm_smoothstep(base, 1, rise) * expf(-2 * summit * summit);
    return height * radius * dome * (1 + roughness * hill_noise(x, z, radius / 2, 1));
}

static float pond_hills(float x, float z, float radius, float rise) {
    const float hummock = 0.14F, hummock_length = 2.5F, hill = 11, hill_length = 170, valley = 220; /* m */
    /* The land rises slowly without end, to hide the water's horizon even from the air. */
    const float slope = 0.003F;
    float distance = hypotf(x, z), beyond = glm_smoothstep(0, valley, distance - 2 * radius);
    float hummocks = hummock * glm_smoothstep(0.05F, 0.6F, rise) * (1 + hill_noise(x, z, hummock_length, 2));
    if (beyond == 0) return hummocks;
    return hummocks + beyond * (slope * distance + hill * fmaxf(1.1F + hill_noise(x, z, hill_length, 3), 0));
}

float land_ground_height(const SwellBed *bed, float x, float z) {
    float bed_height = -(float)swell_depth(bed, x, z), radius = (float)bed->radius,
          rise = bed_height / (float)bed->depth;
    if (bed_height <= 0 || bed->shape == SWELL_BED_MAP) return bed_height;
    /* Limited, or a small, deep bed would rise into a cliff. */
    float bank = rise * fminf((float)bed->depth, HIGHEST_BANK * radius);
    return bank + (bed->shape == SWELL_BED_POND ? pond_hills : island_hill)(x, z, radius, rise);
}

static float landward(const SwellBed *bed) {
    return bed->shape == SWELL_BED_POND ? 1 : -1;
}

static vec3s point_at(const SwellBed *bed, float heading, float distance) {
    vec3s point = glms_vec3_scale(vector_heading(heading), distance);
    point.y = land_ground_height(bed, point.x, point.z);
    return point;
}

vec3s land_ground_point(const SwellBed *bed, float heading, float inland) {
    return point_at(bed, heading, fmaxf(shore_radius(bed, heading) + landward(bed) * inland, 0));
}

float land_ground_beach(const SwellBed *bed) {
    return fminf(0.2F * (float)bed->radius, 25);
}

/* From 0 to 1. The last step is about `growth` times the first. */
static float geometric_step(int step, int steps, float growth) {
    return (powf(growth, (float)step / (float)steps) - 1) / (growth - 1);
}

static float ring_distance(int ring, float shore) {
    int out = ring - INNER_RINGS;
    if (out <= 0) return shore * (1 - geometric_step(-out, INNER_RINGS, 3));
    if (out <= NEAR_RINGS) return shore * (1 + (NEAR_RADIUS - 1) * geometric_step(out, NEAR_RINGS, 8));
    float near = NEAR_RADIUS * shore, far = (float)(out - NEAR_RINGS) / FAR_RINGS;
    return near * powf(LAND_GROUND_RADIUS / near, far * (1 + 3 * far * far) / 4);
}

static MeshVertex ground_vertex(const SwellBed *bed, float heading, float distance, float shore) {
    vec3s at = point_at(bed, heading, distance);
    float step = fmaxf(distance, shore) / SECTORS;
    vec3s normal = {{at.y - land_ground_height(bed, at.x + step, at.z), step,
                     at.y - land_ground_height(bed, at.x, at.z + step)}};
    float inland = bed->shape == SWELL_BED_FLAT ? -shore : landward(bed) * (distance - shore);
    return (MeshVertex){.position = at,
                        .normal = glms_vec3_normalize(normal),
                        .uv = {{inland / land_ground_beach(bed), inland}}};
}

void land_ground_add(LandMesh *mesh, const SwellBed *bed) {
    for (int first = 0; first < SECTORS; first += PATCH) {
        MeshVertex wedge[RINGS + 1][PATCH + 1];
        for (int sector = 0; sector <= PATCH; sector++) {
            float heading = 2 * GLM_PIf * (float)((first + sector) % SECTORS) / SECTORS;
            float shore = shore_radius(bed, heading);
            for (int ring = 0; ring <= RINGS; ring++)
                wedge[ring][sector] = ground_vertex(bed, heading, ring_distance(ring, shore), shore);
        }
        for (int ring = 0; ring < RINGS; ring += PATCH) {
            land_mesh_begin_part(mesh, LAND_GROUND);
            land_mesh_add(mesh, PATCH, PATCH, (const MeshVertex *)&wedge[ring]);
        }
    }
}

void land_ground_add_decal(LandMesh *mesh, vec3s centre, float radius, float darkness) {
    MeshVertex corners[4];
    for (int i = 0; i < 4; i++) {
        vec2s uv = {{i & 1 ? 1 : -1, i & 2 ? 1 : -1}};
        corners[i] = (MeshVertex){
            .position = vector_step(centre, vector(uv.x, 0, uv.y), radius), .ao = 1 - darkness, .uv = uv};
    }
    land_mesh_begin_part(mesh, LAND_DECAL);
    land_mesh_add(mesh, 1, 1, corners);
}

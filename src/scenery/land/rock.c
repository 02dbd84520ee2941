#include "scenery/land/rock.h"

#include "scenery/land/ground.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

enum { FACES = 22, MAX_ROWS = 14, MIN_ROWS = 6 };

/* A boulder is the smooth intersection of a sphere and random half-spaces. Its radius along d is
 *     r = (0.8^p + sum(max(d . face, 0)^p))^(-1/p) */
typedef struct {
    vec3s faces[FACES]; /* each plane's normal over its distance */
    vec3s middle, length, width, height;
} Boulder;

/* p. Repeated squaring is many times as fast as powf. */
enum { SHARPNESS = 22 };
static float pow22(float x) {
    float x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return x8 * x8 * x4 * x2;
}

static vec3s surface(const Boulder *boulder, vec3s direction) {
    const float ball = 0.8F, negligible = 0.1F; /* the power of much less would be denormal, and slow */
    float sum = pow22(ball), cuts[FACES];
    /* Two loops, so that the first vectorises. */
    for (int i = 0; i < FACES; i++) {
        float cut = glms_vec3_dot(direction, boulder->faces[i]);
        cuts[i] = pow22((cut + negligible + fabsf(cut - negligible)) / 2); /* a branchless max */
    }
    for (int i = 0; i < FACES; i++) sum += cuts[i];
    vec3s on = glms_vec3_scale(direction, powf(sum, -1.0F / SHARPNESS));
    vec3s at = vector_step(boulder->middle, boulder->length, on.x);
    return vector_step(vector_step(at, boulder->height, on.y), boulder->width, on.z);
}

static vec3s direction_at(float azimuth, float polar) {
    return vector_step(vector(0, cosf(polar), 0), vector_heading(-azimuth), sinf(polar));
}

static Boulder random_boulder(LandMesh *mesh, vec3s base, float radius) {
    Boulder boulder;
    for (int i = 0; i < FACES; i++) {
        float y = land_random(mesh, -1, 1);
        vec3s jitter = vector_on_sphere(y, land_random_angle(mesh));
        vec3s normal = glms_vec3_normalize(vector_step(fibonacci_sphere(i, FACES, -1, 0), jitter, 0.5F));
        boulder.faces[i] = glms_vec3_scale(normal, land_random(mesh, 0.9F, 1.4F));
    }
    float heading = land_random_angle(mesh), height = radius * land_random(mesh, 0.85F, 1.25F);
    boulder.length = glms_vec3_scale(vector_heading(heading), radius * land_random(mesh, 1, 1.35F));
    boulder.width = glms_vec3_scale(vector_heading(heading + GLM_PI_2f), radius);
    boulder.height = vector(0, height, 0);
    /* It is widest at about the water or the ground. */
    boulder.middle = base;
    boulder.middle.y += glm_clamp(-base.y - 0.1F * height, 0, 0.45F * height);
    return boulder;
}

/* Moves a point out until it is under the one above, unless that is well under water. The height map cannot
 * hold an overhang, and the water would treat the space beneath one as dry land. */
static vec3s without_overhang(vec3s at, vec3s above, vec3s middle) {
    const float well_under = -0.2F; /* m */
    bool overhung = hypotf(at.x - middle.x, at.z - middle.z) < hypotf(above.x - middle.x, above.z - middle.z);
    return overhung && above.y > well_under ? vector(above.x, at.y, above.z) : at;
}

void land_rock_add(LandMesh *mesh, vec3s base, float radius, vec3s tint) {
    /* The buried underside is left off. The top row is a tiny ring, so that it has a normal. */
    const float top = 0.002F, bottom = 0.72F * GLM_PIf, epsilon = 0.05F;
    Boulder boulder = random_boulder(mesh, base, radius);
    int rows = (int)glm_clamp(MIN_ROWS + 8 * radius, MIN_ROWS, MAX_ROWS), columns = 2 * rows;
    MeshVertex vertices[(MAX_ROWS + 1) * (2 * MAX_ROWS + 1)], *vertex = vertices;
    for (int column = 0; column <= columns; column++)
        for (int row = 0; row <= rows; row++) {
            float azimuth = 2 * GLM_PIf * (float)(column % columns) / (float)columns;
            float polar = glm_lerp(top, bottom, (float)row / (float)rows);
            vec3s direction = direction_at(azimuth, polar), at = surface(&boulder, direction);
            vec3s south = direction_at(azimuth, polar + GLM_PI_2f),
                  east = vector_heading(-azimuth - GLM_PI_2f);
            south = surface(&boulder, glms_vec3_normalize(vector_step(direction, south, epsilon)));
            east = surface(&boulder, glms_vec3_normalize(vector_step(direction, east, epsilon)));
            vec3s normal = glms_vec3_cross(glms_vec3_normalize(glms_vec3_sub(south, at)),
                                           glms_vec3_normalize(glms_vec3_sub(east, at)));
            if (row > 0) at = without_overhang(at, vertex[-1].position, base);
            *vertex++ = (MeshVertex){.position = at,
                                     .normal = glms_vec3_normalize(normal),
                                     .ao = glm_smoothstep(-0.5F * radius, 0.6F * radius, at.y - base.y),
                                     .colour = tint};
        }
    land_mesh_begin_part(mesh, LAND_ROCK);
    land_mesh_add(mesh, rows, columns, vertices);
    land_ground_add_decal(mesh, base, 1.9F * radius, 0.85F);
}

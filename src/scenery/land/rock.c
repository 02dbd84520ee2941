#include "scenery/land/rock.h"

#include "scenery/land/ground.h"

enum { FACES = 22, MOST_ROWS = 14, FEWEST_ROWS = 6 };

/* A boulder is what is left of a ball when some planes have cut it and the weather has rounded the edges. */
typedef struct {
    vec3s faces[FACES]; /* each plane's normal over its distance */
    vec3s middle, length, width, height;
} Boulder;

/* The power that rounds the edges. It is taken by squaring, which is many times as fast as powf. */
enum { SHARPNESS = 22 };
static float sharpened(float x) {
    float x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    return x8 * x8 * x4 * x2;
}

static vec3s surface(const Boulder *boulder, vec3s direction) {
    const float ball = 0.8F, negligible = 0.1F; /* the power of much less would be denormal, and slow */
    float sum = sharpened(ball), cuts[FACES];
    /* Two loops, so that the first vectorises. */
    for (int i = 0; i < FACES; i++) {
        float cut = glms_vec3_dot(direction, boulder->faces[i]);
        cuts[i] =
            sharpened((cut + negligible + fabsf(cut - negligible)) / 2); /* the greater, with no branch */
    }
    for (int i = 0; i < FACES; i++) sum += cuts[i];
    vec3s on = glms_vec3_scale(direction, powf(sum, -1.0F / SHARPNESS));
    vec3s at = vector_step(boulder->middle, boulder->length, on.x);
    return vector_step(vector_step(at, boulder->height, on.y), boulder->width, on.z);
}

static vec3s direction_at(float around, float down) {
    return vector_step(vector(0, cosf(down), 0), vector_heading(-around), sinf(down));
}

static Boulder random_boulder(LandMesh *mesh, vec3s foot, float radius) {
    Boulder boulder;
    for (int i = 0; i < FACES; i++) {
        float y = land_random(mesh, -1, 1);
        vec3s astray = vector_on_sphere(y, land_random_angle(mesh));
        vec3s normal = glms_vec3_normalize(vector_step(vector_spiral(i, FACES, -1, 0), astray, 0.5F));
        boulder.faces[i] = glms_vec3_scale(normal, land_random(mesh, 0.9F, 1.4F));
    }
    float heading = land_random_angle(mesh), height = radius * land_random(mesh, 0.85F, 1.25F);
    boulder.length = glms_vec3_scale(vector_heading(heading), radius * land_random(mesh, 1, 1.35F));
    boulder.width = glms_vec3_scale(vector_heading(heading + GLM_PI_2f), radius);
    boulder.height = vector(0, height, 0);
    /* It is widest at about the water or the ground. */
    boulder.middle = foot;
    boulder.middle.y += glm_clamp(-foot.y - 0.1F * height, 0, 0.45F * height);
    return boulder;
}

/* Moves a point out until it is under the one above, unless that is well under water. The map from above
 * cannot hold an overhang, and the water would take the place beneath one for dry land. */
static vec3s without_overhang(vec3s at, vec3s above, vec3s middle) {
    const float well_under = -0.2F; /* m */
    bool overhung = hypotf(at.x - middle.x, at.z - middle.z) < hypotf(above.x - middle.x, above.z - middle.z);
    return overhung && above.y > well_under ? vector(above.x, at.y, above.z) : at;
}

void land_rock_add(LandMesh *mesh, vec3s foot, float radius, vec3s tint) {
    /* The underside is in the ground, and is left off. The top row is a speck, so that it has a normal. */
    const float top = 0.002F, bottom = 0.72F * GLM_PIf, nudge = 0.05F;
    Boulder boulder = random_boulder(mesh, foot, radius);
    int rows = (int)glm_clamp(FEWEST_ROWS + 8 * radius, FEWEST_ROWS, MOST_ROWS), columns = 2 * rows;
    ShapeVertex vertices[(MOST_ROWS + 1) * (2 * MOST_ROWS + 1)], *vertex = vertices;
    for (int column = 0; column <= columns; column++)
        for (int row = 0; row <= rows; row++) {
            float around = 2 * GLM_PIf * (float)(column % columns) / (float)columns;
            float down = glm_lerp(top, bottom, (float)row / (float)rows);
            vec3s direction = direction_at(around, down), at = surface(&boulder, direction);
            vec3s south = direction_at(around, down + GLM_PI_2f), east = vector_heading(-around - GLM_PI_2f);
            south = surface(&boulder, glms_vec3_normalize(vector_step(direction, south, nudge)));
            east = surface(&boulder, glms_vec3_normalize(vector_step(direction, east, nudge)));
            vec3s normal = glms_vec3_cross(glms_vec3_normalize(glms_vec3_sub(south, at)),
                                           glms_vec3_normalize(glms_vec3_sub(east, at)));
            if (row > 0) at = without_overhang(at, vertex[-1].position, foot);
            *vertex++ =
                (ShapeVertex){.position = at,
                              .normal = glms_vec3_normalize(normal),
                              .openness = glm_smoothstep(-0.5F * radius, 0.6F * radius, at.y - foot.y),
                              .colour = tint};
        }
    land_mesh_begin_part(mesh, LAND_ROCK);
    land_mesh_add(mesh, rows, columns, vertices);
    land_ground_add_decal(mesh, foot, 1.9F * radius, 0.85F);
}

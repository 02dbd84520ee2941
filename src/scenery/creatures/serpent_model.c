/* The sea serpent, in metres from the back of its skull. */
#include "scenery/creatures/model.h"
#include "scenery/world/world.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

enum { SIDES = 14, BODY_ROWS = 92, SPINES = 46, FRILL_SPINES = 4, QUADS_PER_SPINE = 4, TEETH = 9 };

static const vec3s SKIN = {{0.022F, 0.058F, 0.056F}}, CREST = {{0.17F, 0.028F, 0.02F}};
static const vec3s IVORY = {{0.62F, 0.56F, 0.42F}}, HORN = {{0.34F, 0.28F, 0.19F}};
static const vec3s FLESH = {{0.16F, 0.02F, 0.025F}}, AMBER = {{1, 0.36F, 0.02F}};

/* The body's radius at even steps from the neck to the tail's tip, as a fraction of the greatest. */
static const float RADII[] = {0.7F, 0.86F, 0.98F, 1, 0.97F, 0.9F, 0.78F, 0.6F, 0.36F, 0.02F};
/* The crest's height likewise, in metres: a mane, and a fin at the tail. */
static const float CREST_HEIGHT[] = {1.35F, 0.95F, 0.85F, 0.85F, 0.8F, 0.75F, 0.7F, 0.7F, 1.1F, 0.5F};
enum { KNOTS = sizeof RADII / sizeof *RADII };

static const LoftSection SKULL[] = {
    {{3.3F, 0.04F, 0}, {3.3F, 0.04F, 0}, 0},
    {{3.17F, 0.27F, 0}, {3.2F, -0.12F, 0}, 0.24F},
    {{2.75F, 0.36F, 0}, {2.75F, -0.12F, 0}, 0.39F},
    {{2.15F, 0.39F, 0}, {2.15F, -0.1F, 0}, 0.42F},
    {{1.5F, 0.66F, 0}, {1.5F, -0.18F, 0}, 0.6F},
    {{0.85F, 0.84F, 0}, {0.85F, -0.36F, 0}, 0.79F},
    {{0.15F, 0.78F, 0}, {0.15F, -0.62F, 0}, 0.78F},
    {{-0.4F, 0.55F, 0}, {-0.4F, -0.5F, 0}, 0.55F},
    {{-0.6F, 0, 0}, {-0.6F, 0, 0}, 0},
};

static const LoftSection JAW[] = {
    {{3.08F, -0.26F, 0}, {3.08F, -0.26F, 0}, 0},   {{2.98F, -0.15F, 0}, {2.92F, -0.44F, 0}, 0.21F},
    {{2.5F, -0.16F, 0}, {2.5F, -0.47F, 0}, 0.33F}, {{1.6F, -0.16F, 0}, {1.6F, -0.58F, 0}, 0.5F},
    {{0.7F, -0.1F, 0}, {0.7F, -0.8F, 0}, 0.7F},    {{0.1F, -0.05F, 0}, {0.1F, -0.72F, 0}, 0.6F},
    {{-0.25F, -0.3F, 0}, {-0.25F, -0.3F, 0}, 0},
};

/* Rows of x, y, z and radius. */
enum { SPIKE_ROWS = 4 };
typedef float Spike[SPIKE_ROWS][4];
static const Spike BROW = {{2.2F, 0.3F, 0.2F, 0.04F},
                           {1.55F, 0.58F, 0.47F, 0.14F},
                           {0.95F, 0.76F, 0.63F, 0.17F},
                           {0.2F, 1.08F, 0.82F, 0}};
static const Spike NOSTRIL = {{3.15F, 0.16F, 0.12F, 0.06F},
                              {2.95F, 0.29F, 0.19F, 0.12F},
                              {2.7F, 0.35F, 0.22F, 0.08F},
                              {2.4F, 0.42F, 0.25F, 0}};
static const Spike HORNS[] = {
    {{0.7F, 0.6F, 0.34F, 0.22F},
     {-0.1F, 1.2F, 0.52F, 0.18F},
     {-1, 1.5F, 0.72F, 0.11F},
     {-1.7F, 2.1F, 0.7F, 0}},
    {{0.5F, 0.3F, 0.6F, 0.17F},
     {0, 0.48F, 0.88F, 0.13F},
     {-0.5F, 0.6F, 1.08F, 0.08F},
     {-0.95F, 0.9F, 1.15F, 0}},
};
static const Spike TONGUE = {
    {0.8F, -0.2F, 0, 0.16F}, {1.6F, -0.08F, 0.02F, 0.11F}, {2.2F, -0.1F, 0.03F, 0.07F}, {2.8F, 0, 0.13F, 0}};

static float along_body(const float table[KNOTS], float along) {
    float value;
    catmull_rom(table, KNOTS, 1, along, &value);
    return value;
}

static void body_surface(MeshVertex *vertex, float u, float v, const void *context) {
    (void)context;
    v *= (1 + v) / 2; /* more rows in the neck, which bends the most */
    float radius = (float)SERPENT_RADIUS * along_body(RADII, v), angle = 2 * GLM_PIf * u;
    vertex->position = vector(-(float)SERPENT_LENGTH * v, radius * cosf(angle), -radius * sinf(angle));
}

/* A membrane sags between spines, which stand at whole numbers. */
static float web_height(float spines) {
    return 1 - 0.5F * sqrtf(fabsf(sinf(GLM_PIf * spines)));
}

static void crest_surface(MeshVertex *vertex, float u, float v, const void *context) {
    (void)context;
    const float SWEEP = 0.55F, ROOT = 0.93F;
    float spines = u * SPINES, uneven = 1 + 0.13F * sinf(GOLDEN_ANGLE * spines);
    float height = v * along_body(CREST_HEIGHT, u) * web_height(spines) * uneven;
    vertex->position = vector(-(float)SERPENT_LENGTH * u - SWEEP * height,
                              ROOT * (float)SERPENT_RADIUS * along_body(RADII, u) + height, 0);
    vertex->uv.x = spines;
    vertex->normal = GLMS_ZUP;
}

/* A fan behind the cheek. */
static void frill_surface(MeshVertex *vertex, float u, float v, const void *context) {
    (void)context;
    float spines = u * FRILL_SPINES, angle = glm_lerp(-0.8F, 0.5F, u),
          radius = 1.75F * v * web_height(spines);
    vertex->position = vector(0.4F - 0.8F * radius * cosf(angle), -0.1F + (0.3F + radius) * sinf(angle),
                              0.62F + 0.55F * radius * cosf(angle));
    vertex->uv.x = spines;
}

static void set_material(MeshBuilder *builder, int material, vec3s colour) {
    builder->defaults.material = (float)material;
    builder->defaults.colour = colour;
}

static void add_spike(MeshBuilder *builder, const Spike spike) {
    enum { RINGS = 7, SPIKE_SIDES = 6 };
    TubeRing rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float row[4];
        catmull_rom((const float *)spike, SPIKE_ROWS, 4, (float)i / (RINGS - 1), row);
        rings[i] = (TubeRing){vector(row[0], row[1], row[2]), row[3]};
    }
    builder_tube(builder, SPIKE_SIDES, rings, RINGS);
}

/* Half of the head. The mouth's inside faces up if `facing` is 1, and down if it is -1. */
static void add_jaw(MeshBuilder *builder, Loft loft, float facing) {
    int first = builder->vertex_count;
    set_material(builder, MATERIAL_SCALES, SKIN);
    shape_loft(builder, loft, SIDES, 2);
    for (int i = first; i < builder->vertex_count; i++) {
        MeshVertex *vertex = &builder->vertices[i];
        float inside = glm_smoothstep(0.6F, 0.85F, facing * vertex->normal.y);
        if (vertex->position.x < SERPENT_HINGE) inside = 0;
        vertex->colour = glms_vec3_lerp(SKIN, FLESH, inside);
        vertex->ao = 1 - inside;
    }
}

/* One side's row, with a fang second from the front. */
static void add_teeth(MeshBuilder *builder, float front, float gum, float facing) {
    set_material(builder, MATERIAL_PLAIN, IVORY);
    for (int i = 0; i < TEETH; i++) {
        float back = (float)i / (TEETH - 1),
              length = i == 1 ? 0.68F : 0.31F + 0.08F * sinf(GOLDEN_ANGLE * (float)i);
        float x = front - 1.75F * back, z = i == 0 ? 0.12F : 0.22F + 0.26F * back;
        const TubeRing rings[] = {{vector(x, gum, z), 0.16F * length},
                                  {vector(x, gum + 0.55F * facing * length, z + 0.02F), 0.1F * length},
                                  {vector(x - 0.2F * length, gum + facing * length, z + 0.02F), 0}};
        builder_tube(builder, 4, rings, sizeof rings / sizeof *rings);
    }
}

static void add_features(MeshBuilder *builder) {
    add_teeth(builder, 3.1F, 0, -1);
    set_material(builder, MATERIAL_PLAIN, SKIN);
    add_spike(builder, BROW);
    add_spike(builder, NOSTRIL);
    set_material(builder, MATERIAL_HORN, HORN);
    for (size_t i = 0; i < sizeof HORNS / sizeof *HORNS; i++) add_spike(builder, HORNS[i]);
    set_material(builder, MATERIAL_EMISSIVE, AMBER);
    builder_ellipsoid(builder, 10, vector(1.36F, 0.46F, 0.53F), vector(0.25F, 0.11F, 0.13F));
    set_material(builder, MATERIAL_PLAIN, glms_vec3_zero());
    builder_ellipsoid(builder, 6, vector(1.41F, 0.45F, 0.62F), vector(0.035F, 0.1F, 0.05F));
    set_material(builder, MATERIAL_MEMBRANE, CREST);
    builder_surface(builder, FRILL_SPINES * QUADS_PER_SPINE, 1, frill_surface, NULL);

    builder->defaults.motion.x = 1;
    add_teeth(builder, 2.9F, -0.26F, 0.85F);
    set_material(builder, MATERIAL_PLAIN, FLESH);
    add_spike(builder, TONGUE);
}

void serpent_build(MeshBuilder *builder) {
    builder->defaults = (MeshVertex){.material = MATERIAL_SCALES, .colour = SKIN, .gloss = 1, .ao = 1};
    builder_surface(builder, SIDES, BODY_ROWS, body_surface, NULL);
    set_material(builder, MATERIAL_MEMBRANE, CREST);
    builder_surface(builder, SPINES * QUADS_PER_SPINE, 1, crest_surface, NULL);

    builder->defaults.motion.y = 1;
    add_jaw(builder, LOFT(SKULL), -1);
    int vertex = builder->vertex_count, index = builder->index_count;
    add_features(builder);
    builder_mirror(builder, vertex, index);
    add_jaw(builder, LOFT(JAW), 1);
}

#include "scenery/land/plants.h"

#include "scenery/land/foliage.h"
#include "scenery/land/ground.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>

static const vec3s BARK = {{0.13F, 0.105F, 0.075F}}, PALM_BARK = {{0.27F, 0.22F, 0.16F}};
static const vec3s WITHERED = {{0.17F, 0.12F, 0.05F}};
static const float LEAF_TRANSLUCENCY = 0.6F;

static vec2s atlas_uv(FoliageSprite sprite, float u, float v) {
    FoliageRect rect = land_foliage_rects[sprite];
    return (vec2s){{((float)rect.x + u * (float)rect.width) / LAND_FOLIAGE_SIDE,
                    ((float)rect.y + v * (float)rect.height) / LAND_FOLIAGE_SIDE}};
}

/* A corner of a sprite's quad, from 0 to 1 across its rectangle along u (0) or v (1). */
static float quad_corner(FoliageSprite sprite, int corner, int axis) {
    FoliageRect rect = land_foliage_rects[sprite];
    return land_foliage_quads[sprite][corner][axis] / (float)(axis ? rect.height : rect.width);
}

static vec3s jitter_colour(LandMesh *mesh, vec3s tint, float amount) {
    float light = 1 + land_random(mesh, -amount, amount), yellow = land_random(mesh, -amount, amount);
    return glms_vec3_scale(vector(tint.r * (1 + 0.6F * yellow), tint.g, tint.b), light);
}

/* A tapering tube along a quadratic Bezier curve. */
typedef struct {
    vec3s from, control, to;
    float radius, end_radius;
    int segments;
    FoliageSprite bark;
    vec3s tint;
    float end_ao;
} Limb;

static void add_limb(LandMesh *mesh, Limb limb) {
    enum { SIDES = 5, MAX_SEGMENTS = 7 };
    const float flare = 0.5F;
    MeshVertex vertices[(MAX_SEGMENTS + 1) * (SIDES + 1)], *vertex = vertices;
    for (int ring = 0; ring <= limb.segments; ring++) {
        float along = (float)ring / (float)limb.segments;
        vec3s early = glms_vec3_lerp(limb.from, limb.control, along),
              late = glms_vec3_lerp(limb.control, limb.to, along);
        vec3s axis = glms_vec3_normalize(glms_vec3_sub(late, early));
        vec3s side = glms_vec3_crossn(axis, vector(0, 0, 1));
        float radius = glm_lerp(limb.radius, limb.end_radius, along) * (ring ? 1 : 1 + flare);
        for (int i = 0; i <= SIDES; i++) {
            vec3s normal = glms_vec3_rotate(side, 2 * GLM_PIf * (float)i / SIDES, axis);
            *vertex++ =
                (MeshVertex){.position = vector_step(glms_vec3_lerp(early, late, along), normal, radius),
                             .normal = normal,
                             .ao = glm_lerp(0.8F, limb.end_ao, along),
                             .colour = limb.tint,
                             .uv = atlas_uv(limb.bark, (float)i / SIDES, along)};
        }
    }
    land_mesh_add(mesh, SIDES, limb.segments, vertices);
}

/* A crown is an ellipsoid covered in lobes of billboards. Lengths are fractions of the plant's height. */
typedef struct {
    float centre, half_height, half_width[2];
    int lobes, billboards; /* billboards per lobe */
    float lobe_radius, billboard_radius;
    float min_height;             /* the sine of the elevation of the lowest lobe */
    float decal_radius, darkness; /* the decal under it: in half widths, and from 0 to 1 */
} CrownStyle;

static const CrownStyle TREE = {0.58F, 0.31F, {0.2F, 0.31F}, 17, 6, 0.09F, 0.098F, -0.85F, 1.6F, 0.45F};
static const CrownStyle FAR_TREE = {0.38F, 0.36F, {0.2F, 0.32F}, 7, 3, 0.11F, 0.22F, -0.9F, 2.5F, 0.7F};
static const CrownStyle BUSH = {0.25F, 0.45F, {0.4F, 0.65F}, 6, 3, 0.22F, 0.38F, -0.1F, 2.3F, 0.7F};

typedef struct {
    const CrownStyle *style;
    float height; /* of the plant */
    vec3s middle, radii, tint;
    FoliageSprite sprite;
} Crown;

static void add_leaf_billboard(LandMesh *mesh, const Crown *crown, MeshVertex billboard) {
    float rotation = land_random(mesh, -1, 1),
          radius = crown->height * crown->style->billboard_radius * land_random(mesh, 0.8F, 1.2F);
    float mirror = land_random(mesh, -1, 1) < 0 ? -1 : 1;
    MeshVertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = quad_corner(crown->sprite, i, 0), v = quad_corner(crown->sprite, i, 1);
        corners[i] = billboard;
        corners[i].uv = atlas_uv(crown->sprite, u, v);
        corners[i].corner =
            glms_vec2_rotate((vec2s){{mirror * radius * (2 * u - 1), radius * (2 * v - 1)}}, rotation);
    }
    land_mesh_add(mesh, 1, 1, corners);
}

/* Normals come from the lobe and the crown, and not from the flat billboard. */
static void add_lobe(LandMesh *mesh, const Crown *crown, vec3s middle, vec3s outward) {
    const float flattening = 0.7F, sway = 0.035F;
    vec3s tint = jitter_colour(mesh, crown->tint, 0.14F);
    float rotation = land_random_angle(mesh);
    for (int i = 0; i < crown->style->billboards; i++) {
        vec3s direction = fibonacci_sphere(i, crown->style->billboards, -0.8F, rotation);
        vec3s offset = glms_vec3_scale(direction, crown->height * crown->style->lobe_radius *
                                                      land_random(mesh, 0.6F, 1.1F));
        offset.y *= flattening;
        float ao = 0.55F + 0.25F * glms_vec3_dot(direction, outward) + 0.2F * direction.y + 0.2F * outward.y;
        add_leaf_billboard(mesh, crown,
                           (MeshVertex){.position = glms_vec3_add(middle, offset),
                                        .sway = sway * crown->height * crown->style->billboard_radius,
                                        .normal = glms_vec3_normalize(vector_step(outward, direction, 0.8F)),
                                        .ao = glm_clamp(ao, 0.15F, 1),
                                        .colour = tint,
                                        .translucency = LEAF_TRANSLUCENCY});
    }
}

/* Branches run from `fork`, unless it is NULL, to some of the lobes. */
static void add_crown(LandMesh *mesh, const Crown *crown, const vec3s *fork) {
    float rotation = land_random_angle(mesh);
    for (int i = 0; i < crown->style->lobes; i++) {
        vec3s outward = fibonacci_sphere(i, crown->style->lobes, crown->style->min_height, rotation);
        vec3s middle =
            vector_step(crown->middle, glms_vec3_mul(outward, crown->radii), land_random(mesh, 0.7F, 1.2F));
        add_lobe(mesh, crown, middle, outward);
        if (!fork || i % 3 != 1) continue;
        vec3s control = glms_vec3_lerp(*fork, vector(middle.x, crown->middle.y, middle.z), 0.4F);
        float radius = 0.03F * crown->radii.y;
        add_limb(mesh, (Limb){*fork, control, middle, radius, radius / 4, 2, FOLIAGE_BARK, BARK, 0.3F});
    }
}

static void add_trunk(LandMesh *mesh, vec3s base, vec3s top, float radius, int segments) {
    vec3s control = vector(base.x, (base.y + top.y) / 2, base.z);
    add_limb(mesh, (Limb){vector_step(base, GLMS_YUP, -radius), control, top, radius, radius / 2, segments,
                          FOLIAGE_BARK, BARK, 0.3F});
}

/* Each plant has a part of its own, after its decal. */
static void begin_plant(LandMesh *mesh, vec3s base, float decal_radius, float darkness) {
    land_ground_add_decal(mesh, base, decal_radius, darkness);
    land_mesh_begin_part(mesh, LAND_PLANT);
}

static Crown begin_crown(LandMesh *mesh, const CrownStyle *style, vec3s base, float height, vec3s tint) {
    float spread = height * land_random(mesh, style->half_width[0], style->half_width[1]);
    begin_plant(mesh, base, style->decal_radius * spread, style->darkness);
    return (Crown){.style = style,
                   .height = height,
                   .middle = vector_step(base, GLMS_YUP, style->centre * height),
                   .radii = {{spread, style->half_height * height, spread}},
                   .tint = jitter_colour(mesh, tint, 0.28F),
                   .sprite = FOLIAGE_LEAVES};
}

void land_plant_tree(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    Crown crown = begin_crown(mesh, &TREE, base, height, tint);
    vec3s lean = glms_vec3_scale(vector_heading(land_random_angle(mesh)), 0.06F * height);
    crown.middle = glms_vec3_add(crown.middle, lean);
    add_trunk(mesh, base, crown.middle, 0.021F * height, 4);
    vec3s fork = vector_step(vector_step(base, lean, 0.2F), GLMS_YUP, 0.25F * height);
    add_crown(mesh, &crown, &fork);
}

void land_plant_far_tree(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    Crown crown = begin_crown(mesh, &FAR_TREE, base, height, tint);
    crown.sprite = FOLIAGE_FAR_LEAVES;
    add_crown(mesh, &crown, NULL);
}

void land_plant_bush(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    Crown crown = begin_crown(mesh, &BUSH, base, height, tint);
    if (land_random(mesh, 0, 1) >= 0.5F) crown.sprite = FOLIAGE_BROAD_LEAVES;
    add_crown(mesh, &crown, NULL);
}

/* The rib arches over under its weight, and the leaflets hang from it to either side. */
static void add_frond(LandMesh *mesh, vec3s at, float heading, float rise, float length, vec3s tint) {
    enum { SEGMENTS = 5 };
    const float arch = 1.6F, half_width = 0.2F * length, sway = 0.035F * length;
    vec3s level = vector_heading(heading), across = vector_heading(heading + GLM_PI_2f);
    float droop = land_random(mesh, 0.45F, 0.95F), twist = land_random(mesh, -0.7F, 0.7F);
    MeshVertex vertices[(SEGMENTS + 1) * 3], *vertex = vertices;
    for (int row = 0; row <= SEGMENTS; row++) {
        float along = (float)row / SEGMENTS, slope = fmaxf(rise - arch * along * sqrtf(along), -1.45F);
        vec3s rib = vector_step(glms_vec3_scale(level, cosf(slope)), GLMS_YUP, sinf(slope));
        vec3s top = glms_vec3_cross(across, rib);
        for (int side = -1; side <= 1; side++) {
            float roll = (float)side * droop + twist * along;
            vec3s leaflet = glms_vec3_rotate(across, roll, rib);
            *vertex++ = (MeshVertex){.position = vector_step(at, leaflet, (float)side * half_width),
                                     .sway = sway * along * along,
                                     .normal = glms_vec3_rotate(top, roll, rib),
                                     .ao = glm_clamp(0.45F + 0.4F * along + 0.2F * rise, 0, 1),
                                     .colour = tint,
                                     .translucency = LEAF_TRANSLUCENCY,
                                     .uv = atlas_uv(FOLIAGE_FROND, 0.5F + 0.5F * (float)side, along)};
        }
        at = vector_step(at, rib, length / SEGMENTS);
    }
    land_mesh_add(mesh, 2, SEGMENTS, vertices);
}

void land_plant_palm(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    enum { FRONDS = 19, WITHERED_FRONDS = 2 };
    vec3s seaward = vector_heading(atan2f(base.z, base.x) + land_random(mesh, -1.1F, 1.1F));
    float lean = height * land_random(mesh, 0.1F, 0.66F), radius = 0.017F * height;
    vec3s top = vector_step(vector_step(base, seaward, lean), GLMS_YUP, sqrtf(height * height - lean * lean));
    vec3s control = vector_step(vector_step(base, seaward, 0.8F * lean), GLMS_YUP, 0.3F * height);
    begin_plant(mesh, base, 6 * radius, 0.4F);
    add_limb(mesh, (Limb){vector_step(base, GLMS_YUP, -2 * radius), control, top, radius, 0.6F * radius, 7,
                          FOLIAGE_RINGED_BARK, PALM_BARK, 0.6F});

    tint = jitter_colour(mesh, tint, 0.15F);
    for (int i = 0; i < FRONDS; i++) {
        float age = (float)i / (FRONDS - 1),
              heading = GOLDEN_ANGLE * (float)i + land_random(mesh, -0.3F, 0.3F);
        float length =
            height * (0.2F + 0.3F * powf(sinf(2.4F * age + 0.3F), 0.5F)) * land_random(mesh, 0.85F, 1);
        vec3s aged = glms_vec3_lerp(tint, WITHERED, i >= FRONDS - WITHERED_FRONDS ? 0.9F : 0.25F * age * age);
        add_frond(mesh, top, heading, glm_lerp(1.4F, -0.55F, age), length, aged);
    }
}

static void add_tuft(LandMesh *mesh, FoliageSprite sprite, vec3s base, float height, vec3s tint) {
    const float sunk = 0.08F, sway = 0.04F;
    FoliageRect rect = land_foliage_rects[sprite];
    float half_width = height * (float)rect.width / (float)rect.height / 2,
          lean = land_random(mesh, -0.12F, 0.12F);
    if (land_random(mesh, -1, 1) < 0) half_width = -half_width;
    tint = jitter_colour(mesh, tint, 0.22F);
    MeshVertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = quad_corner(sprite, i, 0), v = quad_corner(sprite, i, 1);
        corners[i] =
            (MeshVertex){.position = base,
                         .sway = sway * height * v,
                         .normal = GLMS_YUP,
                         .ao = 0.3F + 0.8F * v,
                         .colour = glms_vec3_scale(tint, 0.6F + 0.6F * v),
                         .translucency = LEAF_TRANSLUCENCY,
                         .uv = atlas_uv(sprite, u, v),
                         .corner = {{half_width * (2 * u - 1) + lean * height * v, height * (v - sunk)}}};
    }
    land_mesh_add(mesh, 1, 1, corners);
}

void land_plant_reeds(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    begin_plant(mesh, base, height / 2, 0.4F);
    add_tuft(mesh, FOLIAGE_REEDS, base, height, tint);
}

void land_plant_grass(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    const float flowering = 0.12F;
    land_mesh_begin_part(mesh, LAND_PLANT);
    add_tuft(mesh, land_random(mesh, 0, 1) < flowering ? FOLIAGE_FLOWERS : FOLIAGE_GRASS, base, height, tint);
}

void land_plant_weed(LandMesh *mesh, vec3s base, float height, vec3s tint) {
    height = fminf(height, -0.7F * base.y);
    if (height <= 0) return;
    begin_plant(mesh, base, 1.6F * height, 0.55F);
    add_tuft(mesh, FOLIAGE_GRASS, base, height, tint);
}

/* Details on the hull: rails, guns, windows, deck gear and the lantern. */
#include "scenery/ship/build.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
#include <cglm/util.h>

static const float RAIL_HEIGHT = 0.9F, POST_SPACING = 0.5F;
/* For finite differences on the hull. */
static const float EPSILON = 0.01F;

/* Wall fittings are modelled with x right, y up and z out of the wall, and then moved onto it. */
static void mount(MeshBuilder *builder, int first, vec3s at, vec3s to_right, vec3s above) {
    vec3s right = glms_vec3_normalize(glms_vec3_sub(to_right, at));
    vec3s out = glms_vec3_normalize(glms_vec3_cross(right, glms_vec3_sub(above, at)));
    builder_transform(builder, first,
                      (mat4s){.col = {glms_vec4(right, 0), glms_vec4(glms_vec3_cross(out, right), 0),
                                      glms_vec4(out, 0), glms_vec4(at, 1)}});
}

static void mount_on_side(MeshBuilder *builder, int first, float along, float level) {
    mount(builder, first, ship_side(along, level), ship_side(along + EPSILON, level),
          ship_side(along, level + EPSILON));
}

/* The stern's wall faces aft, and the others forward. */
static void mount_on_wall(MeshBuilder *builder, int first, float along, float level, float z) {
    vec3s at = ship_side(along, level), above = ship_side(along, level + EPSILON);
    at.z = above.z = z;
    mount(builder, first, at, vector(at.x, at.y, along > 0 ? z - 1 : z + 1), above);
}

/* Returns its first vertex. */
static int add_opening(MeshBuilder *builder, ShipMaterial frame, ShipMaterial inside, float half_width,
                       float half_height) {
    const float bar = 0.04F, depth = 0.09F;
    int first = builder->vertex_count;
    ship_material(builder, inside);
    builder_box(builder, GLMS_VEC3_ZERO, vector(half_width, half_height, depth / 2));
    ship_material(builder, frame);
    for (int side = -1; side <= 1; side += 2) {
        builder_box(builder, vector((float)side * half_width, 0, 0), vector(bar, half_height - bar, depth));
        builder_box(builder, vector(0, (float)side * half_height, 0), vector(half_width + bar, bar, depth));
    }
    return first;
}

static void add_guns(MeshBuilder *builder) {
    for (int i = 0; i < 6; i++) {
        int first = add_opening(builder, MAT_RED, MAT_BLACK, 0.3F, 0.25F);
        ship_material(builder, MAT_IRON);
        builder_cylinder(builder, 6, (TubeRing){GLMS_VEC3_ZERO, 0.13F},
                         (TubeRing){{{0, 0.04F, 0.55F}}, 0.1F});
        ship_material(builder, MAT_BLACK);
        builder_ellipsoid(builder, 5, vector(0, 0.04F, 0.55F), vector(0.075F, 0.075F, 0.015F));
        mount_on_side(builder, first, 0.17F + 0.125F * (float)i, 1.76F);
    }
}

static void add_windows(MeshBuilder *builder) {
    const float cabin = 3.02F, upper_cabin = 4.15F;
    for (int i = 0; i < 2; i++) {
        float z = 0.45F + 0.9F * (float)i, along = 0.035F + 0.045F * (float)i;
        mount_on_wall(builder, add_opening(builder, MAT_GOLD, MAT_GLASS, 0.34F, 0.48F), 0, cabin, z);
        mount_on_wall(builder, add_opening(builder, MAT_GOLD, MAT_GLASS, 0.24F, 0.22F), 0, upper_cabin,
                      0.85F * z);
        mount_on_side(builder, add_opening(builder, MAT_GOLD, MAT_GLASS, 0.36F, 0.33F), along, 3.13F);
    }
    mount_on_wall(builder, add_opening(builder, MAT_OAK, MAT_TAR, 0.36F, 0.75F), SHIP_QUARTER_END,
                  SHIP_MAIN_DECK + 0.8F, 1.1F);

    const float mouldings[] = {SHIP_LOWER_TRIM, SHIP_UPPER_TRIM, 3.65F, SHIP_POOP + SHIP_DECK_LIP};
    for (int i = 0; i < 4; i++) {
        ship_material(builder, i == 0 ? MAT_TAR : MAT_GOLD);
        builder_cylinder(builder, 5, (TubeRing){ship_deck(0, mouldings[i], 0), 0.11F},
                         (TubeRing){ship_deck(0, mouldings[i], 1.04F), 0.11F});
    }
    TubeRing corner[6];
    for (int i = 0; i < 6; i++)
        corner[i] = (TubeRing){ship_side(0, SHIP_WATERLINE + 0.91F * (float)i), 0.12F};
    ship_material(builder, MAT_TAR);
    builder_tube(builder, 5, corner, 6);
}

static void add_pole(MeshBuilder *builder, vec3s from, vec3s to, float radius) {
    builder_tube(builder, 4, (TubeRing[]){{from, radius}, {to, radius}}, 2);
}

/* A railing between two points of a deck, each given as along and across. */
static void add_railing(MeshBuilder *builder, float level, vec2s from, vec2s to) {
    float length = glms_vec3_distance(ship_deck(from.x, level, from.y), ship_deck(to.x, level, to.y));
    int gaps = 1 + (int)(length / POST_SPACING);
    vec3s last = GLMS_VEC3_ZERO;
    ship_material(builder, MAT_OAK);
    for (int i = 0; i <= gaps; i++) {
        vec2s at = glms_vec2_lerp(from, to, (float)i / (float)gaps);
        vec3s top = ship_deck(at.x, level + RAIL_HEIGHT, at.y);
        add_pole(builder, ship_deck(at.x, level, at.y), top, 0.05F);
        if (i > 0) add_pole(builder, last, top, 0.075F);
        last = top;
    }
}

static void add_railings(MeshBuilder *builder) {
    const float edge = 0.97F, ladder_gap = 0.62F;
    add_railing(builder, SHIP_POOP, (vec2s){{0, 0}}, (vec2s){{0, edge}});
    add_railing(builder, SHIP_POOP, (vec2s){{0, edge}}, (vec2s){{SHIP_POOP_END, edge}});
    add_railing(builder, SHIP_POOP, (vec2s){{SHIP_POOP_END, 0}}, (vec2s){{SHIP_POOP_END, edge}});
    add_railing(builder, SHIP_QUARTERDECK, (vec2s){{SHIP_POOP_END, edge}}, (vec2s){{SHIP_QUARTER_END, edge}});
    add_railing(builder, SHIP_QUARTERDECK, (vec2s){{SHIP_QUARTER_END, 0}},
                (vec2s){{SHIP_QUARTER_END, ladder_gap}});
    add_railing(builder, SHIP_FORECASTLE, (vec2s){{SHIP_FORE_START, 0}}, (vec2s){{SHIP_FORE_START, edge}});
    add_railing(builder, SHIP_FORECASTLE, (vec2s){{SHIP_FORE_START, edge}}, (vec2s){{0.86F, edge}});
}

/* Across the stern, under the cabin's windows, on curved brackets. */
static void add_balcony(MeshBuilder *builder) {
    enum { POSTS = 7 };
    const float level = SHIP_UPPER_TRIM, depth = 0.85F, height = 0.7F;
    vec3s corner = ship_side(0, level), last = corner;
    ship_material(builder, MAT_OAK);
    builder_box(builder, vector(corner.x - depth / 2, corner.y, corner.z / 2),
                vector(depth / 2, 0.08F, corner.z / 2));
    last.y += height;
    for (int i = POSTS; i >= 0; i--) {
        vec3s foot = {{corner.x - depth + 0.08F, corner.y, (corner.z - 0.08F) * (float)i / POSTS}};
        vec3s top = {{foot.x - 0.1F, foot.y + height, foot.z}},
              root = ship_deck(0, level - 1, 0.9F * (float)i / POSTS);
        ship_material(builder, MAT_GOLD);
        add_pole(builder, last, top, 0.06F);
        ship_material(builder, MAT_OAK);
        add_pole(builder, foot, top, 0.045F);
        vec3s bend = {{root.x - 0.35F, foot.y - 0.35F, (root.z + foot.z) / 2}};
        if (i % 2) builder_tube(builder, 4, (TubeRing[]){{root, 0.06F}, {bend, 0.11F}, {foot, 0.08F}}, 3);
        last = top;
    }
    mount_on_wall(builder, add_opening(builder, MAT_RED, MAT_BLACK, 0.27F, 0.22F), 0, 0.75F, 1);
}

static void add_ladder(MeshBuilder *builder) {
    enum { TREADS = 6 };
    const float half_width = 0.36F;
    vec3s top = ship_deck(SHIP_QUARTER_END, SHIP_QUARTERDECK, 0.78F);
    vec3s foot = ship_side(SHIP_QUARTER_END + 0.06F, SHIP_MAIN_DECK), side = {{0, 0, half_width}};
    foot.z = top.z;
    ship_material(builder, MAT_SPAR);
    for (int i = 1; i <= TREADS; i++)
        builder_box(builder, glms_vec3_lerp(foot, top, (float)i / (TREADS + 1)),
                    vector(0.12F, 0.025F, half_width));
    add_pole(builder, glms_vec3_add(foot, side), glms_vec3_add(top, side), 0.07F);
    add_pole(builder, glms_vec3_sub(foot, side), glms_vec3_sub(top, side), 0.07F);
}

static void add_bow_rails(MeshBuilder *builder) {
    enum { RINGS = 7 };
    const vec3s tip = {{15.2F, 4.1F, 0.05F}};
    for (int rail = 0; rail < 3; rail++) {
        vec3s root = ship_side(rail == 2 ? 1 : 0.93F, 2.5F - 0.9F * (float)rail);
        TubeRing rings[RINGS];
        for (int i = 0; i < RINGS; i++) {
            float t = (float)i / (RINGS - 1);
            rings[i] = (TubeRing){glms_vec3_lerp(root, tip, t), 0.08F + 0.04F * (float)rail};
            rings[i].centre.y -= 0.5F * sinf(GLM_PIf * t * t);
        }
        ship_material(builder, rail == 0 ? MAT_GOLD : MAT_TAR);
        builder_tube(builder, 5, rings, RINGS);
    }
}

static void add_figurehead(MeshBuilder *builder) {
    enum { RINGS = 14 };
    TubeRing scroll[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float left = 1 - (float)i / (RINGS - 1), angle = 0.65F * (float)i, reach = 0.08F + 0.36F * left;
        scroll[i] =
            (TubeRing){{{15.1F + reach * sinf(angle), 4.4F - reach * cosf(angle), 0}}, 0.2F * sqrtf(left)};
    }
    ship_material(builder, MAT_GOLD);
    builder_tube(builder, 6, scroll, RINGS);
}

static void add_anchor(MeshBuilder *builder) {
    const float out = 0.22F;
    int first = builder->vertex_count;
    ship_material(builder, MAT_IRON);
    add_pole(builder, vector(0, 0.9F, out), vector(0, -0.9F, out), 0.07F);
    const TubeRing arms[] = {{{{-0.75F, -0.25F, out}}, 0},     {{{-0.6F, -0.6F, out}}, 0.13F},
                             {{{-0.35F, -0.83F, out}}, 0.07F}, {{{0, -0.95F, out}}, 0.09F},
                             {{{0.35F, -0.83F, out}}, 0.07F},  {{{0.6F, -0.6F, out}}, 0.13F},
                             {{{0.75F, -0.25F, out}}, 0}};
    builder_tube(builder, 5, arms, 7);
    ship_material(builder, MAT_OAK);
    builder_box(builder, vector(0, 0.7F, out), vector(0.6F, 0.07F, 0.08F));
    mount_on_side(builder, first, 0.885F, 1.9F);
}

static void add_hatch(MeshBuilder *builder, float along) {
    const float half = 0.9F, spacing = 0.2F;
    int first = builder->vertex_count;
    add_opening(builder, MAT_OAK, MAT_BLACK, half, half);
    ship_material(builder, MAT_SPAR);
    for (int i = -4; i <= 4; i++) {
        builder_box(builder, vector(spacing * (float)i, 0, 0), vector(0.045F, half, 0.07F));
        builder_box(builder, vector(0, spacing * (float)i, 0), vector(half, 0.045F, 0.06F));
    }
    vec3s at = ship_deck(along, SHIP_MAIN_DECK + 0.05F, 0);
    mount(builder, first, at, ship_deck(along + EPSILON, SHIP_MAIN_DECK + 0.05F, 0), vector(at.x, at.y, -1));
}

static void add_wheel(MeshBuilder *builder) {
    enum { SPOKES = 8, RINGS = 2 * SPOKES + 1 };
    const float radius = 0.52F, height = 0.9F;
    int first = builder->vertex_count;
    TubeRing rim[RINGS];
    ship_material(builder, MAT_SPAR);
    for (int i = 0; i < RINGS; i++) {
        float angle = GLM_PIf * (float)i / SPOKES;
        vec3s out = {{0, cosf(angle), sinf(angle)}};
        rim[i] = (TubeRing){glms_vec3_scale(out, radius), 0.05F};
        if (i % 2) add_pole(builder, GLMS_VEC3_ZERO, glms_vec3_scale(out, 1.4F * radius), 0.03F);
    }
    builder_tube(builder, 4, rim, RINGS);
    ship_material(builder, MAT_OAK);
    builder_box(builder, vector(0.2F, 0.1F - height / 2, 0), vector(0.12F, height / 2 + 0.1F, 0.14F));
    builder_transform(builder, first, glms_translate_make(ship_deck(0.27F, SHIP_QUARTERDECK + height, 0)));
}

static void add_cargo(MeshBuilder *builder) {
    const vec2s places[] = {{{0.72F, 0.75F}},  {{0.683F, 0.8F}},  {{0.715F, 0.46F}}, {{0.72F, -0.72F}},
                            {{0.56F, -0.82F}}, {{0.52F, -0.82F}}, {{0.46F, 0.8F}}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        int first = builder->vertex_count;
        ship_add_barrel(builder);
        vec3s middle = ship_deck(places[i].x, SHIP_MAIN_DECK + 0.54F, places[i].y);
        builder_transform(builder, first,
                          glms_rotate_z(glms_rotate_y(glms_translate_make(middle), (float)i), GLM_PI_2f));
    }
}

static void add_lantern(MeshBuilder *builder) {
    enum { PANES = 6 };
    const float foot = 0.2F, top = 0.34F, half_height = 0.42F;
    int first = builder->vertex_count;
    ship_material(builder, MAT_FLAME);
    builder_tube(builder, PANES, (TubeRing[]){{{{0, -half_height, 0}}, foot}, {{{0, half_height, 0}}, top}},
                 2);
    ship_material(builder, MAT_IRON);
    for (int i = 0; i < PANES; i++)
        add_pole(builder, builder->vertices[first + i].position,
                 builder->vertices[first + PANES + 1 + i].position, 0.03F);
    const TubeRing roof[] = {{{{0, half_height, 0}}, 0}, {{{0, half_height, 0}}, top + 0.09F},
                             {{{0, 0.62F, 0}}, 0.17F},   {{{0, 0.75F, 0}}, 0.05F},
                             {{{0, 0.83F, 0}}, 0.08F},   {{{0, 1, 0}}, 0}};
    builder_tube(builder, PANES, roof, 6);
    vec3s stern_rail = glms_vec3_sub(ship_deck(0, SHIP_POOP, 0), SHIP_LANTERN);
    const TubeRing bracket[] = {{stern_rail, 0.07F},
                                {{{0.1F, -1.3F, 0}}, 0.06F},
                                {{{0, -0.65F, 0}}, 0.06F},
                                {{{0, -half_height, 0}}, foot + 0.06F},
                                {{{0, -half_height, 0}}, 0}};
    builder_tube(builder, PANES, bracket, 5);
    builder_transform(builder, first, glms_translate_make(SHIP_LANTERN));
}

void ship_add_fittings(MeshBuilder *builder) {
    int first_vertex = builder->vertex_count, first_index = builder->index_count;
    add_guns(builder);
    add_windows(builder);
    add_railings(builder);
    add_balcony(builder);
    add_ladder(builder);
    add_bow_rails(builder);
    add_anchor(builder);
    builder_mirror(builder, first_vertex, first_index);

    add_figurehead(builder);
    add_hatch(builder, 0.41F);
    add_hatch(builder, 0.63F);
    add_wheel(builder);
    add_cargo(builder);
    add_lantern(builder);
}

/* The ship's mesh, with no OpenGL: that it is whole, and has the lines and sizes that the world expects. */
#include "support/check.h"

#include "scenery/ship/build.h"
#include "scenery/world/world.h"

#include <cglm/struct/vec3.h>

static MeshBuilder builder;
static int starts[SHIP_PARTS + 1];

static int build(void **state) {
    (void)state;
    return !ship_build(&builder, starts);
}

/* The furthest that a part reaches along an axis, in the direction of `sign`. */
static float extent(ShipPart part, int axis, float sign) {
    float furthest = -INFINITY;
    for (int i = starts[part]; i < starts[part + 1]; i++)
        furthest = fmaxf(furthest, sign * builder.vertices[builder.indices[i]].position.raw[axis]);
    return furthest;
}

static void every_part_fits_and_has_unit_normals(void **state) {
    (void)state;
    assert_false(builder.full);
    for (int part = 0; part < SHIP_PARTS; part++) assert_true(starts[part + 1] > starts[part]);
    for (int i = 0; i < builder.index_count; i++)
        assert_in_range(builder.indices[i], 0, builder.vertex_count - 1);
    for (int i = 0; i < builder.vertex_count; i++) {
        assert_between(glms_vec3_norm(builder.vertices[i].position), 0, 30);
        assert_near(glms_vec3_norm(builder.vertices[i].normal), 1, 1e-3);
    }
}

static void the_hull_has_a_ships_shape(void **state) {
    (void)state;
    float midship = ship_side(0.5F, 0.8F).z;
    assert_near(ship_side(1, SHIP_MAIN_DECK).x - ship_side(0, SHIP_POOP).x, SHIP_LENGTH, 1);
    assert_near(2 * midship, SHIP_BEAM, 0.5);
    assert_true(ship_side(0.5F, 2.6F).z < midship - 0.2F);
    assert_true(ship_side(0.5F, -2).z < midship / 3);
    assert_near(ship_side(1, SHIP_MAIN_DECK).z, 0, 1e-3);
    assert_true(ship_side(0, SHIP_MAIN_DECK).z > midship / 2);
    for (int end = 0; end <= 1; end++)
        assert_true(ship_side((float)end, SHIP_MAIN_DECK).y > SHIP_MAIN_DECK + 1);
}

static void corners_are_more_occluded_than_open_deck(void **state) {
    (void)state;
    const vec3s places[] = {ship_deck(SHIP_QUARTER_END, SHIP_MAIN_DECK, 0.25F),
                            ship_deck(0.07F, SHIP_POOP, 0.25F)};
    float ao[2] = {0};
    for (int place = 0; place < 2; place++) {
        float nearest = INFINITY;
        for (const MeshVertex *vertex = builder.vertices; vertex < builder.vertices + builder.vertex_count;
             vertex++) {
            float distance = glms_vec3_distance(vertex->position, places[place]);
            if (vertex->normal.y < 0.9F || distance >= nearest) continue;
            nearest = distance;
            ao[place] = vertex->ao;
        }
    }
    assert_between(ao[0], 0, 0.6);
    assert_between(ao[1], 0.7, 1);
}

static void the_props_are_the_size_that_the_world_takes_them_for(void **state) {
    (void)state;
    assert_near(2 * extent(SHIP_PART_BARREL, 0, 1), BARREL_LENGTH, 0.01);
    assert_near(extent(SHIP_PART_BARREL, 1, 1), BARREL_RADIUS, 0.02);
    assert_near(extent(SHIP_PART_BOLT, 0, 1), 0, 1e-6);

    vec3s deck = ship_deck(0.89F, SHIP_FORECASTLE, 0);
    assert_near(deck.x, SHIP_CROSSBOW_AHEAD, 0.2);
    assert_near(SHIP_CROSSBOW_ABOVE - extent(SHIP_PART_LEGS, 1, -1), deck.y, 0.06);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_fits_and_has_unit_normals),
        cmocka_unit_test(the_hull_has_a_ships_shape),
        cmocka_unit_test(corners_are_more_occluded_than_open_deck),
        cmocka_unit_test(the_props_are_the_size_that_the_world_takes_them_for),
    };
    return cmocka_run_group_tests(tests, build, NULL);
}

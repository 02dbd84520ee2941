/* The land's mesh. */
#include "support/check.h"

#include "bake/tiles.h"
#include "scenery/land/foliage.h"
#include "scenery/land/ground.h"
#include "scenery/land/layout.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>
#include <string.h>

static const SwellBed POND = {.shape = SWELL_BED_POND, .radius = 9, .depth = 1.1},
                      ISLAND = {.shape = SWELL_BED_ISLAND, .radius = 40, .depth = 3};

static LandMesh mesh;

static void build_land(const SwellBed *bed) {
    memset(&mesh, 0, sizeof mesh);
    land_layout(&mesh, bed);
}

/* The middle of a triangle is where it strays furthest from the shape at its corners. */
static vec3s triangle_middle(int first_index) {
    vec3s sum = {0};
    for (int i = 0; i < 3; i++)
        sum = glms_vec3_add(sum, mesh.builder.vertices[mesh.builder.indices[first_index + i]].position);
    return glms_vec3_divs(sum, 3);
}

static void the_drawn_bed_is_the_one_that_the_waves_feel(void **state) {
    (void)state;
    const SwellBed beds[] = {POND, ISLAND, {.shape = SWELL_BED_FLAT, .radius = 40, .depth = 2}};
    for (size_t i = 0; i < sizeof beds / sizeof *beds; i++) {
        build_land(&beds[i]);
        /* Past an island's shelf, the bed falls away too steeply for the cells there. */
        double shelf = beds[i].depth * (beds[i].shape == SWELL_BED_ISLAND ? 0.9 : 1);
        int checked = 0;
        for (const LandPart *part = mesh.parts; part < mesh.parts + mesh.part_count; part++)
            for (int index = 0; part->material == LAND_GROUND && index < part->fine.count; index += 3) {
                vec3s middle = triangle_middle(part->fine.first + index);
                double depth = swell_depth(&beds[i], middle.x, middle.z);
                if (depth < 0 || depth > shelf) continue;
                bool on_reef =
                    beds[i].shape == SWELL_BED_ISLAND && hypotf(middle.x, middle.z) > 1.4 * beds[i].radius;
                assert_near(middle.y, -depth, on_reef ? 0.5 : 0.1);
                checked++;
            }
        assert_true(checked > 1000);
    }
}

static void a_point_no_way_inland_is_on_the_waterline(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        const SwellBed *bed = i % 2 ? &POND : &ISLAND;
        assert_near(land_ground_point(bed, (float)i, 0).y, 0, 0.001);
        assert_true(land_ground_point(bed, (float)i, 1).y > 0);
        assert_true(land_ground_point(bed, (float)i, -1).y < 0);
    }
}

static void assert_valid(const LandPart *part, LandIndices indices) {
    for (int i = 0; i < indices.count; i++) {
        const MeshVertex *vertex = &mesh.builder.vertices[mesh.builder.indices[indices.first + i]];
        for (int axis = 0; axis < 3; axis++)
            assert_true(vertex->position.raw[axis] >= part->low.raw[axis] &&
                        vertex->position.raw[axis] <= part->high.raw[axis]);
        if (part->material != LAND_DECAL) assert_near(glms_vec3_norm(vertex->normal), 1, 0.001);
    }
}

static void every_bed_fits_in_the_mesh_with_valid_vertices(void **state) {
    (void)state;
    for (int corner = 0; corner < 8; corner++) {
        build_land(&(SwellBed){.shape = corner & 1 ? SWELL_BED_POND : SWELL_BED_ISLAND,
                               .radius = corner & 2 ? 2 : 1000,
                               .depth = corner & 4 ? 0.05 : 200});
        assert_false(mesh.builder.full);
        for (int i = 0; i < mesh.part_count; i++) assert_valid(&mesh.parts[i], mesh.parts[i].fine);
    }
}

static void coarse_triangles_are_fewer_and_use_their_own_part(void **state) {
    (void)state;
    build_land(&ISLAND);
    for (const LandPart *part = mesh.parts; part < mesh.parts + mesh.part_count; part++) {
        assert_in_range(part->coarse.count, 1, part->fine.count / (part->material == LAND_ROCK ? 3 : 1));
        if (part->material == LAND_GROUND) assert_int_equal(part->coarse.count, part->fine.count);
        assert_valid(part, part->coarse);
    }
}

static bool on_quad(FoliageSprite sprite, float x, float y) {
    const int round[] = {0, 1, 3, 2, 0};
    x -= (float)land_foliage_rects[sprite].x;
    y -= (float)land_foliage_rects[sprite].y;
    for (int i = 0; i < 4; i++) {
        const float *from = land_foliage_quads[sprite][round[i]],
                    *to = land_foliage_quads[sprite][round[i + 1]];
        if ((to[0] - from[0]) * (y - from[1]) < (to[1] - from[1]) * (x - from[0])) return false;
    }
    return true;
}

static void each_quad_holds_all_of_its_sprite_and_none_of_another(void **state) {
    (void)state;
    static unsigned char atlas[LAND_FOLIAGE_SIDE][LAND_FOLIAGE_SIDE][4];
    assert_true(tile_foliage((unsigned char *)atlas));
    for (int y = 0; y < LAND_FOLIAGE_SIDE; y++)
        for (int x = 0; x < LAND_FOLIAGE_SIDE; x++)
            for (FoliageSprite sprite = 0; atlas[y][x][3] > 127 && sprite < FOLIAGE_FROND; sprite++) {
                FoliageRect place = land_foliage_rects[sprite];
                bool own =
                    x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height;
                if (on_quad(sprite, (float)x + 0.5F, (float)y + 0.5F) != own)
                    fail_msg("refit land_foliage_quads[%d] at texel %d, %d", sprite, x - place.x,
                             y - place.y);
            }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drawn_bed_is_the_one_that_the_waves_feel),
        cmocka_unit_test(a_point_no_way_inland_is_on_the_waterline),
        cmocka_unit_test(every_bed_fits_in_the_mesh_with_valid_vertices),
        cmocka_unit_test(coarse_triangles_are_fewer_and_use_their_own_part),
        cmocka_unit_test(each_quad_holds_all_of_its_sprite_and_none_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Terraces become slopes, and gaps become ground, sea or land. */
#include "support/scratch.h"

#include "support/height_files.h"

#include <math.h>
#include <string.h>

enum { SIDE = 96, SHORE = 48, CELL = 10 };

static SwellBed bed_of(const char *name, HeightAt height) {
    write_asc(name, SIDE, SIDE, CELL, height);
    return bed_from(name, "");
}

/* Over the cells that `truth` has a height for, less a margin at the edges. */
static double largest_error(const SwellBed *bed, HeightAt truth, int margin) {
    double largest = 0;
    for (int row = margin; row < SIDE - margin; row++)
        for (int column = margin; column < SIDE - margin; column++) {
            assert_true(isfinite(cell_height(bed, column, row)));
            largest = fmax(largest, fabs(cell_height(bed, column, row) - truth(column, row)));
        }
    return largest;
}

/* ---- Terraces ---- */

static double metre_a_row(int column, int row) {
    (void)column;
    return row + 1 - SIDE;
}

static double diagonal(int column, int row) {
    return row + column - SIDE;
}

static double cliff(int column, int row) {
    return row + column / 3 < SHORE ? -8 : 15; // NOLINT(bugprone-integer-division)
}

static double beach(int column, int row) {
    (void)column;
    return 0.2 * (row - SHORE + 0.5);
}

static void exact_planes_and_cliffs_stay_exact(void **state) {
    (void)state;
    const HeightAt shapes[] = {metre_a_row, diagonal, cliff, beach};
    const char *const names[] = {"a.asc", "b.asc", "c.asc", "d.asc"};
    for (int i = 0; i < 4; i++) {
        SwellBed bed = bed_of(names[i], shapes[i]);
        assert_between(largest_error(&bed, shapes[i], 0), 0, 1e-6);
    }
}

static double gentle(int column, int row) {
    return 0.07 * row + 0.023 * column - 5;
}

static double hills(int column, int row) {
    return 6 * sin(column / 13.0) * cos(row / 17.0) + 0.1 * (row - SHORE);
}

static HeightAt unrounded;

static double rounded(int column, int row) {
    return round(unrounded(column, row));
}

static double as_grey(int column, int row) {
    return (rounded(column, row) + 100) / 255;
}

static void terraces_become_slopes_within_half_a_step(void **state) {
    (void)state;
    unrounded = gentle;
    write_grey_png("8.png", SIDE, SIDE, 8, as_grey);
    write_grey_png("16.png", SIDE, SIDE, 16, as_grey);
    const char *metre_steps = "bed.low=-100 bed.high=155";
    const SwellBed beds[] = {bed_of("plane.asc", rounded), bed_from("8.png", metre_steps),
                             bed_from("16.png", metre_steps)};
    for (const SwellBed *bed = beds; bed < beds + 3; bed++) {
        assert_between(largest_error(bed, rounded, 0), 0.4, 0.5001);
        assert_between(largest_error(bed, gentle, 10), 0, 0.05);
        for (int row = 10; row < SIDE - 10; row++)
            assert_near(cell_height(bed, SHORE, row + 1) - cell_height(bed, SHORE, row), 0.07, 0.02);
    }

    unrounded = hills;
    SwellBed bed = bed_of("hills.asc", rounded);
    assert_between(largest_error(&bed, rounded, 0), 0, 0.5001);
    double squares = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        squares += pow(cell_height(&bed, i % SIDE, i / SIDE) - hills(i % SIDE, i / SIDE), 2);
    assert_between(sqrt(squares) / SIDE, 0, 0.1); /* rounding leaves 0.29 */
}

/* ---- Gaps ---- */

static bool is_in_a_hole(int column, int row) {
    return hypot(column - 30, row - 20) < 6 || hypot(column - 60, row - 75) < 7 ||
           (column == 70 && row == SHORE + 1) || (column == 70 && row == SHORE - 2);
}

static double beach_with_holes(int column, int row) {
    return is_in_a_hole(column, row) ? NAN : beach(column, row);
}

static double land_alone(int column, int row) {
    return row < SHORE ? NAN : beach_with_holes(column, row);
}

static double land_over_zeros(int column, int row) {
    return row < SHORE ? 0 : beach_with_holes(column, row);
}

static double land(int column, int row) {
    return row < SHORE ? NAN : beach(column, row);
}

static double sea(int column, int row) {
    return row >= SHORE ? NAN : beach(column, row);
}

/* It also stops short of the north edge. */
static double survey(int column, int row) {
    return row >= SHORE || row < 6 ? NAN : beach_with_holes(column, row);
}

static double land_to_low_tide(int column, int row) {
    return row < SHORE - 5 ? NAN : beach(column, row);
}

static void holes_take_the_slope_round_them(void **state) {
    (void)state;
    SwellBed bed = bed_of("holes.asc", beach_with_holes);
    assert_between(largest_error(&bed, beach, 0), 0, 1e-3);
}

static void a_missing_sea_deepens_away_from_the_coast(void **state) {
    (void)state;
    const SwellBed beds[] = {bed_of("a.asc", land_alone), bed_of("b.asc", land_over_zeros),
                             bed_of("c.asc", land_to_low_tide)};
    for (const SwellBed *bed = beds; bed < beds + 3; bed++) {
        assert_between(largest_error(bed, land, 0), 0, 1e-3);
        assert_between(cell_height(bed, 40, SHORE - 1), -1, -0.05);
        assert_between(cell_height(bed, 40, 0), -13, -10);
        for (int row = 1; row < SHORE; row++)
            assert_between(cell_height(bed, 40, row) - cell_height(bed, 40, row - 1), -1e-6, 1);
    }
}

/* The depth there is 0.2 distance^(2/3), in whichever direction. */
static double one_rock(int column, int row) {
    return column == 40 && row == 50 ? 5.5 : NAN;
}

static void the_missing_sea_is_round_about_an_island(void **state) {
    (void)state;
    SwellBed bed = bed_of("rock.asc", one_rock);
    const int places[][2] = {{65, 50}, {40, 25}, {25, 70}, {64, 57}};
    for (int i = 0; i < 4; i++)
        assert_near(cell_height(&bed, places[i][0], places[i][1]), -0.2 * cbrt(245 * 245), 0.3);
}

static void a_survey_gets_land_only_beyond_its_shallows(void **state) {
    (void)state;
    SwellBed bed = bed_of("survey.asc", survey);
    assert_between(largest_error(&bed, sea, 6), 0, 1e-3);
    assert_near(cell_height(&bed, 40, 0), beach(40, 6), 0.01);
    for (int row = SHORE; row < SIDE; row++)
        assert_true(cell_height(&bed, 40, row) > fmax(cell_height(&bed, 40, row - 1), 0));
}

/* A long inlet with drying banks, which opens on deep water in the middle of the grid. */
static double estuary(int column, int row) {
    double off_axis = fabs(column - 48.0);
    if (row < 30 || row > 90 || off_axis > 12) return NAN;
    return 0.5 - (12 - off_axis) * (row < 40 ? 1.1 : 0.2);
}

static void a_survey_stays_open_where_it_ends_in_deep_water(void **state) {
    (void)state;
    SwellBed bed = bed_of("estuary.asc", estuary);
    for (int row = 0; row < 30; row++) assert_between(cell_height(&bed, 48, row), -13, -4);
    assert_true(cell_height(&bed, 20, 60) > 3 && cell_height(&bed, 76, 60) > 3);
}

static void a_clear_border_beside_black_is_sea(void **state) {
    (void)state;
    unsigned char pixels[SIDE][2] = {{0}};
    for (int row = SHORE; row < SIDE; row++)
        memcpy(pixels[row], (unsigned char[]){(unsigned char)(row - SHORE), 255}, 2);
    write_colour_png("land.png", SIDE, 1, 2, *pixels);
    SwellBed bed = bed_from("land.png", "bed.low=0 bed.high=40");
    assert_between(cell_height(&bed, 0, 0), -14, -10);
    assert_between(cell_height(&bed, SHORE - 1, 0), -1, -0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(exact_planes_and_cliffs_stay_exact),
        scratch_test(terraces_become_slopes_within_half_a_step),
        scratch_test(holes_take_the_slope_round_them),
        scratch_test(a_missing_sea_deepens_away_from_the_coast),
        scratch_test(the_missing_sea_is_round_about_an_island),
        scratch_test(a_survey_gets_land_only_beyond_its_shallows),
        scratch_test(a_survey_stays_open_where_it_ends_in_deep_water),
        scratch_test(a_clear_border_beside_black_is_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

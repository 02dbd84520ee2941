/* Height maps as people save them, and those that must be refused. */
#include "support/scratch.h"

#include "scene/coast.h"
#include "support/height_files.h"
#include "support/seas.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADER "ncols 3\nnrows 2\nxllcorner 1000\nyllcorner 2000\ncellsize 10\n"
#define HEIGHTS "-4.5 -3.25 -2\n1.5 2 12.75\n"

static SwellBed bed_of_text(const char *text) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.asc", count++);
    scratch_write(name, text);
    return bed_from(name, "");
}

static double tilted(int column, int row) {
    return 0.125 * column + 0.25 * row - 4;
}

static void north_is_up_and_the_middle_is_at_the_origin(void **state) {
    (void)state;
    write_asc("bay.asc", 21, 11, 5, tilted);
    SwellBed bed = bed_from("bay.asc", "bed.size=77 bed.low=-3 bed.radius=9");
    assert_near(swell_depth(&bed, 0, 0), -tilted(10, 5), 1e-6);
    assert_near(swell_depth(&bed, 30, -15), -tilted(16, 2), 1e-6);
    assert_near(swell_depth(&bed, -9000, 9000), -tilted(0, 10), 1e-6);
    assert_near(bed.radius, 52.5, 1e-9);
}

static void untidy_grids_read_as_the_tidy_one(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        HEADER HEIGHTS,
        "\xEF\xBB\xBF"
        "NCOLS\t3\r\nNROWS\t2\r\nXLLCENTER\t5\r\nYLLCENTER\t5\r\nCELLSIZE\t10\r\n-4.5\t-3.25\t-2\r\n1."
        "5\t2\t12.75",
        "# From the harbour office\rCellSize = 10\rnRows = 2\rnCols = 3\rNoData_Value = nan\r\r" HEIGHTS
        "\x1A",
        "ncols 3.0 nrows 2 dx 10 dy 10 NODATA_value -3.4028234663852886e+38\n-4.5 -3.25\n-2 "
        "1.5\n2\n12.75\n\n",
        "ncols 3\nnrows 2\ncellsize 10,0\n-4,5 -3,25 -2\n1,5;2;12,75\n",
        HEADER "-4.500000000000000000e+00 -3.25000000000000000000001 -2.\n+1.5, 2, 1275E-2,\n"};
    const double heights[] = {-4.5, -3.25, -2, 1.5, 2, 12.75};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        SwellBed bed = bed_of_text(TEXTS[i]);
        assert_true(bed.map.columns == 3 && bed.map.rows == 2 && bed.map.cell_x == 10 &&
                    bed.map.cell_z == 10);
        for (int k = 0; k < 6; k++) assert_near(cell_height(&bed, k % 3, k / 3), heights[k], 0);
    }
}

static void every_mark_of_no_data_is_understood(void **state) {
    (void)state;
    static const char *const MARKS[][2] = {{"NODATA_value -99", "-99.0"},
                                           {"NODATA_value -99.9", "-99.90000152587890625"},
                                           {"NODATA_value 255", "255"},
                                           {"NODATA_value NaN", "-nan"},
                                           {"", "-9999"},
                                           {"", "-32768"},
                                           {"", "-3.4028235e+38"},
                                           {"", "1.70141e38"}};
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        char text[256];
        snprintf(text, sizeof text, "ncols 3 nrows 3 cellsize 1 %s\n-3.5 -3.5 -3.5\n-1.5 %s -1.5\n.5 .5 .5\n",
                 MARKS[i][0], MARKS[i][1]);
        SwellBed bed = bed_of_text(text);
        assert_near(cell_height(&bed, 1, 1), -1.5, 1e-4);
    }
}

/* At 60 degrees north, a degree is 55,800 m eastwards and 111,412 m northwards. */
static void cells_in_degrees_narrow_with_the_latitude(void **state) {
    (void)state;
    SwellBed bed = bed_of_text("ncols 3 nrows 2 xllcorner 5 yllcorner 59.999 cellsize 0.001\n" HEIGHTS);
    assert_near(bed.map.cell_x, 55.800, 0.001);
    assert_near(bed.map.cell_z, 111.412, 0.001);
    bed = bed_of_text("ncols 3 nrows 2 xllcorner 0 yllcorner 0 cellsize 0.014\n" HEIGHTS);
    assert_near(bed.map.cell_x, 0.014, 0);
    bed = bed_of_text("ncols 3 nrows 2 xllcorner 400000 yllcorner 60 dx 0.002 dy 0.003\n" HEIGHTS);
    assert_true(bed.map.cell_x == 0.002 && bed.map.cell_z == 0.003);
}

static void expect_refusal(const char *settings, const char *part) {
    Scene scene = scene_with(NULL, "bed.shape=map");
    scene_apply(&scene, settings);
    Error error;
    assert_false(coast_load(&scene, &error));
    assert_true(error.bad_input);
    assert_contains(error.text, part);
}

static void bad_grids_are_refused_with_the_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "bad.asc: the header has no ncols"},
        {"ncols 3\nnrows 2\n" HEIGHTS, "no cellsize"},
        {"1 2 3\n", "bad.asc:1: \"1\" is not a key"},
        {"ncols 3\r\nnrosw 2\r\n", "bad.asc:2: \"nrosw\" is not a key"},
        {"ncols 3\nncols 3\n", "bad.asc:2: ncols is given twice"},
        {"ncols three\n", "ncols: \"three\" is not a number"},
        {"ncols 2.5 nrows 2 cellsize 1", "whole number"},
        {"ncols 3 nrows 2 cellsize -1\n" HEIGHTS, "cellsize must be"},
        {"ncols 4097 nrows 2 cellsize 1", "ncols is 4097, and the limit is 4096"},
        {"ncols 2 nrows 1e300 cellsize 1", "the limit is 4096"},
        {"ncols 2001 nrows 2 cellsize 10", "20.01 x 0.02 km, and the limit is 20 km"},
        {"ncols 60 nrows 60 xllcorner -9 yllcorner 38 cellsize 0.0166667", "in degrees, and the limit"},
        {HEADER "1 2 3\n4 5\n", "it has 5 heights, and its header says 3 x 2"},
        {HEADER HEIGHTS "7\n", "bad.asc:8: there are more heights"},
        {HEADER "1 2 3\n4 five 6\n", "bad.asc:7: \"five\" is not a number"},
        {HEADER "1,2,3\n4,5,6\n", "\"1,2,3\""},
        {HEADER "nan nan nan nan nan -9999", "every cell"},
        {"GIF89a\1\2", "not a PNG, a JPEG, or an ESRI ASCII grid"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        scratch_write("bad.asc", CASES[i][0]);
        expect_refusal("bed.file=bad.asc", CASES[i][1]);
    }
    scratch_write_bytes("bay.tif", "II*\0\10\0\0\0", 8);
    expect_refusal("bed.file=bay.tif", "gdal_translate");
    expect_refusal("bed.file=gone.asc", "gone.asc: No such file");
    expect_refusal("bed.file=.", "cannot read");
    expect_refusal("bed.file=/dev/zero", "a pipe or a device");
    expect_refusal("", "needs a bed.file");
}

enum { WIDTH = 52, HEIGHT = 16 };

static double ramp(int column, int row) {
    (void)row;
    return column % WIDTH / (WIDTH - 1.0);
}

static double fine_ramp(int column, int row) {
    return (30000.0 + 7 * column + row) / UINT16_MAX;
}

static void an_image_spans_its_size_from_low_to_high(void **state) {
    (void)state;
    write_grey_png("ramp.png", WIDTH, HEIGHT, 8, ramp);
    SwellBed bed = bed_from("ramp.png", "bed.size=104 bed.low=-1 bed.high=9");
    assert_near(swell_depth(&bed, -500, 0), 1, 1e-6);
    assert_near(swell_depth(&bed, 10.2, 7), -5, 1e-6);
    assert_near(swell_depth(&bed, 500, 0), -9, 1e-6);

    SwellBed other = bed_from("ramp.png", "bed.size=208 bed.low=9 bed.high=-1");
    assert_true(other.map.depths == bed.map.depths && other.map.id == bed.map.id);
    assert_near(swell_depth(&other, 20.4, 7), -3, 1e-6);

    write_grey_png("fine.png", WIDTH, HEIGHT, 16, fine_ramp);
    bed = bed_from("fine.png", "bed.low=0 bed.high=655.35");
    assert_near(cell_height(&bed, 3, 5), 300.26, 1e-4);
}

static void colour_images_go_by_brightness(void **state) {
    (void)state;
    unsigned char grey[HEIGHT][WIDTH][4], sepia[HEIGHT][WIDTH][3];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        unsigned char level = (unsigned char)(i % WIDTH * 5);
        memcpy(grey[i / WIDTH][i % WIDTH], (unsigned char[]){level, level, level, 255}, 4);
        memcpy(sepia[i / WIDTH][i % WIDTH], (unsigned char[]){level, level / 5 * 4, level / 5 * 2}, 3);
    }
    memset(grey[8][20], 0, 4);
    write_colour_png("grey.png", WIDTH, HEIGHT, 4, **grey);
    write_colour_png("sepia.png", WIDTH, HEIGHT, 3, **sepia);
    assert_true(stbi_write_jpg("sepia.jpg", WIDTH, HEIGHT, 3, sepia, 95));
    const char *levels = "bed.low=0 bed.high=255";
    SwellBed bed = bed_from("grey.png", levels), png = bed_from("sepia.png", levels),
             jpeg = bed_from("sepia.jpg", levels);
    for (int column = 0; column < WIDTH; column++) {
        assert_near(cell_height(&bed, column, 8), 5 * column, 1e-3);
        assert_near(cell_height(&png, column, 8), 4.0682 * column, 1e-3);
        assert_near(cell_height(&jpeg, column, 8), 4.0682 * column, 2);
    }
}

static void an_atlas_has_its_shore_where_the_blue_ends(void **state) {
    (void)state;
    static const unsigned char TINTS[][3] = {{20, 50, 140}, {90, 160, 220},  {200, 235, 250},
                                             {80, 150, 80}, {200, 200, 110}, {250, 250, 250}};
    write_colour_png("atlas.png", 1, 6, 3, *TINTS);
    SwellBed bed = bed_from("atlas.png", "bed.size=10 bed.low=-30");
    assert_near(cell_height(&bed, 0, 0), -30, 1e-5);
    assert_between(cell_height(&bed, 0, 2), -1, -0.01);
    assert_between(cell_height(&bed, 0, 3), 0.01, 1);
    for (int row = 1; row < 6; row++) assert_true(cell_height(&bed, 0, row) > cell_height(&bed, 0, row - 1));
}

static void bad_images_are_refused_with_the_cause(void **state) {
    (void)state;
    write_grey_png("wide.png", SWELL_MAX_MAP_SIDE + 1, 1, 8, ramp);
    expect_refusal("bed.file=wide.png", "4097 x 1 pixels, and the limit is 4096");
    write_grey_png("tall.png", 2, 50, 8, ramp);
    expect_refusal("bed.file=tall.png bed.size=1000", "25 km long, and the limit is 20 km");
    char *bytes = scratch_read("wide.png");
    scratch_write_bytes("cut.png", bytes, 20);
    free(bytes);
    expect_refusal("bed.file=cut.png", "cut.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(north_is_up_and_the_middle_is_at_the_origin),
        scratch_test(untidy_grids_read_as_the_tidy_one),
        scratch_test(every_mark_of_no_data_is_understood),
        scratch_test(cells_in_degrees_narrow_with_the_latitude),
        scratch_test(bad_grids_are_refused_with_the_cause),
        scratch_test(an_image_spans_its_size_from_low_to_high),
        scratch_test(colour_images_go_by_brightness),
        scratch_test(an_atlas_has_its_shore_where_the_blue_ends),
        scratch_test(bad_images_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/height_files.h"

#include "support/scratch.h"
#include "support/seas.h"

#include <math.h>
#include <png_encode.h>
#include <stdio.h>
#include <stdlib.h>

void write_asc(const char *path, int columns, int rows, double cell, HeightAt height) {
    remove(path); /* a new file, as an editor would leave it */
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file,
            "ncols %d\nnrows %d\nxllcorner 400000\nyllcorner 5000000\ncellsize %g\nNODATA_value -9999\n",
            columns, rows, cell);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            double value = height(column, row);
            fprintf(file, "%.9g%c", isnan(value) ? -9999 : value, column + 1 < columns ? ' ' : '\n');
        }
    assert_int_equal(fclose(file), 0);
}

/* Two channels of 8 bits are stored as one of 16 is. */
static void relabel_as_sixteen_bits(unsigned char *png) {
    enum { CHUNK_AT = 12, BITS_AT = 24, COLOUR_AT = 25, CRC_AT = 29 };
    png[BITS_AT] = 16;
    png[COLOUR_AT] = 0;
    uint32_t crc = UINT32_MAX;
    for (int i = CHUNK_AT; i < CRC_AT; i++) {
        crc ^= png[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    for (int i = 0; i < 4; i++) png[CRC_AT + i] = (unsigned char)(~crc >> (24 - 8 * i));
}

static void write_png(const char *path, int columns, int rows, int channels, const unsigned char *pixels,
                      bool deep) {
    int size;
    unsigned char *png = png_encode(pixels, columns, rows, channels, &size);
    assert_non_null(png);
    if (deep) relabel_as_sixteen_bits(png);
    scratch_write_bytes(path, png, size);
    free(png);
}

void write_grey_png(const char *path, int columns, int rows, int bits, HeightAt brightness) {
    unsigned char *pixels = calloc((size_t)columns * rows, 2), *to = pixels;
    assert_non_null(pixels);
    for (int i = 0; to && i < columns * rows; i++) {
        long level = lround(brightness(i % columns, i / columns) * ((1 << bits) - 1));
        if (bits == 16) *to++ = (unsigned char)(level >> 8);
        *to++ = (unsigned char)level;
    }
    write_png(path, columns, rows, bits / 8, pixels, bits == 16);
    free(pixels);
}

void write_colour_png(const char *path, int columns, int rows, int channels, const unsigned char *pixels) {
    write_png(path, columns, rows, channels, pixels, false);
}

SwellBed bed_from(const char *path, const char *settings) {
    char all[512];
    snprintf(all, sizeof all, "bed.shape=map bed.file=%s %s", path, settings);
    return sea_with(NULL, all).surface.bed;
}

double cell_height(const SwellBed *bed, int column, int row) {
    return -bed->map.offset - bed->map.scale * bed->map.depths[(size_t)row * bed->map.columns + column];
}

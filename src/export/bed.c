#include "export/bed_data.h"

#include "waves/shore.h"

enum { FIELDS = sizeof(SurfaceBed) / sizeof(double), ROW = 4 };

typedef union {
    SurfaceBed bed;
    double fields[FIELDS];
} Figures;

/* Of the first `count` waves. */
static Figures figures_of(const SwellSea *sea, int count) {
    SwellSea less = *sea;
    less.count = count;
    return (Figures){local_surf(&less, 0, 0)};
}

static int long_waves_of(const SwellSea *sea, int count) {
    int long_count = 0;
    for (int i = 0; i < count; i++) long_count += local_is_long(sea, &sea->waves[i]);
    return long_count;
}

/* SurfaceBed's fields as arguments. Those that depend on the waves are looked up in FIGURES, where they
 * follow the number of long waves. Returns how many vectors that makes. */
static int write_fields(Values v, const SwellSea *sea, bool varies[FIELDS]) {
    Figures all = figures_of(sea, sea->count);
    for (int count = 0; count < sea->count; count++) {
        Figures less = figures_of(sea, count);
        for (int i = 0; i < FIELDS; i++) varies[i] |= less.fields[i] != all.fields[i];
    }
    int used = 1;
    values_start(v, "BED_FIELDS");
    for (int i = 0; i < FIELDS; i++) {
        fputs(i == 0 ? "" : i % ROW ? ", " : ",\n        ", v.out);
        if (varies[i])
            fprintf(v.out, "SEA_FIGURES[at + %d][%d]", used / ROW, used % ROW);
        else
            values_put_number(v, all.fields[i]);
        used += varies[i];
    }
    return (used + ROW - 1) / ROW;
}

static void write_figures(Values v, const SwellSea *sea) {
    bool varies[FIELDS] = {0};
    int vectors = write_fields(v, sea, varies);
    values_integer(v, "FIGURE_VECTORS", vectors);
    values_start_table(v, "FIGURES", vectors * (sea->count + 1), ROW);
    for (int count = 0; count <= sea->count; count++) {
        Figures figures = figures_of(sea, count);
        double row[FIELDS + ROW] = {long_waves_of(sea, count)};
        for (int i = 0, used = 1; i < FIELDS; i++)
            if (varies[i]) row[used++] = figures.fields[i];
        values_start_row(v, count);
        for (size_t i = 0; i < (size_t)vectors; i++) {
            fputs(i > 0 ? ", " : "", v.out);
            values_put_vector(v, row + ROW * i, ROW);
        }
    }
    values_end_table(v);
}

static void write_trains(Values v, const SwellSea *sea) {
    int count = long_waves_of(sea, sea->count), row = 0;
    values_integer(v, "LONG_COUNT", count);
    values_start_table(v, "TRAINS", 2 * (count > 0 ? count : 1), ROW);
    for (int i = 0; i < sea->count || row == 0; i++) {
        SwellWave wave = i < sea->count ? sea->waves[i] : (SwellWave){0};
        if (i < sea->count && !local_is_long(sea, &wave)) continue;
        values_start_row(v, row++);
        values_put_vector(v, VALUES_NUMBERS(wave.trains[0], wave.trains[1], wave.trains[2], wave.trains[3]));
        fputs(", ", v.out);
        values_put_vector(v, VALUES_NUMBERS(wave.delay, 0, 0, 0));
    }
    values_end_table(v);
}

static void write_plain_fields(Values v) {
    const float *layer = shore_or_none(NULL)->cells;
    values_start_table(v, "PLAIN", SURFACE_LAYERS, ROW);
    for (int i = 0; i < SURFACE_LAYERS; i++, layer += ROW) {
        values_start_row(v, i);
        values_put_vector(v, VALUES_NUMBERS(layer[0], layer[1], layer[2], layer[3]));
    }
    values_end_table(v);
}

void export_bed(Values v, const SwellSea *sea) {
    if (sea->bed.shape == SWELL_BED_NONE) return;
    values_flag(v, "bed", true);
    write_figures(v, sea);
    write_trains(v, sea);
    write_plain_fields(v);
    bed_data_values(v, sea);
    values_integer(v, "SHORE_COLUMNS", shore_or_none(sea->shore)->columns);
    if (sea->bed.shape != SWELL_BED_MAP) return;
    const SwellMap *map = &sea->bed.map;
    values_flag(v, "map", true);
    values_integer(v, "MAP_COLUMNS", map->columns);
    values_number(v, "PLAIN_DEPTH", map->scale == 0 ? 0 : (sea->depth - map->offset) / map->scale);
}

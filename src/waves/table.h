/* A sea laid out for queries, with an array for each field of its waves so that sums over them vectorise.
 * Like a LocalSea, it is seen from one point and moment; table_rebase changes those cheaply. It is no part
 * of the library's interface. */
#pragma once

#include "waves/shore.h"

/* A static library cannot hide its symbols, so they all take its prefix. */
#define table_load swell_table_load
#define table_rebase swell_table_rebase
#define table_at swell_table_at
#define table_at_single swell_table_at_single
#define table_shape_single swell_table_shape_single
#define table_surf swell_table_surf
#define table_has_avx2 swell_table_has_avx2

/* Floats in the widest vector. The arrays are padded to a multiple of it, with waves of no size. */
enum { TABLE_LANES = 8, TABLE_SLOTS = SWELL_MAX_WAVES + TABLE_LANES };

/* Cells on a level of the quadtree in sheets.c. It bounds the time on a sea that is all folds. */
enum { TABLE_MAX_CELLS = 1024 };

#define TABLE_WAVES(type)                                                                                    \
    struct {                                                                                                 \
        type dx[TABLE_SLOTS], dz[TABLE_SLOTS], k[TABLE_SLOTS], phase[TABLE_SLOTS];                           \
        type a[TABLE_SLOTS], b[TABLE_SLOTS], omega[TABLE_SLOTS];                                             \
    }

typedef struct {
    _Alignas(16) TABLE_WAVES(double) exact;
    TABLE_WAVES(float) single;
    double origin_phase[TABLE_SLOTS]; /* at the world's origin, at time 0 */
    SurfaceOctave octaves[LOCAL_MAX_OCTAVES], origin_octaves[LOCAL_MAX_OCTAVES];
    SurfaceBed bed;
    const SwellShore *shore;
    const float *depths; /* of a map */
    int map_columns;
    double bed_x, bed_z; /* its centre in the world */
    float trains[SWELL_TRAINS][TABLE_SLOTS], delay[TABLE_SLOTS];
    int wave_count, octave_count; /* with the padding */
    int long_count;               /* the waves that feel the bed come first, with padding of their own */
    bool avx2;
    int max_cells; /* that the search for the top sheet keeps on one level */

    double reach;                 /* the furthest that the waves move water sideways */
    double curvature;             /* the largest second derivative of the surface */
    double warp_gain;             /* the most that the warp can magnify a distance */
    double worst_compression;     /* as swell_worst_squeeze */
    double compression_deviation; /* its standard deviation, along the axis where that is largest */
    double single_error;          /* about how far off table_at_single can be */
} Table;

static inline bool table_has_bed(const Table *table) {
    return table->bed.calm_depth > 0;
}

/* Whether this processor has AVX2 and FMA. */
bool table_has_avx2(void);

/* The sea must pass swell_sea_check. Move the table before you use it. */
void table_load(Table *table, const SwellSea *sea);
void table_rebase(Table *table, double x, double z, double time);

/* surface_at in doubles, and in floats, which is three times as quick. */
SurfacePoint table_at(const Table *table, double px, double pz);
SurfacePoint table_at_single(const Table *table, double px, double pz);

/* Quicker still, with no velocity. */
SurfacePoint table_shape_single(const Table *table, double px, double pz);

/* surface_surf in floats, with no derivatives. The sea must have a bed. */
SurfaceSurf table_surf(const Table *table, double px, double pz);

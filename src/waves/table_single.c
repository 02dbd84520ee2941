/* surface.glsl once more, in floats: twice the lanes, and a shorter series for the sine. */

/* The build makes this file's constants floats, as a shader's are, and compilers remark on that. */
#pragma GCC diagnostic ignored "-Wconversion"

#include "waves/simd.h"
#include "waves/table.h"
#include "waves/trig.h"

#include <math.h>

typedef SurfacePoint ExactPoint;

/* The same structs again, under other names. */
#define SurfaceWave SingleWave
#define SurfaceOctave SingleOctave
#define SurfaceBed SingleBed
#define SurfaceField SingleField
#define SurfaceNoise SingleNoise
#define SurfaceVector SingleVector
#define SurfacePoint SinglePoint
#define SurfaceSearch SingleSearch
#undef SURFACE_REAL
#define SURFACE_REAL float
#include "waves/types.h"

#define HOST_WAVES single
#define HOST_SIN trig_sinf
#define HOST_COS trig_cosf
#define sqrt sqrtf
#define floor floorf
#include "waves/host.h"

INLINE ExactPoint at(const Table *table, double px, double pz) {
    SinglePoint p = surface_at(table, (float)px, (float)pz);
    return (ExactPoint){p.x, p.y, p.z, p.x_x, p.y_x, p.z_x, p.x_z, p.y_z, p.z_z, p.x_t, p.y_t, p.z_t};
}

/* The compiler drops the sums that nothing reads. */
INLINE ExactPoint shape(const Table *table, double px, double pz) {
    ExactPoint p = at(table, px, pz);
    p.x_t = p.y_t = p.z_t = 0;
    return p;
}

SIMD_VARIANTS(ExactPoint, at, (const Table *table, double px, double pz), return at(table, px, pz))
SIMD_VARIANTS(ExactPoint, shape, (const Table *table, double px, double pz), return shape(table, px, pz))

ExactPoint table_at_single(const Table *table, double px, double pz) {
    return (table->avx2 ? at_avx2 : at_baseline)(table, px, pz);
}

ExactPoint table_shape_single(const Table *table, double px, double pz) {
    return (table->avx2 ? shape_avx2 : shape_baseline)(table, px, pz);
}

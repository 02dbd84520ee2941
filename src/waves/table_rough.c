/* surface.glsl once more, in floats: twice the lanes, and a shorter series for the sine. */

/* The build makes this file's constants floats, as a shader's are, and compilers remark on that. */
#pragma GCC diagnostic ignored "-Wconversion"

#include "waves/table.h"
#include "waves/trig.h"
#include "waves/wide.h"

#include <math.h>

typedef SurfacePoint ExactPoint;

/* The same structs again, under other names. */
#define SurfaceWave RoughWave
#define SurfaceOctave RoughOctave
#define SurfaceBed RoughBed
#define SurfaceField RoughField
#define SurfaceNoise RoughNoise
#define SurfaceVector RoughVector
#define SurfacePoint RoughPoint
#define SurfaceSearch RoughSearch
#undef SURFACE_REAL
#define SURFACE_REAL float
#include "waves/types.h"

#define HOST_WAVES rough
#define HOST_SIN trig_sinf
#define HOST_COS trig_cosf
#define sqrt sqrtf
#define floor floorf
#include "waves/host.h"

INLINE ExactPoint at(const Table *table, double px, double pz) {
    RoughPoint p = surface_at(table, (float)px, (float)pz);
    return (ExactPoint){p.x, p.y, p.z, p.x_x, p.y_x, p.z_x, p.x_z, p.y_z, p.z_z, p.x_t, p.y_t, p.z_t};
}

/* The compiler drops the sums that nothing reads. */
INLINE ExactPoint shape(const Table *table, double px, double pz) {
    ExactPoint p = at(table, px, pz);
    p.x_t = p.y_t = p.z_t = 0;
    return p;
}

BOTH_WIDTHS(ExactPoint, at, (const Table *table, double px, double pz), return at(table, px, pz))
BOTH_WIDTHS(ExactPoint, shape, (const Table *table, double px, double pz), return shape(table, px, pz))

ExactPoint table_at_roughly(const Table *table, double px, double pz) {
    return (table->wide ? at_wide : at_narrow)(table, px, pz);
}

ExactPoint table_shape_roughly(const Table *table, double px, double pz) {
    return (table->wide ? shape_wide : shape_narrow)(table, px, pz);
}

/* surface.glsl once more, in floats: twice the lanes, and a shorter series for the sine. */

/* The build makes this file's constants floats, as a shader's are, and compilers remark on that. */
#pragma GCC diagnostic ignored "-Wconversion"

#include "waves/simd.h"
#include "waves/table.h"
#include "waves/trig.h"

#include <math.h>

typedef SurfacePoint ExactPoint;
typedef SurfaceSurf ExactSurf;

/* The same structs again, under other names. */
#define SurfaceWave SingleWave
#define SurfaceOctave SingleOctave
#define SurfaceBed SingleBed
#define SurfaceField SingleField
#define SurfaceNoise SingleNoise
#define SurfaceQuad SingleQuad
#define SurfaceSurf SingleSurf
#define SurfaceSpline SingleSpline
#define SurfaceLayer SingleLayer
#define SurfaceSwell SingleSwell
#define SurfaceSwash SingleSwash
#define SurfaceOutline SingleOutline
#define SurfaceLip SingleLip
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

INLINE ExactPoint at(Host host, double px, double pz) {
    SinglePoint p = surface_at(host, (float)px, (float)pz);
    return (ExactPoint){p.x, p.y, p.z, p.x_x, p.y_x, p.z_x, p.x_z, p.y_z, p.z_z, p.x_t, p.y_t, p.z_t, p.lip};
}

/* The compiler drops the sums that nothing reads. */
INLINE ExactPoint shape(Host host, double px, double pz) {
    ExactPoint p = at(host, px, pz);
    p.x_t = p.y_t = p.z_t = 0;
    return p;
}

INLINE ExactSurf surf(Host host, double px, double pz) {
    SingleSurf s =
        surface_surf(host, host_bed(host), surface_noise(host, (float)px, (float)pz), (float)px, (float)pz);
    return (ExactSurf){{.value = s.x.value},
                       {.value = s.y.value},
                       {.value = s.z.value},
                       {.value = s.short_share.value},
                       s.cosine,
                       s.sine,
                       s.heading_x,
                       s.heading_z,
                       s.wavenumber,
                       s.sharpness,
                       s.height,
                       s.progress,
                       s.passed,
                       s.shoaling,
                       s.plunge,
                       s.lip,
                       s.curl,
                       s.top_cosine,
                       s.top_sine,
                       s.usual_breaking,
                       s.depth,
                       s.slope,
                       s.run_up,
                       s.wetness};
}

HOST_VARIANTS(ExactPoint, at)
HOST_VARIANTS(ExactPoint, shape)
SIMD_VARIANTS(ExactSurf, surf, (const Table *table, double px, double pz),
              return surf((Host){table, true}, px, pz))

ExactPoint table_at_single(const Table *table, double px, double pz) {
    return HOST_VARIANT(at, table)(table, px, pz);
}

ExactPoint table_shape_single(const Table *table, double px, double pz) {
    return HOST_VARIANT(shape, table)(table, px, pz);
}

ExactSurf table_surf(const Table *table, double px, double pz) {
    return (table->avx2 ? surf_avx2 : surf_baseline)(table, px, pz);
}

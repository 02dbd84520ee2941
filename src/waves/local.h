/* The sea as seen from one point and moment, with every phase and offset wrapped there: what surface.glsl
 * works on. Queries make one at the point asked about; the renderer makes one at the camera and uploads it.
 */
#pragma once

#include "waves/swell.h"

typedef struct SurfaceWave SurfaceWave;
typedef struct SurfaceOctave SurfaceOctave;
typedef struct SurfaceBed SurfaceBed;
typedef struct SurfaceField SurfaceField;
typedef struct SurfaceNoise SurfaceNoise;
typedef struct SurfaceVector SurfaceVector;
typedef struct SurfacePoint SurfacePoint;
typedef struct SurfaceSearch SurfaceSearch;

#define SURFACE_REAL double
#include "../../shaders/surface_types.glsl"

enum { LOCAL_MAX_OCTAVES = 12 };

typedef struct {
    SurfaceWave waves[SWELL_MAX_WAVES];
    SurfaceOctave octaves[LOCAL_MAX_OCTAVES];
    SurfaceBed bed;
    int wave_count, octave_count;
} LocalSea;

void local_sea(LocalSea *local, const SwellSea *sea, double x, double z, double time);

/* A point of a LocalSea that was made at (x, z), in the world. */
SwellPoint local_to_world(SurfacePoint point, double x, double z);

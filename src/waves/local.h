/* The sea as seen from one point and moment, with every phase and offset wrapped there: what surface.glsl
 * works on. The renderer makes one at the camera and uploads it.
 */
#pragma once

#include "waves/swell.h"

#define SURFACE_REAL double
#include "waves/types.h"

/* A static library cannot hide its symbols, so they all take its prefix. */
#define local_sea swell_local_sea
#define local_octaves swell_local_octaves
#define local_octave_moved swell_local_octave_moved
#define local_bed swell_local_bed
#define local_surf swell_local_surf
#define local_to_world swell_local_to_world

enum { LOCAL_MAX_OCTAVES = 12 };

typedef struct {
    SurfaceWave waves[SWELL_MAX_WAVES];
    SurfaceOctave octaves[LOCAL_MAX_OCTAVES];
    SurfaceBed bed;
    int wave_count, octave_count;
} LocalSea;

void local_sea(LocalSea *local, const SwellSea *sea, double x, double z, double time);

/* Its parts. The octaves are at the world's origin at time 0; returns how many there are. */
int local_octaves(SurfaceOctave octaves[LOCAL_MAX_OCTAVES], const SwellSea *sea);
SurfaceOctave local_octave_moved(SurfaceOctave octave, double x, double z, double time);
SurfaceBed local_bed(const SwellBed *bed, double x, double z);

/* The bed again, with the figures of the waves that feel it. */
SurfaceBed local_surf(const SwellSea *sea, double x, double z);

static inline bool local_is_long(const SwellSea *sea, const SwellWave *wave) {
    return wave->delay > 0 && sea->bed.shape != SWELL_BED_NONE;
}

/* A point of a LocalSea that was made at (x, z), in the world. */
SwellPoint local_to_world(SurfacePoint point, double x, double z);

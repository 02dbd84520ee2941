/* The sea's surface, with no OpenGL and no globals: a table of waves, and exact answers about it.
 *
 * Metres, seconds and radians. y is up, the sea rests at y = 0, and headings run from +x towards +z.
 * The waves carry a point p of the flat grid to
 *
 *     theta = wavenumber (d . p) - omega t + phase        d = (cos direction, sin direction)
 *     xz    = p + sum horizontal_amplitude d cos(theta)
 *     y     =     sum amplitude sin(theta)
 */
#pragma once

#include <stdbool.h>

#define SWELL_GRAVITY 9.81
#define SWELL_PI 3.14159265358979323846
#define SWELL_TAU (2 * SWELL_PI)
#define SWELL_DEGREE (SWELL_PI / 180)

enum { SWELL_MAX_WAVES = 256 };

typedef struct {
    double direction, wavenumber, amplitude, horizontal_amplitude, omega, phase;
    int id; /* the caller's name for this wave; the library only carries it */
} SwellWave;

typedef enum { SWELL_BED_NONE, SWELL_BED_FLAT, SWELL_BED_POND, SWELL_BED_ISLAND } SwellBedShape;

/* A bed about the origin. The waves die down where it is shallow. All zero is none. */
typedef struct {
    SwellBedShape shape;
    double radius;     /* of the shoreline, which wanders by a fifth of this */
    double depth;      /* of a flat bed, the middle of a pond, or the shelf round an island */
    double calm_depth; /* the waves are about halved at this depth; above 0 */
} SwellBed;

typedef struct {
    SwellWave waves[SWELL_MAX_WAVES];
    int count;
    double noise;        /* rms height of added FBM */
    double warp;         /* rms distance by which slow FBM shifts the p that the phases see */
    double noise_length; /* the longest wavelength in the noise; the warp's is several times that */
    SwellBed bed;
} SwellSea;

typedef struct {
    double position[3], normal[3], velocity[3];
    double jacobian; /* area of the water over area of the flat grid: negative where it has folded */
} SwellPoint;

/* ---- Queries ---- */

/* Where the waves carry the point (x, z) of the flat grid. */
SwellPoint swell_carry(const SwellSea *sea, double x, double z, double time);

/* The surface straight above or below (x, z); on a fold, its top sheet. */
SwellPoint swell_probe(const SwellSea *sea, double x, double z, double time);

/* As swell_probe, but on a fold it takes any sheet, which in a steep sea is many times as quick. */
SwellPoint swell_probe_quick(const SwellSea *sea, double x, double z, double time);

/* The depth of the water at rest: negative on land, and INFINITY with no bed. */
double swell_depth(const SwellBed *bed, double x, double z);

/* ---- Figures of a whole sea ---- */

/* Four standard deviations of the waves' height. */
double swell_significant_height(const SwellSea *sea);

/* The most that the waves can squeeze the grid, if all their crests meet: past 1 the surface can fold. */
double swell_worst_squeeze(const SwellSea *sea);

/* The share of a square of the flat grid, centred on (x, z), that is folded, from `samples` points. */
double swell_folded_share(const SwellSea *sea, double x, double z, double side, double time, int samples);

/* ---- Single waves ---- */

/* The physical angular frequency. `depth` may be INFINITY. */
double swell_omega(double wavenumber, double depth);

/* theta at a point and time, wrapped to -pi..pi: small enough for a float. */
double swell_phase(const SwellWave *wave, double x, double z, double time);

/* ---- Wind seas ---- */

typedef struct {
    double height;    /* significant height */
    double period;    /* peak period */
    double direction; /* where the wind goes to */
    double spread;    /* standard deviation of the headings at the peak; shorter waves fan out more */
    double depth;
    int count;
    unsigned seed;
} SwellWind;

double swell_beaufort_speed(double force);
double swell_beaufort_force(double speed);

/* The peak period of a young, steep sea of this significant height. */
double swell_wind_period(double height);

/* The sea that a wind of this speed raises, by the Beaufort table. */
SwellWind swell_wind_default(double speed);

/* Writes wind->count JONSWAP waves, long to short, with no horizontal amplitude. Returns how many it
 * wrote, which is 0 when the height is 0. */
int swell_wind_waves(const SwellWind *wind, SwellWave *waves);

/* JONSWAP's variance of height per unit of omega, in m^2 s. */
double swell_wind_spectrum(const SwellWind *wind, double omega);

/* Cox and Munk's mean square slope of all waves and ripples together. */
double swell_wind_slope_variance(double speed);

/* Monahan's share of the sea that is under whitecaps. */
double swell_wind_whitecaps(double speed);

/* libswell: the surface of a Gerstner sea, exactly as the swell viewer draws it.
 *
 *     SwellSeaDef def = swell_sea_default();
 *     def.wind = swell_wind_default(10);
 *     SwellSea sea;
 *     const char *problem = swell_sea_build(&sea, &def, NULL);
 *     double y = swell_height(&sea, x, z, time);
 *
 * Units are metres, seconds and radians. y is up, the sea rests at y = 0, and headings run from +x towards
 * +z. The waves carry a point p of the flat grid to
 *
 *     theta = wavenumber (d . p) - omega t + phase        d = (cos direction, sin direction)
 *     xz    = p + sum horizontal_amplitude d cos(theta)
 *     y     =     sum amplitude sin(theta)
 *
 * The library keeps no state and queries allocate nothing, so any number of threads may query one sea at
 * once. A query uses up to 160 KB of stack. No pointer may be NULL unless its comment says so. */
#ifndef SWELL_H
#define SWELL_H

#include <stdbool.h>
#include <stddef.h>

#define SWELL_VERSION_MAJOR 0
#define SWELL_VERSION_MINOR 1
#define SWELL_VERSION_PATCH 0

#if defined(SWELL_BUILDING_SHARED) && defined(_WIN32)
#define SWELL_API __declspec(dllexport)
#elif defined(SWELL_BUILDING_SHARED)
#define SWELL_API __attribute__((visibility("default")))
#else
#define SWELL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define SWELL_GRAVITY 9.81
#define SWELL_PI 3.14159265358979323846
#define SWELL_TAU (2 * SWELL_PI)
#define SWELL_DEGREE (SWELL_PI / 180)

/* The largest coordinate or time that a query takes. Past it, a double cannot hold a short wave's phase. */
#define SWELL_FARTHEST 1e10

enum {
    SWELL_MAX_WAVES = 256,     /* listed ones, the wind's and the swell's together */
    SWELL_MAX_MAP_SIDE = 4096, /* cells */
    SWELL_TRAINS = 4,
    SWELL_FIRST_WIND_ID = 1 << 30, /* the ids of the wind's waves count up from here */
    SWELL_DISTANT_WAVES = 16,      /* in a swell */
    SWELL_FIRST_DISTANT_ID = SWELL_FIRST_WIND_ID - SWELL_DISTANT_WAVES,
};

typedef struct SwellVersion {
    int major, minor, patch;
} SwellVersion;

/* Of the library that is running, which for a shared one may differ from this header's. */
SWELL_API SwellVersion swell_version(void);

/* ---- A sea ---- */

typedef struct SwellWave {
    double direction, wavenumber, amplitude, horizontal_amplitude, omega, phase;
    int id; /* the caller's name for this wave; the library only carries it */

    /* Over a bed: the weights of the trains whose fields it follows, which add up to 1, and a factor on their
     * phase. With a delay of 0 it is a short wave, which only dies down in the shallows. */
    float trains[SWELL_TRAINS], delay;
} SwellWave;

/* Long waves of about one heading and length, which cross a bed alike. */
typedef struct SwellTrain {
    double direction, wavenumber;
    double share; /* of the long waves' energy; 0 for none */
} SwellTrain;

/* How each train turns, slows and grows over a bed. See swell_shore_create. */
typedef struct SwellShore SwellShore;

typedef enum SwellBedShape {
    SWELL_BED_NONE,
    SWELL_BED_FLAT,
    SWELL_BED_POND,
    SWELL_BED_ISLAND,
    SWELL_BED_MAP
} SwellBedShape;

/* A grid of depths, with columns along +x and rows along +z. Each stands at the middle of its cell, and a
 * quadratic B-spline runs between them. Beyond the grid, its edges carry on outward. */
typedef struct SwellMap {
    const float *depths; /* row after row, finite, and negative on land; it must outlive the sea */
    int columns, rows;   /* 1 to SWELL_MAX_MAP_SIDE */
    double cell_x, cell_z;
    double x, z;          /* of its middle */
    double offset, scale; /* a depth in metres is offset + scale * depths[i] */
    unsigned id;          /* the caller's name for these depths; the library only carries it */
} SwellMap;

/* All zero is none. The pond and the island lie about the origin. */
typedef struct SwellBed {
    SwellBedShape shape;
    double radius;     /* of a pond's or an island's shoreline, which wanders by a fifth of this; above 0 */
    double depth;      /* of a flat bed, the middle of a pond, or the shelf round an island; above 0 */
    double calm_depth; /* short waves and noise keep two thirds of their size here; above 0 */
    SwellMap map;      /* for SWELL_BED_MAP, which has no use for the radius and the depth */
} SwellBed;

/* A bed of square cells about the origin, with depths in metres. */
SWELL_API SwellBed swell_bed_map(const float *depths, int columns, int rows, double cell);

/* Plain data: copy it, edit it, or fill it in yourself. All zero is a level plane. */
typedef struct SwellSea {
    SwellWave waves[SWELL_MAX_WAVES];
    int count;
    double noise;        /* rms height of added FBM */
    double warp;         /* rms distance by which slow FBM shifts the p that the phases see */
    double noise_length; /* the longest wavelength in the noise; the warp's is several times that */
    double loop;         /* seconds after which noise and warp repeat, or 0; it does not touch the waves */
    SwellBed bed;
    double depth; /* of the water offshore, which the waves are given for; INFINITY or 0 is deep */
    SwellTrain trains[SWELL_TRAINS];
    const SwellShore *shore; /* may be NULL; it must outlive the sea */
} SwellSea;

/* NULL if queries can answer for this sea, or else a constant string that says what is wrong with it. */
SWELL_API const char *swell_sea_check(const SwellSea *sea);

/* ---- Building a sea. Each field is the scene setting of that name, with the same default. ---- */

/* Start from swell_wave_default. */
typedef struct SwellWaveDef {
    double direction; /* where it goes to */
    double wavelength;
    double amplitude; /* 0 leaves the wave out */
    double phase;
    double speed;  /* a factor on the physical speed */
    double period; /* if above 0, in place of the speed */
    int id;
} SwellWaveDef;

/* A measured sea, as rows with straight lines between them. See swell_wind_measured. All zero is none. */
typedef struct SwellSpectrum {
    const double *frequency; /* in Hz, rising */
    const double *density;   /* of the height's variance, in m^2/Hz */
    const double *direction; /* where each row goes to; NULL for the wind's */
    const double *spread;    /* standard deviation of each row's headings; NULL for the wind's */
    int count;               /* of rows: 2 or more */
    double height, period;   /* significant height and peak period, as measured */
    unsigned id;             /* the caller's name for these rows; the library only carries it */
} SwellSpectrum;

/* Start from swell_wind_default. */
typedef struct SwellWind {
    double height;    /* significant height; 0 for no wind sea */
    double period;    /* peak period; see swell_wind_period */
    double direction; /* where the wind goes to */
    double spread;    /* standard deviation of the headings at the peak; shorter waves fan out more */
    int count;        /* of waves; fewer are made if a swell needs their room */
    unsigned seed;
    double peakedness;      /* JONSWAP's gamma, from 1 to 20; 0 is taken as 3.3 */
    SwellSpectrum spectrum; /* in place of JONSWAP's; it is scaled and stretched to the height and period */
} SwellWind;

/* A swell: a narrow sea from far away. */
typedef struct SwellDistantSea {
    double height;    /* significant height; 0 for none */
    double period;    /* peak period */
    double direction; /* where it goes to */
    double spread;    /* standard deviation of the headings */
    unsigned seed;
} SwellDistantSea;

typedef enum SwellModel {
    SWELL_MODEL_GERSTNER,
    SWELL_MODEL_SINE, /* the water moves only up and down */
    SWELL_MODEL_NOISE /* FBM of the waves' height and length, in their place */
} SwellModel;

/* A listed wave's horizontal amplitude at steepness 1. All other waves are orbital. */
typedef enum SwellPinch {
    SWELL_PINCH_ORBITAL, /* its amplitude */
    SWELL_PINCH_SHARED   /* 1 / (wavenumber x the number of listed waves) */
} SwellPinch;

/* Start from swell_sea_default. */
typedef struct SwellSeaDef {
    const SwellWaveDef *waves; /* may be NULL when wave_count is 0 */
    int wave_count;
    SwellWind wind;
    SwellModel model;
    SwellPinch pinch;
    double steepness;            /* a factor on every horizontal amplitude */
    double amplitude, frequency; /* factors on those of every wave */
    int most_waves;              /* use only so many: listed ones in order, then the strongest others */
    double depth;                /* where the waves start, which slows and flattens them; INFINITY is deep */
    double noise, warp;          /* as in SwellSea */
    double loop;                 /* seconds after which the whole sea repeats, or 0 */
    SwellBed bed;                /* a calm_depth of 0 is chosen to suit the short waves' height */
    SwellDistantSea swell;
} SwellSeaDef;

/* What a definition came to. With SWELL_MODEL_NOISE, the last four are of the waves that the noise stands
 * for. */
typedef struct SwellFigures {
    double height;            /* as swell_significant_height */
    double mean_level;        /* as swell_mean_level */
    double fold_steepness;    /* the steepness at which swell_worst_squeeze is 1; INFINITY for never */
    double table_height;      /* 4 sqrt(sum amplitude^2 / 2): the waves alone, as plain sines with no bed */
    double shortest, longest; /* wavelengths; 0 with no waves */
    int available;            /* how many waves there would be without most_waves */
} SwellFigures;

/* Deep water with no waves and no wind. */
SWELL_API SwellSeaDef swell_sea_default(void);

/* A wave at its physical speed. */
SWELL_API SwellWaveDef swell_wave_default(double direction, double wavelength, double amplitude);

/* The 64 waves that a wind of this speed raises, by the Beaufort table. */
SWELL_API SwellWind swell_wind_default(double speed);

/* The same wind after `fetch` metres of open water, which may be INFINITY. A short fetch gives a low, short
 * and steep sea. */
SWELL_API SwellWind swell_wind_over_fetch(double speed, double fetch);

/* The 128 waves of a measured sea, at its own height and period. The arrays are not copied, and must last as
 * long as the wind is used. Set spectrum.direction and .spread afterwards, if they were measured too. Bad
 * rows give a wind that swell_sea_build refuses. */
SWELL_API SwellWind swell_wind_measured(const double *frequency, const double *density, int count);

/* Returns NULL, or on bad input a constant string that names the field; the sea is then a level plane.
 * `figures` may be NULL. The sea keeps no pointer into `def`, but that to a map's depths. */
SWELL_API const char *swell_sea_build(SwellSea *sea, const SwellSeaDef *def, SwellFigures *figures);

/* ---- Shores ----
 *
 * Over a pond, an island or a map, waves need fields that are worked out once. Without those they are still
 * limited by the depth and run up the shore, but do not turn, grow, or leave a lee.
 *
 *     def.bed = swell_bed_map(depths, columns, rows, cell);
 *     swell_sea_build(&sea, &def, NULL);
 *     SwellShore *shore = swell_shore_create(&sea);
 *     sea.shore = shore;
 *     ...
 *     swell_shore_destroy(shore);
 *
 * The fields go with the sea's bed and trains, and not with the waves' heights. They take up to 16 MB, and up
 * to 45 MB more while they are made. Returns NULL if memory runs out, if the sea fails swell_sea_check, or if
 * its bed needs none. */
SWELL_API SwellShore *swell_shore_create(const SwellSea *sea);
SWELL_API void swell_shore_destroy(SwellShore *shore); /* it may be NULL */

/* ---- Seas that change ----
 *
 * A wave whose frequency changed would race, as its phase is omega t. So a change of weather fades the waves
 * of one sea out, and those of the next in. Keep neighbours a force or so apart, each with its own seed, and
 * let a fade take several wave periods. A velocity leaves out the small part that is due to the fade itself.
 */

/* The sea `mix` of the way from `from` to `to`: at 0 or less exactly the first, and at 1 or more the second.
 * A wave that both have, with the same id, heading, length and frequency, goes straight from one size to the
 * other. The others have the weights cos and sin of mix pi / 2, which keep the energy. So a blend has up to
 * twice the waves; where that would pass SWELL_MAX_WAVES, they take turns. It has the nearer sea's shore.
 * `sea` must be neither of the two. */
SWELL_API void swell_sea_blend(SwellSea *sea, const SwellSea *from, const SwellSea *to, double mix);

typedef struct SwellKey {
    double time;
    const SwellSea *sea;
} SwellKey;

/* The blend of the two keys round this time, which holds before the first and after the last. The keys are in
 * order of time. With none, the sea is a level plane. */
SWELL_API void swell_sea_at(SwellSea *sea, const SwellKey *keys, int count, double time);

/* Overwrites a shore of the same bed with the blend of two, for the blend of their seas. False, with nothing
 * changed, if their grids differ in size. */
SWELL_API bool swell_shore_blend(SwellShore *shore, const SwellShore *from, const SwellShore *to, double mix);

/* ---- Queries ----
 *
 * Every number of an answer is NaN if the sea fails swell_sea_check, or if x, z or time is NaN or beyond
 * SWELL_FARTHEST. */

typedef struct SwellPoint {
    double position[3];
    double normal[3];   /* of unit length */
    double velocity[3]; /* of the water there */
    double jacobian;    /* area of the water over area of the flat grid: negative where it has folded */
} SwellPoint;

/* The surface straight above or below (x, z), to 0.01 mm; on a fold, its top sheet. */
SWELL_API SwellPoint swell_probe(const SwellSea *sea, double x, double z, double time);

/* Where the waves carry the point (x, z) of the flat grid: the path of something that drifts with them. */
SWELL_API SwellPoint swell_carry(const SwellSea *sea, double x, double z, double time);

/* The height of swell_probe alone, to 1 mm: the quickest answer. */
SWELL_API double swell_height(const SwellSea *sea, double x, double z, double time);

/* Batches set the sea up once for all their points, which may be as far apart as you like. An answer does not
 * depend on the other points. Each returns how many answers are not NaN. With no points, the arrays may be
 * NULL. */

typedef struct SwellPlace {
    double x, z, time;
} SwellPlace;

SWELL_API size_t swell_probe_batch(const SwellSea *sea, const SwellPlace *places, size_t count,
                                   SwellPoint *points);
SWELL_API size_t swell_carry_batch(const SwellSea *sea, const SwellPlace *places, size_t count,
                                   SwellPoint *points);

/* swell_height at one time for all. `xz` holds x and z in turn: 2 x count numbers. */
SWELL_API size_t swell_height_batch(const SwellSea *sea, const double *xz, size_t count, double time,
                                    double *heights);

/* The depth of the water at rest: negative on land, and INFINITY with no bed. */
SWELL_API double swell_depth(const SwellBed *bed, double x, double z);

/* ---- Figures of a whole sea: NaN if it fails swell_sea_check ----
 *
 * The first three hold offshore: over a flat bed, in the middle of a pond, or beyond an island's shelf. */

/* Four standard deviations of the height that swell_height gives, and its mean, which narrow crests and wide
 * troughs put below 0. Both are closed forms until 8% of the sea has folded. Past that they are sampled, to a
 * few per cent, which takes milliseconds. */
SWELL_API double swell_significant_height(const SwellSea *sea);
SWELL_API double swell_mean_level(const SwellSea *sea);

/* The most that the waves can compress the grid, if all their crests meet where the warp is steepest. Past
 * 1 the surface can fold. */
SWELL_API double swell_worst_squeeze(const SwellSea *sea);

/* The share of a square of the flat grid, centred on (x, z), that is folded, from `samples` points. */
SWELL_API double swell_folded_share(const SwellSea *sea, double x, double z, double side, double time,
                                    int samples);

/* ---- Formulas ---- */

/* The physical angular frequency. `depth` may be INFINITY. */
SWELL_API double swell_omega(double wavenumber, double depth);

/* The nearest omega that fits a whole number of cycles, at least one, into `loop` seconds. If either is 0,
 * the same omega. */
SWELL_API double swell_loop_omega(double loop, double omega);

/* theta at a point and time, wrapped to -pi..pi: small enough for a float. */
SWELL_API double swell_phase(const SwellWave *wave, double x, double z, double time);

/* Between Beaufort force and the wind's speed 10 m above the sea. */
SWELL_API double swell_beaufort_speed(double force);
SWELL_API double swell_beaufort_force(double speed);

/* The peak period of a young, steep sea of this significant height. */
SWELL_API double swell_wind_period(double height);

/* The variance of height per unit of omega, in m^2 s: JONSWAP's, or the measured one. */
SWELL_API double swell_wind_spectrum(const SwellWind *wind, double omega);

/* Cox and Munk's mean square slope of all waves and ripples together. */
SWELL_API double swell_wind_slope_variance(double speed);

/* Monahan's share of the sea that is under whitecaps. */
SWELL_API double swell_wind_whitecaps(double speed);

#ifdef __cplusplus
}
#endif

#endif

/* The clear sky: light scattered by air (Rayleigh) and haze (Mie) and absorbed by ozone, above a round Earth.
 * Colours are linear RGB, for a sun or moon that brings a unit of white irradiance to the top of the air.
 * Elevations are given by their sines, and heights are in kilometres. */
#pragma once

enum { ATMOSPHERE_HEIGHTS = 24, ATMOSPHERE_BEAM_ANGLES = 40, ATMOSPHERE_BOUNCE_ANGLES = 33 };
enum { ATMOSPHERE_SKY_COLUMNS = 32, ATMOSPHERE_SKY_ROWS = 40 };

/* What depends on the haze alone. */
typedef struct {
    float haze;
    float beam[ATMOSPHERE_HEIGHTS][ATMOSPHERE_BEAM_ANGLES][3];     /* transmittance out to space */
    float bounce[ATMOSPHERE_HEIGHTS][ATMOSPHERE_BOUNCE_ANGLES][3]; /* root of twice-scattered light */
} Atmosphere;

/* The sky from sea level. From 0 to 1, the rows are the square root of the elevation's sine, and the columns
 * the sine of half the azimuth from the sun. The bright aureole close to the sun is too fine for it. */
typedef struct {
    float radiance[ATMOSPHERE_SKY_ROWS][ATMOSPHERE_SKY_COLUMNS][4]; /* the fourth is padding */
    float irradiance[3];                                            /* on a level surface */
} AtmosphereSky;

/* A haze of 1 is a clear day at sea. */
void atmosphere_prepare(Atmosphere *atmosphere, float haze);

/* The share of the sun's beam that reaches this height: none in the Earth's shadow. */
void atmosphere_beam(const Atmosphere *atmosphere, float height, float sun_sine, float beam[3]);

void atmosphere_sky(const Atmosphere *atmosphere, float sun_sine, AtmosphereSky *sky);

/* The haze's extinction at sea level, per kilometre. It falls by e in ATMOSPHERE_HAZE_HEIGHT. */
float atmosphere_haze_extinction(float haze);
#define ATMOSPHERE_HAZE_HEIGHT 1.2f
#define ATMOSPHERE_EARTH_RADIUS 6360.0f

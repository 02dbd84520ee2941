/* The clear sky: Rayleigh and Mie (haze) scattering and ozone absorption, above a round Earth. Colours are
 * linear RGB, for unit white irradiance at the top of the atmosphere. Elevations are given by their sines,
 * and heights in kilometres. */
#pragma once

enum { ATMOSPHERE_HEIGHTS = 24, TRANSMITTANCE_ANGLES = 40, MULTISCATTER_ANGLES = 33 };
enum { ATMOSPHERE_SKY_COLUMNS = 32, ATMOSPHERE_SKY_ROWS = 40 };

/* The lookup tables (LUTs) that depend on the haze alone. */
typedef struct {
    float haze;
    float transmittance[ATMOSPHERE_HEIGHTS][TRANSMITTANCE_ANGLES][3]; /* out to space */
    float multiscatter[ATMOSPHERE_HEIGHTS][MULTISCATTER_ANGLES][3];   /* fourth roots */
} Atmosphere;

/* The sky-view LUT at sea level. v = sqrt(sin(elevation)), and u = sin(azimuth from the sun / 2). It is too
 * coarse for the aureole close to the sun. */
typedef struct {
    float radiance[ATMOSPHERE_SKY_ROWS][ATMOSPHERE_SKY_COLUMNS][4]; /* the fourth is padding */
    float irradiance[3];                                            /* on a level surface */
} AtmosphereSky;

/* A haze of 1 is a clear day at sea. */
void atmosphere_prepare(Atmosphere *atmosphere, float haze);

/* From space to this height: 0 in the Earth's shadow. */
void atmosphere_transmittance(const Atmosphere *atmosphere, float height, float sun_sine, float sunlight[3]);

void atmosphere_sky(const Atmosphere *atmosphere, float sun_sine, AtmosphereSky *sky);

/* At sea level, per kilometre. ATMOSPHERE_HAZE_HEIGHT is its scale height. */
float atmosphere_haze_extinction(float haze);
#define ATMOSPHERE_HAZE_HEIGHT 1.2f
#define ATMOSPHERE_EARTH_RADIUS 6360.0f

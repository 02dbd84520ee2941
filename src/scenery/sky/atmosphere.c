/* Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique" (2020). A transmittance
 * LUT T and a multiple-scattering LUT Psi feed a ray march for the sky-view LUT:
 *
 *     L = integral of T(eye, x) sigma_s(x) (T(x, sun) phase + Psi(x)) dx */
#include "scenery/sky/atmosphere.h"

#include "scenery/world/vec3.h"
#include "waves/swell.h"

#include <math.h>
#include <string.h>

enum { TRANSMITTANCE_STEPS = 24, MULTISCATTER_STEPS = 10, MULTISCATTER_RAYS = 12, SKY_STEPS = 24 };
/* Without its phase functions the sky changes slowly with azimuth, so only a few are marched. */
enum { MARCHED_COLUMNS = 9 };

static const float PI = (float)SWELL_PI;
static const float GROUND = ATMOSPHERE_EARTH_RADIUS, TOP = 80; /* km */

/* Per km, at the wavelengths that the sRGB primaries stand for. The red one is near 630 nm, where ozone
 * absorbs strongly: that is what keeps twilight blue. */
static const float RAYLEIGH_SCATTERING[3] = {6.2e-3f, 13.6e-3f, 30e-3f};
static const float OZONE_ABSORPTION[3] = {2.85e-3f, 2.35e-3f, 0.1e-3f};
static const float MIE_COLOUR[3] = {0.92f, 1, 1.1f};
static const float MIE_EXTINCTION = 0.016f, MIE_ALBEDO = 0.96f, MIE_G = 0.62f;
static const float RAYLEIGH_HEIGHT = 8, OZONE_HEIGHT = 25, OZONE_HALF_WIDTH = 15; /* km */
static const float SEA_ALBEDO = 0.06f;
/* Isotropic multiple scattering leaves the horizon too dark and brown. To compensate, it is boosted, and view
 * rays have a minimum elevation, which falls with the sun so that sunsets stay red. */
static const float MULTISCATTER_GAIN = 1.5f;
static const float MIN_SINE_DUSK = 0.008f, MIN_SINE_DAY = 0.046f, MIN_SINE_PER_SUN = 0.15f;

typedef struct {
    float distance, height;
    float rayleigh[3], mie[3]; /* the fraction of the light here that each scatters to the eye */
} Segment;

float atmosphere_haze_extinction(float haze) {
    return MIE_EXTINCTION * haze;
}

static float horizon_sine(float height) {
    return -sqrtf(height * (2 * GROUND + height)) / (GROUND + height);
}

/* Splits a ray into quadratically growing segments, up to the sea or space. Gives its transmittance too. */
static void march(float haze, float height, float sine, int count, Segment *segments, float throughput[3]) {
    float radius = GROUND + height, rise = radius * sine;
    float length = sine < horizon_sine(height)
                       ? -rise - sqrtf(fmaxf(rise * rise - height * (2 * GROUND + height), 0))
                       : -rise + sqrtf(rise * rise + (TOP - height) * (2 * GROUND + TOP + height));
    throughput[0] = throughput[1] = throughput[2] = 1;
    for (int i = 0; i < count; i++) {
        float middle = ((float)i + 0.5f) / (float)count, distance = length * middle * middle;
        float step = 2 * length * middle / (float)count;
        float altitude = fmaxf(sqrtf(radius * radius + distance * (distance + 2 * rise)) - GROUND, 0);
        float rayleigh = expf(-altitude / RAYLEIGH_HEIGHT);
        float mie = atmosphere_haze_extinction(haze) * expf(-altitude / ATMOSPHERE_HAZE_HEIGHT);
        float ozone = fmaxf(1 - fabsf(altitude - OZONE_HEIGHT) / OZONE_HALF_WIDTH, 0);
        segments[i].distance = distance;
        segments[i].height = altitude;
        for (int c = 0; c < 3; c++) {
            float extinction =
                RAYLEIGH_SCATTERING[c] * rayleigh + MIE_COLOUR[c] * mie + OZONE_ABSORPTION[c] * ozone;
            float lost = -throughput[c] * expm1f(-extinction * step);
            segments[i].rayleigh[c] = lost * RAYLEIGH_SCATTERING[c] * rayleigh / extinction;
            segments[i].mie[c] = lost * MIE_ALBEDO * MIE_COLOUR[c] * mie / extinction;
            throughput[c] -= lost;
        }
    }
}

/* The sun's local elevation at a segment, on a round Earth. `cosine` is between the sun and the ray. */
static float sun_sine_at(const Segment *segment, float start_height, float sun_sine, float cosine) {
    return ((GROUND + start_height) * sun_sine + segment->distance * cosine) / (GROUND + segment->height);
}

static int split_index(float u, int count, float *weight) {
    float place = (u < 0 ? 0 : u > 1 ? 1 : u) * (float)(count - 1);
    int index = (int)place < count - 2 ? (int)place : count - 2;
    *weight = place - (float)index;
    return index;
}

/* Bilinear. v = sqrt(height / TOP), for more rows near the sea. */
static void sample_lut(const float *table, int columns, float height, float u, float colour[3]) {
    float up, right;
    int row = split_index(sqrtf(height / TOP), ATMOSPHERE_HEIGHTS, &up),
        column = split_index(u, columns, &right);
    const float *low = &table[3L * (row * columns + column)], *high = &low[3L * columns];
    for (int c = 0; c < 3; c++)
        colour[c] = (1 - up) * (low[c] + right * (low[c + 3] - low[c])) +
                    up * (high[c] + right * (high[c + 3] - high[c]));
}

static float row_height(int row) {
    float u = (float)row / (ATMOSPHERE_HEIGHTS - 1);
    return TOP * u * u;
}

void atmosphere_transmittance(const Atmosphere *atmosphere, float height, float sun_sine, float sunlight[3]) {
    const float sun_radius = 0.007f; /* the disc's size softens the shadow's edge */
    float horizon = horizon_sine(height), above = sun_sine - horizon;
    float visible = above > sun_radius ? 1 : above < -sun_radius ? 0 : 0.5f + 0.5f * above / sun_radius;
    sample_lut(&atmosphere->transmittance[0][0][0], TRANSMITTANCE_ANGLES, height,
               above > 0 ? sqrtf(above / (1 - horizon)) : 0, sunlight);
    for (int c = 0; c < 3; c++) sunlight[c] *= visible;
}

/* Twilight fades too steeply to interpolate, so the LUT holds fourth roots and is densest at sunset. */
static void sample_multiscatter(const Atmosphere *atmosphere, float height, float sun_sine, float light[3]) {
    float u = 0.5f + 0.5f * copysignf(sqrtf(fabsf(sun_sine)), sun_sine);
    sample_lut(&atmosphere->multiscatter[0][0][0], MULTISCATTER_ANGLES, height, u, light);
    for (int c = 0; c < 3; c++) light[c] *= light[c] * light[c] * light[c];
}

static void transmittance_row(Atmosphere *atmosphere, int row) {
    float height = row_height(row), horizon = horizon_sine(height);
    for (int column = 0; column < TRANSMITTANCE_ANGLES; column++) {
        float u = (float)column / (TRANSMITTANCE_ANGLES - 1);
        Segment segments[TRANSMITTANCE_STEPS];
        march(atmosphere->haze, height, horizon + (1 - horizon) * u * u, TRANSMITTANCE_STEPS, segments,
              atmosphere->transmittance[row][column]);
    }
}

static float column_sun_sine(int column) {
    float root = 2 * (float)column / (MULTISCATTER_ANGLES - 1) - 1;
    return root * fabsf(root);
}

/* Psi = L2 / (1 - f_ms). L2 is the mean radiance of single scattering round a point. Each further order is
 * f_ms times the one before, so they sum as a geometric series. */
static void multiscatter_row(Atmosphere *atmosphere, int row) {
    float height = row_height(row), f_ms[3] = {0}, l2[MULTISCATTER_ANGLES][3] = {{0}};
    for (int ray = 0; ray < MULTISCATTER_RAYS; ray++) {
        /* More rays near the horizon, where they cross the most air. */
        float root = (2 * (float)ray + 1) / MULTISCATTER_RAYS - 1, sine = root * fabsf(root);
        float weight = 2 * fabsf(root) / MULTISCATTER_RAYS, throughput[3], sunlight[3];
        float sunward = sqrtf(1 - sine * sine) * cosf(GOLDEN_ANGLE * (float)ray);
        Segment segments[MULTISCATTER_STEPS];
        march(atmosphere->haze, height, sine, MULTISCATTER_STEPS, segments, throughput);
        for (const Segment *at = segments; at < segments + MULTISCATTER_STEPS; at++)
            for (int c = 0; c < 3; c++) f_ms[c] += weight * (at->rayleigh[c] + at->mie[c]);

        for (int column = 0; column < MULTISCATTER_ANGLES; column++) {
            float sun = column_sun_sine(column), cosine = sine * sun + sunward * sqrtf(1 - sun * sun);
            for (const Segment *at = segments; at < segments + MULTISCATTER_STEPS; at++) {
                atmosphere_transmittance(atmosphere, at->height, sun_sine_at(at, height, sun, cosine),
                                         sunlight);
                for (int c = 0; c < 3; c++)
                    l2[column][c] += weight * (at->rayleigh[c] + at->mie[c]) * sunlight[c] / (4 * PI);
            }
            if (sine >= horizon_sine(height) || sun <= 0) continue;
            atmosphere_transmittance(atmosphere, 0, sun, sunlight);
            for (int c = 0; c < 3; c++)
                l2[column][c] += weight * throughput[c] * sunlight[c] * sun * SEA_ALBEDO / PI;
        }
    }
    for (int column = 0; column < MULTISCATTER_ANGLES; column++)
        for (int c = 0; c < 3; c++)
            atmosphere->multiscatter[row][column][c] = sqrtf(sqrtf(l2[column][c] / (1 - f_ms[c])));
}

void atmosphere_prepare(Atmosphere *atmosphere, float haze) {
    atmosphere->haze = haze;
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) transmittance_row(atmosphere, row);
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) multiscatter_row(atmosphere, row);
}

/* Along one view ray, before the phase functions. */
typedef struct {
    float rayleigh[3], mie[3], multiple[3];
} Inscatter;

static Inscatter integrate(const Atmosphere *atmosphere, const Segment *segments, float sun_sine,
                           float cosine) {
    Inscatter sum = {{0}, {0}, {0}};
    for (const Segment *at = segments; at < segments + SKY_STEPS; at++) {
        float sun = sun_sine_at(at, 0, sun_sine, cosine), sunlight[3], multiple[3];
        atmosphere_transmittance(atmosphere, at->height, sun, sunlight);
        sample_multiscatter(atmosphere, at->height, sun, multiple);
        for (int c = 0; c < 3; c++) {
            sum.rayleigh[c] += at->rayleigh[c] * sunlight[c];
            sum.mie[c] += at->mie[c] * sunlight[c];
            sum.multiple[c] += (at->rayleigh[c] + at->mie[c]) * multiple[c];
        }
    }
    return sum;
}

static float cosine_to_sun(float sine, float sun_sine, float u) {
    float azimuth_cosine = 1 - 2 * u * u;
    return sine * sun_sine + sqrtf((1 - sine * sine) * (1 - sun_sine * sun_sine)) * azimuth_cosine;
}

/* The Rayleigh and Henyey-Greenstein phase functions:
 *     3 (1 + c^2) / (16 pi)  and  (1 - g^2) / (4 pi (1 + g^2 - 2 g c)^1.5) */
static void add_scattered(const Inscatter *light, float cosine, float weight, float radiance[3]) {
    const float g = MIE_G, spread = 1 + g * g - 2 * g * cosine;
    float rayleigh = 3 * (1 + cosine * cosine) / (16 * PI),
          mie = (1 - g * g) / (4 * PI * spread * sqrtf(spread));
    for (int c = 0; c < 3; c++)
        radiance[c] += weight * (rayleigh * light->rayleigh[c] + mie * light->mie[c] +
                                 MULTISCATTER_GAIN * light->multiple[c]);
}

static void sky_view_row(const Atmosphere *atmosphere, float sun_sine, float sine, float radiance[][4]) {
    Segment segments[SKY_STEPS];
    Inscatter marched[MARCHED_COLUMNS];
    float throughput[3], min_sine = fminf(fmaxf(MIN_SINE_PER_SUN * sun_sine, MIN_SINE_DUSK), MIN_SINE_DAY);
    march(atmosphere->haze, 0, hypotf(sine, min_sine * (1 - sine)), SKY_STEPS, segments, throughput);
    for (int i = 0; i < MARCHED_COLUMNS; i++) {
        float cosine = cosine_to_sun(sine, sun_sine, sqrtf((float)i / (MARCHED_COLUMNS - 1)));
        marched[i] = integrate(atmosphere, segments, sun_sine, cosine);
    }
    for (int column = 0; column < ATMOSPHERE_SKY_COLUMNS; column++) {
        float u = (float)column / (ATMOSPHERE_SKY_COLUMNS - 1), weight;
        float cosine = cosine_to_sun(sine, sun_sine, u);
        int before = split_index(u * u, MARCHED_COLUMNS, &weight);
        add_scattered(&marched[before], cosine, 1 - weight, radiance[column]);
        add_scattered(&marched[before + 1], cosine, weight, radiance[column]);
    }
}

/* Weights a row by its solid angle and cosine. */
static void add_irradiance(AtmosphereSky *sky, int row, float root) {
    float band =
        2 * root * root * root / (ATMOSPHERE_SKY_ROWS - 1) / (row == ATMOSPHERE_SKY_ROWS - 1 ? 2.0f : 1);
    float azimuth = 0;
    for (int column = 0; column < ATMOSPHERE_SKY_COLUMNS; column++) {
        float next = 2 * asinf(fminf(((float)column + 0.5f) / (ATMOSPHERE_SKY_COLUMNS - 1), 1));
        for (int c = 0; c < 3; c++)
            sky->irradiance[c] += 2 * (next - azimuth) * band * sky->radiance[row][column][c];
        azimuth = next;
    }
}

void atmosphere_sky(const Atmosphere *atmosphere, float sun_sine, AtmosphereSky *sky) {
    memset(sky, 0, sizeof *sky);
    for (int row = 0; row < ATMOSPHERE_SKY_ROWS; row++) {
        float root = (float)row / (ATMOSPHERE_SKY_ROWS - 1);
        sky_view_row(atmosphere, sun_sine, root * root, sky->radiance[row]);
        add_irradiance(sky, row, root);
    }
}

/* After Hillaire's sky (EGSR 2020): a table of transmittance, a table that stands for all scattering past the
 * first by taking it to be even in all directions, and a march along each line of sight that reads both. */
#include "scenery/sky/atmosphere.h"

#include "scenery/world/vec3.h"
#include "waves/swell.h"

#include <math.h>
#include <string.h>

enum { BEAM_STEPS = 24, BOUNCE_STEPS = 10, BOUNCE_RAYS = 12, SKY_STEPS = 24 };
/* Without its phase functions the sky changes slowly with azimuth, so only a few are marched. */
enum { MARCHED_COLUMNS = 9 };

static const float PI = (float)SWELL_PI;
static const float GROUND = ATMOSPHERE_EARTH_RADIUS, TOP = 80; /* km */

/* Per km, at the wavelengths that the sRGB primaries stand for. The red one is near 630 nm, where ozone
 * absorbs strongly: that is what keeps twilight blue. */
static const float AIR_SCATTERING[3] = {6.2e-3f, 13.6e-3f, 30e-3f};
static const float OZONE_ABSORPTION[3] = {2.85e-3f, 2.35e-3f, 0.1e-3f};
static const float HAZE_COLOUR[3] = {0.92f, 1, 1.1f};
static const float HAZE_EXTINCTION = 0.016f, HAZE_ALBEDO = 0.96f, HAZE_FORWARD = 0.62f;
static const float AIR_HEIGHT = 8, OZONE_HEIGHT = 25, OZONE_HALF_WIDTH = 15; /* km */
static const float SEA_ALBEDO = 0.06f;
/* Taking later scattering to be even in all directions leaves the horizon too dark and brown. These make up
 * for it: more of that light, and a least sine for the line of sight, which falls with the sun to leave
 * sunset its red. */
static const float BOUNCE_GAIN = 1.5f;
static const float LOWEST_AT_DUSK = 0.008f, LOWEST_BY_DAY = 0.046f, LOWEST_PER_SUN = 0.15f;

/* One stretch of a line of sight. */
typedef struct {
    float along, height;
    float air[3], haze[3]; /* the share of the light there that each scatters and that gets back to the eye */
} Stretch;

float atmosphere_haze_extinction(float haze) {
    return HAZE_EXTINCTION * haze;
}

static float horizon_sine(float height) {
    return -sqrtf(height * (2 * GROUND + height)) / (GROUND + height);
}

/* Cuts a ray into stretches, short ones first, up to the sea or to space, and gives its transmittance. */
static void trace(float haze, float height, float sine, int count, Stretch *stretches, float through[3]) {
    float radius = GROUND + height, rise = radius * sine;
    float length = sine < horizon_sine(height)
                       ? -rise - sqrtf(fmaxf(rise * rise - height * (2 * GROUND + height), 0))
                       : -rise + sqrtf(rise * rise + (TOP - height) * (2 * GROUND + TOP + height));
    through[0] = through[1] = through[2] = 1;
    for (int i = 0; i < count; i++) {
        float middle = ((float)i + 0.5f) / (float)count, along = length * middle * middle;
        float step = 2 * length * middle / (float)count;
        float level = fmaxf(sqrtf(radius * radius + along * (along + 2 * rise)) - GROUND, 0);
        float air = expf(-level / AIR_HEIGHT);
        float droplets = atmosphere_haze_extinction(haze) * expf(-level / ATMOSPHERE_HAZE_HEIGHT);
        float ozone = fmaxf(1 - fabsf(level - OZONE_HEIGHT) / OZONE_HALF_WIDTH, 0);
        stretches[i].along = along;
        stretches[i].height = level;
        for (int c = 0; c < 3; c++) {
            float extinction =
                AIR_SCATTERING[c] * air + HAZE_COLOUR[c] * droplets + OZONE_ABSORPTION[c] * ozone;
            float stopped = -through[c] * expm1f(-extinction * step);
            stretches[i].air[c] = stopped * AIR_SCATTERING[c] * air / extinction;
            stretches[i].haze[c] = stopped * HAZE_ALBEDO * HAZE_COLOUR[c] * droplets / extinction;
            through[c] -= stopped;
        }
    }
}

/* The sun's elevation as seen from a stretch, where the Earth has curved away. `cosine` is to the ray. */
static float sun_sine_at(const Stretch *stretch, float start_height, float sun_sine, float cosine) {
    return ((GROUND + start_height) * sun_sine + stretch->along * cosine) / (GROUND + stretch->height);
}

/* Splits a share of the way along `count` entries into an index and what is left over. */
static int locate(float share, int count, float *rest) {
    float place = (share < 0 ? 0 : share > 1 ? 1 : share) * (float)(count - 1);
    int index = (int)place < count - 2 ? (int)place : count - 2;
    *rest = place - (float)index;
    return index;
}

/* Both tables have a row for each height, crowded towards the sea. */
static void look_up(const float *table, int columns, float height, float across, float colour[3]) {
    float up, right;
    int row = locate(sqrtf(height / TOP), ATMOSPHERE_HEIGHTS, &up), column = locate(across, columns, &right);
    const float *low = &table[3L * (row * columns + column)], *high = &low[3L * columns];
    for (int c = 0; c < 3; c++)
        colour[c] = (1 - up) * (low[c] + right * (low[c + 3] - low[c])) +
                    up * (high[c] + right * (high[c + 3] - high[c]));
}

static float row_height(int row) {
    float share = (float)row / (ATMOSPHERE_HEIGHTS - 1);
    return TOP * share * share;
}

void atmosphere_beam(const Atmosphere *atmosphere, float height, float sun_sine, float beam[3]) {
    const float sun_radius = 0.007f; /* the shadow's edge is soft, since the disc takes a while to set */
    float horizon = horizon_sine(height), above = sun_sine - horizon;
    float risen = above > sun_radius ? 1 : above < -sun_radius ? 0 : 0.5f + 0.5f * above / sun_radius;
    look_up(&atmosphere->beam[0][0][0], ATMOSPHERE_BEAM_ANGLES, height,
            above > 0 ? sqrtf(above / (1 - horizon)) : 0, beam);
    for (int c = 0; c < 3; c++) beam[c] *= risen;
}

/* Twilight fades too steeply to interpolate, so the table holds fourth roots and crowds round sunset. */
static void bounced_light(const Atmosphere *atmosphere, float height, float sun_sine, float light[3]) {
    float across = 0.5f + 0.5f * copysignf(sqrtf(fabsf(sun_sine)), sun_sine);
    look_up(&atmosphere->bounce[0][0][0], ATMOSPHERE_BOUNCE_ANGLES, height, across, light);
    for (int c = 0; c < 3; c++) light[c] *= light[c] * light[c] * light[c];
}

static void tabulate_beams(Atmosphere *atmosphere, int row) {
    float height = row_height(row), horizon = horizon_sine(height);
    for (int column = 0; column < ATMOSPHERE_BEAM_ANGLES; column++) {
        float share = (float)column / (ATMOSPHERE_BEAM_ANGLES - 1);
        Stretch stretches[BEAM_STEPS];
        trace(atmosphere->haze, height, horizon + (1 - horizon) * share * share, BEAM_STEPS, stretches,
              atmosphere->beam[row][column]);
    }
}

static float column_sun_sine(int column) {
    float root = 2 * (float)column / (ATMOSPHERE_BOUNCE_ANGLES - 1) - 1;
    return root * fabsf(root);
}

/* The mean radiance of once-scattered light round a point. Each later order returns the same share of the one
 * before, so they sum as a geometric series. */
static void tabulate_bounces(Atmosphere *atmosphere, int row) {
    float height = row_height(row), returned[3] = {0}, once[ATMOSPHERE_BOUNCE_ANGLES][3] = {{0}};
    for (int ray = 0; ray < BOUNCE_RAYS; ray++) {
        /* Rays crowd towards the horizon, where they cross the most air. */
        float root = (2 * (float)ray + 1) / BOUNCE_RAYS - 1, sine = root * fabsf(root);
        float weight = 2 * fabsf(root) / BOUNCE_RAYS, through[3], beam[3];
        float sunward = sqrtf(1 - sine * sine) * cosf(GOLDEN_ANGLE * (float)ray);
        Stretch stretches[BOUNCE_STEPS];
        trace(atmosphere->haze, height, sine, BOUNCE_STEPS, stretches, through);
        for (const Stretch *at = stretches; at < stretches + BOUNCE_STEPS; at++)
            for (int c = 0; c < 3; c++) returned[c] += weight * (at->air[c] + at->haze[c]);

        for (int column = 0; column < ATMOSPHERE_BOUNCE_ANGLES; column++) {
            float sun = column_sun_sine(column), cosine = sine * sun + sunward * sqrtf(1 - sun * sun);
            for (const Stretch *at = stretches; at < stretches + BOUNCE_STEPS; at++) {
                atmosphere_beam(atmosphere, at->height, sun_sine_at(at, height, sun, cosine), beam);
                for (int c = 0; c < 3; c++)
                    once[column][c] += weight * (at->air[c] + at->haze[c]) * beam[c] / (4 * PI);
            }
            if (sine >= horizon_sine(height) || sun <= 0) continue;
            atmosphere_beam(atmosphere, 0, sun, beam);
            for (int c = 0; c < 3; c++)
                once[column][c] += weight * through[c] * beam[c] * sun * SEA_ALBEDO / PI;
        }
    }
    for (int column = 0; column < ATMOSPHERE_BOUNCE_ANGLES; column++)
        for (int c = 0; c < 3; c++)
            atmosphere->bounce[row][column][c] = sqrtf(sqrtf(once[column][c] / (1 - returned[c])));
}

void atmosphere_prepare(Atmosphere *atmosphere, float haze) {
    atmosphere->haze = haze;
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) tabulate_beams(atmosphere, row);
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) tabulate_bounces(atmosphere, row);
}

/* The light along one line of sight, before the phase functions. */
typedef struct {
    float air[3], haze[3], bounced[3];
} Gathered;

static Gathered gather(const Atmosphere *atmosphere, const Stretch *stretches, float sun_sine, float cosine) {
    Gathered sum = {{0}, {0}, {0}};
    for (const Stretch *at = stretches; at < stretches + SKY_STEPS; at++) {
        float sun = sun_sine_at(at, 0, sun_sine, cosine), beam[3], bounced[3];
        atmosphere_beam(atmosphere, at->height, sun, beam);
        bounced_light(atmosphere, at->height, sun, bounced);
        for (int c = 0; c < 3; c++) {
            sum.air[c] += at->air[c] * beam[c];
            sum.haze[c] += at->haze[c] * beam[c];
            sum.bounced[c] += (at->air[c] + at->haze[c]) * bounced[c];
        }
    }
    return sum;
}

static float cosine_to_sun(float sine, float sun_sine, float column_share) {
    float azimuth_cosine = 1 - 2 * column_share * column_share;
    return sine * sun_sine + sqrtf((1 - sine * sine) * (1 - sun_sine * sun_sine)) * azimuth_cosine;
}

/* Rayleigh's phase function for the air, and Henyey and Greenstein's for the haze. */
static void add_scattered(const Gathered *light, float cosine, float weight, float radiance[3]) {
    const float g = HAZE_FORWARD, spread = 1 + g * g - 2 * g * cosine;
    float air = 3 * (1 + cosine * cosine) / (16 * PI), haze = (1 - g * g) / (4 * PI * spread * sqrtf(spread));
    for (int c = 0; c < 3; c++)
        radiance[c] +=
            weight * (air * light->air[c] + haze * light->haze[c] + BOUNCE_GAIN * light->bounced[c]);
}

static void tabulate_sky_row(const Atmosphere *atmosphere, float sun_sine, float sine, float radiance[][4]) {
    Stretch stretches[SKY_STEPS];
    Gathered marched[MARCHED_COLUMNS];
    float through[3], lowest = fminf(fmaxf(LOWEST_PER_SUN * sun_sine, LOWEST_AT_DUSK), LOWEST_BY_DAY);
    trace(atmosphere->haze, 0, hypotf(sine, lowest * (1 - sine)), SKY_STEPS, stretches, through);
    for (int i = 0; i < MARCHED_COLUMNS; i++) {
        float cosine = cosine_to_sun(sine, sun_sine, sqrtf((float)i / (MARCHED_COLUMNS - 1)));
        marched[i] = gather(atmosphere, stretches, sun_sine, cosine);
    }
    for (int column = 0; column < ATMOSPHERE_SKY_COLUMNS; column++) {
        float share = (float)column / (ATMOSPHERE_SKY_COLUMNS - 1), rest;
        float cosine = cosine_to_sun(sine, sun_sine, share);
        int before = locate(share * share, MARCHED_COLUMNS, &rest);
        add_scattered(&marched[before], cosine, 1 - rest, radiance[column]);
        add_scattered(&marched[before + 1], cosine, rest, radiance[column]);
    }
}

/* Adds the band of sky that a row stands for to the irradiance. */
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
        tabulate_sky_row(atmosphere, sun_sine, root * root, sky->radiance[row]);
        add_irradiance(sky, row, root);
    }
}

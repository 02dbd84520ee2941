/* Ray-marches the underside of a storm, all round the eye. Lengths are in kilometres. */
#include "bake/clouds.h"

#include "bake/clouds_noise.h"
#include "bake/texel.h"
#include "waves/swell.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { ABOVE, LEFT, RIGHT, DISTANCE, CHANNELS };

static const float LOWEST = 0.2f, HIGHEST = 2.3f;
/* An exaggerated curvature brings the cloud down to the horizon while it still has detail. */
static const float CURVE_RADIUS = 110;
static const float EXTINCTION = 45, EDGE_WIDTH = 0.09f; /* per km; and the depth at which it is reached */
static const float OPAQUE = 0.985f;

/* Each octave is domain-warped by the one before, which curls the billows. */
static const struct {
    float size, worley, perlin;
} OCTAVES[] = {{3.1f, 0.12f, 0.75f},  {1.15f, 0.3f, 0.2f},    {0.43f, 0.17f, 0.1f},
               {0.17f, 0.08f, 0.07f}, {0.066f, 0.03f, 0.05f}, {0.027f, 0.008f, 0.028f}};
enum { FINE = sizeof OCTAVES / sizeof *OCTAVES, MEDIUM = 4, BROAD = 2 };

static float height_of(const float at[3]) {
    return at[1] + (at[0] * at[0] + at[2] * at[2]) / (2 * CURVE_RADIUS);
}

/* Cloud is rare at the bottom, usual in the middle, and breaks up again at the top, where light comes in. */
static float bias_at(float height) {
    return 1.25f * glm_smoothstep(LOWEST - 0.3f, 1.25f, height) - 0.98f -
           0.75f * glm_smoothstep(1.3f, HIGHEST, height);
}

/* Positive in the cloud. Stops early once further octaves could not change the sign. */
static float density_at(const CloudGrid *noise, const float at[3], int octaves) {
    const float flattening = 1.35f, shear = 0.5f, warp_gain = 0.3f, max_offset = 1.3f, origin = 256;
    float height = height_of(at), warp = 0;
    float sum = bias_at(height);
    for (int i = 0; i < octaves && sum > -max_offset * 2 * (OCTAVES[i].worley + OCTAVES[i].perlin); i++) {
        float per_km = 1 / OCTAVES[i].size, shift = 1.37f * (float)i, sample[NOISE_CHANNELS];
        float place[3] = {(at[0] + shear * height) * per_km + warp + shift,
                          flattening * height * per_km + shift, at[2] * per_km - warp};
        for (int axis = 0; axis < 3; axis++) place[axis] = place[axis] / NOISE_PERIOD + origin;
        clouds_noise_sample(noise, place, sample);
        sum += OCTAVES[i].worley * sample[NOISE_WORLEY] + OCTAVES[i].perlin * sample[NOISE_PERLIN];
        warp = warp_gain * sample[NOISE_PERLIN];
    }
    return sum;
}

/* Approximate transmittance along `direction`, from samples ever further apart and coarser. */
static float light_from(const CloudGrid *noise, const float at[3], const float direction[3], int samples) {
    const float first = 0.035f, growth = 2.3f, softness = 0.22f, extinction = 9;
    float depth = 0, out = first;
    for (int i = 0; i < samples; i++) {
        float there[3] = {at[0] + out * direction[0], at[1] + out * direction[1], at[2] + out * direction[2]};
        float density = density_at(noise, there, i < 2 ? MEDIUM + 1 - i : i < 3 ? BROAD + 1 : BROAD);
        depth += sqrtf(first * out) * glm_smoothstep(-softness, 1.5f * softness, density);
        out *= growth;
    }
    return expf(-extinction * depth);
}

static void march(const CloudGrid *noise, const float ray[3], const float heading[2], float texel[CHANNELS]) {
    const float step_scale = 0.22f, min_step = 0.004f, relight = 0.3f;
    /* All three lights stand a little beyond the cloud, which puts a rim on each billow. */
    const float x = heading[0], z = heading[1];
    const float directions[DISTANCE][3] = {{0.35f * x, 0.94f, 0.35f * z},
                                           {0.3f * x + 0.9f * z, -0.12f, 0.3f * z - 0.9f * x},
                                           {0.3f * x - 0.9f * z, -0.12f, 0.3f * z + 0.9f * x}};
    float opacity = 0, lit_at = -1, light[CHANNELS] = {0}, along = LOWEST;
    for (;;) {
        float at[3] = {along * ray[0], along * ray[1], along * ray[2]};
        if (opacity > OPAQUE || height_of(at) > HIGHEST) break;
        float density = density_at(noise, at, FINE),
              step = fmaxf(-step_scale * density, min_step * (1 + along));
        along += step;
        if (density <= 0) continue;
        if (opacity > lit_at) {
            for (int i = 0; i < DISTANCE; i++)
                light[i] = light_from(noise, at, directions[i], i == ABOVE ? 5 : 4);
            lit_at = opacity + relight * (1 - opacity);
        }
        light[DISTANCE] = along / STORM_MAX_DISTANCE;
        float weight =
            (1 - opacity) * (1 - expf(-EXTINCTION * glm_smoothstep(0, EDGE_WIDTH, density) * step));
        for (int i = 0; i < CHANNELS; i++) texel[i] += weight * light[i];
        opacity += weight;
    }
    /* A gap shows the pale cloud higher up. */
    const float gap[CHANNELS] = {0.8f, 0.3f, 0.3f, along / STORM_MAX_DISTANCE};
    for (int i = 0; i < CHANNELS; i++) texel[i] += fmaxf(OPAQUE - opacity, 0) * gap[i];
}

bool clouds_make_storm(int width, int height, unsigned char *rgba) {
    CloudGrid noise;
    if (!clouds_noise_tabulate(&noise)) return false;
    for (int row = 0; row < height; row++) {
        float sine = clouds_row_sine(((float)row + 0.5f) / (float)height, 1, STORM_ROW_WARP);
        float level = sqrtf(1 - sine * sine);
        for (int column = 0; column < width; column++) {
            float azimuth = (float)SWELL_TAU * ((float)column + 0.5f) / (float)width;
            float heading[2] = {cosf(azimuth), sinf(azimuth)}, texel[CHANNELS] = {0};
            march(&noise, (float[]){level * heading[0], sine, level * heading[1]}, heading, texel);
            for (int i = 0; i < CHANNELS; i++) *rgba++ = texel_7_bits(sqrtf(texel[i]));
        }
    }
    free(noise.values);
    return true;
}

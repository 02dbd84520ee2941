/* Scatters cumulus over the sea and ray-marches them, nearest first, into the panorama. */
#include "bake/clouds.h"

#include "bake/clouds_cumulus.h"
#include "bake/clouds_noise.h"
#include "bake/texel.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { CLOUD_COUNT = 240, FIELD_SEED = 5, DILATE_TEXELS = 3 };
enum { DISTANCE = CUMULUS_LIGHTS, THRESHOLD, OPACITY, CHANNELS };

static const float SECTOR = (float)(2 * SWELL_PI / CLOUDS_REPEATS);
static const float BASE_HEIGHT = 800, NEAREST = 1500, EARTH_RADIUS = 6.36e6f; /* m */
static const float OPAQUE = 0.995f;
static const float EROSION = 0.06f; /* how much higher the threshold of a cloud's edge is than its core's */

/* Premultiplied by the opacity. */
typedef float Texel[CHANNELS];

typedef struct {
    int width, height;
    Texel *texels;
    Texel *cloud_texels; /* the current cloud alone */
} Panorama;

typedef struct {
    CumulusPlan plan;
    float azimuth, distance, base; /* radians, m, m */
    float threshold;
} Instance;

typedef struct {
    int left, right, bottom, top; /* columns may run off either side, and wrap */
} Rect;

static float row_v(float sine) {
    return sine / (sine + CLOUDS_ROW_WARP) * (CLOUDS_TOP + CLOUDS_ROW_WARP) / CLOUDS_TOP;
}

static float row_sine(float t) {
    return clouds_row_sine(t, CLOUDS_TOP, CLOUDS_ROW_WARP);
}

/* In order of distance. Small clouds far outnumber large ones, but are not worth drawing far off. */
static Instance place_cloud(int index, int width, uint32_t *seed) {
    const float golden_ratio = 0.618034f;
    float order = ((float)index + 0.5f) / CLOUD_COUNT;
    Instance instance = {.distance =
                             NEAREST + (CLOUDS_MAX_DISTANCE - NEAREST) * (0.55f + 0.45f * order) * order};
    float turn = fmodf((float)index * golden_ratio + random_next(seed, 0, 0.2f), 1);
    instance.azimuth = SECTOR * turn;
    instance.base =
        BASE_HEIGHT + random_next(seed, -40, 40) - instance.distance * instance.distance / (2 * EARTH_RADIUS);

    /* Clouds gather in groups, which are also the first to form. */
    float group = clouds_perlin((float[]){5 * turn, 2.2f * logf(instance.distance), 0.5f}, 5);
    float size = powf(random_next(seed, 0, 1), 4) * (1 + 0.5f * group);
    float radius = fminf(90 + 0.01f * instance.distance + 1300 * size, 0.11f * instance.distance);
    /* Large clouds are mostly firm towers, and small ones flat and ragged. */
    float ragged = glm_smoothstep(0.5f, 0, size) * random_next(seed, 0.25f, 1);
    instance.threshold =
        fminf(fmaxf(0.35f - 0.6f * group + random_next(seed, -0.2f, 0.2f), 0.02f), 1 - 2 * EROSION);
    instance.plan = (CumulusPlan){
        .radius = radius,
        .height = radius * (1.1f - 0.65f * ragged) * random_next(seed, 0.7f, 1.1f),
        .ragged = ragged,
        .texel = instance.distance * SECTOR / (float)width,
        .elevation = atanf(instance.base / instance.distance),
        .seed = *seed * 31,
    };
    return instance;
}

static Rect bounds_of(const Panorama *panorama, const Instance *instance, const Cumulus *cloud) {
    float near = instance->distance + cloud->low[2], far = instance->distance + cloud->high[2];
    float bottom =
        sinf(atanf((instance->base + cloud->low[1]) / hypotf(far, cloud->high[0] - cloud->low[0])));
    float top = sinf(atanf((instance->base + cloud->high[1]) / near));
    float columns = (float)panorama->width / SECTOR, rows = (float)panorama->height;
    return (Rect){
        .left = (int)floorf(columns * (instance->azimuth + atanf(cloud->low[0] / near))),
        .right = (int)ceilf(columns * (instance->azimuth + atanf(cloud->high[0] / near))),
        .bottom = (int)fmaxf(rows * row_v(bottom), 0),
        .top = (int)fminf(rows * row_v(top) + 1, rows),
    };
}

static size_t texel_index(const Panorama *panorama, int column, int row) {
    return (size_t)row * panorama->width + (column + panorama->width) % panorama->width;
}

/* Sets the texel's threshold to how thin the cloud is along the ray, from 0 to 1. */
static void march(const Instance *instance, const Cumulus *cloud, const float ray[3], Texel texel) {
    const float eye[3] = {0, -instance->base, -instance->distance}, max_depth = 40;
    float along = 0, end = INFINITY, depth = 0, footprint = instance->plan.texel;
    for (int axis = 0; axis < 3; axis++) {
        float a = (cloud->low[axis] - eye[axis]) / ray[axis], b = (cloud->high[axis] - eye[axis]) / ray[axis];
        along = fmaxf(along, fminf(a, b));
        end = fminf(end, fmaxf(a, b));
    }
    while (along < end && depth < max_depth) {
        float at[3], safe_step, light[CUMULUS_LIGHTS];
        for (int axis = 0; axis < 3; axis++) at[axis] = eye[axis] + along * ray[axis];
        float extinction = cumulus_extinction(cloud, at, footprint, &safe_step);
        bool hidden = texel[OPACITY] > OPAQUE;
        float step = fmaxf(hidden ? 8 * footprint : fminf(footprint, 4 + footprint / 3), safe_step);
        along += step;
        depth += extinction * step;
        if (extinction == 0 || hidden) continue;
        float weight = 1 - expf(-depth) - texel[OPACITY];
        cumulus_light(cloud, at, light);
        for (int i = 0; i < CUMULUS_LIGHTS; i++) texel[i] += weight * light[i];
        texel[DISTANCE] += weight * along;
        texel[OPACITY] += weight;
    }
    texel[THRESHOLD] = 1 - sqrtf(fminf(depth / max_depth, 1));
}

static void draw_cloud(Panorama *panorama, const Instance *instance, const Cumulus *cloud, Rect rect) {
    for (int row = rect.bottom; row < rect.top; row++) {
        float sine = row_sine(((float)row + 0.5f) / (float)panorama->height), level = sqrtf(1 - sine * sine);
        for (int column = rect.left; column < rect.right; column++) {
            size_t index = texel_index(panorama, column, row);
            float azimuth = SECTOR * ((float)column + 0.5f) / (float)panorama->width - instance->azimuth;
            float *texel = panorama->cloud_texels[index];
            for (int i = 0; i < CHANNELS; i++) texel[i] = 0;
            march(instance, cloud, (float[]){level * sinf(azimuth), sine, level * cosf(azimuth)}, texel);
        }
    }
}

/* A cloud must not appear before those in front of it, or they would leave holes in it. */
static float raise_threshold(const Panorama *panorama, Rect rect, float threshold) {
    const float tolerance = 0.03f; /* the fraction of a cloud that may be missing */
    for (;;) {
        float area = 0, missing = 0;
        for (int row = rect.bottom; row < rect.top; row++) {
            for (int column = rect.left; column < rect.right; column++) {
                size_t index = texel_index(panorama, column, row);
                const float *front = panorama->texels[index], own = panorama->cloud_texels[index][OPACITY];
                area += own;
                if (front[THRESHOLD] > (threshold + EROSION) * front[OPACITY])
                    missing += own * front[OPACITY];
            }
        }
        if (missing <= tolerance * area || threshold > 1 - 2 * EROSION) return threshold;
        threshold += EROSION / 3;
    }
}

static void composite_under(Panorama *panorama, Rect rect, float threshold) {
    for (int row = rect.bottom; row < rect.top; row++) {
        for (int column = rect.left; column < rect.right; column++) {
            size_t index = texel_index(panorama, column, row);
            float *front = panorama->texels[index], *back = panorama->cloud_texels[index];
            float transmittance = 1 - front[OPACITY];
            back[THRESHOLD] = (threshold + EROSION * back[THRESHOLD]) * back[OPACITY];
            for (int i = 0; i < CHANNELS; i++) front[i] += transmittance * back[i];
        }
    }
}

static bool add_cloud(Panorama *panorama, const Instance *instance, const CloudGrid *noise) {
    Cumulus cloud;
    bool done = cumulus_create(&cloud, instance->plan, noise) && cumulus_illuminate(&cloud);
    if (done) {
        Rect rect = bounds_of(panorama, instance, &cloud);
        draw_cloud(panorama, instance, &cloud, rect);
        composite_under(panorama, rect, raise_threshold(panorama, rect, instance->threshold));
    }
    cumulus_destroy(&cloud);
    return done;
}

/* The opacity-weighted mean within `radius` texels. False if they are almost transparent. */
static bool gather(const Panorama *panorama, int column, int row, int radius, Texel mean) {
    for (int i = 0; i < CHANNELS; i++) mean[i] = 0;
    for (int y = row - radius; y <= row + radius; y++) {
        if (y < 0 || y >= panorama->height) continue;
        for (int x = column - radius; x <= column + radius; x++)
            for (int i = 0; i < CHANNELS; i++) mean[i] += panorama->texels[texel_index(panorama, x, y)][i];
    }
    if (mean[OPACITY] < 1 - OPAQUE) return false;
    for (int i = 0; i < OPACITY; i++) mean[i] /= mean[OPACITY];
    return true;
}

static unsigned char light_byte(float light) {
    return texel_7_bits(sqrtf(light / CLOUDS_MAX_LIGHT));
}

/* Dilates the colour into transparent texels, so that filtering draws no dark rim round a cloud. */
static void encode(const Panorama *panorama, int column, int row, unsigned char *light,
                   unsigned char *shape) {
    Texel mean;
    int radius = 0;
    while (radius <= DILATE_TEXELS && !gather(panorama, column, row, radius, mean)) radius++;
    if (radius > DILATE_TEXELS) {
        for (int i = 0; i < CUMULUS_LIGHTS; i++) mean[i] = 1; /* as in the thinnest wisp */
        mean[DISTANCE] =
            fminf(BASE_HEIGHT / row_sine((float)(row + 1) / (float)panorama->height), CLOUDS_MAX_DISTANCE);
        mean[THRESHOLD] = 0.5f;
    }
    for (int i = 0; i < CUMULUS_FRONT; i++) light[i] = light_byte(mean[i]);
    shape[0] = light_byte(mean[CUMULUS_FRONT]);
    shape[1] = texel_7_bits(sqrtf(mean[DISTANCE] / CLOUDS_MAX_DISTANCE));
    shape[2] = texel_7_bits(mean[THRESHOLD]);
    float opacity = panorama->texels[texel_index(panorama, column, row)][OPACITY];
    shape[3] =
        texel_byte(opacity / OPAQUE * glm_smoothstep(1, 0.93f, (float)(row + 1) / (float)panorama->height));
}

bool clouds_make_panorama(int width, int height, unsigned char *light, unsigned char *shape) {
    size_t count = (size_t)width * height;
    Panorama panorama = {width, height, calloc(count, sizeof(Texel)), calloc(count, sizeof(Texel))};
    CloudGrid noise = {0};
    bool done = panorama.texels && panorama.cloud_texels && clouds_noise_tabulate(&noise);
    uint32_t seed = FIELD_SEED;
    for (int i = 0; done && i < CLOUD_COUNT; i++) {
        Instance instance = place_cloud(i, width, &seed);
        done = add_cloud(&panorama, &instance, &noise);
    }
    for (size_t i = 0; done && i < count; i++)
        encode(&panorama, (int)(i % width), (int)(i / width), light + 4 * i, shape + 4 * i);
    free(noise.values);
    free(panorama.texels);
    free(panorama.cloud_texels);
    return done;
}

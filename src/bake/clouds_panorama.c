/* Scatters cumulus over the sea and ray-marches them, nearest first, into the panorama. */
#include "bake/clouds.h"

#include "bake/clouds_cumulus.h"
#include "bake/clouds_noise.h"
#include "bake/texel.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

#include <cglm/util.h>
#include <stdlib.h>

enum { CLOUD_COUNT = 240, FIELD_SEED = 5, BLEED_TEXELS = 3 };
enum { DISTANCE = CUMULUS_LIGHTS, RANK, OPACITY, CHANNELS };

static const float SECTOR = (float)(2 * SWELL_PI / CLOUDS_REPEATS);
static const float BASE_HEIGHT = 800, NEAREST = 1500, EARTH_RADIUS = 6.36e6f; /* m */
static const float OPAQUE = 0.995f;
static const float EROSION = 0.06f; /* how much later in rank a cloud's thinnest parts show than its core */

/* Every channel but the opacity is multiplied by it. */
typedef float Texel[CHANNELS];

typedef struct {
    int width, height;
    Texel *texels;
    Texel *cloud_texels; /* the cloud in hand, alone */
} Panorama;

typedef struct {
    CumulusPlan plan;
    float azimuth, distance, base; /* radians, m, m */
    float rank;
} Site;

typedef struct {
    int left, right, bottom, top; /* columns may run off either side, and wrap */
} Patch;

static float row_share(float sine) {
    return sine / (sine + CLOUDS_CROWDING) * (CLOUDS_TOP + CLOUDS_CROWDING) / CLOUDS_TOP;
}

static float row_sine(float share) {
    return clouds_row_sine(share, CLOUDS_TOP, CLOUDS_CROWDING);
}

/* Sites come in order of distance. Small clouds far outnumber large ones, but are not worth drawing far off.
 */
static Site choose_site(int index, int width, uint32_t *seed) {
    const float golden_ratio = 0.618034f;
    float order = ((float)index + 0.5f) / CLOUD_COUNT;
    Site site = {.distance = NEAREST + (CLOUDS_FARTHEST - NEAREST) * (0.55f + 0.45f * order) * order};
    float turn = fmodf((float)index * golden_ratio + random_next(seed, 0, 0.2f), 1);
    site.azimuth = SECTOR * turn;
    site.base = BASE_HEIGHT + random_next(seed, -40, 40) - site.distance * site.distance / (2 * EARTH_RADIUS);

    /* Clouds gather in groups, which are also the first to form. */
    float group = clouds_swirl((float[]){5 * turn, 2.2f * logf(site.distance), 0.5f}, 5);
    float size = powf(random_next(seed, 0, 1), 4) * (1 + 0.5f * group);
    float radius = fminf(90 + 0.01f * site.distance + 1300 * size, 0.11f * site.distance);
    /* Large clouds are mostly firm towers, and small ones flat rags. */
    float ragged = glm_smoothstep(0.5f, 0, size) * random_next(seed, 0.25f, 1);
    site.rank = fminf(fmaxf(0.35f - 0.6f * group + random_next(seed, -0.2f, 0.2f), 0.02f), 1 - 2 * EROSION);
    site.plan = (CumulusPlan){
        .radius = radius,
        .height = radius * (1.1f - 0.65f * ragged) * random_next(seed, 0.7f, 1.1f),
        .ragged = ragged,
        .texel = site.distance * SECTOR / (float)width,
        .elevation = atanf(site.base / site.distance),
        .seed = *seed * 31,
    };
    return site;
}

static Patch patch_of(const Panorama *panorama, const Site *site, const Cumulus *cloud) {
    float near = site->distance + cloud->low[2], far = site->distance + cloud->high[2];
    float bottom = sinf(atanf((site->base + cloud->low[1]) / hypotf(far, cloud->high[0] - cloud->low[0])));
    float top = sinf(atanf((site->base + cloud->high[1]) / near));
    float columns = (float)panorama->width / SECTOR, rows = (float)panorama->height;
    return (Patch){
        .left = (int)floorf(columns * (site->azimuth + atanf(cloud->low[0] / near))),
        .right = (int)ceilf(columns * (site->azimuth + atanf(cloud->high[0] / near))),
        .bottom = (int)fmaxf(rows * row_share(bottom), 0),
        .top = (int)fminf(rows * row_share(top) + 1, rows),
    };
}

static size_t texel_index(const Panorama *panorama, int column, int row) {
    return (size_t)row * panorama->width + (column + panorama->width) % panorama->width;
}

/* Leaves in the texel's rank how thin the cloud is along the ray, from 0 to 1. */
static void march(const Site *site, const Cumulus *cloud, const float ray[3], Texel texel) {
    const float eye[3] = {0, -site->base, -site->distance}, thick = 40;
    float along = 0, end = INFINITY, depth = 0, blur = site->plan.texel;
    for (int axis = 0; axis < 3; axis++) {
        float a = (cloud->low[axis] - eye[axis]) / ray[axis], b = (cloud->high[axis] - eye[axis]) / ray[axis];
        along = fmaxf(along, fminf(a, b));
        end = fminf(end, fmaxf(a, b));
    }
    while (along < end && depth < thick) {
        float at[3], clear, light[CUMULUS_LIGHTS];
        for (int axis = 0; axis < 3; axis++) at[axis] = eye[axis] + along * ray[axis];
        float extinction = cumulus_extinction(cloud, at, blur, &clear);
        bool hidden = texel[OPACITY] > OPAQUE;
        float step = fmaxf(hidden ? 8 * blur : fminf(blur, 4 + blur / 3), clear);
        along += step;
        depth += extinction * step;
        if (extinction == 0 || hidden) continue;
        float seen = 1 - expf(-depth) - texel[OPACITY];
        cumulus_light(cloud, at, light);
        for (int i = 0; i < CUMULUS_LIGHTS; i++) texel[i] += seen * light[i];
        texel[DISTANCE] += seen * along;
        texel[OPACITY] += seen;
    }
    texel[RANK] = 1 - sqrtf(fminf(depth / thick, 1));
}

static void draw_cloud(Panorama *panorama, const Site *site, const Cumulus *cloud, Patch patch) {
    for (int row = patch.bottom; row < patch.top; row++) {
        float sine = row_sine(((float)row + 0.5f) / (float)panorama->height), level = sqrtf(1 - sine * sine);
        for (int column = patch.left; column < patch.right; column++) {
            size_t index = texel_index(panorama, column, row);
            float azimuth = SECTOR * ((float)column + 0.5f) / (float)panorama->width - site->azimuth;
            float *texel = panorama->cloud_texels[index];
            for (int i = 0; i < CHANNELS; i++) texel[i] = 0;
            march(site, cloud, (float[]){level * sinf(azimuth), sine, level * cosf(azimuth)}, texel);
        }
    }
}

/* A cloud must not show before those in front of it, or they would leave bites in it. */
static float rank_behind(const Panorama *panorama, Patch patch, float rank) {
    const float noticed = 0.03f; /* the share of a cloud that may be missing */
    for (;;) {
        float area = 0, missing = 0;
        for (int row = patch.bottom; row < patch.top; row++) {
            for (int column = patch.left; column < patch.right; column++) {
                size_t index = texel_index(panorama, column, row);
                const float *front = panorama->texels[index], own = panorama->cloud_texels[index][OPACITY];
                area += own;
                if (front[RANK] > (rank + EROSION) * front[OPACITY]) missing += own * front[OPACITY];
            }
        }
        if (missing <= noticed * area || rank > 1 - 2 * EROSION) return rank;
        rank += EROSION / 3;
    }
}

static void lay_behind(Panorama *panorama, Patch patch, float rank) {
    for (int row = patch.bottom; row < patch.top; row++) {
        for (int column = patch.left; column < patch.right; column++) {
            size_t index = texel_index(panorama, column, row);
            float *front = panorama->texels[index], *back = panorama->cloud_texels[index];
            float through = 1 - front[OPACITY];
            back[RANK] = (rank + EROSION * back[RANK]) * back[OPACITY];
            for (int i = 0; i < CHANNELS; i++) front[i] += through * back[i];
        }
    }
}

static bool add_cloud(Panorama *panorama, const Site *site, const CloudGrid *noise) {
    Cumulus cloud;
    bool done = cumulus_create(&cloud, site->plan, noise) && cumulus_illuminate(&cloud);
    if (done) {
        Patch patch = patch_of(panorama, site, &cloud);
        draw_cloud(panorama, site, &cloud, patch);
        lay_behind(panorama, patch, rank_behind(panorama, patch, site->rank));
    }
    cumulus_destroy(&cloud);
    return done;
}

/* The mean of what lies within `reach` texels, weighted by opacity. False if that is all but clear. */
static bool gather(const Panorama *panorama, int column, int row, int reach, Texel mean) {
    for (int i = 0; i < CHANNELS; i++) mean[i] = 0;
    for (int y = row - reach; y <= row + reach; y++) {
        if (y < 0 || y >= panorama->height) continue;
        for (int x = column - reach; x <= column + reach; x++)
            for (int i = 0; i < CHANNELS; i++) mean[i] += panorama->texels[texel_index(panorama, x, y)][i];
    }
    if (mean[OPACITY] < 1 - OPAQUE) return false;
    for (int i = 0; i < OPACITY; i++) mean[i] /= mean[OPACITY];
    return true;
}

static unsigned char light_byte(float light) {
    return texel_even_byte(sqrtf(light / CLOUDS_BRIGHTEST));
}

/* Clear texels take their neighbours' light, so that filtering draws no dark rim round a cloud. */
static void encode(const Panorama *panorama, int column, int row, unsigned char *light,
                   unsigned char *shape) {
    Texel mean;
    int reach = 0;
    while (reach <= BLEED_TEXELS && !gather(panorama, column, row, reach, mean)) reach++;
    if (reach > BLEED_TEXELS) {
        for (int i = 0; i < CUMULUS_LIGHTS; i++) mean[i] = 1; /* as in the thinnest wisp */
        mean[DISTANCE] =
            fminf(BASE_HEIGHT / row_sine((float)(row + 1) / (float)panorama->height), CLOUDS_FARTHEST);
        mean[RANK] = 0.5f;
    }
    for (int i = 0; i < CUMULUS_FRONT; i++) light[i] = light_byte(mean[i]);
    shape[0] = light_byte(mean[CUMULUS_FRONT]);
    shape[1] = texel_even_byte(sqrtf(mean[DISTANCE] / CLOUDS_FARTHEST));
    shape[2] = texel_even_byte(mean[RANK]);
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
        Site site = choose_site(i, width, &seed);
        done = add_cloud(&panorama, &site, &noise);
    }
    for (size_t i = 0; done && i < count; i++)
        encode(&panorama, (int)(i % width), (int)(i / width), light + 4 * i, shape + 4 * i);
    free(noise.values);
    free(panorama.texels);
    free(panorama.cloud_texels);
    return done;
}

#include "scenery/weather/spray.h"

#include "common/random.h"

#include <cglm/struct/vec2.h>
#include <math.h>

/* Lengths are in the whitecap's half widths, w, and times in sqrt(w / g), so that all sizes look alike. */
typedef struct {
    int kind;
    double count; /* on a whitecap that is as wide as it is far away; it goes by the root of that ratio */
    double radius, life; /* the largest */
    double rise;         /* the highest that it flies, or the deepest that it sinks */
    double with_crest;   /* the share of the crest's speed that it leaves with */
    double with_wind;    /* the share of the wind's speed that it comes to */
} Stream;

static const Stream BILLOWS = {PARTICLE_BILLOW, 1550, 0.034, 0.5, 0.036, 0.95, 0};
static const Stream SPLASH = {PARTICLE_SPLASH, 520, 0.039, 0.95, 0.15, 0.9, 0.08};
static const Stream SPINDRIFT = {PARTICLE_SPINDRIFT, 80, 0.135, 2.3, 0.17, 0.9, 0.7};
static const Stream BUBBLES = {PARTICLE_BUBBLES, 130, 0.17, 8.2, -0.42, 0.1, 0};

/* Whitecaps that look smaller than this, in radians, throw nothing. */
static const double SMALLEST_ANGLE = 0.009, LARGEST_ANGLE = 0.5;
static const double FULL_DETAIL = 0.45;
/* Of the sprites. */
static const double SHARES[] = {
    [QUALITY_LOW] = 0.35, [QUALITY_MEDIUM] = 0.6, [QUALITY_HIGH] = 1, [QUALITY_ULTRA] = 1};
/* In this long, drag has done most of its work. */
static const double DRAG_SECONDS = 0.8;
/* The last share of a stream's sprites fade in as the eye comes nearer, so that none pops. */
static const double FADING_SHARE = 0.3;

/* A crest breaks harder in some places than others, and leaves gaps. Under 0 it throws nothing. */
static double surge(const Whitecap *cap, double x, double y) {
    double phase = 100.0 * cap->seed;
    return fmin(0.45 + 0.5 * sin(7 * y + 2 * x + phase) + 0.4 * sin(16 * y - 5 * x + 3 * phase), 1);
}

static void emit(Particles *particles, const Whitecap *cap, const Stream *stream, double count, vec2s wind) {
    double width = cap->half_width, unit = sqrt(width / SWELL_GRAVITY);
    if (cap->age > cap->duration + stream->life * unit) return;
    vec2s heading = {{cap->heading_x, cap->heading_z}}, across = {{-cap->heading_z, cap->heading_x}};
    vec2s launch = glms_vec2_scale(heading, (float)stream->with_crest * 2 * cap->half_run / cap->duration);
    vec2s drift = glms_vec2_scale(wind, (float)stream->with_wind);
    Random parent = random_split((Random){(uint64_t)(cap->seed * 0x1p32)}, stream->kind);

    for (int i = 0; i < count && particles->count < MAX_SPRITES; i++) {
        /* It starts from a point of the whitecap, as the front passes there. Those near the middle are the
         * most violent. */
        Random rng = random_split(parent, i);
        double x = random_range(&rng, -1, 1), y = random_range(&rng, -1, 1),
               vigour = fmax(1 - 1.25 * (x * x + y * y), 0);
        double age = cap->age - cap->duration * (1 + x + WHITECAP_BOW * y * y) / 2,
               energy = random_range(&rng, 0.25, 1);
        double life = stream->life * unit * sqrt(energy), through = age / life;
        if (through <= 0 || through >= 1 || (vigour *= surge(cap, x, y)) <= 0) continue;

        double decay = exp(-age / DRAG_SECONDS), rise = stream->rise * width * energy * energy * sqrt(vigour);
        vec2s place = {{cap->x, cap->z}}, excess = glms_vec2_sub(launch, drift);
        place = glms_vec2_muladds(heading, (float)x * cap->half_run,
                                  glms_vec2_muladds(across, (float)(y * width), place));
        place = glms_vec2_muladds(drift, (float)age,
                                  glms_vec2_muladds(excess, (float)(DRAG_SECONDS * (1 - decay)), place));
        vec2s velocity = glms_vec2_muladds(excess, (float)decay, drift);
        /* Splashes fall back. What is finer hangs in the air or the water. */
        bool falls = stream->kind == PARTICLE_SPLASH || stream->kind == PARTICLE_BILLOW;
        double height = falls ? 4 * through * (1 - through) : 1 - pow(1 - through, 4);
        double climb = (falls ? 4 - 8 * through : 4 * pow(1 - through, 3)) / life;
        particles->sprites[particles->count++] = (Sprite){
            .position = {{place.x, (float)(rise * height), place.y}},
            .radius = (float)(stream->radius * width * random_range(&rng, 0.5, 1) * (0.5 + 0.5 * vigour)),
            .velocity = {{velocity.x, (float)(rise * climb), velocity.y}},
            .age_fraction = (float)through,
            .kind = (float)stream->kind,
            .seed = (float)random_range(&rng, 0, 1),
            .spin = (float)(random_range(&rng, 0, SWELL_TAU) + through * random_range(&rng, -1.5, 1.5)),
            .strength = (float)(cap->strength * fmin(3 * vigour, 1) *
                                fmin((count - i) / (FADING_SHARE * count + 1), 1))};
    }
}

void spray_add(Particles *particles, const Whitecaps *whitecaps, const WaterInputs *in, bool underwater) {
    const Sea *sea = in->sea;
    double direction = sea->wind.direction, half_patch = in->grid.patch_size / 2;
    vec2s wind = {{(float)(sea->wind_speed * cos(direction)), (float)(sea->wind_speed * sin(direction))}};
    for (const Whitecap *cap = whitecaps->list; cap < whitecaps->list + whitecaps->count; cap++) {
        double angle = cap->half_width / whitecap_range(cap, &in->view);
        bool off_patch =
            half_patch > 0 && fmax(fabs(cap->x + in->view.origin_x), fabs(cap->z + in->view.origin_z)) >
                                  half_patch - cap->half_width;
        if (angle <= SMALLEST_ANGLE || off_patch) continue;
        double detail = SHARES[in->quality] * (sqrt(fmin(angle, LARGEST_ANGLE)) - sqrt(SMALLEST_ANGLE));
        if (underwater) {
            emit(particles, cap, &BUBBLES, BUBBLES.count * detail, wind);
        } else {
            /* Far away there are fewer billows, and so they are larger. */
            Stream billows = BILLOWS;
            billows.radius *= fmin(pow(detail / FULL_DETAIL, -0.25), 1.4);
            emit(particles, cap, &billows, billows.count * detail * fmin(sea->shading.splash, 1), wind);
            emit(particles, cap, &SPLASH, SPLASH.count * detail * sea->shading.splash, wind);
            emit(particles, cap, &SPINDRIFT, SPINDRIFT.count * detail * sea->shading.spindrift, wind);
        }
    }
}

#include "scene/transition.h"

#include "scene/param.h"

#include <math.h>

/* The time constant. */
static const double EASE_SECONDS = 0.12;
/* The fastest correction of a phase, in rad/s: about an ordinary wave's omega. */
static const double PHASE_RATE = 1.5;
/* A relative gap under this snaps shut, so that the transition ends. */
static const double SETTLED = 1e-4;

typedef struct {
    double x, z, time;
    double factor;    /* of the lerp in this step */
    double max_phase; /* rad */
    bool moving;
} Step;

static void ease(Step *step, double *value, double target) {
    if (fabs(target - *value) <= SETTLED * fmax(fabs(target), SETTLED)) {
        *value = target;
        return;
    }
    *value += step->factor * (target - *value);
    step->moving = true;
}

/* A wave's trains and delay multiply phases of many radians, so they change at a steady, slow rate. */
static void approach(Step *step, float *value, float target) {
    const double per_radian = 0.35;
    float most = (float)(per_radian * step->max_phase);
    step->moving |= fabsf(target - *value) > most;
    *value = fminf(fmaxf(target, *value - most), *value + most);
}

static void ease_wave(Step *step, SwellWave *wave, const SwellWave *target) {
    /* The phase stays continuous at the camera's focus, whatever else changes. */
    double goal = swell_phase(target, step->x, step->z, step->time);
    double gap = remainder(swell_phase(wave, step->x, step->z, step->time) - goal, SWELL_TAU);

    Step own = *step;
    own.moving = false;
    double turn = 1 + remainder(wave->direction - target->direction, SWELL_TAU);
    double stretch = target->wavenumber > 0 ? 1 + log(wave->wavenumber / target->wavenumber) : 1;
    ease(&own, &turn, 1);
    ease(&own, &stretch, 1);
    ease(&own, &wave->amplitude, target->amplitude);
    ease(&own, &wave->horizontal_amplitude, target->horizontal_amplitude);
    for (int i = 0; i < SWELL_TRAINS; i++) approach(&own, &wave->trains[i], target->trains[i]);
    approach(&own, &wave->delay, target->delay);
    if (!own.moving && fabs(gap) <= step->max_phase) {
        *wave = *target;
        return;
    }
    step->moving = true;
    wave->direction = target->direction + (turn - 1);
    wave->wavenumber = target->wavenumber * exp(stretch - 1);
    wave->omega = target->omega;
    gap -= copysign(fmin(fabs(gap), step->max_phase), gap);
    wave->phase = 0;
    wave->phase = goal + gap - swell_phase(wave, step->x, step->z, step->time);
}

/* One that starts or stops feeling the bed counts as another. */
static const SwellWave *find_wave(const SwellSea *sea, const SwellWave *like) {
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++)
        if (wave->id == like->id && (wave->delay > 0) == (like->delay > 0)) return wave;
    return NULL;
}

static SwellWave flattened(SwellWave wave) {
    wave.amplitude = wave.horizontal_amplitude = 0;
    return wave;
}

/* A new wave fades in. A removed one fades out, if the table has room for it. */
static void ease_waves(Step *step, SwellSea *next, const SwellSea *shown) {
    for (int i = 0; i < next->count; i++) {
        const SwellWave target = next->waves[i], *old = find_wave(shown, &target);
        next->waves[i] = old ? *old : flattened(target);
        ease_wave(step, &next->waves[i], &target);
    }
    for (int i = 0; i < shown->count && next->count < SWELL_MAX_WAVES; i++) {
        SwellWave wave = shown->waves[i];
        if (find_wave(next, &wave)) continue;
        ease(step, &wave.amplitude, 0);
        ease(step, &wave.horizontal_amplitude, 0);
        if (wave.amplitude > 0 || wave.horizontal_amplitude > 0) next->waves[next->count++] = wave;
    }
}

static void ease_map(Step *step, SwellMap *map, const SwellMap *old) {
    if (map->id != old->id || !map->depths) return;
    SwellMap target = *map;
    *map = *old;
    ease(step, &map->cell_x, target.cell_x);
    ease(step, &map->cell_z, target.cell_z);
    ease(step, &map->x, target.x);
    ease(step, &map->z, target.z);
    ease(step, &map->offset, target.offset);
    ease(step, &map->scale, target.scale);
}

double transition_factor(double seconds) {
    return -expm1(-seconds / EASE_SECONDS);
}

bool transition_sea(Sea *shown, const Sea *target, double x, double z, double time, double seconds) {
    Step step = {x, z, time, .factor = transition_factor(seconds), .max_phase = PHASE_RATE * seconds};
    const Sea old = *shown;
    *shown = *target;

    ease_waves(&step, &shown->surface, &old.surface);
    shown->surface.noise = old.surface.noise;
    shown->surface.warp = old.surface.warp;
    shown->surface.noise_length = old.surface.noise_length;
    shown->surface.bed.calm_depth = old.surface.bed.calm_depth;
    ease(&step, &shown->surface.bed.calm_depth, target->surface.bed.calm_depth);
    if (old.surface.bed.shape == target->surface.bed.shape) {
        shown->surface.bed.radius = old.surface.bed.radius;
        shown->surface.bed.depth = old.surface.bed.depth;
        ease(&step, &shown->surface.bed.radius, target->surface.bed.radius);
        ease(&step, &shown->surface.bed.depth, target->surface.bed.depth);
    }
    ease_map(&step, &shown->surface.bed.map, &old.surface.bed.map);
    shown->surface.shore = old.surface.shore;
    shown->wind_speed = old.wind_speed;
    shown->height = old.height;
    ease(&step, &shown->wind_speed, target->wind_speed);
    ease(&step, &shown->height, target->height);
    ease(&step, &shown->surface.noise, target->surface.noise);
    ease(&step, &shown->surface.warp, target->surface.warp);
    ease(&step, &shown->surface.noise_length, target->surface.noise_length);

    for (int i = 0; i < LAYER_COUNT; i++) {
        shown->layers[i] = old.layers[i];
        shown->layers[i].faded = target->layers[i].faded;
        ease_wave(&step, &shown->layers[i].u, &target->layers[i].u);
        ease_wave(&step, &shown->layers[i].v, &target->layers[i].v);
        ease_wave(&step, &shown->layers[i].phase, &target->layers[i].phase);
    }

    shown->shading = old.shading;
    for (size_t offset = 0; offset < sizeof(SeaShading); offset += sizeof(double))
        ease(&step, (double *)((char *)&shown->shading + offset),
             *(const double *)((const char *)&target->shading + offset));
    return step.moving;
}

/* Angles take the shorter way round. False once the gap is negligible on the slider's scale. */
static bool ease_number(const Param *param, double *value, double from, double factor) {
    const double settled = 2e-4;
    double gap = param_is_heading(param) ? remainder(from - *value, 360) : from - *value;
    double scale = param->flags & PARAM_LOG ? *value : param->slider_max - param->slider_min;
    if (fabs(gap) <= settled * scale) return false;
    *value += (1 - factor) * gap;
    return true;
}

bool transition_scene(Scene *shown, const Scene *target, double seconds) {
    const Scene old = *shown;
    *shown = *target;
    bool moving = false;
    double factor = transition_factor(seconds);
    for (const Param *param = scene_params; param->key; param++) {
        bool numbers = param->type == PARAM_NUMBER || param->type == PARAM_COLOUR;
        if (!numbers || param->flags & (PARAM_VIEW | PARAM_NO_EASE)) continue;
        if (param_is_unset(param, &old) || param_is_unset(param, target)) continue;
        double *values = (double *)((char *)shown + param->offset);
        const double *from = (const double *)((const char *)&old + param->offset);
        for (size_t i = 0; i < param->size / sizeof *values; i++)
            moving |= ease_number(param, &values[i], from[i], factor);
    }
    return moving;
}

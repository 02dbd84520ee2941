#include "scene/keyed_sea.h"

#include "common/random.h"
#include "scene/shores.h"
#include "scene/spectra.h"
#include "scene/tracks.h"
#include "waves/blend.h"

#include <math.h>
#include <string.h>

/* One fade takes the peak period this far, as a logarithm, and a heading so many radians. */
static const double PERIOD_STEP = 0.12, HEADING_STEP = 0.26;
/* It lasts at least this long, unless the keys are too close for two of them. */
static const double FADE_SECONDS = 6;
enum { MAX_FADES = 32, KEPT_SEAS = 32 };

/* From one of the sea's keys to the next. Before the first and after the last, both are that one's time. */
typedef struct {
    double from, to;
} Span;

static Span span_at(const Scene *scene, double time) {
    const Timeline *timeline = timeline_of(scene);
    Span span = {NAN, NAN};
    for (int i = 0; i < timeline->keyframe_count && !(span.to > time); i++) {
        if (!(timeline->keyframes[i].flags & PARAM_SEA)) continue;
        span.to = timeline->keyframes[i].time;
        if (span.to <= time || isnan(span.from)) span.from = span.to;
    }
    return span;
}

bool sea_has_keys(const Scene *scene) {
    return tracks_have_any(scene, PARAM_SEA);
}

bool sea_changes_during(const Scene *scene, double from, double to) {
    return span_at(scene, -INFINITY).from < to && span_at(scene, INFINITY).to > from;
}

bool sea_is_blended(const Scene *scene) {
    Span span = span_at(scene, scene->view_time);
    return span.from < scene->view_time && scene->view_time < span.to;
}

/* ---- The seas that are blended ---- */

static uint64_t mix_in(uint64_t sum, const void *bytes, size_t size) {
    const uint64_t prime = 0x100000001b3; /* FNV-1a's */
    for (size_t i = 0; i < size; i++) sum = (sum ^ ((const unsigned char *)bytes)[i]) * prime;
    return sum;
}

static uint64_t mix_in_rows(uint64_t sum, const Param *table, const void *owner) {
    for (const Param *param = table; param->key; param++) {
        const char *field = (const char *)owner + param->offset;
        if (param->flags & PARAM_SEA)
            sum = mix_in(sum, field, param->type == PARAM_PATH ? strlen(field) + 1 : param->size);
    }
    return sum;
}

static uint64_t checksum_of(const Scene *scene) {
    unsigned files[] = {sea_bed(scene).map.id, spectra_id(scene->wind_spectrum)};
    uint64_t sum = mix_in_rows(mix_in(1, files, sizeof files), scene_params, scene);
    for (const SceneWave *wave = scene->waves; wave < scene->waves + scene->wave_count; wave++)
        sum = mix_in_rows(mix_in(sum, &wave->number, sizeof wave->number), wave_params, wave);
    return sum;
}

/* The sea of a scene without keys that had the values of this time. It lasts until many others have been
 * asked for. Switches and choices are those of the span's start. A keyed pattern scrolls at 1 m/s, for
 * scroll_pattern. */
static const Sea *steady_sea(const Scene *scene, Span span, double time) {
    static struct {
        uint64_t checksum, last_use;
        Sea sea;
    } kept[KEPT_SEAS];
    static uint64_t uses;
    Scene then = *scene;
    tracks_apply_at(&then, time, span.from);
    if (tracks_of_field(scene, &scene->texture_speed).count > 0) then.texture_speed = 1;
    uint64_t checksum = checksum_of(&then);
    int slot = 0;
    for (int i = 1; i < KEPT_SEAS && kept[slot].checksum != checksum; i++)
        if (kept[i].checksum == checksum || kept[i].last_use < kept[slot].last_use) slot = i;
    if (kept[slot].checksum != checksum) sea_resolve_waves(&kept[slot].sea, &then);
    kept[slot].checksum = checksum;
    kept[slot].last_use = ++uses;
    return &kept[slot].sea;
}

/* `turn` is in radians. */
static double steps_for(double period_ratio, double turn) {
    return fmax(fabs(log(period_ratio)) / PERIOD_STEP, fabs(remainder(turn, SWELL_TAU)) / HEADING_STEP);
}

/* An even number, so that halfway between two keys the sea is exactly that of the numbers halfway. */
static int count_fades(const Scene *scene, const Sea *first, const Sea *last, Span span) {
    double wanted = steps_for(tracks_field_at(scene, &scene->swell_period, span.to) /
                                  tracks_field_at(scene, &scene->swell_period, span.from),
                              SWELL_DEGREE * (tracks_field_at(scene, &scene->swell_direction, span.to) -
                                              tracks_field_at(scene, &scene->swell_direction, span.from)));
    if (first->wind.height + last->wind.height > 0)
        wanted = fmax(wanted, steps_for(last->wind.period / first->wind.period,
                                        last->wind.direction - first->wind.direction));
    return 2 *
           (int)fmax(fmin(ceil(fmin(wanted, MAX_FADES) / 2), floor((span.to - span.from) / FADE_SECONDS / 2)),
                     1);
}

/* Two waves that are nearly alike would be in step for a while, and their sum too high. So those of the seas
 * between keys get phases of their own. */
static void shuffle_phases(SwellSea *sea, const SwellSea *first, const SwellSea *last, int fade) {
    for (int i = 0; i < sea->count; i++) {
        SwellWave *wave = &sea->waves[i];
        if (blend_twin(first, wave, i) >= 0 || blend_twin(last, wave, i) >= 0) continue;
        Random rng = random_split((Random){fade}, wave->id);
        wave->phase += random_range(&rng, 0, SWELL_TAU);
    }
}

/* The pattern has gone as far as the integral of its speed. */
static void scroll_pattern(Sea *sea, const Scene *scene, double time) {
    if (tracks_of_field(scene, &scene->texture_speed).count == 0) return;
    for (int i = LAYER_PATTERN; i <= LAYER_PATTERN_SECOND; i++) {
        SwellWave *axis = &sea->layers[i].u;
        axis->phase -= axis->omega * tracks_integral(scene, &scene->texture_speed, time);
        axis->omega = 0;
    }
}

static void blend_span(Sea *sea, const Scene *scene, Span span, double mix) {
    const Sea *first = steady_sea(scene, span, span.from), *last = steady_sea(scene, span, span.to);
    if (first == last) {
        *sea = *first;
        return;
    }
    int fades = count_fades(scene, first, last, span), fade = (int)fmin(mix * fades, fades - 1);
    Sea ends[2];
    for (int i = 0; i < 2; i++) {
        int knot = fade + i;
        ends[i] = knot == fades ? *last
                                : *steady_sea(scene, span, span.from + (span.to - span.from) * knot / fades);
        shuffle_phases(&ends[i].surface, &first->surface, &last->surface, knot);
    }
    sea_blend(sea, &ends[0], &ends[1], mix * fades - fade);
    sea_blend_foam(sea, first, last, mix, span.to - span.from);
}

static double mix_at(Span span, double time) {
    return span.to > span.from ? (time - span.from) / (span.to - span.from) : 0;
}

void sea_resolve_at(Sea *sea, const Scene *scene, double time) {
    Span span = span_at(scene, time);
    if (isnan(span.from))
        sea_resolve_waves(sea, scene);
    else if (mix_at(span, time) > 0)
        blend_span(sea, scene, span, mix_at(span, time));
    else
        *sea = *steady_sea(scene, span, span.from);
    scroll_pattern(sea, scene, time);
}

/* ---- Shores are made only for the keys ---- */

static const SwellShore *shore_at(const Scene *scene, Span span, double time) {
    SwellSea surface = steady_sea(scene, span, time)->surface;
    return shores_attach(&surface) ? surface.shore : NULL;
}

void sea_resolve_roughly(Sea *sea, const Scene *scene, double time) {
    sea_resolve_at(sea, scene, time);
    Span span = span_at(scene, time);
    if (!sea_has_shore(sea)) return;
    SwellSea nearer = steady_sea(scene, span, mix_at(span, time) < 0.5 ? span.from : span.to)->surface;
    shores_borrow(&nearer);
    sea->surface.shore = nearer.shore;
}

bool sea_resolve(Sea *sea, const Scene *scene, Error *error) {
    sea_resolve_at(sea, scene, scene->view_time);
    if (!sea_has_shore(sea)) return true;
    Span span = span_at(scene, scene->view_time);
    if (sea_is_blended(scene))
        sea->surface.shore = shores_blend(shore_at(scene, span, span.from), shore_at(scene, span, span.to),
                                          mix_at(span, scene->view_time));
    else
        shores_attach(&sea->surface);
    return sea->surface.shore || error_system(error, "out of memory for the shore's waves");
}

bool sea_follow_keys(Sea *sea, const Scene *scene, Error *error) {
    return !sea_has_keys(scene) || sea_resolve(sea, scene, error);
}

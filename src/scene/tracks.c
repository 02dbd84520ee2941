#include "scene/tracks.h"

#include "waves/swell.h"

#include <math.h>
#include <string.h>

bool tracks_have(const Scene *scene, Key key) {
    return timeline_track(timeline_of(scene), key).count > 0;
}

static Track track_at_offset(const Timeline *timeline, size_t offset) {
    for (const Param *param = scene_params; timeline->value_count > 0 && param->key; param++)
        if (param->offset == offset) return timeline_track(timeline, (Key){param, KEY_NOT_A_WAVE});
    return (Track){0};
}

Track tracks_of_field(const Scene *scene, const void *field) {
    return track_at_offset(timeline_of(scene), (const char *)field - (const char *)scene);
}

bool tracks_have_any(const Scene *scene, unsigned flags) {
    const Timeline *timeline = timeline_of(scene);
    for (int i = 0; i < timeline->keyframe_count; i++)
        if (timeline->keyframes[i].flags & flags) return true;
    return false;
}

/* ---- Values ---- */

/* The last value at or before this time, or else the first. */
static int value_before(Track track, double time) {
    int low = 0, high = track.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(track.values[middle].time <= time ? &low : &high) = middle;
    }
    return low;
}

static double chord(const KeyValue *from) {
    return (from[1].unwound - from->unwound) / (from[1].time - from->time);
}

/* That of the parabola through three keys, held back so that the curve never overshoots one. The ends are at
 * rest. Steffen, "A simple method for monotonic interpolation in one dimension", 1990. */
static double slope_at(Track track, int index) {
    const KeyValue *key = &track.values[index];
    if (index == 0 || index == track.count - 1 || !(key[-1].time < key->time && key->time < key[1].time))
        return 0;
    double before = chord(key - 1), after = chord(key),
           share = (key->time - key[-1].time) / (key[1].time - key[-1].time);
    double parabola = before + share * (after - before), most = 2 * fmin(fabs(before), fabs(after));
    return before * after > 0 ? copysign(fmin(fabs(parabola), most), parabola) : 0;
}

/* What a cubic Hermite curve adds to the straight line, a share `s` of the way to the next key. */
static double curving(Track track, int index, double s) {
    const KeyValue *from = &track.values[index];
    double straight = chord(from);
    return (from[1].time - from->time) * s * (1 - s) *
           ((slope_at(track, index) - straight) * (1 - s) - (slope_at(track, index + 1) - straight) * s);
}

static bool is_curved(const Param *param) {
    return param_is_camera(param) && strcmp(param->key, "orbit") != 0;
}

static bool is_word(const KeyValue *value) {
    return value->key.param->words[0] && value->numbers[0] == PARAM_UNSET;
}

static bool is_step(const Param *param) {
    return param->type == PARAM_SWITCH || param->type == PARAM_CHOICE;
}

/* A force is a speed, so keys may mix the two. */
static void force_to_speed(KeyValue *value) {
    if (value->key.wave != KEY_NOT_A_WAVE || value->key.param->offset != offsetof(Scene, wind_beaufort))
        return;
    value->key.param = param_alternative(value->key.param);
    value->unwound = value->numbers[0] = swell_beaufort_speed(value->numbers[0]);
}

KeyValue track_at(Track track, double time) {
    int index = value_before(track, time);
    KeyValue from = track.values[index];
    if (index == track.count - 1 || !(time > from.time && time < track.values[index + 1].time)) return from;
    KeyValue to = track.values[index + 1];
    if (from.key.param != to.key.param) {
        force_to_speed(&from);
        force_to_speed(&to);
    }
    const Param *param = from.key.param;
    if (param != to.key.param || is_step(param) || is_word(&from) || is_word(&to) ||
        strcmp(param->key, "seed") == 0)
        return from;

    double s = (time - from.time) / (to.time - from.time), moved = s * (to.unwound - from.unwound);
    if (is_curved(param)) moved += curving(track, index, s);
    for (int i = 1; i < 3; i++) from.numbers[i] += s * (to.numbers[i] - from.numbers[i]);
    from.unwound += moved;
    from.numbers[0] += moved;
    if (fabs(from.numbers[0]) > 360 && param_is_heading(param))
        from.numbers[0] = remainder(from.numbers[0], 360);
    return from;
}

double tracks_field_at(const Scene *scene, const double *field, double time) {
    Track track = tracks_of_field(scene, field);
    return track.count > 0 ? track_at(track, time).numbers[0] : *field;
}

void tracks_apply_at(Scene *scene, double time, double step_time) {
    const Timeline *timeline = timeline_of(scene);
    for (int i = 0; i < timeline->value_count;) {
        Track track = timeline_track_from(timeline, &timeline->values[i]);
        i += track.count;
        const Param *param = track.values->key.param;
        void *owner = key_owner(scene, track.values->key);
        if (!owner || (scene->free_camera && param_is_camera(param))) continue;
        KeyValue value = track_at(track, is_step(param) ? step_time : time);
        param_put_all(value.key.param, owner, value.numbers);
    }
}

void tracks_apply(Scene *scene) {
    tracks_apply_at(scene, scene->view_time, scene->view_time);
}

/* ---- Integrals ---- */

static double integral_to(Track track, double time) {
    int last = value_before(track, time);
    double sum = 0;
    for (int i = 0; i < last; i++) {
        const KeyValue *from = &track.values[i];
        sum += (from[1].time - from->time) * (from->numbers[0] + from[1].numbers[0]) / 2;
    }
    const KeyValue *from = &track.values[last];
    return sum + (time - from->time) * (from->numbers[0] + track_at(track, time).numbers[0]) / 2;
}

double tracks_integral(const Scene *scene, const double *field, double time) {
    Track track = tracks_of_field(scene, field);
    return track.count > 0 ? integral_to(track, time) - integral_to(track, 0) : *field * time;
}

/* One that has no keys counts as a speed of 1, or a heading of 0. */
typedef struct {
    Track speed, heading;
} Way;

static Way way_of(const Timeline *timeline, Course course) {
    if (course == COURSE_WIND)
        return (Way){.heading = track_at_offset(timeline, offsetof(Scene, wind_direction))};
    return (Way){track_at_offset(timeline, offsetof(Scene, ship_speed)),
                 track_at_offset(timeline, offsetof(Scene, ship_heading))};
}

/* Between two keys, by Gauss and Legendre's rule of five points. */
static void add_leg(Way way, double from, double to, double travel[2]) {
    static const double PLACES[] = {-0.906179845938664, -0.538469310105683, 0, 0.538469310105683,
                                    0.906179845938664};
    static const double WEIGHTS[] = {0.236926885056189, 0.478628670499366, 0.568888888888889,
                                     0.478628670499366, 0.236926885056189};
    for (int i = 0; i < 5; i++) {
        double time = (from + to + PLACES[i] * (to - from)) / 2, distance = WEIGHTS[i] * (to - from) / 2;
        if (way.speed.count > 0) distance *= track_at(way.speed, time).numbers[0];
        double heading = way.heading.count > 0 ? track_at(way.heading, time).numbers[0] * SWELL_DEGREE : 0;
        travel[0] += distance * cos(heading);
        travel[1] += distance * sin(heading);
    }
}

void tracks_sum_travel(Timeline *timeline) {
    for (Course course = 0; course < COURSE_COUNT; course++) {
        Way way = way_of(timeline, course);
        double travel[2] = {0};
        for (Keyframe *key = timeline->keyframes; key < timeline->keyframes + timeline->keyframe_count;
             key++) {
            if (key > timeline->keyframes) add_leg(way, key[-1].time, key->time, travel);
            memcpy(key->travel[course], travel, sizeof travel);
        }
    }
}

static void travel_to(const Timeline *timeline, Way way, Course course, double time, double travel[2]) {
    int low = 0, high = timeline->keyframe_count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(timeline->keyframes[middle].time <= time ? &low : &high) = middle;
    }
    memcpy(travel, timeline->keyframes[low].travel[course], sizeof(double[2]));
    add_leg(way, timeline->keyframes[low].time, time, travel);
}

void tracks_travel(const Scene *scene, Course course, double time, double travel[2]) {
    const Timeline *timeline = timeline_of(scene);
    Way way = way_of(timeline, course);
    double now[2] = {time, 0}, start[2] = {0};
    if (way.speed.count + way.heading.count > 0) {
        travel_to(timeline, way, course, time, now);
        travel_to(timeline, way, course, 0, start);
    }
    double speed = course == COURSE_SHIP && way.speed.count == 0 ? scene->ship_speed : 1;
    double degrees = course == COURSE_SHIP ? scene->ship_heading : scene->wind_direction;
    double heading = way.heading.count > 0 ? 0 : degrees * SWELL_DEGREE;
    double x = speed * (now[0] - start[0]), z = speed * (now[1] - start[1]);
    travel[0] = x * cos(heading) - z * sin(heading);
    travel[1] = x * sin(heading) + z * cos(heading);
}

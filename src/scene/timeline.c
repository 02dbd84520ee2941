#include "scene/timeline.h"

#include "platform/text.h"
#include "scene/tracks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DRAFTS = 64 };

/* By id, from 1. A draft that has been dropped is empty. */
static struct {
    Timeline **all;
    unsigned count;
    unsigned drafts[DRAFTS], next_draft;
} store;

const Timeline *timeline_of(const Scene *scene) {
    static const Timeline NONE;
    unsigned id = scene->timeline;
    return id > 0 && id <= store.count && store.all[id - 1] ? store.all[id - 1] : &NONE;
}

/* Two alternatives share a track. */
static int64_t track_order(Key key) {
    const Param *other = param_alternative(key.param),
                *first = other && other < key.param ? other : key.param;
    return (int64_t)key.wave * (int64_t)sizeof(Scene) + (int64_t)first->offset;
}

/* The first value whose track is not before this one. */
static const KeyValue *lower_bound(const Timeline *timeline, int64_t order) {
    int low = 0, high = timeline->value_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (track_order(timeline->values[middle].key) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return timeline->values + low;
}

Track timeline_track_from(const Timeline *timeline, const KeyValue *first) {
    return (Track){first, (int)(lower_bound(timeline, track_order(first->key) + 1) - first)};
}

Track timeline_track(const Timeline *timeline, Key key) {
    if (timeline->value_count == 0) return (Track){0};
    const KeyValue *first = lower_bound(timeline, track_order(key));
    return (Track){first, (int)(lower_bound(timeline, track_order(key) + 1) - first)};
}

Keyframe *timeline_keyframe(const Timeline *timeline, int number) {
    for (int i = timeline->keyframe_count - 1; i >= 0; i--)
        if (timeline->keyframes[i].number == number) return &timeline->keyframes[i];
    return NULL;
}

KeyValue *timeline_value(const Timeline *timeline, int number, Key key) {
    Track track = timeline_track(timeline, key);
    for (int i = 0; i < track.count; i++)
        if (track.values[i].keyframe == number) return (KeyValue *)&track.values[i];
    return NULL;
}

bool timeline_span(const Scene *scene, double *first, double *last) {
    const Timeline *timeline = timeline_of(scene);
    if (timeline->keyframe_count < 2) return false;
    *first = timeline->keyframes[0].time;
    *last = timeline->keyframes[timeline->keyframe_count - 1].time;
    return true;
}

bool timeline_takes(const Param *param) {
    return param->type != PARAM_PATH && strcmp(param->key, "time") != 0;
}

static bool check_times(const Timeline *timeline, int *line, Error *error) {
    for (int i = 0; i < timeline->keyframe_count; i++) {
        const Keyframe *key = &timeline->keyframes[i];
        *line = key->line;
        if (isnan(key->time))
            return error_input(error, "key.%d has no time; give it one, in seconds", key->number);
        if (i > 0 && key->time == key[-1].time)
            return error_input(error, "key.%d and key.%d are both at %s s; move one, or make them one key",
                               key[-1].number, key->number, text_from_number(key->time).text);
    }
    return true;
}

bool timeline_check(const Timeline *timeline, int *line, Error *error) {
    for (int i = 1; i < timeline->value_count; i++) {
        const KeyValue *value = &timeline->values[i], *before = value - 1;
        if (value->keyframe != before->keyframe || track_order(value->key) != track_order(before->key))
            continue;
        char name[KEY_NAME_SIZE], other[KEY_NAME_SIZE];
        key_name(value->key, name);
        key_name(before->key, other);
        *line = value->line;
        if (value->key.param == before->key.param)
            return error_input(error, "key.%d.%s is given twice, first on line %d", value->keyframe, name,
                               before->line);
        return error_input(error, "key.%d.%s stands in place of %s on line %d; keep one of them",
                           value->keyframe, name, other, before->line);
    }
    return check_times(timeline, line, error);
}

/* ---- Editing ---- */

/* An array has room for the next power of two. */
static void *with_room(void *array, int count, size_t size, Error *error) {
    size_t room = 1;
    while (room < (size_t)count) room *= 2;
    void *grown = realloc(array, room * size);
    if (!grown) error_system(error, "out of memory for the keys");
    return grown;
}

bool timeline_copy(Timeline *copy, const Scene *scene, Error *error) {
    const Timeline *old = timeline_of(scene);
    *copy = (Timeline){with_room(NULL, old->keyframe_count, sizeof(Keyframe), error),
                       with_room(NULL, old->value_count, sizeof(KeyValue), error), old->keyframe_count,
                       old->value_count};
    if (!copy->keyframes || !copy->values) {
        timeline_destroy(copy);
        return false;
    }
    for (int i = 0; i < old->keyframe_count; i++) copy->keyframes[i] = old->keyframes[i];
    for (int i = 0; i < old->value_count; i++) copy->values[i] = old->values[i];
    return true;
}

void timeline_destroy(Timeline *timeline) {
    free(timeline->keyframes);
    free(timeline->values);
    *timeline = (Timeline){0};
}

Keyframe *timeline_add_keyframe(Timeline *timeline, int number, Error *error) {
    Keyframe *found = timeline_keyframe(timeline, number);
    if (found) return found;
    if (timeline->keyframe_count == MAX_KEYFRAMES) {
        error_input(error, "too many keys: a scene can have %d at most", MAX_KEYFRAMES);
        return NULL;
    }
    Keyframe *keyframes =
        with_room(timeline->keyframes, timeline->keyframe_count + 1, sizeof *keyframes, error);
    if (!keyframes) return NULL;
    timeline->keyframes = keyframes;
    keyframes[timeline->keyframe_count] = (Keyframe){.number = number, .time = NAN};
    return &keyframes[timeline->keyframe_count++];
}

KeyValue *timeline_add_value(Timeline *timeline, int number, Key key, const void *owner, Error *error) {
    KeyValue *values = with_room(timeline->values, timeline->value_count + 1, sizeof *values, error);
    if (!values) return NULL;
    timeline->values = values;
    if (param_is_replaced(key.param, owner)) key.param = param_alternative(key.param);
    KeyValue *value = &values[timeline->value_count++];
    *value = (KeyValue){.key = key, .keyframe = number};
    param_get_all(key.param, owner, value->numbers);
    return value;
}

void timeline_remove_values(Timeline *timeline, int number, Key key) {
    int kept = 0;
    for (int i = 0; i < timeline->value_count; i++) {
        const KeyValue *value = &timeline->values[i];
        bool named = key.param ? track_order(value->key) == track_order(key)
                               : key.wave == KEY_NOT_A_WAVE || key.wave == value->key.wave;
        if (!named || (number != ANY_KEYFRAME && value->keyframe != number))
            timeline->values[kept++] = *value;
    }
    timeline->value_count = kept;
}

void timeline_remove_keyframe(Timeline *timeline, int number) {
    Keyframe *keyframe = timeline_keyframe(timeline, number);
    if (keyframe) *keyframe = timeline->keyframes[--timeline->keyframe_count];
    timeline_remove_values(timeline, number, (Key){NULL, KEY_NOT_A_WAVE});
}

/* ---- Storing ---- */

/* NAN comes last. */
static int compare(double a, double b) {
    return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
}

static int by_number(const void *a, const void *b) {
    return ((const Keyframe *)a)->number - ((const Keyframe *)b)->number;
}

static int by_time(const void *a, const void *b) {
    int order = compare(((const Keyframe *)a)->time, ((const Keyframe *)b)->time);
    return order ? order : by_number(a, b);
}

static int by_track(const void *a, const void *b) {
    const KeyValue *first = a, *second = b;
    int order = compare((double)track_order(first->key), (double)track_order(second->key));
    if (!order) order = compare(first->time, second->time);
    if (!order) order = first->keyframe - second->keyframe;
    return order ? order : first->line - second->line;
}

static void put_in_order(Timeline *timeline) {
    qsort(timeline->keyframes, timeline->keyframe_count, sizeof(Keyframe), by_number);
    for (int i = 0; i < timeline->keyframe_count; i++) timeline->keyframes[i].flags = 0;
    for (int i = 0; i < timeline->value_count; i++) {
        KeyValue *value = &timeline->values[i];
        Keyframe *keyframe = bsearch(&(Keyframe){.number = value->keyframe}, timeline->keyframes,
                                     timeline->keyframe_count, sizeof(Keyframe), by_number);
        value->time = keyframe->time;
        keyframe->flags |= value->key.param->flags;
    }
    qsort(timeline->keyframes, timeline->keyframe_count, sizeof(Keyframe), by_time);
    if (timeline->value_count > 0) qsort(timeline->values, timeline->value_count, sizeof(KeyValue), by_track);
    for (int i = 0; i < timeline->value_count; i++) {
        KeyValue *value = &timeline->values[i];
        bool winds = i > 0 && value[-1].key.param == value->key.param &&
                     value[-1].key.wave == value->key.wave && param_is_heading(value->key.param);
        value->unwound = winds ? value[-1].unwound + remainder(value->numbers[0] - value[-1].numbers[0], 360)
                               : value->numbers[0];
    }
}

static bool are_equal(const Timeline *a, const Timeline *b) {
    bool equal = a->keyframe_count == b->keyframe_count && a->value_count == b->value_count;
    for (int i = 0; equal && i < a->keyframe_count; i++)
        equal = by_time(&a->keyframes[i], &b->keyframes[i]) == 0;
    for (int i = 0; equal && i < a->value_count; i++) {
        const KeyValue *p = &a->values[i], *q = &b->values[i];
        equal = p->key.param == q->key.param && p->key.wave == q->key.wave && p->keyframe == q->keyframe &&
                p->numbers[0] == q->numbers[0] && p->numbers[1] == q->numbers[1] &&
                p->numbers[2] == q->numbers[2];
    }
    return equal;
}

static void drop(unsigned id) {
    if (id == 0 || !store.all[id - 1]) return;
    timeline_destroy(store.all[id - 1]);
    free(store.all[id - 1]);
    store.all[id - 1] = NULL;
}

/* A draft that is used again goes to the back of the queue. */
static void queue_draft(unsigned id) {
    unsigned *place = &store.drafts[store.next_draft++ % DRAFTS];
    drop(*place);
    *place = id;
}

static bool unqueue_draft(unsigned id) {
    for (int i = 0; i < DRAFTS; i++) {
        if (store.drafts[i] != id) continue;
        store.drafts[i] = 0;
        return true;
    }
    return false;
}

/* Equal timelines have one id, so that scenes are quick to compare. The lines are those of the latest. */
static unsigned replace_equal(const Timeline *timeline) {
    for (unsigned id = store.count; id > 0; id--) {
        Timeline *old = store.all[id - 1];
        if (!old || !are_equal(old, timeline)) continue;
        for (int i = 0; i < old->keyframe_count; i++) old->keyframes[i].line = timeline->keyframes[i].line;
        for (int i = 0; i < old->value_count; i++) old->values[i].line = timeline->values[i].line;
        if (unqueue_draft(id)) queue_draft(id);
        return id;
    }
    return 0;
}

bool timeline_store(Scene *scene, Timeline *timeline, Error *error) {
    if (timeline->keyframe_count > 0) put_in_order(timeline);
    unsigned id = replace_equal(timeline);
    if (id > 0 || timeline->keyframe_count == 0) {
        scene->timeline = id;
        timeline_destroy(timeline);
        return true;
    }
    Timeline **all = with_room((void *)store.all, (int)store.count + 1, sizeof(Timeline *), error);
    if (all) store.all = all;
    Timeline *kept = all ? checked_calloc(1, sizeof *kept, error) : NULL;
    if (!kept) {
        timeline_destroy(timeline);
        return false;
    }
    tracks_sum_travel(timeline);
    *kept = *timeline;
    *timeline = (Timeline){0};
    all[store.count++] = kept;
    queue_draft(scene->timeline = store.count);
    return true;
}

void timeline_keep(const Scene *scene) {
    unqueue_draft(scene->timeline);
}

void timeline_forget_all(void) {
    for (unsigned id = 1; id <= store.count; id++) drop(id);
    free((void *)store.all);
    memset(&store, 0, sizeof store);
}

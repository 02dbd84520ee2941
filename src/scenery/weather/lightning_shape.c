#include "scenery/weather/lightning_shape.h"

#include "scenery/world/random.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { CHANNEL_STEPS = 80, LONGEST_FORK = 52, FORK_SPACING = 13 };

static const float STEP = LIGHTNING_HEIGHT / CHANNEL_STEPS;
/* The slope of a walk is a slowly changing drift plus a jitter at each step. */
static const float JITTER = 1.0f, WANDER = 0.5f, DRIFT_DECAY = 0.8f, FORK_BIAS = 1.5f;
static const float FORK_PROBABILITY = 0.07f, MIN_FORK_STRENGTH = 0.12f, LOWEST_FORK = 0.1f * LIGHTNING_HEIGHT;

typedef struct {
    float position[3], bias[2];
    float strength, fade_per_step;
    int length;
} Walk;

static int walk(Walk branch, uint32_t *seed, LightningSegment *segments) {
    float drift[2] = {0};
    for (int i = 0; i < branch.length; i++) {
        memcpy(segments[i].from, branch.position, sizeof branch.position);
        for (size_t axis = 0; axis < 2; axis++) {
            drift[axis] = DRIFT_DECAY * drift[axis] + random_next(seed, -WANDER, WANDER);
            branch.position[2 * axis] +=
                STEP * (branch.bias[axis] + drift[axis] + random_next(seed, -JITTER, JITTER));
        }
        branch.position[1] -= STEP;
        memcpy(segments[i].to, branch.position, sizeof branch.position);
        segments[i].strength = branch.strength - branch.fade_per_step * (float)i;
    }
    return branch.length;
}

static Walk fork_from(const LightningSegment *segment, uint32_t *seed) {
    Walk fork = {.strength = segment->strength * random_next(seed, 0.25f, 0.55f)};
    memcpy(fork.position, segment->to, sizeof fork.position);
    for (int axis = 0; axis < 2; axis++) fork.bias[axis] = random_next(seed, -FORK_BIAS, FORK_BIAS);
    float length = LONGEST_FORK * sqrtf(segment->strength) * random_next(seed, 0.3f, 1);
    fork.length = 1 + (int)fminf(length, (fork.position[1] - LOWEST_FORK) / STEP - 1);
    fork.fade_per_step = fork.strength / (float)fork.length;
    return fork;
}

int lightning_shape(uint32_t seed, LightningSegment segments[LIGHTNING_MAX_SEGMENTS]) {
    int count = walk((Walk){.position = {0, LIGHTNING_HEIGHT, 0}, .strength = 1, .length = CHANNEL_STEPS},
                     &seed, segments);
    const LightningSegment last = segments[count - 1];
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            segments[i].from[axis] -= last.to[axis];
            segments[i].to[axis] -= last.to[axis];
        }
    }
    /* The list grows as it is read, so forks fork too. Some are evenly spaced, so every bolt has a few. */
    for (int i = 0; i < count && count + LONGEST_FORK < LIGHTNING_MAX_SEGMENTS; i++) {
        bool may_fork = segments[i].strength > MIN_FORK_STRENGTH && segments[i].to[1] > 2 * LOWEST_FORK;
        if (may_fork && (i % FORK_SPACING == FORK_SPACING - 1 || random_next(&seed, 0, 1) < FORK_PROBABILITY))
            count += walk(fork_from(&segments[i], &seed), &seed, segments + count);
    }
    return count;
}

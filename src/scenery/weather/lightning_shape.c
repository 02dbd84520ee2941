#include "scenery/weather/lightning_shape.h"

#include "scenery/world/random.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { CHANNEL_STEPS = 80, LONGEST_FORK = 52, FORK_SPACING = 13 };

static const float STEP = LIGHTNING_HEIGHT / CHANNEL_STEPS;
/* A leader's course is a lean that changes slowly, with a jitter on each step; both in metres across for each
 * metre down. */
static const float JITTER = 1.0f, WANDER = 0.5f, MEMORY = 0.8f, FORK_LEAN = 1.5f;
static const float FORK_CHANCE = 0.07f, WEAKEST_TO_FORK = 0.12f, LOWEST_FORK = 0.1f * LIGHTNING_HEIGHT;

typedef struct {
    float at[3], bias[2];
    float strength, fading; /* which each step takes from it */
    int length;
} Leader;

static int walk(Leader leader, uint32_t *seed, LightningStep *steps) {
    float lean[2] = {0};
    for (int i = 0; i < leader.length; i++) {
        memcpy(steps[i].from, leader.at, sizeof leader.at);
        for (size_t axis = 0; axis < 2; axis++) {
            lean[axis] = MEMORY * lean[axis] + random_next(seed, -WANDER, WANDER);
            leader.at[2 * axis] +=
                STEP * (leader.bias[axis] + lean[axis] + random_next(seed, -JITTER, JITTER));
        }
        leader.at[1] -= STEP;
        memcpy(steps[i].to, leader.at, sizeof leader.at);
        steps[i].strength = leader.strength - leader.fading * (float)i;
    }
    return leader.length;
}

static Leader fork_from(const LightningStep *step, uint32_t *seed) {
    Leader fork = {.strength = step->strength * random_next(seed, 0.25f, 0.55f)};
    memcpy(fork.at, step->to, sizeof fork.at);
    for (int axis = 0; axis < 2; axis++) fork.bias[axis] = random_next(seed, -FORK_LEAN, FORK_LEAN);
    float length = LONGEST_FORK * sqrtf(step->strength) * random_next(seed, 0.3f, 1);
    fork.length = 1 + (int)fminf(length, (fork.at[1] - LOWEST_FORK) / STEP - 1);
    fork.fading = fork.strength / (float)fork.length;
    return fork;
}

int lightning_shape(uint32_t seed, LightningStep steps[LIGHTNING_MOST_STEPS]) {
    int count =
        walk((Leader){.at = {0, LIGHTNING_HEIGHT, 0}, .strength = 1, .length = CHANNEL_STEPS}, &seed, steps);
    const LightningStep last = steps[count - 1];
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            steps[i].from[axis] -= last.to[axis];
            steps[i].to[axis] -= last.to[axis];
        }
    }
    /* The list grows as it is read, so forks fork too. Some come at even steps, so that no bolt is bare. */
    for (int i = 0; i < count && count + LONGEST_FORK < LIGHTNING_MOST_STEPS; i++) {
        bool may_fork = steps[i].strength > WEAKEST_TO_FORK && steps[i].to[1] > 2 * LOWEST_FORK;
        if (may_fork && (i % FORK_SPACING == FORK_SPACING - 1 || random_next(&seed, 0, 1) < FORK_CHANCE))
            count += walk(fork_from(&steps[i], &seed), &seed, steps + count);
    }
    return count;
}

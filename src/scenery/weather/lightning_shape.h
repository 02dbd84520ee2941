/* The shape of a bolt of lightning: a jagged channel from the cloud to the sea, and the forks that fell
 * short. */
#pragma once

#include <stdint.h>

enum { LIGHTNING_MOST_STEPS = 768 };
#define LIGHTNING_HEIGHT 140.0f /* m */

/* In metres from where the channel meets the sea. */
typedef struct {
    float from[3], to[3];
    float strength; /* 1 in the channel, and less in a fork */
} LightningStep;

/* Returns how many steps there are. The channel's come first, from the top down. */
int lightning_shape(uint32_t seed, LightningStep steps[LIGHTNING_MOST_STEPS]);

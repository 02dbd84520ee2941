/* A lightning bolt's geometry: a random walk from the cloud to the sea, with branches. */
#pragma once

#include <stdint.h>

enum { LIGHTNING_MAX_SEGMENTS = 768 };
#define LIGHTNING_HEIGHT 140.0f /* m */

/* In metres from where the channel meets the sea. */
typedef struct {
    float from[3], to[3];
    float strength; /* 1 in the main channel, and less in a branch */
} LightningSegment;

/* Returns the count. The main channel comes first, from the top down. */
int lightning_shape(uint32_t seed, LightningSegment segments[LIGHTNING_MAX_SEGMENTS]);

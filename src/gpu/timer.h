/* GPU time between two points, read a few frames later so that nothing waits. All zero is ready for use. */
#pragma once

#include <glad/gl.h>

enum { TIMER_QUERIES = 4 };

typedef struct {
    GLuint queries[TIMER_QUERIES];
    GLint counter_bits; /* a driver may have none, and its results then mean nothing */
    unsigned begun, read;
    double ms;
} Timer;

void timer_begin(Timer *timer);
void timer_end(Timer *timer);

/* The newest span that has finished, in milliseconds: after glFinish, the last one. 0 before the first,
 * and on a driver that cannot tell. */
double timer_ms(Timer *timer);
void timer_destroy(Timer *timer);

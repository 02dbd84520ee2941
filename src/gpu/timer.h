/* GL_TIME_ELAPSED queries in a ring, read a few frames late to avoid stalls. Start from all zero. */
#pragma once

#include <glad/gl.h>

enum { TIMER_QUERIES = 4 };

typedef struct {
    GLuint queries[TIMER_QUERIES];
    GLint counter_bits; /* 0 on a driver with no timer */
    unsigned begun, read;
    double ms;
} Timer;

void timer_begin(Timer *timer);
void timer_end(Timer *timer);

/* The latest finished measurement. 0 before the first, or with no timer. */
double timer_ms(Timer *timer);
void timer_destroy(Timer *timer);

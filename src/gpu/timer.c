#include "gpu/timer.h"

static void read_oldest(Timer *timer) {
    GLuint64 nanoseconds;
    glGetQueryObjectui64v(timer->queries[timer->read++ % TIMER_QUERIES], GL_QUERY_RESULT, &nanoseconds);
    timer->ms = timer->counter_bits > 0 ? (double)nanoseconds * 1e-6 : 0;
}

void timer_begin(Timer *timer) {
    if (!timer->queries[0]) {
        glGenQueries(TIMER_QUERIES, timer->queries);
        glGetQueryiv(GL_TIME_ELAPSED, GL_QUERY_COUNTER_BITS, &timer->counter_bits);
    }
    if (timer->begun - timer->read == TIMER_QUERIES) read_oldest(timer);
    glBeginQuery(GL_TIME_ELAPSED, timer->queries[timer->begun % TIMER_QUERIES]);
}

void timer_end(Timer *timer) {
    glEndQuery(GL_TIME_ELAPSED);
    timer->begun++;
}

double timer_ms(Timer *timer) {
    while (timer->read != timer->begun) {
        GLint ready;
        glGetQueryObjectiv(timer->queries[timer->read % TIMER_QUERIES], GL_QUERY_RESULT_AVAILABLE, &ready);
        if (!ready) break;
        read_oldest(timer);
    }
    return timer->ms;
}

void timer_destroy(Timer *timer) {
    glDeleteQueries(TIMER_QUERIES, timer->queries);
    *timer = (Timer){0};
}

#include "platform/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

enum { MAX_DEFERRED = 2 };

/* Atomic, because a handler may run on any thread. */
static atomic_int count;

static void on_signal(int number) {
    /* Windows resets the handler each time that it runs. */
    signal(number, ++count < MAX_DEFERRED ? on_signal : SIG_DFL);
}

void interrupt_catch(bool caught) {
    void (*handler)(int) = caught ? on_signal : SIG_DFL;
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
#ifdef SIGHUP
    if (signal(SIGHUP, handler) == SIG_IGN) signal(SIGHUP, SIG_IGN); /* as nohup asks */
    /* Ctrl+C also ends whatever reads the messages, as in `swell 2>&1 | tee log`. */
    if (caught) signal(SIGPIPE, SIG_IGN);
#endif
}

int interrupt_count(void) {
    return count;
}

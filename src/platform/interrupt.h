/* Defers SIGINT, SIGTERM and SIGHUP while there is a file to finish or work to save. */
#pragma once

#include <stdbool.h>

/* Caught signals are only counted, but a third ends the program at once. */
void interrupt_catch(bool caught);

int interrupt_count(void);

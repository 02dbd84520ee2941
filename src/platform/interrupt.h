/* Ctrl+C, SIGTERM and a closed terminal, held off while there is a file to finish or work to save. */
#pragma once

#include <stdbool.h>

/* While they are caught they are only counted, except that a third ends the program at once. */
void interrupt_catch(bool caught);

/* How many have been caught since the program started. */
int interrupt_count(void);

/* Tunes glibc's malloc, to keep resident memory near what is in use. */
#pragma once

/* Has large blocks returned to the system when freed. Call it before allocating any. */
void heap_tune(void);

void heap_trim(void);

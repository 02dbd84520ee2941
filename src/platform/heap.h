/* Keeps a long-running program's memory near what it has in use. Only glibc needs telling. */
#pragma once

/* Has large blocks go back to the system as they are freed. Call it before making any. */
void heap_prefer_small(void);

/* Gives back the free pages that lie between blocks in use. */
void heap_trim(void);

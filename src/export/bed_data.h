/* What an export needs of a bed besides its figures: a stamp, the shore's fields, and a map's depths. They
 * are one run of 32-bit words, which bed.txt reads from a texture, or in C from text. */
#pragma once

#include "export/values.h"

/* With the largest shore, this many fit in a texture of 4096 x 4096. */
enum { EXPORT_MOST_MAP_CELLS = 4096 * 2048 };

/* Stands in exported C where the words go, so that they need not be translated. */
#define BED_DATA_MARK "rows_of_the_bed"

/* A flat bed has none, like no bed. */
bool bed_data_needed(const SwellSea *sea);

/* Refuses a map that is too large. */
bool bed_data_check(const Scene *scene, Error *error);

/* Where the words lie, for bed.txt. */
void bed_data_values(Values v, const SwellSea *sea);

/* As RGBA, lowest byte first. To be freed; NULL if memory ran out. */
char *bed_data_png(const SwellSea *sea, size_t *size);

/* As the rows of an array of C strings. */
void bed_data_print(FILE *out, const SwellSea *sea);

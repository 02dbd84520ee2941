/* `swell bench --queries`: times the library's queries on one core, against the loop that tutorials teach. */
#pragma once

#include "cli/args.h"

/* With a NULL `source`, ocean and then winds of the fewest and the most waves. */
bool bench_queries(const Args *args, const char *source, Error *error);

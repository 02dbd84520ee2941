/* Finds parameters from a few typed words. */
#pragma once

#include "scene/param.h"

enum { SEARCH_SIZE = 64 };

typedef enum { MATCH_NONE, MATCH_HELP, MATCH_NAME } Match;

/* Whether each word of the query starts some word of `text`, in any letter case. */
bool search_finds(const char *query, const char *text);

/* By name is by its full name, its label or its choices. `place` says where the row is, and counts as help.
 * A row also answers for its alternative. */
Match search_param(const char *query, const Param *param, const char *place);

/* A sea as JSON, for `swell info --json` and `swell export` alike. */
#pragma once

#include "scenery/world/frame.h"

#include <cJSON.h>

/* For the caller to delete. `source` is the scene's name. */
cJSON *export_json(const char *source, const Frame *frame);

/* Private to this folder. */
#pragma once

#include "waves/swell.h"

/* As swell_sea_check, for what must hold before a sea can be built. */
const char *swell_def_check(const SwellSeaDef *def);

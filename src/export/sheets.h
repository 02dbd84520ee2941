/* The bounds by which exported code finds the top sheet of a fold: see assets/export/sheets.txt. */
#pragma once

#include "export/values.h"

/* For a sea that cannot fold, it writes nothing, and the code is left out. */
void export_sheets(Values v, const SwellSea *sea);

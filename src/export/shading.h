/* What an exported shader takes from a scene besides its surface: the values of material.txt and light.txt.
 */
#pragma once

#include "export/values.h"

void export_look(Values v, const Frame *frame);

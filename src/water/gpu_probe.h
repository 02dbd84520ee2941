/* swell_carry on the GPU: runs the vertex code that draws the water, with every wave on, and reads it back.
 */
#pragma once

#include "platform/error.h"
#include "waves/swell.h"

typedef struct GpuProbe GpuProbe;

GpuProbe *gpu_probe_create(Error *error);
void gpu_probe_destroy(GpuProbe *probe);

/* Quickest when neighbours in `rest` share a time and lie close together. */
bool gpu_probe_displace(GpuProbe *probe, const SwellSea *sea, const SwellPlace *rest, SwellPoint *carried,
                        int count, Error *error);

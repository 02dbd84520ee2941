/* The part of sea_resolve that only shading sees: the scrolling layers, and amounts of ripple and foam. */
#pragma once

#include "scene/sea.h"

/* Fills sea->layers and sea->look from the rest of the sea. */
void sea_resolve_look(Sea *sea, const Scene *scene);

/* The wavelength in the middle of a ripple layer's band. */
double sea_ripple_wavelength(const Sea *sea, int layer);

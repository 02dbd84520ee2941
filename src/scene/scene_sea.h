/* Converts a scene's settings into the inputs of src/water. */
#pragma once

#include "scene/scene.h"
#include "water/inputs.h"

/* As if the scene had no keys, and without the shore. keyed_sea.h has the whole sea. */
void sea_resolve_waves(Sea *sea, const Scene *scene);

MaterialBlock sea_material(const Scene *scene);

/* The bed's shape alone, for swell_depth. */
SwellBed sea_bed(const Scene *scene);

/* Whether mute and solo leave this listed wave on. */
bool sea_wave_is_on(const Scene *scene, const SceneWave *wave);

bool sea_uses_wave(const Sea *sea, const SceneWave *wave);
bool sea_has_shore(const Sea *sea);
int sea_wind_waves_in_use(const Sea *sea);
int sea_swell_waves_in_use(const Sea *sea);

/* Resets wind.height and wind.period to auto. False if they were already, or if they scale a measured sea. */
bool sea_unpin_wind(Scene *scene);

/* Appends the `count` strongest wind waves to the scene's list, as far as there is room, and takes the wind
 * sea away (wind.height = 0), so that they can be edited one by one. Returns how many were listed. */
int sea_list_wind_waves(Scene *scene, int count);

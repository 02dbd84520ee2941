#include "scenery/weather/rain.h"

#include "gpu/blend.h"
#include "scene/loop.h"

#include <math.h>

static const int MAX_DROPS[] = {
    [QUALITY_LOW] = 4500, [QUALITY_MEDIUM] = 9000, [QUALITY_HIGH] = 15000, [QUALITY_ULTRA] = 15000};
static const double FALL_SPEED = 12;     /* m/s */
static const double DROP_SECONDS = 0.55; /* from one drop to the next in the same place */
/* Real rain in a gale is nearly horizontal and hard to recognise, so the slant saturates. */
static const double MAX_SLANT = 0.9, HALF_SLANT_WIND = 10; /* m/s */

void rain_upload(Shaders *shaders, const Frame *frame, const View *view) {
    double time = frame->scene->view_time, wind = frame->sea->wind_speed, loop = loop_length(frame->scene);
    double slant = MAX_SLANT * wind / (wind + HALF_SLANT_WIND);
    double heading = frame->scene->wind_direction * SWELL_DEGREE;
    RainBlock block = {
        .origin = {(float)fmod(view->origin_x, RAIN_PERIOD), (float)fmod(view->origin_z, RAIN_PERIOD)},
        .slant = {(float)(slant * cos(heading)), (float)(slant * sin(heading))},
        .fallen = (float)RAIN_PERIOD * loop_cycle(time, loop_period(loop, RAIN_PERIOD / FALL_SPEED)),
        .amount = (float)frame->scene->weather_rain,
        .phase = loop_cycle(time, loop_period(loop, DROP_SECONDS * RAIN_CYCLES)),
    };
    shaders_upload(shaders, RainBlock, &block);
}

bool rain_draw(Mesh *drops, Shaders *shaders, const Frame *frame, Error *error) {
    int count = (int)(frame->scene->weather_rain * MAX_DROPS[frame->quality]);
    if (count == 0) return true;
    if (!shaders_use(shaders, "weather/rain.vert", "weather/rain.frag", 0, error)) return false;
    blend_begin(BLEND_OVER);
    mesh_draw_attributeless(drops, count);
    blend_end();
    return true;
}

#include "render/rain.h"

#include "gpu/blend.h"
#include "render/sky_light.h"
#include "scene/loop.h"

#include <math.h>

static const int MOST_DROPS[] = {[QUALITY_LOW] = 4500, [QUALITY_MEDIUM] = 9000, [QUALITY_HIGH] = 15000};
static const double FALL_SPEED = 12;     /* m/s */
static const double RING_SECONDS = 0.55; /* from one drop to the next in the same place */
/* Real rain in a gale flies nearly level, where it no longer reads as rain. So its slant levels off. */
static const double MOST_SLANT = 0.9, HALF_SLANT_WIND = 10; /* m/s */

typedef struct {
    float origin[2], slant[2];
    float fallen, beat, unused[2];
} RainBlock;
_Static_assert(sizeof(RainBlock) == 32, "matches Rain in rain.glsl");

void rain_destroy(Rain *rain) {
    mesh_destroy(&rain->drops);
    glDeleteBuffers(1, &rain->buffer);
}

void rain_prepare(Rain *rain, const Frame *frame, const View *view) {
    double time = frame->scene->view_time, wind = frame->sea->wind_speed, loop = loop_of(frame->scene);
    double slant = MOST_SLANT * wind / (wind + HALF_SLANT_WIND);
    double heading = frame->scene->wind_direction * SWELL_DEGREE;
    RainBlock block = {
        .origin = {(float)fmod(view->origin_x, RAIN_PERIOD), (float)fmod(view->origin_z, RAIN_PERIOD)},
        .slant = {(float)(slant * cos(heading)), (float)(slant * sin(heading))},
        .fallen = (float)RAIN_PERIOD * sky_cycle(time, loop_period(loop, RAIN_PERIOD / FALL_SPEED)),
        .beat = sky_cycle(time, loop_period(loop, RING_SECONDS * RAIN_BEATS)),
    };
    block_upload(&rain->buffer, BLOCK_RAIN, &block, sizeof block);
}

bool rain_draw(Rain *rain, Shaders *shaders, const Frame *frame, Error *error) {
    int drops = (int)(frame->scene->weather_rain * MOST_DROPS[frame->quality]);
    if (drops == 0) return true;
    if (!shaders_use(shaders, PROGRAM_RAIN, error)) return false;
    blend_begin(BLEND_OVER);
    mesh_draw_bare(&rain->drops, drops);
    blend_end();
    return true;
}

#include "render/prelude.h"

#include "models/tiles.h"
#include "render/grid.h"
#include "render/objects_block.h"
#include "render/rain.h"
#include "render/scene_block.h"
#include "render/shaders.h"
#include "scene/ripples.h"
#include "waves/local.h"

#include <stdio.h>
#include <string.h>

// clang-format off
#define SAME(name) {#name, name}
// clang-format on

static const struct {
    const char *name;
    int value;
} INTEGERS[] = {
    {"MAX_WAVES", SWELL_MAX_WAVES},
    {"MAX_OCTAVES", LOCAL_MAX_OCTAVES},
    {"SKIRT_SECTORS", GRID_SKIRT_SECTORS},
    {"FOAM_TILE_SIDE", TILE_FOAM_SIDE},
    {"GRAIN_TILE_SIDE", TILE_GRAIN_SIDE},
    {"MOST_PATCHES", OBJECTS_MOST_PATCHES},
    {"MOST_RINGS", FRAME_MOST_RINGS},
    {"RING_SECONDS", FRAME_RING_SECONDS},
    SAME(BED_POND),
    SAME(PARTICLE_SPARK),
    SAME(FOAM_HEIGHT),
    SAME(NORMALS_SHORTCUT),
    SAME(NORMALS_DIFFERENCES),
    SAME(SHOW_SHADED),
    SAME(SHOW_NORMAL),
    SAME(SHOW_HEIGHT),
    SAME(SHOW_JACOBIAN),
    SAME(SHOW_FOAM),
};

// clang-format off
static const char DEFINES[] =
    DEFINE(RIPPLE_RANGE)
    DEFINE(RIPPLE_TURN)
    DEFINE(LACE_COVER)
    DEFINE(GRAIN_RANGE)
    DEFINE(CAUSTIC_RANGE)
    DEFINE(MIRROR_WIDENING)
    DEFINE(RAIN_PERIOD)
    DEFINE(RAIN_BEATS)
    DEFINE(RAIN_LAST_PIXEL)
    DEFINE(SHIP_MARKS_RADIUS)
    DEFINE(SHIP_WAKE_SECONDS);
// clang-format on

void prelude_write(char text[PRELUDE_SIZE]) {
    snprintf(text, PRELUDE_SIZE, "%s", DEFINES);
    for (size_t i = 0; i < sizeof INTEGERS / sizeof *INTEGERS; i++)
        snprintf(text + strlen(text), PRELUDE_SIZE - strlen(text), "const int %s = %d;\n", INTEGERS[i].name,
                 INTEGERS[i].value);
    scene_block_declare(text, PRELUDE_SIZE);
}

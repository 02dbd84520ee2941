#include "render/shaders.h"

#include "gpu/mesh.h"
#include "models/clouds.h"
#include "models/creature.h"
#include "models/land_tiles.h"
#include "models/tiles.h"
#include "render/creatures_pose.h"
#include "render/grid.h"
#include "render/objects.h"
#include "render/rain.h"
#include "render/sky.h"
#include "scene/param.h"
#include "waves/local.h"
#include "waves/ripples.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TEXT(value) #value
#define DEFINE(name) "#define " #name " " TEXT(name) "\n"
#define FLAGS(flags)                                                                                         \
    "#define FLAGS (" TEXT(flags) ")\n" DEFINE(WATER_HIGH) DEFINE(WATER_RINGS) DEFINE(WATER_STYLE)           \
        DEFINE(WATER_BED) DEFINE(WATER_BELOW) DEFINE(WATER_STORM)
#define WATER(flags) [PROGRAM_WATER + (flags)] = {"water.vert", "water.frag", FLAGS(flags), NULL}
#define WATERS_4(flags) WATER(flags), WATER((flags) + 1), WATER((flags) + 2), WATER((flags) + 3)
#define WATERS_16(flags) WATERS_4(flags), WATERS_4((flags) + 4), WATERS_4((flags) + 8), WATERS_4((flags) + 12)
#define SKY(variant)                                                                                         \
    "#define " #variant "\n" DEFINE(DOME_COLUMNS) DEFINE(DOME_ROWS_ABOVE) DEFINE(DOME_ROWS_BELOW)            \
        DEFINE(CLOUDS_REPEATS) DEFINE(FAIR_COVER) DEFINE(CLOUDS_TOP) DEFINE(CLOUDS_CROWDING)                 \
            DEFINE(CLOUDS_BRIGHTEST) DEFINE(CLOUDS_FARTHEST)
#define STORM_SKY_FIGURES DEFINE(STORM_CROWDING) DEFINE(SCUD_HEIGHT) DEFINE(SCUD_TILE)
#define LAND(variant) "#define " variant "\n" DEFINE(LAND_TILE_SIDE) DEFINE(LAND_FLAT_TILES)
#define PARTICLE(foam) "#define FOAM " #foam "\n" DEFINE(TILE_SPRAY_SIDE) DEFINE(TILE_SPRAY_CLUMPS)
#define CREATURE(below, sunken)                                                                              \
    "#define BELOW " #below "\n#define SUNKEN " #sunken "\n" DEFINE(CREATURE_MOST_JOINTS)                    \
        DEFINE(SERPENT_HINGE) DEFINE(SKIN_SHARK) DEFINE(SKIN_SCALES) DEFINE(SKIN_MEMBRANE)                   \
            DEFINE(SKIN_GLOWING) DEFINE(SKIN_HORN)
#define OBJECT(below)                                                                                        \
    "#define BELOW " #below "\n" DEFINE(SHIP_TIMBER) DEFINE(SHIP_PLANKS) DEFINE(SHIP_STAVES)                 \
        DEFINE(SHIP_GLASS) DEFINE(SHIP_FLAME) DEFINE(SHIP_SAIL) DEFINE(SHIP_FLAG)

const ProgramDesc shaders_programs[PROGRAM_COUNT] = {
    WATERS_16(0),
    WATERS_16(16),
    WATERS_16(32),
    WATERS_16(48),
    [PROGRAM_WIRE] = {"wire.vert", "wire.frag", NULL, NULL},
    [PROGRAM_LENS] = {"screen.vert", "lens.frag", NULL, NULL},
    [PROGRAM_ABYSS] = {"screen.vert", "abyss.frag", "#define BELOW 1\n", NULL},
    [PROGRAM_WALL] = {"wall.vert", "wall.frag", NULL, NULL},
    [PROGRAM_STROKE] = {"stroke.vert", "stroke.frag", NULL, NULL},
    [PROGRAM_PROBE] = {"probe.vert", NULL, NULL, "carried"},
    [PROGRAM_SKY_FAIR] = {"sky.vert", "sky.frag", SKY(FAIR), NULL},
    [PROGRAM_SKY_CLOUDY] = {"sky.vert", "sky.frag", SKY(CLOUDY), NULL},
    [PROGRAM_SKY_NIGHT] = {"sky.vert", "sky.frag", SKY(NIGHT), NULL},
    [PROGRAM_SKY_MAP] = {"sky.vert", "sky.frag", SKY(SKY_MAP), NULL},
    [PROGRAM_SKY_FAIR_MAP] = {"sky.vert", "sky.frag", SKY(SKY_MAP) "#define FAIR\n", NULL},
    [PROGRAM_SKY_STORM] = {"sky.vert", "sky_storm.frag", SKY(STORM_SKY) STORM_SKY_FIGURES, NULL},
    [PROGRAM_SKY_STORM_MAP] = {"sky.vert", "sky_storm.frag",
                               SKY(SKY_MAP) "#define STORM_SKY\n" STORM_SKY_FIGURES, NULL},
    [PROGRAM_RAIN] = {"rain.vert", "rain.frag", NULL, NULL},
    [PROGRAM_LIGHTNING] = {"stroke.vert", "lightning.frag", NULL, NULL},
    [PROGRAM_GROUND] = {"land.vert", "ground.frag", LAND("BELOW 0"), NULL},
    [PROGRAM_GROUND_BELOW] = {"land.vert", "ground.frag", LAND("BELOW 1"), NULL},
    [PROGRAM_ROCK] = {"land.vert", "rock.frag", LAND("BELOW 0"), NULL},
    [PROGRAM_ROCK_BELOW] = {"land.vert", "rock.frag", LAND("BELOW 1"), NULL},
    [PROGRAM_PLANT] = {"plant.vert", "plant.frag", LAND("BELOW 0"), NULL},
    [PROGRAM_PLANT_BELOW] = {"plant.vert", "plant.frag", LAND("BELOW 1"), NULL},
    [PROGRAM_GROUND_TILE] = {"screen.vert", "ground_tile.frag", LAND("TILE"), NULL},
    [PROGRAM_GROUND_MAP] = {"land_map.vert", "land_map.frag", LAND("GROUND"), NULL},
    [PROGRAM_BLOT_MAP] = {"land_map.vert", "land_map.frag", LAND("BLOT"), NULL},
    [PROGRAM_ROCK_MAP] = {"land_map.vert", "land_map.frag", LAND("ROCK"), NULL},
    [PROGRAM_LAND_SHADOW] = {"land_shadow.vert", "land_shadow.frag", LAND("SOLID"), NULL},
    [PROGRAM_PLANT_SHADOW] = {"land_shadow.vert", "land_shadow.frag", LAND("PLANT"), NULL},
    [PROGRAM_CREATURE] = {"creature.vert", "creature.frag", CREATURE(0, 0), NULL},
    [PROGRAM_CREATURE_BELOW] = {"creature.vert", "creature.frag", CREATURE(1, 0), NULL},
    [PROGRAM_CREATURE_SUNKEN] = {"creature.vert", "creature.frag", CREATURE(0, 1), NULL},
    [PROGRAM_PARTICLE] = {"particle.vert", "particle.frag", PARTICLE(0), NULL},
    [PROGRAM_PARTICLE_FOAM] = {"particle.vert", "particle.frag", PARTICLE(1), NULL},
    [PROGRAM_OBJECT] = {"object.vert", "object.frag", OBJECT(0), NULL},
    [PROGRAM_OBJECT_BELOW] = {"object.vert", "object.frag", OBJECT(1), NULL},
    [PROGRAM_CLOTH] = {"object.vert", "ship_cloth.frag", OBJECT(0), NULL},
    [PROGRAM_CLOTH_BELOW] = {"object.vert", "ship_cloth.frag", OBJECT(1), NULL},
    [PROGRAM_ROPE] = {"ship_rope.vert", "ship_rope.frag", OBJECT(0), NULL},
    [PROGRAM_ROPE_BELOW] = {"ship_rope.vert", "ship_rope.frag", OBJECT(1), NULL},
    [PROGRAM_HALO] = {"ship_halo.vert", "ship_halo.frag", NULL, NULL},
    [PROGRAM_SHIP_SHADOW] = {"ship_shadow.vert", "ship_shadow.frag", OBJECT(0), NULL},
    [PROGRAM_BLOOM] = {"screen.vert", "bloom.frag", NULL, NULL},
    [PROGRAM_FINISH] = {"screen.vert", "finish.frag", "#define HIGH 0\n", NULL},
    [PROGRAM_FINISH_HIGH] = {"screen.vert", "finish.frag", "#define HIGH 1\n", NULL},
    [PROGRAM_STRETCH] = {"stretch.vert", "stretch.frag", NULL, NULL},
};

static const char *const BLOCKS[BLOCK_COUNT + 1] = {
    [BLOCK_SCENE] = "Scene", [BLOCK_VIEW] = "View", [BLOCK_WAVES] = "Waves", [BLOCK_WATER] = "Water",
    [BLOCK_LIGHT] = "Light", [BLOCK_LAND] = "Land", [BLOCK_RAIN] = "Rain",   [BLOCK_OBJECTS] = "Objects",
};

static const char *const SAMPLERS[UNIT_COUNT + 1] = {
    [UNIT_PICTURE] = "picture",
    [UNIT_BLOOM] = "bloom",
    [UNIT_RIPPLES] = "ripple_tile",
    [UNIT_GRAIN] = "grain_tile",
    [UNIT_FOAM] = "foam_tile",
    [UNIT_PATTERN] = "pattern_tile",
    [UNIT_CAUSTICS] = "caustic_tile",
    [UNIT_LENS_MAP] = "lens_map",
    [UNIT_MIRROR] = "mirror_image",
    [UNIT_SKY_MAP] = "sky_map",
    [UNIT_SKY_TABLE] = "sky_table",
    [UNIT_CLOUD_LIGHT] = "cloud_light",
    [UNIT_CLOUD_SHAPE] = "cloud_shape",
    [UNIT_CLOUD_TILE] = "cloud_tile",
    [UNIT_CLOUD_STORM] = "cloud_storm",
    [UNIT_GROUND_LIE] = "ground_lie",
    [UNIT_GROUND_PAINT] = "ground_paint",
    [UNIT_GROUND_TILE] = "ground_tile",
    [UNIT_LAND_SHADOW] = "land_shadow",
    [UNIT_SHIP_SHADOW] = "ship_shadow",
    [UNIT_ROCK] = "rock_tile",
    [UNIT_FOLIAGE] = "foliage",
};

static const char *const GLSL_TYPES[] = {
    [PARAM_NUMBER] = "float", [PARAM_INTEGER] = "int", [PARAM_SWITCH] = "bool",
    [PARAM_CHOICE] = "int",   [PARAM_COLOUR] = "vec3",
};

/* Figures that C and GLSL share. */
static const struct {
    const char *name;
    int value;
} CONSTANTS[] = {
    {"MAX_WAVES", SWELL_MAX_WAVES},         {"MAX_OCTAVES", LOCAL_MAX_OCTAVES},
    {"SKIRT_SECTORS", GRID_SKIRT_SECTORS},  {"RIPPLE_TILE_SIDE", RIPPLE_TILE_SIDE},
    {"FOAM_TILE_SIDE", TILE_FOAM_SIDE},     {"GRAIN_TILE_SIDE", TILE_GRAIN_SIDE},
    {"MOST_PATCHES", OBJECTS_MOST_PATCHES}, {"MOST_RINGS", FRAME_MOST_RINGS},
    {"RING_SECONDS", FRAME_RING_SECONDS},
};
static const char DEFINES[] = DEFINE(RIPPLE_WAVES_PER_TILE) DEFINE(RIPPLE_RANGE) DEFINE(RIPPLE_TURN)
    DEFINE(LACE_COVER) DEFINE(CAUSTIC_RANGE) DEFINE(MIRROR_WIDENING) DEFINE(RAIN_PERIOD) DEFINE(RAIN_BEATS)
        DEFINE(RAIN_LAST_PIXEL) DEFINE(SHIP_MARKS_RADIUS) DEFINE(SHIP_WAKE_SECONDS);

void shaders_init(Shaders *shaders, const char *folder) {
    *shaders = (Shaders){.library = {folder, shaders->prelude, BLOCKS, SAMPLERS}};
    char *text = shaders->prelude;
    size_t size = sizeof shaders->prelude;
    for (size_t i = 0; i < sizeof CONSTANTS / sizeof *CONSTANTS; i++)
        snprintf(text + strlen(text), size - strlen(text), "const int %s = %d;\n", CONSTANTS[i].name,
                 CONSTANTS[i].value);
    snprintf(text + strlen(text), size - strlen(text), "%slayout(std140) uniform Scene {\n", DEFINES);
    for (const Param *param = scene_params; param->key; param++)
        if (param->flags & PARAM_SHADER)
            snprintf(text + strlen(text), size - strlen(text), "    %s %s_%s;\n", GLSL_TYPES[param->type],
                     param->section, param->key);
    snprintf(text + strlen(text), size - strlen(text), "} scene;\n");
}

static void delete_programs(GLuint programs[PROGRAM_COUNT]) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(programs[i]);
        programs[i] = 0;
    }
}

void shaders_destroy(Shaders *shaders) {
    delete_programs(shaders->programs);
}

GLuint shaders_use(Shaders *shaders, ProgramId id, Error *error) {
    if (!shaders->programs[id])
        shaders->programs[id] = program_create(&shaders->library, shaders_programs[id], error);
    glUseProgram(shaders->programs[id]);
    return shaders->programs[id];
}

bool shaders_rebuild(Shaders *shaders, Error *error) {
    GLuint fresh[PROGRAM_COUNT] = {0};
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        fresh[i] = program_create(&shaders->library, shaders_programs[i], error);
        if (fresh[i]) continue;
        delete_programs(fresh);
        return false;
    }
    delete_programs(shaders->programs);
    memcpy(shaders->programs, fresh, sizeof fresh);
    return true;
}

float shaders_linear(double value) {
    return (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
}

void shaders_upload_scene(GLuint *buffer, const Scene *scene) {
    /* std140: scalars are packed, and a vec3 starts on a multiple of four. */
    enum { MOST_WORDS = 256 };
    union {
        float number;
        GLint integer;
    } words[MOST_WORDS] = {{0}};
    int at = 0;
    for (const Param *param = scene_params; param->key; param++) {
        if (!(param->flags & PARAM_SHADER)) continue;
        if (param->type == PARAM_COLOUR) {
            const double *colour = (const double *)((const char *)scene + param->offset);
            at = (at + 3) / 4 * 4;
            for (int i = 0; i < 3; i++) words[at++].number = shaders_linear(colour[i]);
        } else if (param->type == PARAM_NUMBER) {
            words[at++].number = (float)param_get(param, scene);
        } else {
            words[at++].integer = (GLint)param_get(param, scene);
        }
    }
    block_upload(buffer, BLOCK_SCENE, words, sizeof words);
}

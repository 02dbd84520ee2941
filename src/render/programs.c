#include "render/programs.h"

#include "models/clouds.h"
#include "models/creature.h"
#include "models/land_tiles.h"
#include "models/ship.h"
#include "models/tiles.h"
#include "render/creatures_pose.h"
#include "render/prelude.h"
#include "render/sky.h"

/* GLSL has no default of 0 for a name in an #if, so a program defines every flag that its files test. */
#define WHOLE_SURFACE "#define BED 1\n#define LESSONS 1\n"
#define FLAGS(flags)                                                                                         \
    "#define FLAGS (" #flags ")\n" DEFINE(WATER_HIGH) DEFINE(WATER_RINGS) DEFINE(WATER_STYLE)                \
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
#define PARTICLE(foam)                                                                                       \
    WHOLE_SURFACE "#define FOAM " #foam "\n" DEFINE(TILE_SPRAY_SIDE) DEFINE(TILE_SPRAY_CLUMPS)
#define CREATURE(below, sunken)                                                                              \
    "#define BELOW " #below "\n#define SUNKEN " #sunken "\n" DEFINE(CREATURE_MOST_JOINTS)                    \
        DEFINE(SERPENT_HINGE) DEFINE(SKIN_SHARK) DEFINE(SKIN_SCALES) DEFINE(SKIN_MEMBRANE)                   \
            DEFINE(SKIN_GLOWING) DEFINE(SKIN_HORN)
#define OBJECT(below)                                                                                        \
    "#define BELOW " #below "\n" DEFINE(SHIP_TIMBER) DEFINE(SHIP_PLANKS) DEFINE(SHIP_STAVES)                 \
        DEFINE(SHIP_GLASS) DEFINE(SHIP_FLAME) DEFINE(SHIP_SAIL) DEFINE(SHIP_FLAG)

const ProgramDesc programs_table[PROGRAM_COUNT] = {
    WATERS_16(0),
    WATERS_16(16),
    WATERS_16(32),
    WATERS_16(48),
    [PROGRAM_WIRE] = {"wire.vert", "wire.frag", WHOLE_SURFACE, NULL},
    [PROGRAM_LENS] = {"screen.vert", "lens.frag", WHOLE_SURFACE, NULL},
    [PROGRAM_ABYSS] = {"screen.vert", "abyss.frag", "#define BELOW 1\n", NULL},
    [PROGRAM_WALL] = {"wall.vert", "wall.frag", WHOLE_SURFACE, NULL},
    [PROGRAM_STROKE] = {"stroke.vert", "stroke.frag", NULL, NULL},
    [PROGRAM_PROBE] = {"probe.vert", NULL, WHOLE_SURFACE, "carried"},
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

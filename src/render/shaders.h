/* Every shader program, and the names by which they reach uniform blocks and textures. */
#pragma once

#include "gpu/program.h"
#include "scene/scene.h"

/* A block or sampler of the same name in any shader is bound to this point or unit. */
enum {
    BLOCK_SCENE,
    BLOCK_VIEW,
    BLOCK_WAVES,
    BLOCK_WATER,
    BLOCK_LIGHT,
    BLOCK_LAND,
    BLOCK_RAIN,
    BLOCK_OBJECTS,
    BLOCK_COUNT
};
enum {
    UNIT_PICTURE,
    UNIT_BLOOM,
    UNIT_RIPPLES,
    UNIT_FOAM,
    UNIT_GRAIN,
    UNIT_PATTERN,
    UNIT_CAUSTICS,
    UNIT_LENS_MAP,
    UNIT_MIRROR,
    UNIT_SKY_MAP,
    UNIT_SKY_TABLE,
    UNIT_CLOUD_LIGHT,
    UNIT_CLOUD_SHAPE,
    UNIT_CLOUD_TILE,
    UNIT_CLOUD_STORM,
    UNIT_GROUND_LIE,
    UNIT_GROUND_PAINT,
    UNIT_GROUND_TILE,
    UNIT_LAND_SHADOW,
    UNIT_SHIP_SHADOW,
    UNIT_ROCK,
    UNIT_FOLIAGE,
    UNIT_COUNT
};

/* The water's program is PROGRAM_WATER plus some of these, so that a scene pays for none that it does not
 * use. shaders/water_flags.glsl says what they add. */
#define WATER_HIGH 1
#define WATER_RINGS 2
#define WATER_STYLE 4
#define WATER_BED 8
#define WATER_BELOW 16
#define WATER_STORM 32
enum { WATER_LESSONS = WATER_RINGS | WATER_STYLE, WATER_PROGRAMS = 64 };

/* The mirror image sees this much further to each side than the picture, for waves to bend it from. */
#define MIRROR_WIDENING 1.25

typedef enum {
    PROGRAM_WATER,
    PROGRAM_WIRE = PROGRAM_WATER + WATER_PROGRAMS,
    PROGRAM_LENS,
    PROGRAM_ABYSS,
    PROGRAM_WALL,
    PROGRAM_STROKE,
    PROGRAM_PROBE,
    PROGRAM_SKY_FAIR,
    PROGRAM_SKY_CLOUDY,
    PROGRAM_SKY_NIGHT,
    PROGRAM_SKY_MAP,
    PROGRAM_SKY_FAIR_MAP,
    PROGRAM_SKY_STORM,
    PROGRAM_SKY_STORM_MAP,
    PROGRAM_RAIN,
    PROGRAM_LIGHTNING,
    PROGRAM_GROUND,
    PROGRAM_GROUND_BELOW,
    PROGRAM_ROCK,
    PROGRAM_ROCK_BELOW,
    PROGRAM_PLANT,
    PROGRAM_PLANT_BELOW,
    PROGRAM_GROUND_TILE,
    PROGRAM_GROUND_MAP,
    PROGRAM_BLOT_MAP,
    PROGRAM_ROCK_MAP,
    PROGRAM_LAND_SHADOW,
    PROGRAM_PLANT_SHADOW,
    PROGRAM_CREATURE,
    PROGRAM_CREATURE_BELOW,
    PROGRAM_CREATURE_SUNKEN,
    PROGRAM_PARTICLE,
    PROGRAM_PARTICLE_FOAM,
    PROGRAM_OBJECT,
    PROGRAM_OBJECT_BELOW,
    PROGRAM_CLOTH,
    PROGRAM_CLOTH_BELOW,
    PROGRAM_ROPE,
    PROGRAM_ROPE_BELOW,
    PROGRAM_HALO,
    PROGRAM_SHIP_SHADOW,
    PROGRAM_BLOOM,
    PROGRAM_FINISH,
    PROGRAM_FINISH_HIGH,
    PROGRAM_STRETCH,
    PROGRAM_COUNT
} ProgramId;

extern const ProgramDesc shaders_programs[PROGRAM_COUNT];

typedef struct {
    ShaderLibrary library;
    char prelude[4096];
    GLuint programs[PROGRAM_COUNT];
} Shaders;

/* Needs no GL. `folder` is NULL for the built-in shaders, and must outlive them. */
void shaders_init(Shaders *shaders, const char *folder);
void shaders_destroy(Shaders *shaders);

/* Makes a program current, building it on first use. Returns 0 on failure. */
GLuint shaders_use(Shaders *shaders, ProgramId id, Error *error);

/* Builds every program anew, and keeps the old ones if any fails. */
bool shaders_rebuild(Shaders *shaders, Error *error);

/* Fills the block `scene`, which holds each PARAM_SHADER parameter as section_key; colours are linear. */
void shaders_upload_scene(GLuint *buffer, const Scene *scene);

/* One channel of a colour, from sRGB. */
float shaders_linear(double value);

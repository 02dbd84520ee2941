/* Builds and keeps the programs, and names the uniform blocks and textures that they reach. */
#pragma once

#include "render/prelude.h"
#include "render/programs.h"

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

/* The mirror image sees this much further to each side than the picture, for waves to bend it from. */
#define MIRROR_WIDENING 1.25

typedef struct {
    ShaderLibrary library;
    char prelude[PRELUDE_SIZE];
    GLuint programs[PROGRAM_COUNT];
} Shaders;

/* Needs no GL. `folder` is NULL for the built-in shaders, and must outlive them. */
void shaders_init(Shaders *shaders, const char *folder);
void shaders_destroy(Shaders *shaders);

/* Makes a program current, building it on first use. Returns 0 on failure. */
GLuint shaders_use(Shaders *shaders, ProgramId id, Error *error);

/* Builds every program anew, and keeps the old ones if any fails. */
bool shaders_rebuild(Shaders *shaders, Error *error);

#include "render/shaders.h"

#include <string.h>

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

void shaders_init(Shaders *shaders, const char *folder) {
    *shaders = (Shaders){.library = {folder, shaders->prelude, BLOCKS, SAMPLERS}};
    prelude_write(shaders->prelude);
}

static void delete_programs(GLuint built[PROGRAM_COUNT]) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(built[i]);
        built[i] = 0;
    }
}

void shaders_destroy(Shaders *shaders) {
    delete_programs(shaders->programs);
}

GLuint shaders_use(Shaders *shaders, ProgramId id, Error *error) {
    if (!shaders->programs[id])
        shaders->programs[id] = program_create(&shaders->library, programs_table[id], error);
    glUseProgram(shaders->programs[id]);
    return shaders->programs[id];
}

bool shaders_rebuild(Shaders *shaders, Error *error) {
    GLuint fresh[PROGRAM_COUNT] = {0};
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        fresh[i] = program_create(&shaders->library, programs_table[i], error);
        if (fresh[i]) continue;
        delete_programs(fresh);
        return false;
    }
    delete_programs(shaders->programs);
    memcpy(shaders->programs, fresh, sizeof fresh);
    return true;
}

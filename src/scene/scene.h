/* A scene: every setting of the water, the light and the camera, as plain data that can be copied.
 * Its fields are the rows of params.def, named section_key, in the units given there. */
#pragma once

#include "platform/file.h"
#include "water/inputs.h"

#include <stdbool.h>

enum { SCENE_MAX_WAVES = 128 };

/* A number that holds its word ("auto", "all", "deep"), or the unused one of two alternatives. */
enum { PARAM_UNSET = -1 };

/* The values of the choices. Those of shading.normals and view.* are the water's own. */
enum { MODEL_GERSTNER, MODEL_SINE, MODEL_NOISE };
enum { PINCH_ORBITAL, PINCH_SHARED };
enum { GRID_ENDLESS, GRID_PATCH };
enum {
    BED_NONE,
    BED_FLAT,
    BED_POND,
    BED_ISLAND,
    BED_BEACH,
    BED_MAP
}; /* the first four are as SwellBedShape */
enum { FOAM_COMPRESSION, FOAM_HEIGHT };
enum { RIDE_NONE, RIDE_WATER, RIDE_SHIP };

typedef double ParamNUMBER;
typedef int ParamINTEGER;
typedef bool ParamSWITCH;
typedef int ParamCHOICE;
typedef double ParamCOLOUR[3];          /* sRGB, 0 to 1 */
typedef char ParamPATH[FILE_PATH_SIZE]; /* absolute, or empty */

typedef struct {
    int number; /* the N of wave.N, which stays with the wave when others come and go */
#define PARAM(type, section, key, ...) Param##type key;
#include "scene/wave_params.def"
#undef PARAM
} SceneWave;

typedef struct {
#define PARAM(type, section, key, ...) Param##type section##_##key;
#include "scene/params.def"
#undef PARAM
    SceneWave waves[SCENE_MAX_WAVES]; /* in the order of their numbers */
    int wave_count;
    unsigned timeline; /* its keys in time: see timeline.h; 0 for none */
    bool free_camera;  /* the user has taken the camera from its keys; it is not saved */
} Scene;

void scene_default(Scene *scene);

/* Adds a default wave, numbered after the others. NULL when the list is full. */
SceneWave *scene_add_wave(Scene *scene);

/* Finds the wave of this number, or adds a default one. */
SceneWave *scene_need_wave(Scene *scene, int number, Error *error);

/* Its keys go too. */
void scene_remove_wave(Scene *scene, int index);

/* The flags of every parameter that differs, or'ed together, with PARAM_EDIT if any of them is not a
 * PARAM_VIEW. 0 when the scenes are the same. Keys count, and so what they have set does not, apart from the
 * view. */
unsigned scene_changes(const Scene *a, const Scene *b);

/* Copies the PARAM_VIEW parameters: camera, time and view. What has keys follows the time. */
void scene_copy_view(Scene *to, const Scene *from);

/* Sets a field, such as &scene->camera_x, clamped to its parameter's range. */
void scene_put(Scene *scene, double *number, double value);

/* False in a debug view, and for the wireframe alone. */
bool scene_is_shaded(const Scene *scene);

void scene_linear_colour(const ParamCOLOUR srgb, float linear[3]);

/* Sets `section.key`, `wave.N.key` or one of those after `key.N.` from text, adding wave N if need be.
 * Changes nothing on failure. */
bool scene_set(Scene *scene, const char *name, const char *value, Error *error);

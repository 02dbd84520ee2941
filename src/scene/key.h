/* The full name of a setting, `section.key` or `wave.N.key`, as --set and scene files give it. */
#pragma once

#include "scene/param.h"
#include "scene/scene.h"

enum { KEY_NOT_A_WAVE = -1, KEY_LAST_WAVE_NUMBER = 1000000, KEY_NAME_SIZE = 128 };

typedef struct {
    const Param *param;
    int wave; /* the N of wave.N, or KEY_NOT_A_WAVE */
} Key;

/* In any letter case. An unknown name fails with the nearest known one. */
bool key_find(const char *name, Key *key, Error *error);

void key_name(Key key, char name[KEY_NAME_SIZE]);

/* What holds the value: the scene, or one of its waves. NULL if it has no such wave. */
void *key_owner(const Scene *scene, Key key);

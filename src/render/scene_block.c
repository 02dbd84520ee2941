#include "render/scene_block.h"

#include "gpu/mesh.h"
#include "render/shaders.h"
#include "scene/param.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const GLSL_TYPES[] = {
    [PARAM_NUMBER] = "float", [PARAM_INTEGER] = "int", [PARAM_SWITCH] = "bool",
    [PARAM_CHOICE] = "int",   [PARAM_COLOUR] = "vec3",
};

void scene_block_declare(char *text, size_t size) {
    snprintf(text + strlen(text), size - strlen(text), "layout(std140) uniform Scene {\n");
    for (const Param *param = scene_params; param->key; param++)
        if (param->flags & PARAM_SHADER)
            snprintf(text + strlen(text), size - strlen(text), "    %s %s_%s;\n", GLSL_TYPES[param->type],
                     param->section, param->key);
    snprintf(text + strlen(text), size - strlen(text), "} scene;\n");
}

float scene_block_linear(double value) {
    return (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
}

void scene_block_upload(GLuint *buffer, const Scene *scene) {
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
            for (int i = 0; i < 3; i++) words[at++].number = scene_block_linear(colour[i]);
        } else if (param->type == PARAM_NUMBER) {
            words[at++].number = (float)param_get(param, scene);
        } else {
            words[at++].integer = (GLint)param_get(param, scene);
        }
    }
    block_upload(buffer, BLOCK_SCENE, words, sizeof words);
}

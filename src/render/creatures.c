#include "render/creatures.h"

#include "models/creature.h"

#include <stdlib.h>

static bool build(Creatures *creatures, CreatureKind kind, Error *error) {
    if (creatures->index_counts[kind]) return true;
    Shape *shape = calloc(1, sizeof *shape);
    if (!shape) return error_system(error, "out of memory for a creature");
    (kind == CREATURE_SHARK ? shark_build : serpent_build)(shape);
    mesh_triangles(&creatures->meshes[kind], shape->vertices, shape->vertex_count, SHAPE_VEC4S,
                   shape->indices, shape->index_count);
    creatures->index_counts[kind] = shape->index_count;
    free(shape);
    return true;
}

static bool draw_cast(Creatures *creatures, Shaders *shaders, ProgramId id, Error *error) {
    const CreatureCast *cast = &creatures->cast;
    GLuint program = shaders_use(shaders, id, error);
    if (!program) return false;
    for (int i = 0; i < cast->count; i++) {
        const CreaturePose *pose = &cast->poses[i];
        if (!pose->in_view) continue;
        CreatureKind kind = i < cast->sharks ? CREATURE_SHARK : CREATURE_SERPENT;
        if (!build(creatures, kind, error)) return false;
        glUniformMatrix3x4fv(glGetUniformLocation(program, "joints"), pose->count, GL_FALSE,
                             (const float *)pose->joints);
        glUniform2f(glGetUniformLocation(program, "spine"), (float)pose->count - 1, pose->length);
        glUniform1f(glGetUniformLocation(program, "gape"), pose->gape);
        glUniform1f(glGetUniformLocation(program, "hurt"), pose->hurt);
        glBindVertexArray(creatures->meshes[kind].array);
        glDrawElements(GL_TRIANGLES, creatures->index_counts[kind], GL_UNSIGNED_INT, NULL);
    }
    return true;
}

/* What is under the water, laid on the surface where refraction shows it. */
static bool draw_sunken(Creatures *creatures, Shaders *shaders, Error *error) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    bool ok = draw_cast(creatures, shaders, PROGRAM_CREATURE_SUNKEN, error);
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    return ok;
}

bool creatures_draw(Creatures *creatures, Shaders *shaders, const Frame *frame, const View *view,
                    Immersion immersion, Error *error) {
    creatures_pose(&creatures->cast, frame, view);
    ProgramId solid = immersion == EYE_IN_AIR ? PROGRAM_CREATURE : PROGRAM_CREATURE_BELOW;
    return (immersion == EYE_UNDER || draw_sunken(creatures, shaders, error)) &&
           draw_cast(creatures, shaders, solid, error);
}

void creatures_destroy(Creatures *creatures) {
    for (int i = 0; i < CREATURE_KINDS; i++) mesh_destroy(&creatures->meshes[i]);
    *creatures = (Creatures){0};
}

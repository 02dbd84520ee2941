#include "scenery/creatures/creatures.h"

#include "gpu/blend.h"
#include "scenery/creatures/model.h"

#include <stdlib.h>

static bool build(Mesh *mesh, CreatureKind kind, Error *error) {
    if (mesh->array) return true;
    MeshBuilder *builder = calloc(1, sizeof *builder);
    if (!builder) return error_system(error, "out of memory for a creature");
    (kind == CREATURE_SHARK ? shark_build : serpent_build)(builder);
    bool ok = builder_upload(builder, mesh, error);
    free(builder);
    return ok;
}

static bool draw_all(Creatures *creatures, Shaders *shaders, unsigned flags, Error *error) {
    const CreaturePoses *posed = &creatures->posed;
    GLuint program = shaders_use(shaders, "creatures/creature.vert", "creatures/creature.frag", flags, error);
    if (!program) return false;
    for (int i = 0; i < posed->count; i++) {
        const CreaturePose *pose = &posed->poses[i];
        if (!pose->in_view) continue;
        CreatureKind kind = i < posed->sharks ? CREATURE_SHARK : CREATURE_SERPENT;
        Mesh *mesh = &creatures->meshes[kind];
        if (!build(mesh, kind, error)) return false;
        glUniformMatrix3x4fv(glGetUniformLocation(program, "joints"), pose->count, GL_FALSE,
                             (const float *)pose->joints);
        glUniform2f(glGetUniformLocation(program, "spine"), (float)pose->count - 1, pose->length);
        glUniform1f(glGetUniformLocation(program, "jaw_open"), pose->jaw_open);
        glUniform1f(glGetUniformLocation(program, "damage"), pose->damage);
        mesh_draw_triangles(mesh, 0, mesh->index_count);
    }
    return true;
}

/* Submerged parts, projected onto the surface along the refracted ray. */
static bool draw_refracted(Creatures *creatures, Shaders *shaders, Error *error) {
    blend_begin(BLEND_PREMULTIPLIED);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    bool ok = draw_all(creatures, shaders, FLAG_REFRACTED, error);
    glDepthMask(GL_TRUE);
    glDisable(GL_CULL_FACE);
    blend_end();
    return ok;
}

bool creatures_draw(Creatures *creatures, Shaders *shaders, const Frame *frame, const View *view,
                    Immersion immersion, Error *error) {
    creatures_pose(&creatures->posed, frame, view);
    return (immersion == EYE_UNDER || draw_refracted(creatures, shaders, error)) &&
           draw_all(creatures, shaders, immersion == EYE_IN_AIR ? 0 : FLAG_UNDERWATER, error);
}

void creatures_destroy(Creatures *creatures) {
    for (int i = 0; i < CREATURE_KINDS; i++) mesh_destroy(&creatures->meshes[i]);
    *creatures = (Creatures){0};
}

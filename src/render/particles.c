#include "render/particles.h"

#include "gpu/texture.h"
#include "render/wave_block.h"

enum { SPRITE_VEC4S = sizeof(Sprite) / sizeof(float[4]) };

/* A sprite is drawn out along its flight to no more than this many radii. */
static const double LONGEST_STREAK = 8;
/* Sprites fade into the sea over more than the height of waves shorter than this, in metres. */
static const double SHORTEST_WAVE = 9;

static int gather(Sprite *sprites, const World *world, const View *view) {
    int count = 0;
    for (int i = 0; i < world->particle_count; i++) {
        const WorldParticle *particle = &world->particles[i];
        const double *at = particle->position, reach = LONGEST_STREAK * particle->radius;
        const double centre[3] = {at[0] - view->origin_x, at[1], at[2] - view->origin_z};
        if (!view_sees_box(view, centre, (double[]){reach, reach, reach})) continue;
        Sprite *sprite = &sprites[count++];
        *sprite = (Sprite){.radius = (float)particle->radius,
                           .spent = (float)particle->spent,
                           .kind = (float)particle->kind,
                           .seed = (float)particle->seed};
        for (int axis = 0; axis < 3; axis++) {
            sprite->position[axis] = (float)centre[axis];
            sprite->velocity[axis] = (float)particle->velocity[axis];
        }
    }
    return count;
}

bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    Error *error) {
    int count = frame->world ? gather(particles->sprites, frame->world, view) : 0;
    if (count == 0) return true;
    if (!particles->spray)
        particles->spray = texture_load_asset("assets/textures/spray.png",
                                              (TextureDesc){.format = GL_RGBA8, .mipmaps = true}, error);
    GLuint program = particles->spray ? shaders_use(shaders, PROGRAM_PARTICLE, error) : 0;
    if (!program || !mesh_grid(&particles->quad, 1, 1, error)) return false;

    texture_bind(particles->spray, UNIT_PICTURE);
    glUniform1i(glGetUniformLocation(program, "wave_count"),
                wave_block_count(&frame->sea->surface, SHORTEST_WAVE / SWELL_TAU));
    mesh_instances(&particles->quad, particles->sprites, count, SPRITE_VEC4S);
    /* All of it is white or glows, so it needs no sorting. */
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    mesh_draw_grid(&particles->quad, count);
    glDisable(GL_BLEND);
    return true;
}

void particles_destroy(Particles *particles) {
    mesh_destroy(&particles->quad);
    glDeleteTextures(1, &particles->spray);
    particles->spray = 0;
}

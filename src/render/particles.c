#include "render/particles.h"

#include "gpu/texture.h"
#include "render/wave_block.h"

enum { SPRITE_VEC4S = sizeof(Sprite) / sizeof(float[4]) };

/* A sprite is drawn out along its flight to no more than this many radii. */
static const double LONGEST_STREAK = 8;
/* Sprites fade into the sea over more than the height of waves shorter than this, in metres. */
static const double SHORTEST_WAVE = 9;

static Sprite sprite_of(const WorldParticle *particle, const View *view) {
    const double *at = particle->position, *velocity = particle->velocity;
    return (Sprite){
        .position = {{(float)(at[0] - view->origin_x), (float)at[1], (float)(at[2] - view->origin_z)}},
        .radius = (float)particle->radius,
        .velocity = {{(float)velocity[0], (float)velocity[1], (float)velocity[2]}},
        .spent = (float)particle->spent,
        .kind = (float)particle->kind,
        .seed = (float)particle->seed,
        .strength = 1};
}

/* Returns how many are in view, and leaves those at the front. */
static int gather(Sprite *sprites, const Frame *frame, const View *view, const CreatureCast *cast) {
    int count = particles_wake(sprites, cast, frame->scene->view_time), seen = 0;
    for (int i = 0; i < frame->world->particle_count; i++)
        sprites[count++] = sprite_of(&frame->world->particles[i], view);
    for (int i = 0; i < count; i++) {
        vec3s at = sprites[i].position;
        double reach = LONGEST_STREAK * sprites[i].radius;
        if (view_sees_box(view, (double[]){at.x, at.y, at.z}, (double[]){reach, reach, reach}))
            sprites[seen++] = sprites[i];
    }
    return seen;
}

bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    const CreatureCast *cast, Error *error) {
    int count = frame->world ? gather(particles->sprites, frame, view, cast) : 0;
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

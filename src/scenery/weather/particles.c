#include "scenery/weather/particles.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "scenery/world/vec3.h"
#include "water/wave_block.h"

#include <cglm/struct/vec3.h>
#include <stdlib.h>

enum { SPRITE_VEC4S = sizeof(Sprite) / sizeof(float[4]) };

static const double BOUNDS_RADII = 8;
/* Soft particles fade over more than the height of shorter waves, so those are skipped. */
static const double SHORTEST_WAVE = 9;

static Sprite sprite_of(const WorldParticle *particle, const View *view) {
    return (Sprite){.position = view_relative(view, particle->position),
                    .radius = (float)particle->radius,
                    .velocity = to_vec3(particle->velocity),
                    .age_fraction = (float)particle->age_fraction,
                    .kind = (float)particle->kind,
                    .seed = (float)particle->seed,
                    .strength = 1};
}

static bool in_view(const Sprite *sprite, const View *view) {
    vec3s at = sprite->position;
    double bound = BOUNDS_RADII * sprite->radius;
    return view_sees_box(view, (double[]){at.x, at.y, at.z}, (double[]){bound, bound, bound});
}

enum { BILLOWS = PARTICLES_SUNK + 1 }; /* a batch that is no variant of the others' program */

static unsigned variant_of(const Sprite *sprite) {
    int kind = (int)sprite->kind;
    if (kind >= PARTICLE_BILLOW) return BILLOWS;
    if (kind == PARTICLE_BUBBLES) return PARTICLES_SUNK;
    return kind > PARTICLE_FOAM    ? PARTICLES_RIDING
           : kind == PARTICLE_FOAM ? PARTICLES_FLAT
                                   : PARTICLES_FLYING;
}

/* A billow has no use for a velocity, so its distance is kept there for sorting. */
static int furthest_first(const void *a, const void *b) {
    float gap = ((const Sprite *)b)->velocity.x - ((const Sprite *)a)->velocity.x;
    return (gap > 0) - (gap < 0);
}

static void sort_billows(Sprite *billows, int count, const View *view) {
    const float *eye = view->block.eye;
    for (Sprite *billow = billows; billow < billows + count; billow++)
        billow->velocity.x = glms_vec3_distance2(billow->position, (vec3s){{eye[0], eye[1], eye[2]}});
    qsort(billows, count, sizeof *billows, furthest_first);
}

static bool bind_atlas(Shaders *shaders, GLuint *atlas, const char *path, Error *error) {
    if (!*atlas) *atlas = texture_load_asset(path, (TextureDesc){.format = GL_RGBA8, .mipmaps = true}, error);
    if (*atlas) shaders_bind_texture(shaders, "spray_texture", *atlas);
    return *atlas;
}

static GLuint use_program(Particles *particles, Shaders *shaders, unsigned variant, unsigned sea_flags,
                          Error *error) {
    if (variant == BILLOWS)
        return bind_atlas(shaders, &particles->billows, "assets/textures/billows.png", error)
                   ? shaders_use(shaders, "weather/billow.vert", "weather/billow.frag", sea_flags, error)
                   : 0;
    return bind_atlas(shaders, &particles->spray, "assets/textures/spray.png", error)
               ? shaders_use(shaders, "weather/particle.vert", "weather/particle.frag", variant | sea_flags,
                             error)
               : 0;
}

static bool draw_batch(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                       unsigned variant, Error *error) {
    int count = 0;
    bool rides = variant >= PARTICLES_RIDING;
    for (const Sprite *sprite = particles->sprites; sprite < particles->sprites + particles->count; sprite++)
        if (variant_of(sprite) == variant && (rides || in_view(sprite, view)))
            particles->batch[count++] = *sprite;
    if (count == 0) return true;
    if (variant == BILLOWS) sort_billows(particles->batch, count, view);
    GLuint program = use_program(particles, shaders, variant, wave_block_flags(&frame->sea->surface), error);
    if (!program) return false;
    glUniform1i(glGetUniformLocation(program, "wave_count"),
                wave_block_count(&frame->sea->surface, (rides ? 0 : SHORTEST_WAVE) / SWELL_TAU));
    mesh_instances(&particles->quad, particles->batch, count, SPRITE_VEC4S);
    mesh_draw_grid(&particles->quad, count);
    return true;
}

void particles_add_world(Particles *particles, const World *world, const View *view) {
    for (int i = 0; world && i < world->particle_count; i++)
        particles->sprites[particles->count++] = sprite_of(&world->particles[i], view);
}

bool particles_draw(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                    Error *error) {
    if (particles->count == 0) return true;
    if (!mesh_grid(&particles->quad, 1, 1, error)) return false;

    /* Apart from billows, every sprite is an even white or additive, and needs no sorting. */
    blend_begin(BLEND_PREMULTIPLIED);
    const unsigned variants[] = {PARTICLES_SUNK, PARTICLES_FLAT, BILLOWS, PARTICLES_RIDING, PARTICLES_FLYING};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof variants / sizeof *variants; i++)
        ok = draw_batch(particles, shaders, frame, view, variants[i], error);
    blend_end();
    return ok;
}

void particles_destroy(Particles *particles) {
    mesh_destroy(&particles->quad);
    glDeleteTextures(2, (GLuint[]){particles->spray, particles->billows});
    particles->spray = particles->billows = 0;
}

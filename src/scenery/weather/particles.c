#include "scenery/weather/particles.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "scenery/world/vec3.h"
#include "water/wave_block.h"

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

static unsigned variant_of(const Sprite *sprite) {
    int kind = (int)sprite->kind;
    if (kind == PARTICLE_BUBBLES) return PARTICLES_SUNK;
    return kind > PARTICLE_FOAM    ? PARTICLES_RIDING
           : kind == PARTICLE_FOAM ? PARTICLES_FLAT
                                   : PARTICLES_FLYING;
}

static bool draw_batch(Particles *particles, Shaders *shaders, const Frame *frame, const View *view,
                       unsigned variant, Error *error) {
    int count = 0;
    bool rides = variant >= PARTICLES_RIDING;
    for (const Sprite *sprite = particles->sprites; sprite < particles->sprites + particles->count; sprite++)
        if (variant_of(sprite) == variant && (rides || in_view(sprite, view)))
            particles->batch[count++] = *sprite;
    if (count == 0) return true;
    GLuint program = shaders_use(shaders, "weather/particle.vert", "weather/particle.frag", variant, error);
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
    if (!particles->spray)
        particles->spray = texture_load_asset("assets/textures/spray.png",
                                              (TextureDesc){.format = GL_RGBA8, .mipmaps = true}, error);
    if (!particles->spray || !mesh_grid(&particles->quad, 1, 1, error)) return false;
    shaders_bind_texture(shaders, "spray_texture", particles->spray);

    /* Every sprite is white or additive, so none needs sorting. */
    blend_begin(BLEND_PREMULTIPLIED);
    const unsigned variants[] = {PARTICLES_SUNK, PARTICLES_FLAT, PARTICLES_RIDING, PARTICLES_FLYING};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof variants / sizeof *variants; i++)
        ok = draw_batch(particles, shaders, frame, view, variants[i], error);
    blend_end();
    return ok;
}

void particles_destroy(Particles *particles) {
    mesh_destroy(&particles->quad);
    glDeleteTextures(1, &particles->spray);
    particles->spray = 0;
}

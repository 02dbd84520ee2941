#include "render/post.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

/* Only light above this blooms, so that the rest of the picture stays crisp. */
static const float BLOOM_THRESHOLD = 1.0F, BLOOM_STRENGTH = 0.08F;
enum { FIRST_SHRINK = 4, NEXT_SHRINK = 3 };

/* `reach` is how far out the taps lie, in texels of the smaller target. */
static void filter(Post *post, GLint taps, const Target *from, const Target *to, float reach, float threshold,
                   float gain) {
    const TargetShape *smaller = from->shape.width < to->shape.width ? &from->shape : &to->shape;
    target_bind(to);
    texture_bind(from->colour, UNIT_PICTURE);
    glUniform4f(taps, reach / (float)smaller->width, reach / (float)smaller->height, threshold, gain);
    mesh_draw_screen(&post->screen);
}

/* Shrinks the picture again and again, then adds each level to the one above: a sharp core with a wide skirt.
 */
bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *light, Error *error) {
    GLuint program = shaders_use(shaders, PROGRAM_BLOOM, error);
    if (!program) return false;
    GLint taps = glGetUniformLocation(program, "taps");

    for (int i = 0; i < POST_BLOOM_LEVELS; i++) {
        const Target *from = i == 0 ? light : &post->bloom[i - 1];
        int shrink = i == 0 ? FIRST_SHRINK : NEXT_SHRINK;
        TargetShape shape = {.width = (from->shape.width + shrink - 1) / shrink,
                             .height = (from->shape.height + shrink - 1) / shrink,
                             .format = GL_R11F_G11F_B10F};
        if (!target_shape(&post->bloom[i], shape, error)) return false;
        if (i == 0)
            filter(post, taps, from, &post->bloom[i], 0.25F, BLOOM_THRESHOLD,
                   BLOOM_STRENGTH * (float)scene->picture_bloom);
        else
            filter(post, taps, from, &post->bloom[i], 0.35F, 0, 1);
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = POST_BLOOM_LEVELS - 1; i > 0; i--)
        filter(post, taps, &post->bloom[i], &post->bloom[i - 1], 0.5F, 0, 1);
    blend_end();
    return true;
}

bool post_finish(Post *post, Shaders *shaders, Quality quality, const Target *light, const Target *target,
                 Error *error) {
    TargetShape shape = {
        .width = light->shape.width, .height = light->shape.height, .format = TEXTURE_PICTURE};
    bool stretched = shape.width != target->shape.width || shape.height != target->shape.height;
    if ((stretched && !target_shape(&post->shown, shape, error)) ||
        !shaders_use(shaders, quality == QUALITY_HIGH ? PROGRAM_FINISH_HIGH : PROGRAM_FINISH, error))
        return false;
    target_bind(stretched ? &post->shown : target);
    texture_bind(light->colour, UNIT_PICTURE);
    texture_bind(post->bloom[0].colour, UNIT_BLOOM);
    mesh_draw_screen(&post->screen);
    if (!stretched) return true;

    if (!shaders_use(shaders, PROGRAM_STRETCH, error)) return false;
    target_bind(target);
    texture_bind(post->shown.colour, UNIT_PICTURE);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    return true;
}

void post_destroy(Post *post) {
    target_destroy(&post->shown);
    mesh_destroy(&post->screen);
    for (int i = 0; i < POST_BLOOM_LEVELS; i++) target_destroy(&post->bloom[i]);
}

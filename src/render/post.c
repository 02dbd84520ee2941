#include "render/post.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

/* Only light above this blooms, so that the rest of the picture stays crisp. */
static const float BLOOM_THRESHOLD = 1.0F, BLOOM_STRENGTH = 0.08F;
enum { FIRST_SHRINK = 4, NEXT_SHRINK = 3 };

/* `reach` is how far out the taps lie, in texels of the smaller target. */
static void filter(Post *post, Shaders *shaders, GLint taps, const Target *from, const Target *to,
                   float reach, float threshold, float gain) {
    const TargetShape *smaller = from->shape.width < to->shape.width ? &from->shape : &to->shape;
    target_bind(to);
    shaders_bind_texture(shaders, "picture", from->colour);
    glUniform4f(taps, reach / (float)smaller->width, reach / (float)smaller->height, threshold, gain);
    mesh_draw_screen(&post->screen);
}

/* Shrinks the picture again and again, then adds each level to the one above: a sharp core with a wide skirt.
 */
bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *light, Error *error) {
    GLuint program = shaders_use(shaders, "common/screen.vert", "post/bloom.frag", 0, error);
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
            filter(post, shaders, taps, from, &post->bloom[i], 0.25F, BLOOM_THRESHOLD,
                   BLOOM_STRENGTH * (float)scene->picture_bloom);
        else
            filter(post, shaders, taps, from, &post->bloom[i], 0.35F, 0, 1);
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = POST_BLOOM_LEVELS - 1; i > 0; i--)
        filter(post, shaders, taps, &post->bloom[i], &post->bloom[i - 1], 0.5F, 0, 1);
    blend_end();
    return true;
}

static bool use_finish(Shaders *shaders, const Frame *frame, Error *error) {
    GLuint program =
        shaders_use(shaders, "common/screen.vert", "post/finish.frag", frame->quality == QUALITY_HIGH, error);
    if (!program) return false;
    float shadows[3], highlights[3];
    scene_linear_colour(frame->scene->picture_shadows, shadows);
    scene_linear_colour(frame->scene->picture_highlights, highlights);
    glUniform3fv(glGetUniformLocation(program, "shadow_tint"), 1, shadows);
    glUniform3fv(glGetUniformLocation(program, "highlight_tint"), 1, highlights);
    glUniform1f(glGetUniformLocation(program, "contrast"), (float)frame->scene->picture_contrast);
    glUniform1f(glGetUniformLocation(program, "vignetting"), (float)frame->scene->picture_vignette);
    return true;
}

bool post_finish(Post *post, Shaders *shaders, const Frame *frame, const Target *light, const Target *target,
                 Error *error) {
    TargetShape shape = {
        .width = light->shape.width, .height = light->shape.height, .format = TEXTURE_PICTURE};
    bool stretched = shape.width != target->shape.width || shape.height != target->shape.height;
    if ((stretched && !target_shape(&post->shown, shape, error)) || !use_finish(shaders, frame, error))
        return false;
    target_bind(stretched ? &post->shown : target);
    shaders_bind_texture(shaders, "picture", light->colour);
    shaders_bind_texture(shaders, "bloom", post->bloom[0].colour);
    mesh_draw_screen(&post->screen);
    if (!stretched) return true;

    if (!shaders_use(shaders, "post/stretch.vert", "post/stretch.frag", 0, error)) return false;
    target_bind(target);
    shaders_bind_texture(shaders, "picture", post->shown.colour);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    return true;
}

void post_destroy(Post *post) {
    target_destroy(&post->shown);
    mesh_destroy(&post->screen);
    for (int i = 0; i < POST_BLOOM_LEVELS; i++) target_destroy(&post->bloom[i]);
}

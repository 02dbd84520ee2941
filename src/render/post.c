#include "render/post.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

/* Only light above this blooms, so that the rest of the picture stays crisp. */
static const float BLOOM_THRESHOLD = 1.0F, BLOOM_STRENGTH = 0.08F;
enum { FIRST_DOWNSAMPLE = 4, NEXT_DOWNSAMPLE = 3 };

/* `radius` is the taps' offset, in texels of the smaller target. */
static void filter(Post *post, Shaders *shaders, GLint taps, const Target *from, const Target *to,
                   float radius, float threshold, float gain) {
    const TargetDesc *smaller = from->desc.width < to->desc.width ? &from->desc : &to->desc;
    target_bind(to);
    shaders_bind_texture(shaders, "picture", from->colour);
    glUniform4f(taps, radius / (float)smaller->width, radius / (float)smaller->height, threshold, gain);
    mesh_draw_fullscreen(&post->screen);
}

/* Downsamples into a pyramid, then upsamples and adds each level to the one above. */
bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *hdr, Error *error) {
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "post/bloom.frag", 0, error);
    if (!program) return false;
    GLint taps = glGetUniformLocation(program, "taps");

    for (int i = 0; i < POST_BLOOM_LEVELS; i++) {
        const Target *from = i == 0 ? hdr : &post->bloom[i - 1];
        int divisor = i == 0 ? FIRST_DOWNSAMPLE : NEXT_DOWNSAMPLE;
        TargetDesc shape = {.width = (from->desc.width + divisor - 1) / divisor,
                            .height = (from->desc.height + divisor - 1) / divisor,
                            .format = GL_R11F_G11F_B10F};
        if (!target_ensure(&post->bloom[i], shape, error)) return false;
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
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "post/finish.frag",
                                 frame->quality >= QUALITY_HIGH, error);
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

bool post_finish(Post *post, Shaders *shaders, const Frame *frame, const Target *hdr, const Target *target,
                 Error *error) {
    TargetDesc shape = {.width = hdr->desc.width, .height = hdr->desc.height, .format = TEXTURE_DISPLAY};
    bool upscaled = shape.width != target->desc.width || shape.height != target->desc.height;
    if ((upscaled && !target_ensure(&post->graded, shape, error)) || !use_finish(shaders, frame, error))
        return false;
    target_bind(upscaled ? &post->graded : target);
    shaders_bind_texture(shaders, "picture", hdr->colour);
    shaders_bind_texture(shaders, "bloom", post->bloom[0].colour);
    mesh_draw_fullscreen(&post->screen);
    if (!upscaled) return true;

    if (!shaders_use(shaders, "post/upscale.vert", "post/upscale.frag", 0, error)) return false;
    target_bind(target);
    shaders_bind_texture(shaders, "picture", post->graded.colour);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    return true;
}

void post_destroy(Post *post) {
    target_destroy(&post->graded);
    mesh_destroy(&post->screen);
    for (int i = 0; i < POST_BLOOM_LEVELS; i++) target_destroy(&post->bloom[i]);
}

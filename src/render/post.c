#include "render/post.h"

#include "gpu/blend.h"
#include "gpu/texture.h"

#include <math.h>

#define INCLUDED_FROM_C "render/post_flags.glsl"
#include "gpu/std140.h"

/* Only light above this blooms, so that the rest of the picture stays crisp. */
static const float BLOOM_THRESHOLD = 1.0F, BLOOM_STRENGTH = 0.08F;
enum { FIRST_DOWNSAMPLE = 4, NEXT_DOWNSAMPLE = 3 };

/* Ten bits keep the gradients that the last pass dithers. */
static const GLenum SUPERSAMPLED_FORMAT = GL_RGB10_A2;

static bool ensure_if(bool needed, Target *target, TargetDesc shape, Error *error) {
    if (!needed) target_destroy(target);
    return !needed || target_ensure(target, shape, error);
}

/* The bloom's pyramid goes by the output, so that a glow is as wide at any scale. */
bool post_resize(Post *post, TargetDesc drawn, TargetDesc output, Error *error) {
    TargetDesc level = {output.width, output.height, .format = GL_R11F_G11F_B10F};
    for (int i = 0; i < POST_BLOOM_LEVELS; i++) {
        int divisor = i == 0 ? FIRST_DOWNSAMPLE : NEXT_DOWNSAMPLE;
        level.width = (level.width + divisor - 1) / divisor;
        level.height = (level.height + divisor - 1) / divisor;
        if (!target_ensure(&post->bloom[i], level, error)) return false;
    }
    bool smaller = drawn.width < output.width || drawn.height < output.height;
    bool larger = drawn.width > output.width || drawn.height > output.height;
    return ensure_if(smaller, &post->graded,
                     (TargetDesc){drawn.width, drawn.height, .format = TEXTURE_DISPLAY}, error) &&
           ensure_if(larger, &post->supersampled,
                     (TargetDesc){drawn.width, drawn.height, .format = SUPERSAMPLED_FORMAT}, error) &&
           ensure_if(larger, &post->narrowed,
                     (TargetDesc){output.width, drawn.height, .format = SUPERSAMPLED_FORMAT}, error);
}

typedef struct {
    int taps;    /* along each side */
    float width; /* of the square that they share out, in texels of the smaller target */
    float threshold, gain;
} BloomFilter;

static bool filter(Post *post, Shaders *shaders, const Target *from, const Target *to, BloomFilter with,
                   Error *error) {
    GLuint program =
        shaders_use(shaders, "common/fullscreen.vert", "post/bloom.frag", with.taps * POST_TAP, error);
    if (!program) return false;
    const TargetDesc *smaller = from->desc.width < to->desc.width ? &from->desc : &to->desc;
    float spacing = with.width / (float)with.taps;
    target_bind(to);
    shaders_bind_texture(shaders, "picture", from->colour);
    glUniform4f(glGetUniformLocation(program, "taps"), spacing / (float)smaller->width,
                spacing / (float)smaller->height, with.threshold, with.gain);
    mesh_draw_fullscreen(&post->screen);
    return true;
}

/* Downsamples into a pyramid, then upsamples and adds each level to the one above. */
bool post_bloom(Post *post, Shaders *shaders, const Scene *scene, const Target *hdr, Error *error) {
    const BloomFilter down = {2, 1.4F, 0, 1}, up = {2, 2, 0, 1};
    /* A bilinear tap covers two texels each way. A glint that none covered would not glow. */
    int taps = (int)fmax(round(0.5 * hdr->desc.width / post->bloom[0].desc.width), 2);
    BloomFilter first = {taps, 1, BLOOM_THRESHOLD, BLOOM_STRENGTH * (float)scene->picture_bloom};
    bool ok = filter(post, shaders, hdr, &post->bloom[0], first, error);
    for (int i = 1; ok && i < POST_BLOOM_LEVELS; i++)
        ok = filter(post, shaders, &post->bloom[i - 1], &post->bloom[i], down, error);

    blend_begin(BLEND_ADD);
    for (int i = POST_BLOOM_LEVELS - 1; ok && i > 0; i--)
        ok = filter(post, shaders, &post->bloom[i], &post->bloom[i - 1], up, error);
    blend_end();
    return ok;
}

static bool use_finish(Shaders *shaders, const Frame *frame, bool dithered, Error *error) {
    unsigned flags = (frame->quality >= QUALITY_HIGH) * POST_ANTIALIASED | dithered * POST_DITHERED;
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "post/finish.frag", flags, error);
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
    bool upscaled = post->graded.framebuffer != 0;
    if (!use_finish(shaders, frame, target != &post->supersampled, error)) return false;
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

static bool shrink(Post *post, Shaders *shaders, const Target *from, const Target *to, unsigned flags,
                   Error *error) {
    const double filter_width = 4; /* pixels */
    double ratio = flags & POST_VERTICAL ? (double)from->desc.height / to->desc.height
                                         : (double)from->desc.width / to->desc.width;
    flags |= (unsigned)ceil(filter_width * ratio) * POST_TAP;
    GLuint program = shaders_use(shaders, "common/fullscreen.vert", "post/downsample.frag", flags, error);
    if (!program) return false;
    glUniform1f(glGetUniformLocation(program, "ratio"), (float)ratio);
    target_bind(to);
    shaders_bind_texture(shaders, "picture", from->colour);
    mesh_draw_fullscreen(&post->screen);
    return true;
}

bool post_downsample(Post *post, Shaders *shaders, const Scene *scene, const Target *target, Error *error) {
    bool shaded = scene_is_shaded(scene);
    return shrink(post, shaders, &post->supersampled, &post->narrowed, shaded * POST_GAMMA, error) &&
           shrink(post, shaders, &post->narrowed, target,
                  POST_VERTICAL | shaded * (POST_GAMMA | POST_DITHERED), error);
}

void post_destroy(Post *post) {
    target_destroy(&post->supersampled);
    target_destroy(&post->narrowed);
    target_destroy(&post->graded);
    mesh_destroy(&post->screen);
    for (int i = 0; i < POST_BLOOM_LEVELS; i++) target_destroy(&post->bloom[i]);
}

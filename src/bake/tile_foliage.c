#include "bake/tiles.h"

#include "bake/texel.h"
#include "common/noise.h"
#include "scenery/land/foliage.h"
#include "scenery/world/random.h"
#include "scenery/world/vec3.h"

#include <cglm/util.h>

static const float DEAD = 0, GREEN = 0.5F, BLOSSOM = 1;

typedef struct {
    unsigned char *pixels;
    FoliageRect rect;
    int rng_counter;
} Canvas;

/* A curved blade, in texels. */
typedef struct {
    vec2s from;
    float angle, turn; /* radians from straight up, and how many more by the tip */
    float length, half_width;
    float widest; /* where, from 0 at the foot to 1 at the tip */
    float brightness, facing, kind;
} Blade;

static float uniform(Canvas *canvas, float low, float high) {
    return glm_lerp(low, high, (float)random_hash(canvas->rng_counter++, canvas->rect.x, canvas->rect.y));
}

static unsigned char *texel_at(const Canvas *canvas, int x, int y) {
    return canvas->pixels + 4 * ((size_t)(canvas->rect.y + y) * LAND_FOLIAGE_SIDE + canvas->rect.x + x);
}

static void set_texel(unsigned char *texel, float brightness, float facing, float kind) {
    texel[0] = texel_byte(brightness);
    texel[1] = texel_byte(facing);
    texel[2] = texel_byte(kind);
}

static void stamp(Canvas *canvas, vec2s at, float radius, const Blade *blade) {
    enum { MARGIN = 3 }; /* keeps sprites apart in the mipmaps */
    int extent = (int)radius + 2;
    for (int y = (int)at.y - extent; y <= (int)at.y + extent; y++)
        for (int x = (int)at.x - extent; x <= (int)at.x + extent; x++) {
            if (x < MARGIN || y < MARGIN || x >= canvas->rect.width - MARGIN ||
                y >= canvas->rect.height - MARGIN)
                continue;
            unsigned char *texel = texel_at(canvas, x, y);
            float cover = radius + 0.5F - hypotf((float)x - at.x, (float)y - at.y);
            if (cover > 0.5F || (cover > 0 && !texel[3]))
                set_texel(texel, blade->brightness, blade->facing, blade->kind);
            if (texel_byte(cover) > texel[3]) texel[3] = texel_byte(cover);
        }
}

static vec2s advance(vec2s from, float angle, float distance) {
    return (vec2s){{from.x + distance * sinf(angle), from.y + distance * cosf(angle)}};
}

/* Returns where its tip is. */
static vec2s draw_blade(Canvas *canvas, Blade blade) {
    const float min_radius = 0.55F;
    vec2s at = blade.from;
    for (int step = 0; step < (int)blade.length; step++) {
        float along = (float)step / blade.length;
        float off = (along - blade.widest) / (along < blade.widest ? blade.widest : 1 - blade.widest);
        stamp(canvas, at, fmaxf(blade.half_width * (1 - off * off), min_radius), &blade);
        at = advance(at, blade.angle + blade.turn * along * along, 1);
    }
    return at;
}

/* A drop shadow on what has been drawn so far. */
static void cast_shade(Canvas *canvas, vec2s at, float radius) {
    const float darkest = 0.55F;
    for (int y = 0; y < canvas->rect.height; y++)
        for (int x = 0; x < canvas->rect.width; x++) {
            float dx = (float)x - at.x, dy = (float)y - at.y, off = (dx * dx + dy * dy) / (radius * radius);
            unsigned char *texel = texel_at(canvas, x, y);
            if (off >= 1 || !texel[3]) continue;
            for (int i = 0; i < 2; i++)
                texel[i] = (unsigned char)((float)texel[i] * glm_lerp(darkest, 1, off));
        }
}

/* Sprays of leaves, each lit from above. They are drawn from the rim inwards, and shade those behind. */
static void draw_leaves(Canvas *canvas, int sprays, int leaves, float leaf_length) {
    const float half = (float)canvas->rect.width / 2;
    const float spray_radius = 1.05F * half / sqrtf((float)sprays);
    for (int spray = 0; spray < sprays; spray++) {
        float outward = GOLDEN_ANGLE * (float)spray + uniform(canvas, -0.3F, 0.3F);
        float rim = sqrtf(1 - (float)spray / (float)sprays) * uniform(canvas, 0.8F, 1);
        vec2s middle = advance((vec2s){{half, half}}, outward, rim * (half - spray_radius - leaf_length / 2));
        cast_shade(canvas, advance(middle, GLM_PIf, 0.6F * spray_radius), 1.5F * spray_radius);
        float facing = uniform(canvas, 0.45F, 0.7F);
        for (int leaf = 0; leaf < leaves; leaf++) {
            float angle = uniform(canvas, 0, 2 * GLM_PIf), distance = powf(uniform(canvas, 0, 1), 0.6F);
            Blade blade = {advance(middle, angle, distance * spray_radius), .widest = 0.42F, .kind = GREEN};
            float up = distance * cosf(angle), front = (float)leaf / (float)leaves;
            blade.from.x += 0.4F * (blade.from.x - middle.x);
            blade.angle = angle + uniform(canvas, -1.2F, 1.2F);
            blade.length = leaf_length * uniform(canvas, 0.6F, 1.1F);
            blade.half_width = blade.length * uniform(canvas, 0.12F, 0.28F);
            blade.brightness = (0.42F + 0.22F * front + 0.12F * up) * uniform(canvas, 0.7F, 1.3F);
            blade.facing = facing + 0.25F * up + uniform(canvas, -0.35F, 0.35F);
            draw_blade(canvas, blade);
        }
    }
}

/* Blades that fan out from the middle of the lowest row. */
static void draw_tuft(Canvas *canvas, int blades, float half_width, float fan) {
    const float width = (float)canvas->rect.width, height = (float)canvas->rect.height;
    for (int i = 0; i < blades; i++) {
        float side = uniform(canvas, -1, 1), front = (float)i / (float)blades;
        Blade blade = {{{width * (0.5F + 0.24F * side), 0}}, .half_width = half_width, .widest = 0.3F};
        blade.angle = fan * (side + uniform(canvas, -1, 1));
        blade.turn = 5 * blade.angle * uniform(canvas, 0, 1);
        blade.length = height * uniform(canvas, 0.4F, 1) * (1 - 0.3F * side * side);
        blade.brightness = (0.28F + 0.4F * front) * uniform(canvas, 0.7F, 1.3F);
        blade.facing = uniform(canvas, 0, 0.6F) + 0.4F * front;
        blade.kind = uniform(canvas, 0, 1) < 0.07F ? 0.2F : GREEN;
        draw_blade(canvas, blade);
    }
}

/* Stalks that end in a head: flowers, or bulrushes. */
static void draw_heads(Canvas *canvas, int count, Blade head) {
    for (int i = 0; i < count; i++) {
        float side = uniform(canvas, -1, 1),
              length = (float)canvas->rect.height * uniform(canvas, 0.6F, 0.86F);
        vec2s base = {{(float)canvas->rect.width * (0.5F + 0.25F * side), 0}};
        head.angle = 0.08F * side;
        head.from = draw_blade(canvas, (Blade){base, head.angle, 0, length, 1.3F, 0, 0.5F, 0.5F, GREEN});
        draw_blade(canvas, head);
    }
}

static void draw_frond(Canvas *canvas) {
    enum { PAIRS = 27 };
    const float half = (float)canvas->rect.width / 2, length = 0.86F * (float)canvas->rect.height;
    for (int i = 0; i < 2 * PAIRS; i++) {
        float along = (float)i / (2 * PAIRS), side = i % 2 ? 1 : -1;
        Blade blade = {{{half, length * (0.12F + 0.88F * along)}},
                       .turn = -0.25F * side,
                       .half_width = 4.2F,
                       .widest = 0.3F};
        blade.angle = side * (1.3F - 0.85F * along * along + uniform(canvas, -0.09F, 0.09F));
        blade.length =
            half * (0.45F + 0.62F * sinf(GLM_PIf * powf(along, 0.75F))) * uniform(canvas, 0.88F, 1);
        blade.brightness = uniform(canvas, 0.3F, 0.7F);
        blade.facing = uniform(canvas, 0.2F, 0.9F);
        blade.kind = GREEN;
        draw_blade(canvas, blade);
    }
    draw_blade(canvas, (Blade){{{half, 0}}, 0, 0, length, 4, 0, 0.9F, 0.7F, 0.35F});
}

/* Drawn past its rectangle, so that filtering never finds an edge. */
static void draw_bark(Canvas *canvas, int cells_around, int cells_along) {
    enum { BORDER = 24 };
    for (int y = -BORDER; y < canvas->rect.height + BORDER; y++)
        for (int x = -BORDER; x < canvas->rect.width + BORDER; x++) {
            float grain = (float)tiled_fbm((double)x / canvas->rect.width, (double)y / canvas->rect.height,
                                           cells_around, cells_along, 2, 0.6, 1);
            set_texel(texel_at(canvas, x, y), 0.5F + 0.45F * grain, 0.5F, GREEN);
            texel_at(canvas, x, y)[3] = 255;
        }
}

bool tile_foliage(unsigned char *pixels) {
    for (size_t i = 0; i < (size_t)LAND_FOLIAGE_SIDE * LAND_FOLIAGE_SIDE; i++) {
        set_texel(pixels + 4 * i, 0.5F, 0.55F, GREEN);
        pixels[4 * i + 3] = 0;
    }
    Canvas canvases[FOLIAGE_SPRITES];
    for (int i = 0; i < FOLIAGE_SPRITES; i++) canvases[i] = (Canvas){pixels, land_foliage_rects[i], 0};

    draw_leaves(&canvases[FOLIAGE_LEAVES], 26, 42, 20);
    draw_leaves(&canvases[FOLIAGE_BROAD_LEAVES], 15, 26, 34);
    draw_leaves(&canvases[FOLIAGE_FAR_LEAVES], 44, 60, 7);
    draw_tuft(&canvases[FOLIAGE_GRASS], 64, 1.7F, 0.3F);
    draw_tuft(&canvases[FOLIAGE_FLOWERS], 45, 1.6F, 0.2F);
    draw_heads(&canvases[FOLIAGE_FLOWERS], 11, (Blade){.length = 6, 3.5F, 0.5F, 0.6F, 1, BLOSSOM});
    draw_tuft(&canvases[FOLIAGE_REEDS], 46, 2.9F, 0.075F);
    draw_heads(&canvases[FOLIAGE_REEDS], 4, (Blade){.length = 42, 4.5F, 0.5F, 0.13F, 0.5F, DEAD});
    draw_frond(&canvases[FOLIAGE_FROND]);
    draw_bark(&canvases[FOLIAGE_BARK], 12, 14);
    draw_bark(&canvases[FOLIAGE_RINGED_BARK], 2, 110);
    return true;
}

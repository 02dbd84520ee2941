/* Foam. The waves say how dense it is here, and the foam tile says what that looks like: first threads of lace,
 * then a sheet with holes, then solid white. Each stage covers a known share and they mix linearly, so a density
 * of 0.3 covers 0.3 of the water, near or far. */

/* A gust brings crests this much nearer to breaking. */
const float BY_FAR_GUSTS = 0.6;
/* Trails gather on the crests of ripples, and in rows along the wind. */
const float ON_RIPPLES = 2.5;
const vec2 IN_ROWS = vec2(0.25, 0.75); /* in a breeze, and in a storm */
const float WIDE_THREADS = 0.4;
/* Any crest foams between these Jacobians, on its way to folding. */
const vec2 FOLDING = vec2(0.3, -0.1);
/* Below this density, or this many standard deviations, foam would not change a pixel. */
const float FAINTEST_FOAM = 4e-4, FAINTEST_BREAKING = -3.3;
/* Foam is darker in its hollows than on its threads, and brighter on the crests of ripples. */
const vec2 SHADE = vec2(0.5, 1.15);
const float LUMPS = 1.2;
const vec3 FOAM_ALBEDO = vec3(0.96, 1.0, 1.0), BUBBLE_ALBEDO = vec3(0.031, 0.11, 0.115);

struct Foam {
    float cover;
    float shade; /* of its lumps */
    vec3 light;
    vec3 bubbles; /* light from air under the surface, which pales the water round the foam */
};

/* The share of a Gaussian below `x` standard deviations, by a logistic curve that fits its tail too. */
float gaussian_share(float x) {
    return 1.0 / (1.0 + exp2(clamp(-x * (2.3 + 0.105 * x * x), -30.0, 30.0)));
}

/* `sheet` and `rows` are from the tile, and average a half. */
float density_by_squeeze(float breaking, float trail, float sheet, float rows) {
    float in_rows = mix(2.0 * sheet, 5.0 * square(square(rows)), mix(IN_ROWS.x, IN_ROWS.y, water.streaks));
    return mix(saturate(trail * in_rows), 1.0, gaussian_share(breaking + point.by_sheet * (sheet - 0.5)));
}

/* A crest in a ripple layer passed here a moment ago if the water is on its back now. */
float ripple_trail(Ripples ripples) {
    const float NOW = 0.2, QUARTER_AGO = 1.0, SOFTENING = 0.45, LEAD = 0.6;
    float before = point.breaking + dot(point.by_ripples, NOW * ripples.squeezes + QUARTER_AGO * ripples.rises);
    return point.ripple_trail * gaussian_share(SOFTENING * before + LEAD);
}

/* Thin where the foamy share of the colour range starts, and solid in patches at its top. */
float density_by_height(float sheet) {
    const float RISE = 0.72, PATCHINESS = 0.65, FRINGE = 0.2, HIGHEST = 0.85; /* higher water keeps its holes */
    float top = 1.0 + (point.height * water.per_colour_range - 1.0) / (2.0 * max(water.foam_cover, 1e-6));
    float density = square(saturate(RISE * min(top, HIGHEST) + PATCHINESS * sheet)) * smoothstep(-FRINGE, FRINGE, top);
    return water.foam_cover > 0.0 ? density : 0.0;
}

/* Close up, where the lace's texels would show, single bubbles break up whatever is only partly white. */
float frothed(float cover) {
    const float FINENESS = 3.0, FROTH = 7.0; /* bubbles to a texel of lace; their contrast */
    vec2 uv = point.lace_place.xy * (FINENESS * float(FOAM_TILE_SIDE / GRAIN_TILE_SIDE));
    float visible = saturate(-0.6 * (point.footprint + water.lace.size.y + 0.5));
    float bubble = textureLod(grain_tile, uv, 0.0).r - 0.5;
    return saturate(cover + FROTH * visible * bubble * cover * (1.0 - cover));
}

/* Light scatters far inside foam, so it wraps well past the edge of the sunlit side. */
vec3 light_on_foam(vec3 normal) {
    const float WRAP = 0.25, SKY_GAIN = 1.45; /* its lumps also catch the bright sky near the horizon */
    float sunlit = saturate(mix(dot(normal, light_direction()), 1.0, WRAP));
    return (SKY_GAIN * mix(WRAP, 1.0, square(normal.y)) * light_ambient() + light_colour() * sunlit) / PI;
}

/* `shore` is more density from outside the waves, and `flecks` more cover. */
Foam foam_here(Ripples ripples, vec3 normal, float shore, float flecks) {
    float breaking = point.breaking + dot(point.by_ripples, ripples.squeezes) + BY_FAR_GUSTS * ripples.gust;
    float least = shore + water.fold_foam * square(saturate((point.normal.y - FOLDING.x) / (FOLDING.y - FOLDING.x)));
    bool by_height = STYLE == 1 && scene.foam_source == FOAM_HEIGHT;
    bool may_show = STORM == 1 || by_height || breaking + 0.5 * point.by_sheet > FAINTEST_BREAKING ||
                    point.trail + least + (FINE_FOAM == 1 ? point.ripple_trail : 0.0) > FAINTEST_FOAM;

    Foam foam = Foam(0.0, 1.0, vec3(0.0), vec3(0.0));
    if (scene.shading_foam && may_show) {
        vec3 near = ripples.tile.rgb, wide = HIGH == 1 ? texel_at(foam_tile, point.rows_place).rgb : near;
        /* Wide threads are made of the fine sheet, and fine threads hang between them. */
        float sheet = near.g, ragged = HIGH == 1 ? mix(sheet, wide.g, 0.6) : sheet;
        float lace = HIGH == 1 ? mix(near.r, 2.0 * wide.r * sheet, WIDE_THREADS) : near.r;
        float trail = point.trail * (1.0 + ON_RIPPLES * ripples.squeeze);
        if (FINE_FOAM == 1) trail += ripple_trail(ripples);
        float density = by_height ? density_by_height(ragged) : density_by_squeeze(breaking, trail, ragged, wide.b);
        density = saturate(density + least * (0.3 + 1.4 * wide.g));

        float thin = lace * saturate(density / LACE_COVER);
        float thick = mix(thin, sheet, saturate((density - LACE_COVER) / (0.5 - LACE_COVER)));
        foam.cover = min(mix(thick, 1.0, saturate(2.0 * density - 1.0)), 1.0);
        if (FINE_FOAM == 1) foam.cover = frothed(foam.cover);

        vec3 falling = light_on_foam(normal);
        foam.shade = mix(SHADE.x, SHADE.y, mix(sheet, lace, 0.4)) * ripple_shade(LUMPS * ripples.squeeze);
        foam.light = FOAM_ALBEDO * falling * foam.shade;
        foam.bubbles = BUBBLE_ALBEDO * falling * (saturate(3.0 * density) * (0.4 + sheet));
        if (STORM == 1) foam.cover = max(foam.cover, flecks);
    }
    return foam;
}

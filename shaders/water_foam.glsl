/* Foam. The waves say how dense it is here, and the foam tile says what that looks like: first threads of lace,
 * then a sheet with holes, then solid white. Each stage covers a known share and they mix linearly, so a density
 * of 0.3 covers 0.3 of the water, near or far. */

const int FOAM_BY_HEIGHT = 1;
/* A crest goes from clear to solid white over about this many standard deviations of squeeze. */
const float BREAKING_RAMP = 0.3;
/* Standard deviations that are added to the squeeze by ripples, by a gust, and by the foam's ragged edge. */
const float BY_RIPPLES = 1.2, BY_GUSTS = 0.45, BY_EDGE = 1.0;
/* The share of the unseen squeeze's variance that specks and gusts do not stand in for. */
const float UNSEEN_LEFT = 0.6;
/* Trails gather on the crests of ripples, and in rows along the wind. */
const float ON_RIPPLES = 2.5;
const vec2 IN_ROWS = vec2(0.25, 0.75); /* in a breeze, and in a storm */
/* Ripples push the lace about, by this share of its tile for a unit of slope. */
const float JOSTLE = 0.012;
const float WIDE_THREADS = 0.4;
/* Any crest foams between these Jacobians, on its way to folding. */
const vec2 FOLDING = vec2(0.3, -0.1);
/* Below this density, or this many standard deviations, foam would not change a pixel. */
const float FAINTEST_FOAM = 4e-4, FAINTEST_BREAKING = -3.3;
/* Foam is darker in its hollows than on its threads, and brighter on the crests of ripples. */
const vec2 SHADE = vec2(0.5, 1.15);
const float LUMPS = 1.2;
const vec3 FOAM_ALBEDO = vec3(0.96, 1.0, 1.0);

struct Foam {
    float cover;
    float bubbles; /* air under the surface, which pales the water round the foam */
    float shade;   /* the lumps of the foam itself */
};

/* The share of a Gaussian below `x` standard deviations, by a logistic curve that fits its tail too. */
float gaussian_share(float x) {
    return 1.0 / (1.0 + exp2(clamp(-x * (2.3 + 0.105 * x * x), -30.0, 30.0)));
}

/* What the waves say about foam here, before the tile roughens it. */
struct Breaking {
    float past;       /* the squeeze past its threshold */
    float per_spread; /* 1 over what is unknown of that */
    float trail;
    float least;      /* density from folding, or from a shore */
};

Breaking breaking_here(Ripples ripples, float shore) {
    float folding = saturate((point.normal.y - FOLDING.x) / (FOLDING.y - FOLDING.x));
    /* Where the squeeze is too fine to see, its spread gives the mean cover (Dupuy and Bruneton 2012). */
    return Breaking(point.squeeze + ripples.breaking + BY_RIPPLES * ripples.squeeze + BY_GUSTS * (ripples.gust - 1.0),
                    inversesqrt(square(BREAKING_RAMP) + UNSEEN_LEFT * square(point.unseen)),
                    point.trail * (1.0 + ON_RIPPLES * ripples.squeeze),
                    water.fold_foam * square(folding) + shore);
}

/* `sheet` and `rows` are from the tile, and average a half. */
float density_by_squeeze(Breaking breaking, float sheet, float rows) {
    float fresh = gaussian_share((breaking.past + BY_EDGE * (sheet - 0.5)) * breaking.per_spread);
    float in_rows = mix(2.0 * sheet, 5.0 * square(square(rows)), mix(IN_ROWS.x, IN_ROWS.y, water.streaks));
    return mix(saturate(breaking.trail * in_rows), 1.0, fresh);
}

/* Thin where the foamy share of the colour range starts, and solid in patches at its top. */
float density_by_height(float sheet) {
    const float RISE = 0.72, PATCHINESS = 0.65, FRINGE = 0.2;
    float top = 1.0 + (point.height * water.per_colour_range - 1.0) / (2.0 * max(water.foam_cover, 1e-6));
    float density = square(saturate(RISE * top + PATCHINESS * sheet)) * smoothstep(-FRINGE, FRINGE, top);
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

/* `shore` is more density, from outside the waves. */
Foam foam_here(Ripples ripples, float shore) {
    Foam foam = Foam(0.0, 0.0, 1.0);
    Breaking breaking = breaking_here(ripples, shore);
    bool by_height = EXTRAS == 1 && scene.foam_source == FOAM_BY_HEIGHT;
    bool may_break = (breaking.past + 0.5 * BY_EDGE) * breaking.per_spread > FAINTEST_BREAKING;
    if (scene.shading_foam && (by_height || may_break || breaking.trail + breaking.least > FAINTEST_FOAM)) {
        vec3 near = texel_at(foam_tile, point.lace_place + vec3(JOSTLE * ripples.slope, 0.0)).rgb;
        vec3 wide = HIGH == 1 ? texel_at(foam_tile, point.rows_place).rgb : near;
        /* Wide threads are made of the fine sheet, and fine threads hang between them. */
        float sheet = near.g, ragged = mix(sheet, wide.g, 0.6);
        float lace = HIGH == 1 ? mix(near.r, 2.0 * wide.r * sheet, WIDE_THREADS) : near.r;
        float density = by_height ? density_by_height(ragged) : density_by_squeeze(breaking, ragged, wide.b);
        density = saturate(density + breaking.least * (0.3 + 1.4 * wide.g));

        float thin = lace * saturate(density / LACE_COVER);
        float thick = mix(thin, sheet, saturate((density - LACE_COVER) / (0.5 - LACE_COVER)));
        foam.cover = min(mix(thick, 1.0, saturate(2.0 * density - 1.0)), 1.0);
        /* Land and ships have their own costs, and draw the eye from the bubbles. */
        if (HIGH == 1 && BED + STORM == 0) foam.cover = frothed(foam.cover);
        foam.bubbles = min(3.0 * density, 1.0) * (0.4 + sheet);
        foam.shade = mix(SHADE.x, SHADE.y, mix(sheet, lace, 0.4)) * ripple_shade(ripples, LUMPS);
    }
    return foam;
}

/* Light scatters far inside foam, so it wraps well past the edge of the sunlit side. */
vec3 foam_light(Foam foam, Facet facet) {
    const float WRAP = 0.25, SKY_GAIN = 1.45; /* its lumps also catch the bright sky near the horizon */
    float sunlit = saturate(mix(dot(facet.normal, light_direction()), 1.0, WRAP));
    return FOAM_ALBEDO * foam.shade * (SKY_GAIN * mix(WRAP, 1.0, square(facet.normal.y)) * light_ambient() + light_colour() * sunlit) / PI;
}

/* The scrolling textures: three slots of ripples for the normal, gusts that vary them, and a colour pattern. */

uniform sampler2D ripple_tile; /* slopes along u and v in rg, and a quarter of a period later in ba */
uniform sampler2D foam_tile;   /* lace, sheet, rows, gusts */
uniform sampler2D grain_tile;  /* white noise */
uniform sampler2D pattern_tile;

/* The ripples' slope in the strongest gust and the deepest lull, at wind.gusts = 1. */
const vec2 GUST_RANGE = vec2(0.25, 1.85);
/* Foam stays with the water and does not flicker, so it can take a sharper mipmap than ripples. */
const float FOAM_SHARPENING = -0.6;
/* Gusts fade out about this many of their tiles away, where the tiles would line up in rows. */
const float GUST_TILES = 4.0;
/* From the air, whitecaps too small for any ripple layer show as specks, which the gusts' tile supplies. */
const float SPECKS = 2.4;

struct Ripples {
    vec2 slope;
    float squeeze;  /* how much they would pinch the grid, were they Gerstner waves */
    float breaking; /* their part in the squeeze that makes foam */
    float gust;     /* 1 on average */
};

/* The mipmap for this pixel. */
float layer_level(Layer layer) {
    return point.footprint + layer.size.y;
}

vec4 foam_texel(Layer layer, vec2 place) {
    return textureLod(foam_tile, layer_uv(layer, place), layer_level(layer) + FOAM_SHARPENING);
}

void add_slot(inout Ripples sum, Layer coarse, Layer fine, float slope, float breaking, float gust) {
    bool far = slope < 0.0;
    Layer layer = Layer(far ? coarse.u : fine.u, far ? coarse.v : fine.v, far ? coarse.size : fine.size);
    vec4 texel = textureLod(ripple_tile, layer_uv(layer, point.rest), layer_level(layer)) - 128.0 / 255.0;

    /* Mixing the two phases by the beat moves the crests through the tile. Along the wind, the slope a quarter
     * of a period away is the squeeze. */
    vec2 tilt = texel.rg * layer.u.w + texel.ba * layer.v.w;
    float squeeze = texel.b * layer.u.w - texel.r * layer.v.w;
    float amount = abs(slope) * gust;
    sum.slope += (tilt.x * layer.u.xy + tilt.y * layer.v.xy) * (amount * layer.size.x);
    sum.squeeze += squeeze * amount;
    sum.breaking += squeeze * breaking;
}

/* Brighter on the ripples' crests and darker in their troughs, but never so far as to make a speck. */
float ripple_shade(Ripples ripples, float contrast) {
    const float MOST = 0.6;
    return 1.0 + clamp(contrast * ripples.squeeze, -MOST, MOST);
}

Ripples ripples_here(float range) {
    vec2 gusts = foam_texel(water.gusts, point.rest).ga;
    gusts.y = mix(gusts.y, 0.5, saturate(range / (GUST_TILES * water.gusts.size.x) - 0.5));
    float gust = mix(1.0, mix(GUST_RANGE.x, GUST_RANGE.y, gusts.y), scene.wind_gusts);
    Ripples sum = Ripples(vec2(0.0), 0.0, SPECKS * point.unseen * (gusts.x - 0.5), gust);

    /* Gusts raise short ripples, and leave long waves much as they are. */
    vec3 gusty = mix(vec3(gust), vec3(1.0, 0.7 + 0.3 * gust, 0.3 + 0.7 * gust), lessThan(point.ripple, vec3(0.0)));
    for (int i = 0; i < 3; i++)
        add_slot(sum, water.ripples[i], water.ripples[i + 3], point.ripple[i], point.breaking[i], gusty[i]);
    return sum;
}

/* Two copies of the pattern at different scales, scrolling against each other, hide each other's repeat. Their
 * average scales the water's colour, or for a user's image at full strength, becomes it. */
vec3 patterned(vec3 tint) {
    const float BRIGHTEST = 0.5; /* the albedo of a white texel */
    vec3 first = texture(pattern_tile, layer_uv(water.pattern, point.rest)).rgb;
    vec3 second = texture(pattern_tile, layer_uv(water.pattern_second, point.rest)).rgb;
    vec3 pattern = scene.texture_dual ? 0.5 * (first + second) : first;
    float strength = scene.shading_texture ? water.pattern_strength : 0.0;
    vec3 scaled = tint * mix(vec3(1.0), 5.0 * pattern, strength);
    return mix(scaled, BRIGHTEST * pattern, square(square(strength)));
}

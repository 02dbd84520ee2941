/* The scrolling textures: three slots of ripples for the normal, gusts that vary them, and a colour pattern. */

uniform sampler2D ripple_tile; /* slopes along u and v in rg, and a quarter of a period later in ba */
uniform sampler2D foam_tile;   /* lace, sheet, rows, gusts */
uniform sampler2D grain_tile;  /* white noise */
uniform sampler2D pattern_tile;

/* From the deepest lull to the strongest gust, the ripples' slope changes by this at wind.gusts = 1. */
const float GUST_RANGE = 1.6, MEAN_GUST = 1.03;
/* From the air, whitecaps too small for any ripple layer show as specks, which the gusts' tile supplies. */
const float SPECKS = 2.4;

struct Ripples {
    vec2 slope;
    float squeeze;  /* how much they would pinch the grid, were they Gerstner waves */
    float breaking; /* their part in the squeeze that makes foam */
    float gust;     /* 1 on average */
};

vec4 texel_at(sampler2D tile, vec3 place) {
    return textureLod(tile, place.xy, place.z);
}

void add_slot(inout Ripples sum, int i) {
    vec4 texel = texel_at(ripple_tile, point.ripple_place[i]) - 128.0 / 255.0;
    vec2 beat = point.ripple_beat[i], heading = water.ripple_heading[i].xy;

    /* Mixing the two phases by the beat moves the crests through the tile. Along the wind, the slope a quarter
     * of a period away is the squeeze. */
    vec2 tilt = texel.rg * beat.x + texel.ba * beat.y;
    float squeeze = texel.b * beat.x - texel.r * beat.y;
    sum.slope += tilt.x * heading + tilt.y * vec2(-heading.y, heading.x);
    sum.squeeze += squeeze;
    sum.breaking += squeeze * point.breaking[i];
}

/* Brighter on the ripples' crests and darker in their troughs, but never so far as to make a speck. */
float ripple_shade(Ripples ripples, float contrast) {
    const float MOST = 0.6;
    return 1.0 + clamp(contrast * ripples.squeeze, -MOST, MOST);
}

Ripples ripples_here() {
    vec2 noise = texel_at(foam_tile, point.gust_place).ga - 0.5;
    float gust = MEAN_GUST + GUST_RANGE * point.gusts.x * noise.y;
    Ripples sum = Ripples(vec2(0.0), 0.0, SPECKS * point.unseen * noise.x, gust);
    for (int i = 0; i < 3; i++) add_slot(sum, i);

    float raised = mix(1.0, gust, point.gusts.y);
    sum.slope *= raised;
    sum.squeeze *= raised;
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

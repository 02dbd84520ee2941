/* The scrolling textures: three slots of ripples for the normal, the foam tile, and a colour pattern. */

uniform sampler2D ripple_tile; /* slopes along u and v in rg, and a quarter of a period later in ba */
uniform sampler2D foam_tile;   /* lace, sheet, rows, gusts */
uniform sampler2D grain_tile;  /* white noise */
uniform sampler2D pattern_tile;

/* Ripples push the lace about, by this share of its tile for a unit of slope. */
const float JOSTLE = 0.012;

struct Ripples {
    vec2 slope;
    vec3 squeezes; /* how much each slot would pinch the grid, were it Gerstner waves */
    vec3 rises;    /* its slope towards the next crest */
    float squeeze; /* their sum */
    vec4 tile;     /* of foam */
    float gust;    /* about 0: as much of it as the vertices have left out */
};

vec4 texel_at(sampler2D tile, vec3 place) {
    return textureLod(tile, place.xy, place.z);
}

/* The slope along and across the slot's heading, and its squeeze. */
vec3 slot_here(int i) {
    vec4 texel = texel_at(ripple_tile, point.ripple_place[i]) - 128.0 / 255.0;
    vec2 beat = point.ripple_beat[i];

    /* Mixing the two phases by the beat moves the crests through the tile. Along the wind, the slope a quarter
     * of a period away is the squeeze. */
    return vec3(texel.rg * beat.x + texel.ba * beat.y, texel.b * beat.x - texel.r * beat.y);
}

vec2 turned(vec2 slope, vec2 heading) {
    return slope.x * heading + slope.y * vec2(-heading.y, heading.x);
}

Ripples ripples_here() {
    const vec2 LEFT = vec2(cos(RIPPLE_TURN), -sin(RIPPLE_TURN)), RIGHT = vec2(LEFT.x, -LEFT.y);
    vec3 first = slot_here(0), second = slot_here(1), third = slot_here(2);
    vec2 slope = first.xy + turned(second.xy, LEFT) + turned(third.xy, RIGHT);
    Ripples ripples;
    ripples.slope = turned(slope, water.ripple_heading);
    ripples.squeezes = vec3(first.z, second.z, third.z);
    ripples.rises = vec3(first.x, second.x, third.x);
    ripples.squeeze = first.z + second.z + third.z;
    ripples.tile = texel_at(foam_tile, point.lace_place + vec3(JOSTLE * slope, 0.0));
    ripples.gust = point.gusts * (ripples.tile.a - 0.5);
    return ripples;
}

/* A factor on light that brightens with `lift`, but never so far as to make a speck. */
float ripple_shade(float lift) {
    const float MOST = 0.6;
    return 1.0 + clamp(lift, -MOST, MOST);
}

/* Two copies of the pattern at different scales, scrolling against each other, hide each other's repeat. Their
 * average scales the water's colour, or for a user's image at full strength, becomes it. */
vec3 patterned(vec3 body, vec3 normal) {
    const float BRIGHTEST = 0.5; /* the albedo of a white texel */
    vec3 first = texture(pattern_tile, layer_uv(water.pattern, point.rest)).rgb;
    vec3 second = texture(pattern_tile, layer_uv(water.pattern_second, point.rest)).rgb;
    vec3 pattern = scene.texture_dual ? 0.5 * (first + second) : first;
    float strength = scene.shading_texture ? water.pattern_strength : 0.0;
    vec3 scaled = body * mix(vec3(1.0), 5.0 * pattern, strength);
    return mix(scaled, BRIGHTEST / PI * pattern * light_into_water(normal), square(square(strength)));
}

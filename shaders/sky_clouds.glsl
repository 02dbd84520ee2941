/* Clouds, from the textures that src/models/clouds.h describes. */
#include "environment.glsl"

uniform sampler2D cloud_light, cloud_shape, cloud_tile;

struct Cloud {
    vec3 colour; /* as seen through the air in front of it */
    float opacity;
};

/* How much brighter thin cloud is when it lies towards the light. */
float silver_lining(float cosine) {
    const float FORWARD = 0.72;
    return 4.0 * PI * forward_scatter(cosine, FORWARD);
}

/* Air takes blue from a distant cloud and puts its own colour in its place. */
vec3 through_air(vec3 colour, vec3 air, float metres) {
    const vec3 REDDENING = vec3(0.85, 1.0, 1.3);
    const float OVERCAST_MURK = 0.5;
    /* A cheap stand-in for exp(-depth). */
    vec3 depth = REDDENING * (metres * sky.haze_extinction * (1.0 + OVERCAST_MURK * sky.overcast));
    return air + (colour - air) / (1.0 + depth * (1.0 + depth));
}

/* Mixes the five lightings of the panorama into the light of the moment. */
Cloud cloud_cumulus(vec2 place, vec4 sides, float front, vec3 air, float lining) {
    const float ALL_SHOWN = 0.35, FORMING = 14.0; /* the cover with every cloud out; how abruptly each comes */
    const float BEAM_GAIN = 0.9, BEAM_CONTRAST = 1.3, LINING_GAIN = 0.1;
    const vec4 SKY_SIDES = vec4(0.2, 0.2, 0.3, 0.15);
    const float SKY_FRONT = 0.15, OVERCAST_GAIN = 0.7;

    vec4 light = texture(cloud_light, place), shape = texture(cloud_shape, place);
    light *= light * CLOUDS_BRIGHTEST;
    float facing = shape.r * shape.r * CLOUDS_BRIGHTEST;

    /* Only what the beam from behind gets straight through is bright enough to count towards the lining. */
    float thin = min(light.w * light.w, 1.0);
    float beam = dot(light, sides) + facing * front;
    /* A real cloud is thicker than the ray-marcher can afford, so its lit side is brighter and its shade deeper. */
    beam = beam * (BEAM_GAIN + BEAM_CONTRAST * beam) + LINING_GAIN * lining * thin * thin;
    float diffuse = dot(light, SKY_SIDES) + facing * SKY_FRONT;
    vec3 skylight = mix(sky.clear_ambient / PI, sky.overcast_colour * OVERCAST_GAIN, sky.overcast);
    vec3 colour = sky.low_beam * (beam / (4.0 * PI)) + skylight * diffuse;

    float formed = clamp((sky.cover * ((1.0 + 1.0 / FORMING) / ALL_SHOWN) - shape.b) * FORMING, 0.0, 1.0);
    return Cloud(through_air(colour, air, shape.g * shape.g * CLOUDS_FARTHEST), shape.a * formed);
}

/* Cirrus, and under it stratocumulus that closes into an overcast. */
Cloud cloud_layer(vec3 direction, vec3 air, float lining) {
    const float CURVE = 0.09;          /* bends the layer down to the horizon, as the Earth does */
    const float TILES = 0.16;          /* across a stretch as wide as the layer is high */
    const float HEIGHT = 2500.0;       /* m */
    const mat2 FINER = mat2(5, 2, -2, 5); /* whole numbers, so that the drift still wraps */
    const float FINE_SHARE = 0.36, FINE_FROM = 3.5;
    const float OPEN_LEVEL = 1.05, CLOSING = 1.0, OVERHEAD = 0.1, EDGE = 0.13;
    const float DARKENING = 4.5, RELIEF = 1.6, BEAM_GAIN = 0.22, LINING_GAIN = 0.025;
    const float OVERCAST_RELIEF = 3.5, OVERCAST_CONTRAST = 3.6;
    const float CIRRUS_LEVEL = 0.5, CIRRUS_GAIN = 1.2, CIRRUS_ALBEDO = 0.16;

    float sine = max(direction.y, 0.0), reach = 1.0 / (sine + CURVE);
    vec2 place = direction.zx * (reach * TILES) - sky.layer_drift;
    /* The fine copy fades out before it is small enough to shimmer. */
    vec4 tile = texture(cloud_tile, place) - 0.5, fine = texture(cloud_tile, FINER * place) - 0.5;
    tile += fine * (FINE_SHARE * min(sine * FINE_FROM, 1.0));

    float depth = tile.r + 0.5 - (OPEN_LEVEL - CLOSING * sky.cover - OVERHEAD * sine);
    float opacity = max(smoothstep(0.0, EDGE, depth), sky.overcast * sky.overcast);
    float shade = 1.0 + DARKENING * max(depth, 0.0), thin = 1.0 / (shade * shade);
    float facing_eye = dot(tile.gb, direction.zx), facing_light = -dot(tile.gb, sky.key_direction.zx);
    float beam = thin * (BEAM_GAIN * max(1.0 + 2.0 * RELIEF * facing_light, 0.0) + LINING_GAIN * lining * thin);
    vec3 open = sky.low_beam * beam + sky.clear_ambient * (0.8 + 0.4 * thin) / PI;
    vec3 closed = sky.overcast_colour * exp2(OVERCAST_RELIEF * facing_eye - OVERCAST_CONTRAST * tile.r);
    vec3 deck = mix(open, closed, sky.overcast);

    float wisps = max(tile.a + 0.5 - CIRRUS_LEVEL, 0.0);
    wisps = min(wisps * wisps * CIRRUS_GAIN * min(sky.cover * 10.0, 4.0), 1.0) * (1.0 - opacity);
    vec3 cirrus = air + sky.high_beam * (CIRRUS_ALBEDO + LINING_GAIN * lining);

    const float NONE = 1e-4;
    vec3 colour = mix(cirrus, deck, (opacity + NONE) / (opacity + wisps + NONE));
    float above_horizon = smoothstep(0.0, CURVE / 2.0, sine);
    return Cloud(through_air(colour, air, HEIGHT * reach), (opacity + wisps) * above_horizon);
}

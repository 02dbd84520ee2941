/* Clouds, from the textures that src/bake/clouds.h describes. */
#include "sky/sky_block.glsl"

uniform sampler2D cloud_light, cloud_shape, cloud_tile;

struct Cloud {
    vec3 colour; /* as seen through the air in front of it */
    float opacity;
};

/* How much brighter thin cloud is when it lies towards the light. */
float silver_lining(float cosine) {
    const float FORWARD = 0.72;
    return 4.0 * PI * henyey_greenstein(cosine, FORWARD);
}

/* Air takes blue from a distant cloud and puts its own colour in its place. */
vec3 through_air(vec3 colour, vec3 air, float metres) {
    const vec3 REDDENING = vec3(1.0, 1.2, 1.55);
    const float OVERCAST_MURK = 0.3;
    /* A cheap stand-in for exp(-depth). */
    vec3 depth = REDDENING * (metres * lighting.haze_extinction * (1.0 + OVERCAST_MURK * lighting.overcast));
    return air + (colour - air) / (1.0 + depth * (1.0 + depth));
}

/* Mixes the five lightings of the panorama into the light of the moment. */
Cloud cloud_cumulus(vec2 place, vec4 sides, float front, vec3 air, float lining) {
    const float FORMING = 14.0; /* how abruptly each cloud comes as the cover grows */
    const float BEAM_GAIN = 0.9, BEAM_CONTRAST = 1.3, LINING_GAIN = 0.24;
    const vec4 SKY_SIDES = vec4(0.2, 0.2, 0.3, 0.15);
    const float SKY_FRONT = 0.15, OVERCAST_GAIN = 0.7;
    const float TOPS_FROM = -0.4, TOPS_GONE = 1.7; /* in light from above */

    vec4 light = texture(cloud_light, place), shape = texture(cloud_shape, place);
    light *= light * CLOUDS_BRIGHTEST;
    float facing = shape.r * shape.r * CLOUDS_BRIGHTEST;

    /* Only what the beam from behind gets straight through is bright enough to count towards the lining. */
    float thin = min(light.w * light.w, 1.0);
    float beam = dot(light, sides) + facing * front;
    /* A real cloud is thicker than the ray-marcher can afford: brighter in the light, deeper in shade. */
    beam = beam * (BEAM_GAIN + BEAM_CONTRAST * beam) + LINING_GAIN * lining * thin * thin;
    float diffuse = dot(light, SKY_SIDES) + facing * SKY_FRONT;
    vec3 skylight = mix(sky.clear_ambient / PI, sky.overcast_colour * OVERCAST_GAIN, lighting.overcast);
    vec3 colour = sky.low_beam * (beam / (4.0 * PI)) + skylight * diffuse;

    float formed = saturate((sky.cover * ((1.0 + 1.0 / FORMING) / FAIR_COVER) - shape.b) * FORMING);
    /* The tops are lost in an overcast, which leaves their dark bases as scud. */
    float lost = lighting.overcast * smoothstep(TOPS_FROM, TOPS_GONE, light.z);
    float metres = square(shape.g) * CLOUDS_FARTHEST;
    return Cloud(through_air(colour, air, metres), shape.a * formed * (1.0 - lost));
}

/* Fibres of ice, too thin to hide the air behind them. They stay lit after lower clouds go dark. */
vec3 cirrus_glow(float fibres, float lining) {
    const float THICKNESS = 1.8, ALBEDO = 0.16, LINING_GAIN = 0.025;
    const float FULL_AT = 0.1, MOST = 4.0; /* the cover for each unit of thickness, and the most units */
    float opacity = min(square(max(fibres, 0.0)) * THICKNESS * min(sky.cover / FULL_AT, MOST), 1.0);
    return sky.high_beam * (opacity * (ALBEDO + LINING_GAIN * lining));
}

/* Stratocumulus, which spreads with the cover and closes into an overcast. `tile` is about zero. */
Cloud stratocumulus(vec3 tile, vec3 direction, float lining) {
    const float FIRST_LEVEL = 0.19, CLOSING = 1.1, EDGE = 0.13, FADE_IN = 0.06;
    const float DARKENING = 4.5, RELIEF = 3.2, BEAM_GAIN = 0.22, LINING_GAIN = 0.025;
    const float SKYLIGHT = 0.8, THIN_SKYLIGHT = 0.4;
    const float OVERCAST_RELIEF = 3.5, OVERCAST_CONTRAST = 3.6;

    float spread = max(sky.cover - FAIR_COVER, 0.0), depth = tile.r - FIRST_LEVEL + CLOSING * spread;
    float opacity = max(smoothstep(0.0, EDGE, depth) * min(spread / FADE_IN, 1.0), square(lighting.overcast));

    /* Slopes of the thickness stand in for the sides of its lumps, which catch the light. */
    float to_light = -dot(tile.gb, lighting.steady_direction.xz), to_eye = dot(tile.gb, direction.xz);
    float thin = 1.0 / square(1.0 + DARKENING * max(depth, 0.0));
    float beam = thin * (BEAM_GAIN * max(1.0 + RELIEF * to_light, 0.0) + LINING_GAIN * lining * thin);
    vec3 open = sky.low_beam * beam + sky.clear_ambient * ((SKYLIGHT + THIN_SKYLIGHT * thin) / PI);
    vec3 closed = sky.overcast_colour * exp2(OVERCAST_RELIEF * to_eye - OVERCAST_CONTRAST * tile.r);
    return Cloud(mix(open, closed, lighting.overcast), opacity);
}

/* The air with its flat clouds in it. The opacity is that of the stratocumulus, which FAIR leaves out. */
Cloud cloud_layers(vec3 direction, vec3 air, float lining) {
    const float CURVE = 0.09;    /* bends the layers down to the horizon, as the Earth does */
    const float TILES = 0.16;    /* across a stretch as wide as the layers are high */
    const float HEIGHT = 2500.0; /* m */

    float sine = max(direction.y, 0.0), reach = 1.0 / (sine + CURVE);
    vec2 place = direction.xz * (reach * TILES) - sky.layer_drift;
    vec4 tile = texture(cloud_tile, place) - 0.5;
    vec3 behind = air + cirrus_glow(tile.a, lining) * square(sine * reach);
    if (FAIR) return Cloud(behind, 0.0);

    /* A finer copy, which fades out before it can shimmer. Whole numbers keep the drift's wrap. */
    const mat2 FINER = mat2(5, 2, -2, 5);
    const float FINE_SHARE = 0.36, FINE_FULL = 0.28;
    vec3 fine = texture(cloud_tile, FINER * place).rgb - 0.5;
    tile.rgb += fine * (FINE_SHARE * min(sine / FINE_FULL, 1.0));
    Cloud deck = stratocumulus(tile.rgb, direction, lining);
    float shown = deck.opacity * smoothstep(0.0, CURVE / 2.0, sine);
    return Cloud(mix(behind, through_air(deck.colour, air, HEIGHT * reach), shown), deck.opacity);
}

/* The light that the sky gives to everything under it. All of it is linear and already exposed. */
#include "view.glsl"

/* SkyLight in src/render/sky_light.h. */
layout(std140) uniform Light {
    vec3 key_direction;   float key_spread;
    vec3 key_colour;      float haze_extinction;  /* per metre at sea level */
    vec3 ambient;         float fog_extinction;   /* likewise */
    vec2 sun_heading;     vec2 moon_heading;
    vec3 sun_scale;       float eye_height;       /* the scales turn the atmosphere's tables into radiance */
    vec3 moon_scale;      float horizon_distance; /* on a round Earth */
    vec3 airglow;         float stars;
    vec3 sun_disc;        float cover;
    vec3 moon_disc;       float overcast;         /* 0 while there is blue sky, 1 once the cloud has closed */
    vec3 moon_direction;  float cumulus_turn;
    /* The beams are the key light at the heights of the clouds. */
    vec3 low_beam;        float roughness;        /* the sea's, from 0 to 1 */
    vec3 high_beam;       float aureole;          /* the haze's optical depth straight up */
    vec3 clear_ambient;   float night;            /* from 0 to 1 as the moon takes over */
    vec3 overcast_colour; float rows_below;       /* of the dome, that the sea may leave in view */
    vec2 layer_drift;     vec2 scud_drift;
    /* The key light, or lightning while that outshines it. */
    vec3 lit_direction;   float lit_spread;
    vec3 lit_colour;      float storm;
    vec3 flash_direction;
    vec3 flash_colour;                            /* the radiance of the cloud there */
    vec2 wind;            float storm_turn; float scud_stream;
} sky;

uniform sampler2D sky_map;

const float HAZE_HEIGHT = 1500.0, FOG_HEIGHT = 250.0; /* m over which each thins by e */
const float MAP_HORIZON = 0.48;                       /* the horizon's radius in the sky map */

/* Towards the key light: the sun, or the moon once the sun is down. In poor light, lightning takes its place. */
vec3 light_direction() {
    return sky.lit_direction;
}

/* Its irradiance on a surface that faces it. */
vec3 light_colour() {
    return sky.lit_colour;
}

/* Its angular variance, which cloud and fog widen. */
float light_spread() {
    return sky.lit_spread;
}

/* The sky's irradiance on a level surface. */
vec3 light_ambient() {
    return sky.ambient;
}

/* What gets into water with this unit normal. It scatters on the way, so the slope counts for half. */
vec3 light_into_water(vec3 normal) {
    return light_ambient() + light_colour() * saturate(mix(light_direction().y, dot(normal, light_direction()), 0.5));
}

/* The sky map is a stereographic view of the upper half, which gives the horizon the most texels. */
vec2 sky_map_place(vec3 direction) {
    return direction.xz * (MAP_HORIZON / (1.0 + abs(direction.y)));
}

/* The sky with its clouds, a little blurred and without the sun's disc, in a unit direction. */
vec3 sky_reflection(vec3 direction) {
    return textureLod(sky_map, 0.5 + sky_map_place(direction), 0.0).rgb;
}

/* Henyey and Greenstein's phase function. */
float forward_scatter(float cosine, float g) {
    float root = inversesqrt(1.0 + g * g - 2.0 * g * cosine);
    return (1.0 - g * g) / (4.0 * PI) * root * root * root;
}

/* Thick fog is nearly grey, and a little brighter towards the light. Under a storm it is darker than foam. */
vec3 fog_colour(vec3 direction) {
    const float GREYING = 0.6, ALBEDO = 1.15, BEAM_SHARE = 0.35, FORWARD = 0.55;
    const float STORM_SHADE = 0.19, FLASH_SHARE = 0.07;
    vec3 diffuse = mix(sky.ambient, vec3(sky.ambient.g), GREYING * (1.0 - sky.overcast)) * (ALBEDO / PI);
    float phase = forward_scatter(dot(direction, sky.key_direction), FORWARD);
    vec3 steady = (diffuse + sky.key_colour * (BEAM_SHARE * phase)) * mix(1.0, STORM_SHADE, sky.storm);
    return steady + sky.flash_colour * (FLASH_SHARE * forward_scatter(dot(direction, sky.flash_direction), FORWARD));
}

/* The mean density between two heights of air that thins exponentially, as a share of that at sea level. */
float mean_density(float from, float to, float scale_height) {
    const float LEVEL = 1e-2; /* keeps a level path from being 0 / 0, and from losing its digits */
    float rise = abs(to - from) / scale_height + LEVEL;
    return exp(-min(from, to) / scale_height) * (1.0 - exp(-rise)) / rise;
}

/* The air between the eye and a point: the light that it adds (rgb), and the share that it passes (a). */
vec4 sky_haze(vec3 to_point) {
    const float TINY = 1e-4; /* keeps the eye itself, and straight down, from being 0 / 0 */
    const float HORIZON_NARROWNESS = 16.0;
    float metres = length(to_point) + TINY, height = max(sky.eye_height + to_point.y, 0.0);
    vec3 direction = to_point / metres;

    /* The drawn sea is flat and goes on past where a round one would end. Hazing that part in full would
     * wipe out the horizon. */
    float seen = metres * inversesqrt(1.0 + square(metres / sky.horizon_distance));
    float haze = exp(-sky.haze_extinction * seen * mean_density(sky.eye_height, height, HAZE_HEIGHT));
    float fog = exp(-sky.fog_extinction * metres * mean_density(sky.eye_height, height, FOG_HEIGHT));

    float level = length(direction.xz);
    vec3 horizon = sky_reflection(vec3(direction.x, 0.0, direction.z) / (level + TINY));
    vec3 haze_colour = mix(sky.ambient / PI, horizon, pow(level, HORIZON_NARROWNESS));
    /* The haze goes in front, as seen from the air. In fog, the horizon has the fog's colour anyway. */
    return vec4(mix(haze_colour, fog_colour(direction) * (1.0 - fog), haze), haze * fog);
}

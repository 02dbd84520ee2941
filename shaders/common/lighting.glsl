/* The light that falls on everything, the sky that it reflects, and the air in between. The sky fills these in. */

UNIFORM_BLOCK(LightingBlock) {
    /* As in Light. The key light is the sun, the moon once that is down, or in poor light a flash of lightning. */
    vec3 direction;
    float spread;
    vec3 colour;
    float overcast; /* 0 while there is blue sky, 1 once the cloud has closed */
    vec3 ambient;
    float storm;

    /* The sun or the moon, whatever the lightning does. */
    vec3 celestial_direction;
    float haze_extinction; /* per metre at sea level */
    vec3 celestial_colour;
    float fog_extinction;
    vec3 flash_direction;
    float eye_height;
    vec3 flash_colour;      /* the radiance of the cloud there */
    float horizon_distance; /* on a round Earth */
    vec2 sun_heading;
    float spray_extinction;
} INSTANCE(lighting);

#ifndef INCLUDED_FROM_C
#include "common/optics.glsl"
#include "common/view.glsl"

uniform sampler2D sky_map;

Light key_light() {
    return Light(lighting.direction, lighting.colour, lighting.spread, lighting.ambient);
}

/* The sky map is a stereographic view of the upper half, which gives the horizon the most texels. */
vec2 sky_map_uv(vec3 direction) {
    const float HORIZON_RADIUS = 0.48;
    return direction.xz * (HORIZON_RADIUS / (1.0 + abs(direction.y)));
}

/* The sky with its clouds, a little blurred and without the sun's disc, in a unit direction. */
vec3 sky_reflection(vec3 direction) {
    return textureLod(sky_map, 0.5 + sky_map_uv(direction), 0.0).rgb;
}

vec3 fog_colour(vec3 direction) {
    const float FLASH_SHARE = 0.07;
    Light steady = Light(lighting.celestial_direction, lighting.celestial_colour, 0.0, lighting.ambient);
    float flash = FLASH_SHARE * henyey_greenstein(dot(direction, lighting.flash_direction), FOG_ANISOTROPY);
    return fog_radiance(direction, steady, lighting.overcast, lighting.storm) + lighting.flash_colour * flash;
}

/* The air between the eye and a point: the light that it adds (rgb), and the share that it passes (a). */
vec4 aerial_perspective(vec3 to_point) {
    const float TINY = 1e-4; /* keeps the eye itself, and straight down, from being 0 / 0 */
    float metres = length(to_point) + TINY, height = max(lighting.eye_height + to_point.y, 0.0);
    vec3 direction = to_point / metres;
    vec3 extinction = vec3(lighting.haze_extinction, lighting.fog_extinction, lighting.spray_extinction);
    vec2 transmittance = air_transmittance(extinction, metres, lighting.eye_height, height, lighting.horizon_distance);
    float level = length(direction.xz);
    vec3 horizon = sky_reflection(vec3(direction.x, 0.0, direction.z) / (level + TINY));
    return in_scattering(transmittance, level, horizon, lighting.ambient, fog_colour(direction));
}
#endif

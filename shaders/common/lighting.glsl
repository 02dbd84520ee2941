/* The light that falls on everything, the sky that it reflects, and the air in between. The sky fills these in. */

/* Cloud shadows are the sum of two copies of one tile, whose sides are these many metres. */
#define SHADOW_TILE_SMALL 6100.0
#define SHADOW_TILE_LARGE 9700.0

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

    float shadow_threshold; /* the cloud_thickness that casts a shadow */
    vec4 shadow_axes;       /* for each copy of the tile, its u axis in x and z, in tiles per metre */
    vec4 shadow_uv;         /* and its coordinates under the eye */
    float shadow_depth;     /* the share of the key light that a cloud can hide */
} INSTANCE(lighting);

#ifndef INCLUDED_FROM_C
#include "common/optics.glsl"
#include "common/view.glsl"

uniform sampler2D sky_map, sharp_sky_map, cloud_shadow_map;

/* A shader sets this to the cloud_shadow of the point that it shades, before it asks for the light. */
float key_share = 1.0;

vec3 key_colour() {
    return lighting.colour * key_share;
}

/* A cloud scatters down some of the light that it hides, which keeps its shadow from being deep blue. */
vec3 ambient_colour() {
    const float SCATTERED_DOWN = 0.28;
    return lighting.ambient + lighting.colour * (SCATTERED_DOWN * (1.0 - key_share) * saturate(lighting.direction.y));
}

Light key_light() {
    return Light(lighting.direction, key_colour(), lighting.spread, ambient_colour());
}

const vec2 SHADOW_TEXELS_PER_METRE = 512.0 / vec2(SHADOW_TILE_SMALL, SHADOW_TILE_LARGE);

/* In both copies of the tile. */
vec4 shadow_coordinates(vec2 from_eye) {
    vec4 axes = lighting.shadow_axes;
    return lighting.shadow_uv + from_eye.x * vec4(axes.x, -axes.y, axes.z, -axes.w) + from_eye.y * axes.yxwz;
}

/* Of the cloud between the sun or moon and a point this far from the eye, in standard deviations about its mean. */
float cloud_thickness(vec3 from_eye, float footprint_metres) {
    const float DEVIATION = 0.13, MIN_SINE = 0.25;
    vec3 light = lighting.celestial_direction;
    vec2 at = from_eye.xz - light.xz * ((lighting.eye_height + from_eye.y) / max(light.y, MIN_SINE));
    vec4 uv = shadow_coordinates(at);
    vec2 level = log2(max(footprint_metres * SHADOW_TEXELS_PER_METRE, 1.0));
    return (textureLod(cloud_shadow_map, uv.xy, level.x).r + textureLod(cloud_shadow_map, uv.zw, level.y).r - 1.0) / DEVIATION;
}

/* The share of the sun's or the moon's disc that shows from there. The edge widens by the variance that filtering has
 * taken out, so that the mean stays the same. */
float disc_visibility(vec3 from_eye, float footprint_metres) {
    const float PENUMBRA = 0.32, DEVIATIONS = 2.2;
    const vec2 KNEES = vec2(250.0, 1200.0); /* m: a fit to the tile's mip levels */
    float lost = square(footprint_metres) / ((footprint_metres + KNEES.x) * (footprint_metres + KNEES.y));
    float edge = sqrt(square(PENUMBRA) + square(DEVIATIONS) * lost);
    return smoothstep(-edge, edge, lighting.shadow_threshold - cloud_thickness(from_eye, footprint_metres));
}

/* The share of the key light that gets past the clouds, averaged over a footprint. */
float cloud_shadow(vec3 position, float footprint_metres) {
    return mix(1.0, disc_visibility(position - view.eye, footprint_metres), lighting.shadow_depth);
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

/* The same without that blur. */
vec3 sharp_sky(vec3 direction) {
    return textureLod(sharp_sky_map, 0.5 + sky_map_uv(direction), 0.0).rgb;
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

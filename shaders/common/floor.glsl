/* A patch of water stands on a dark, polished floor, which mirrors it and the sky. */
#include "common/lighting.glsl"

/* What the floor adds of its own (rgb), and its reflectance (a), along a ray that falls at this sine. */
vec4 floor_light(float sine) {
    const vec3 ALBEDO = vec3(0.012, 0.03, 0.06);
    const float F0 = 0.03, GLOSS = 0.5, HORIZON_FADE = 40.0; /* it melts into the sky at the horizon */
    float reflectance = fresnel_schlick(F0, sine) * mix(GLOSS, 1.0, exp(-HORIZON_FADE * sine));
    float irradiance = lighting.ambient.g + lighting.celestial_colour.g * max(lighting.celestial_direction.y, 0.0);
    return vec4(ALBEDO * (irradiance / PI * (1.0 - reflectance)), reflectance);
}

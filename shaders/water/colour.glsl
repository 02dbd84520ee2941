/* Light from within the water. A `height` here runs from -1 to 1 over the colour range.
 * Exported too, so it reads no uniform. */
#include "water/reflection.glsl"

/* The irradiance that gets into water with this unit normal. It scatters on the way, so the slope counts for half. */
vec3 water_irradiance(vec3 normal, Light light) {
    return light.ambient + light.colour * saturate(mix(light.direction.y, dot(normal, light.direction), 0.5));
}

/* How thin a crest is, from 0 to 1: it must be both high and compressed. */
float crest_thinness(float height, float jacobian) {
    return saturate(0.25 + height) * saturate(1.15 - jacobian);
}

/* Subsurface scattering: against the light, a thin crest glows on the side that faces the eye. Red is absorbed within a
 * metre or two, so what crosses a crest is green. */
vec3 subsurface(vec3 shallow, float amount, vec3 normal, vec3 to_eye, Light light) {
    const vec3 THROUGH_A_CREST = vec3(0.5, 0.9, 0.8);
    const float SKY_SHARE = 0.55;
    float against = square(saturate(0.6 - 0.5 * dot(to_eye.xz, light.direction.xz)));
    float facing = smoothstep(-0.2, 0.3, dot(normal.xz, to_eye.xz));
    return shallow * THROUGH_A_CREST * (amount * against * facing) * (light.colour + SKY_SHARE * light.ambient);
}

/* A sea owes much of its blue to the sky, and a gale fills it with fine bubbles. `greying` runs from 0 to 1 with cloud
 * and wind. */
vec3 weathered_colour(vec3 colour, float greying) {
    const vec3 GREY_GREEN = vec3(0.85, 2.3, 2.25);
    return mix(colour, GREY_GREEN * luminance(colour), greying);
}

/* The light that the body of the water sends back. `normal` is the waves', with the Jacobian as its y. */
vec3 body_radiance(vec3 deep, vec3 shallow, float glow, float height, vec3 normal, vec3 to_eye, Light light) {
    vec3 upward = normalize(normal) * (normal.y < 0.0 ? -1.0 : 1.0);
    return (mix(deep, shallow, saturate(0.5 + 0.5 * height)) * water_irradiance(upward, light) +
            subsurface(shallow, glow * crest_thinness(height, normal.y), upward, to_eye, light)) / PI;
}

const float PATTERN_MEAN = 0.2; /* of the built-in one */

/* The pattern scales the water's colour, or at full strength becomes it. `white` is how a white surface would look. */
vec3 with_pattern(vec3 colour, vec3 pattern, float strength, vec3 white) {
    const float BRIGHTEST = 0.5; /* the albedo of a white texel */
    return mix(colour * (1.0 + strength * (pattern / PATTERN_MEAN - 1.0)), BRIGHTEST * pattern * white, square(square(strength)));
}

/* A factor on the light from within. Each ripple is a small lens, and its near side looks down into darker water. So does
 * that of a wave in a wind sea: `tilt` is the x and z of its normal. */
float ripple_focus(Ripples ripples, vec2 tilt, vec3 to_eye) {
    const float BY_FACING = 1.25, BY_WAVES = 1.2;
    return ripple_shade(ripples.compression + BY_FACING * dot(ripples.slope - BY_WAVES * tilt, to_eye.xz));
}

/* A factor on all the water's light. From straight above, Fresnel's share is the same on every slope. What shows the
 * waves there is a sky that is brighter on the sun's side than the blurred one that they reflect here, even under
 * cloud. And the wind roughens the side of a wave that faces it, which then mirrors more of that. */
float slope_shade(vec3 normal, vec3 to_eye, vec2 sun_heading, vec2 wind_heading, float roughness) {
    const float BY_SUN = 1.2, BY_WIND = 1.5, EVEN = 0.15, MOST = 0.55;
    float along = dot(sun_heading, wind_heading);
    vec2 bright_side = BY_SUN * sun_heading + wind_heading * (BY_WIND * along * inversesqrt(along * along + EVEN * EVEN));
    float lift = roughness * to_eye.y * dot(normal.xz, bright_side);
    return 1.0 + lift * inversesqrt(1.0 + square(lift / MOST));
}

/* How much of its own light the water gives off: from high or compressed crests, and from foam. */
float emission_share(float height, float jacobian, Ripples ripples, float foam_opacity) {
    const float FROM_CRESTS = 0.5, FROM_FOAM = 4.0;
    float crest = saturate(0.5 * height + 0.9 * (1.0 - jacobian) + ripples.compression);
    return FROM_CRESTS * crest * crest * crest + FROM_FOAM * foam_opacity;
}

/* Per metre, in red, green and blue: so many times pure water's, and that of peat and algae. */
vec3 absorption_of(float pure, float stain) {
    return pure * vec3(0.340, 0.0565, 0.0092) + stain * vec3(0.2, 0.35, 1.0);
}

/* The Beer-Lambert law, for the share of an image that crosses this much water:
 *
 *     T = exp(-(absorption + scattering) path) */
vec3 beer_lambert(vec3 absorption, float scattering, float path) {
    return exp(-(absorption + scattering) * path);
}

/* Snell's law at level water: the way that a ray goes on which came from this unit direction. */
vec3 refracted_down(vec3 direction) {
    vec2 across = -direction.xz / WATER_INDEX;
    return vec3(across.x, -sqrt(1.0 - dot(across, across)), across.y);
}

const float SKYLIGHT_PATH = 1.2; /* its mean path down through the water, per metre of depth */
const float WET_DARKENING = 0.62;

/* The radiance of white ground at this depth, which gets the `sunlit` share of the key light. Scattered light still
 * arrives, so only absorption dims it. */
vec3 bed_lighting(Light light, float sunlit, vec3 absorption, float depth) {
    vec3 sun = light.colour * sunlit * beer_lambert(absorption, 0.0, depth / -refracted_down(light.direction).y);
    return (sun + light.ambient * beer_lambert(absorption, 0.0, depth * SKYLIGHT_PATH)) / PI;
}

/* The surface fades out as the water runs out, which gives a soft waterline. */
float waterline_opacity(float depth) {
    const float WATERLINE = 0.02; /* m */
    return saturate(depth / WATERLINE);
}

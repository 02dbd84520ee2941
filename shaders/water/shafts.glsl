/* Shafts of sunlight: the caustic web, drawn out along the refracted beam and lit by scattering.
 *
 * The web is the same all along the beam, so think of cylinders round the one sunbeam that passes through the eye. Where
 * a ray crosses a cylinder, the web there depends only on the ray's bearing round that axis. So each shaft is a straight
 * line that points at the sun's image, and one row of texels holds them all: shaft_map.frag fills it each frame. */
#include "water/caustics.glsl"

uniform sampler2D shaft_map;

const vec4 SHAFT_RADII = vec4(1.5, 3.4, 7.5, 16.0); /* m, of the cylinder in each channel */

/* Two unit vectors across the beam, which is never level. */
mat2x3 across_beam(vec3 beam) {
    vec3 first = normalize(vec3(-beam.y, beam.x, 0.0));
    return mat2x3(first, cross(beam, first));
}

/* A bearing runs from 0 to 1, evenly round the diamond |x| + |y| = 1, which saves an arctangent. */
float bearing_of(vec2 heading) {
    float half_turn = 0.25 - 0.25 * heading.x / (abs(heading.x) + abs(heading.y) + 1e-9);
    return heading.y < 0.0 ? 1.0 - half_turn : half_turn;
}

vec2 heading_of(float bearing) {
    float x = 4.0 * abs(bearing - 0.5) - 1.0;
    return normalize(vec2(x, (1.0 - abs(x)) * sign(0.5 - bearing)));
}

/* What shafts add along a unit ray, up to `range`, as a share of the glow of endless water. It is 0 on average. */
float light_shafts(vec3 ray, float range) {
    const float HALF_DEPTH = 10.0, HALF_RANGE = 25.0; /* m at which a shaft has half its contrast */
    const float FROM_BEHIND = 0.15;                   /* water scatters mostly forwards */
    vec3 beam = refracted_down(lighting.direction);
    vec2 heading = ray * across_beam(beam);
    vec4 along = SHAFT_RADII * inversesqrt(dot(heading, heading) + 1e-6);
    vec4 deep = max(water.eye_depth - ray.y * along, 0.0) / HALF_DEPTH, far = along * (1.0 / HALF_RANGE + material.murk);
    vec4 reached = smoothstep(0.0, 1.0, 0.8 * range / along - 0.5);
    vec4 weights = reached / ((1.0 + deep * deep) * (1.0 + far * far));
    float forwards = mix(FROM_BEHIND, 1.0, square(0.5 - 0.5 * dot(ray, beam)));
    return forwards * dot(weights, textureLod(shaft_map, vec2(bearing_of(heading), 0.5), 0.0));
}

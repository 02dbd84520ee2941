/* Fills a coast's terrain_map: its slopes, how far the sun clears the skyline, and how rugged it is. */
#include "common/lighting.glsl"
#include "land/coast_spline.glsl"
#include "water/coast_block.glsl"

uniform float texel;   /* of this map, in metres */
uniform float highest; /* of the ground */

in vec2 uv;
out vec4 terrain;

float level_for(float metres) {
    return log2(metres * min(coast.per_cell.x, coast.per_cell.y));
}

/* The angle of the sun over the skyline, in radians. Steps lengthen, and read coarser mipmaps, as they go.
 * Max, "Horizon Mapping: Shadows for Bump-Mapped Surfaces" (1988). */
float sun_clearance(vec2 place, float height) {
    const float GROWTH = 1.22, BLUR = 0.1, CLEAR = 0.15;
    const int MAX_STEPS = 36;
    vec3 sun = lighting.celestial_direction;
    vec2 heading = normalize(sun.xz + 1e-6);
    float elevation = asin(clamp(sun.y, -1.0, 1.0)), skyline = tan(max(elevation - CLEAR, -CLEAR));
    float along = max(1.5 * texel, 0.7 / min(coast.per_cell.x, coast.per_cell.y));
    for (int i = 0; i < MAX_STEPS && height + skyline * along < highest; i++) {
        skyline = max(skyline, (coast_rough_height(place + along * heading, round(level_for(BLUR * along))) - height) / along);
        along = along * GROWTH + 0.5 * texel;
    }
    return elevation - atan(skyline);
}

vec2 heading_of(float quarter_turns) {
    return vec2(cos(0.5 * PI * quarter_turns), sin(0.5 * PI * quarter_turns));
}

/* The root mean square slope to the ground round about. Further out it counts only what is lower, or a cliff. So the
 * level tops of rocks are rock, but not the sand round them. */
float ruggedness(vec2 place) {
    const vec2 NEAR_AND_FAR = vec2(1.5, 5.5); /* m */
    const float CLIFF = 0.6;
    vec2 reach = max(NEAR_AND_FAR, texel * vec2(1.0, 1.5)), sums = vec2(0.0);
    float height = coast_rough_height(place, 0.0);
    for (int i = 0; i < 4; i++) {
        vec2 slopes = (vec2(coast_rough_height(place + reach.x * heading_of(float(i)), 0.0),
                            coast_rough_height(place + reach.y * heading_of(float(i) + 0.5), 0.0)) - height) / reach;
        slopes.y -= clamp(slopes.y, 0.0, CLIFF);
        sums += slopes * slopes;
    }
    return sqrt(0.5 * max(sums.x, 2.0 * sums.y));
}

/* Away from the water and from cliffs, the wind heaps sand more steeply than waves do, so a slope counts for less. */
float exposure(vec2 place) {
    const float REACH = 16.0, DRY = 1.8, HIGHEST_DUNE = 7.0; /* m */
    const float SHELTERED = 0.42;
    vec4 around;
    for (int i = 0; i < 4; i++) around[i] = coast_rough_height(place + max(REACH, texel) * heading_of(float(i)), 0.0);
    vec2 low = min(around.xy, around.zw), high = max(around.xy, around.zw);
    float lowest = min(low.x, low.y), relief = max(high.x, high.y) - lowest;
    return mix(1.0, SHELTERED, smoothstep(0.5 * DRY, DRY, lowest) * saturate(2.0 - relief / HIGHEST_DUNE));
}

void main() {
    vec2 place = coast_map_place(uv);
    vec3 ground = coast_spline(place);
    terrain = vec4(ground.yz, sun_clearance(place, max(ground.x, 0.0)), ruggedness(place) * exposure(place));
}

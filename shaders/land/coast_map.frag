/* Fills a coast's terrain_map: its slopes, how far the sun clears the skyline, and how rugged it is. */
#include "common/lighting.glsl"
#include "land/coast_block.glsl"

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

/* The root mean square slope to the ground round about. Further out it counts only what is lower, or a cliff. So the
 * level tops of rocks are rock, but not the sand round them. */
float ruggedness(vec2 place, float height) {
    const float NEAR = 1.5, FAR = 5.5; /* m */
    const float CLIFF = 0.6;
    const int TAPS = 4;
    float near = max(NEAR, texel), far = max(FAR, 1.5 * texel);
    vec2 sums = vec2(0.0);
    for (int i = 0; i < TAPS; i++) {
        vec2 heading = vec2(cos(0.5 * PI * float(i)), sin(0.5 * PI * float(i))), between = sqrt(0.5) * (heading + vec2(-heading.y, heading.x));
        vec2 slopes = (vec2(coast_rough_height(place + near * heading, 0.0), coast_rough_height(place + far * between, 0.0)) - height) / vec2(near, far);
        slopes.y -= clamp(slopes.y, 0.0, CLIFF);
        sums += slopes * slopes;
    }
    return sqrt(0.5 * max(sums.x, 2.0 * sums.y));
}

void main() {
    vec2 place = coast_map_place(uv);
    vec3 ground = coast_spline(place);
    terrain = vec4(ground.yz, sun_clearance(place, max(ground.x, 0.0)), ruggedness(place, coast_rough_height(place, 0.0)));
}

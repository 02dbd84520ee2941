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

/* The mean slope to the ground round about. It marks the level tops of rocks as rock. */
float ruggedness(vec2 place, float height) {
    const float NEAR = 2.5; /* m */
    const int TAPS = 5;
    float reach = max(NEAR, texel), sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float angle = 2.0 * PI * float(i) / float(TAPS);
        sum += square(coast_rough_height(place + reach * vec2(cos(angle), sin(angle)), 0.0) - height);
    }
    return sqrt(2.0 * sum / float(TAPS)) / reach;
}

void main() {
    vec2 place = coast_map_place(uv);
    vec3 ground = coast_spline(place);
    terrain = vec4(ground.yz, sun_clearance(place, max(ground.x, 0.0)), ruggedness(place, coast_rough_height(place, 0.0)));
}

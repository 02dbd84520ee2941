/* What the vertex shaders of all sprites are given. */
#include "common/lighting.glsl"
#include "water/foam_map.glsl"
#include "water/wave_table.glsl"
#include "weather/constants.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 position_radius; /* Sprite in src/scenery/weather/particles.h */
layout(location = 2) in vec4 velocity_age;
layout(location = 3) in vec4 kind_seed_strength;

uniform int wave_count;

const float CLUMPS = float(SPRAY_CLUMPS), SHUFFLE = 37.0;

/* In an atlas, by the sprite's seed. */
vec2 clump_uv() {
    return (floor(fract(kind_seed_strength.y * vec2(SHUFFLE, SHUFFLE * SHUFFLE)) * CLUMPS) + corner) / CLUMPS;
}

/* Of a sprite whose x and z are on the flat grid, and whose y is from the surface. */
vec3 riding_centre() {
    float lip = water.ring_cells > 0.0 ? lip_at(position_radius.xz) : 0.0;
    vec3 surface = displaced(position_radius.xz, wave_count, 0.0);
    if (HAS_BED && last_thickness < 0.0) surface.y = min(surface.y + last_thickness, last_surf.run_up); /* not up a cliff */
    return surface + lip_displacement(lip) + vec3(0.0, position_radius.y, 0.0);
}

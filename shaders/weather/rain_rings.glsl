/* Rain ripples on the near water. Drops land in each cell of a grid at random places and times. Each makes a white
 * fleck, then a ring that perturbs the normal. */
#include "weather/rain.glsl"

struct RainRing {
    vec2 slope;
    float foam;
};

RainRing rain_ring(vec2 rest, float footprint, float pixel_metres) {
    const float CELLS = 160.0, CELL = RAIN_PERIOD / CELLS;
    const float MAX_RADIUS = 0.3, RING_WIDTH = 0.09; /* in cells */
    const float SLOPE = 1.5, FLECK_AGE = 0.3, WHITE = 0.07, RING_WHITE = 0.4;
    const float WIND_WHITE = 2.8;                      /* times the slant squared: rough water shows only white rings */
    const float MAX_FOOTPRINT = -2.6, FADE_RATE = 0.6; /* log2 of metres */
    const uvec2 PRIMES = uvec2(0x9e3779b1u, 0x85ebca77u);

    vec2 uv = (rest + rain.origin) / CELL;
    uvec2 cell_bits = uvec2(mod(floor(uv) + 0.5, CELLS)) * PRIMES;
    vec4 random = rain_hash(cell_bits.x ^ cell_bits.y);
    float cycles = rain.phase * RAIN_CYCLES + random.z, age = fract(cycles);
    /* Each cycle moves the drop by whole steps, so that the sequence loops. */
    vec2 spot = fract(random.xy + floor(cycles) * vec2(5.0, 7.0) / RAIN_CYCLES);
    vec2 outwards = fract(uv) - mix(vec2(MAX_RADIUS), vec2(1.0 - MAX_RADIUS), spot);

    float radius = length(outwards) + 1e-4;
    float from_ring = (radius - (MAX_RADIUS - RING_WIDTH) * sqrt(age)) / RING_WIDTH;
    float visibility = step(random.w + 1e-3, rain.amount) * saturate(FADE_RATE * (MAX_FOOTPRINT - footprint));
    visibility *= saturate(3.0 - 3.0 / RAIN_MAX_FOOTPRINT * pixel_metres);
    float ring = square(saturate(1.0 - from_ring * from_ring)) * (1.0 - age) * visibility;
    float foam = (WHITE + WIND_WHITE * dot(rain.slant, rain.slant)) * (RING_WHITE + saturate(1.0 - age / FLECK_AGE));
    return RainRing(outwards * (SLOPE * ring * from_ring / radius), saturate(foam * ring));
}

/* Rain on the near water. Each square of a grid has a drop land in it now and then, at a place and a moment of
 * its own: first a white fleck, then a ring that bends the normal. */
#include "weather/rain.glsl"

struct RainRing {
    vec2 slope;
    float white;
};

RainRing rain_ring(vec2 rest, float footprint, float pixel_metres) {
    const float SQUARES = 160.0, SQUARE = RAIN_PERIOD / SQUARES;
    const float WIDEST = 0.3, RING_WIDTH = 0.09;              /* of a square */
    const float SLOPE = 1.5, FLECK_AGE = 0.3, WHITE = 0.07, RING_WHITE = 0.4;
    const float DRIVEN_WHITE = 2.8; /* for the slant's square: rough water shows no ring that is not white */
    const float SHARP_LEVEL = -2.6, FADING = 0.6; /* the footprint at which rings are lost, and how quickly */
    const uvec2 SCATTER = uvec2(0x9e3779b1u, 0x85ebca77u);

    vec2 place = (rest + rain.origin) / SQUARE;
    uvec2 square_bits = uvec2(mod(floor(place) + 0.5, SQUARES)) * SCATTER;
    vec4 dice = rain_dice(square_bits.x ^ square_bits.y);
    float cycles = rain.phase * RAIN_CYCLES + dice.z, age = fract(cycles);
    /* Each cycle moves the drop on by a whole number of steps, so that the last cycle leads into the first. */
    vec2 spot = fract(dice.xy + floor(cycles) * vec2(5.0, 7.0) / RAIN_CYCLES);
    vec2 outwards = fract(place) - mix(vec2(WIDEST), vec2(1.0 - WIDEST), spot);

    float radius = length(outwards) + 1e-4, off = (radius - (WIDEST - RING_WIDTH) * sqrt(age)) / RING_WIDTH;
    float shown = step(dice.w + 1e-3, rain.amount) * saturate(FADING * (SHARP_LEVEL - footprint));
    shown *= saturate(3.0 - 3.0 / RAIN_LAST_PIXEL * pixel_metres);
    float ring = square(saturate(1.0 - off * off)) * (1.0 - age) * shown;
    float white = (WHITE + DRIVEN_WHITE * dot(rain.slant, rain.slant)) * (RING_WHITE + saturate(1.0 - age / FLECK_AGE));
    return RainRing(outwards * (SLOPE * ring * off / radius), saturate(white * ring));
}

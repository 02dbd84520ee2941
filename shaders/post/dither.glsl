/* Interleaved gradient noise, half a step either way. Jimenez, "Next Generation Post Processing in Call of Duty:
 * Advanced Warfare", 2014. */
float dither(vec2 pixel) {
    return (fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

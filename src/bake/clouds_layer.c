/* The tile of flat cloud. Every octave has a whole number of features to the tile, so it repeats. */
#include "bake/clouds.h"

#include "bake/clouds_noise.h"
#include "bake/texel.h"

typedef float Noise(const float at[3], int period);

static float fbm(Noise *noise, float u, float v, int first, int count, float gain) {
    float sum = 0, amplitude = 1;
    for (int octave = 0; octave < count; octave++) {
        int period = first << octave;
        float shift = 0.37f * (float)(first + octave); /* keeps the lattices from lining up */
        sum +=
            amplitude * noise((float[]){u * (float)period + shift, v * (float)period - shift, shift}, period);
        amplitude *= gain;
    }
    return sum;
}

/* Stratocumulus: wide thick and thin regions, broken into rounded cells with frayed borders. */
static float thickness(float u, float v) {
    float warped_u = u + 0.012f * fbm(clouds_perlin, u, v, 9, 4, 0.5f);
    float warped_v = v + 0.012f * fbm(clouds_perlin, u, v, 10, 4, 0.5f);
    return 0.5f + 0.2f * fbm(clouds_perlin, warped_u, warped_v, 3, 6, 0.55f) +
           0.13f * fbm(clouds_worley, warped_u, warped_v, 9, 4, 0.5f);
}

/* Patches of fibres, combed along u by the wind and bent by its eddies. */
static float cirrus(float u, float v) {
    float warped = v + 0.05f * fbm(clouds_perlin, u, v, 2, 4, 0.42f);
    float fibres = fbm(clouds_perlin, u, 6 * warped, 2, 5, 0.75f);
    float patches = fbm(clouds_perlin, u, 2 * warped, 3, 6, 0.62f);
    return 0.48f + 0.24f * patches + 0.13f * fibres;
}

void clouds_make_layer(int size, unsigned char *rgba) {
    const float step = 0.005f, slope_gain = 2.5f;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++, rgba += 4) {
            float u = (float)column / (float)size, v = (float)row / (float)size;
            rgba[0] = texel_byte(thickness(u, v));
            rgba[1] = texel_byte(0.5f + slope_gain * (thickness(u + step, v) - thickness(u - step, v)) / 2);
            rgba[2] = texel_byte(0.5f + slope_gain * (thickness(u, v + step) - thickness(u, v - step)) / 2);
            rgba[3] = texel_byte(cirrus(u, v));
        }
    }
}

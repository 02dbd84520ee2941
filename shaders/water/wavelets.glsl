/* Short, steep wavelets that stand alone. A sum of long-crested waves is a Gaussian field, and from low down any such
 * field looks combed. A real sea keeps much of its slope in a few peaks, whose fronts show as dark marks. So each cell of
 * a layer holds one packet of waves, which travels at the group speed while crests pass through it:
 *
 *     height = (slope / k) envelope(r) (cos(k s + phase) + lift)
 *
 * where r is the distance from its middle and s is that along its heading. After Lagae, Lefebvre, Drettakis and Dutre,
 * "Procedural Noise using Sparse Gabor Convolution", 2009. */
#include "water/wave_table.glsl"

/* Lengths are in its layer's tiles, and directions in that layer's axes. */
struct Wavelet {
    float height;
    vec2 slope;  /* as it is drawn, with the crest pinched */
    vec2 motion; /* sideways, at a steepness of 1 */
};

/* One of six numbers in a hash, from 0 to 1. */
float wavelet_random(uint bits, uint shift) {
    return float(int((bits >> shift) & 15u)) / 15.0;
}

/* `phase` is a cosine and a sine. `slope` is about that of the steepest front. */
Wavelet wavelet_at(vec2 uv, vec2 phase, int layer, float slope) {
    const float K = 2.0 * PI * WAVELET_RADIUS * WAVELETS_PER_CELL; /* radians in a radius */
    const float FAN = 1.5, LIFT = 0.2, BEND = 0.5;
    const float ROW_SHIFT = 25.0 / WAVELET_CELLS; /* so that columns do not line up */
    vec2 place = uv * WAVELET_CELLS;
    place.x += ROW_SHIFT * floor(place.y);
    vec2 corner = floor(place), cell = corner - WAVELET_CELLS * floor(corner / WAVELET_CELLS);
    uint bits = surface_hash(int(cell.x), int(cell.y), layer);

    float radius = mix(0.38, 0.5, wavelet_random(bits, 0u)), angle = FAN * (wavelet_random(bits, 4u) - 0.5);
    vec2 jitter = vec2(wavelet_random(bits, 8u), wavelet_random(bits, 12u)) - 0.5, heading = vec2(cos(angle), sin(angle));
    vec2 d = rotated(place - corner - 0.5 - jitter * (1.0 - 2.0 * radius), vec2(heading.x, -heading.y)) / radius;
    float inside = max(1.0 - dot(d, d), 0.0), envelope = inside * inside * (3.0 - 2.0 * inside);

    /* The crest is bowed. */
    float bend = BEND * (jitter.x + 0.15), theta = K * (d.x + bend * d.y * d.y) + 2.0 * PI * wavelet_random(bits, 16u);
    vec2 wave = rotated(vec2(cos(theta), sin(theta)), vec2(phase.x, -phase.y));
    float amplitude = slope / K * mix(0.12, 1.0, square(wavelet_random(bits, 20u)));
    float height = amplitude * envelope * (wave.x + LIFT);
    vec2 gradient = rotated(-amplitude * (12.0 * inside * (1.0 - inside) * (wave.x + LIFT) * d +
                                          envelope * wave.y * K * vec2(1.0, 2.0 * bend * d.y)), heading);
    float tiles = radius / WAVELET_CELLS;
    return Wavelet(tiles * height, gradient * (1.0 + K * height), gradient * (tiles / K));
}

/* A point shows the three finest layers that its cells can hold, each twice the size of the next. This is the finest
 * of them, counted from the first, with the share of it that is there as the fraction. `cutoff` is a WaveSum's. */
float finest_wavelets(float first_tile_side, float cutoff) {
    const float CUTOFFS_PER_CELL = 7.0;
    return min(log2(first_tile_side / (WAVELET_CELLS * CUTOFFS_PER_CELL * cutoff)), float(WAVELET_LAYERS) - 0.5);
}

float wavelet_weight(float finest, int index) {
    float octaves = finest - float(index);
    return saturate(2.0 * octaves) * saturate(float(WAVELETS_SHOWN) - octaves);
}

/* A factor on their height. `wind` is that on the ripples' slope. They grow towards the top of a longer wave, which they
 * make ragged, and leave its flanks smooth. A crest also crowds them together, which must not make spikes of them. */
float wavelet_gathering(float wind, float heights, float jacobian) {
    return clamp(0.25 + 0.5 * wind + 0.5 * heights + 1.1 * (1.0 - jacobian), 0.4, 1.35) * saturate(0.3 + jacobian);
}

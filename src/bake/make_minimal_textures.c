/* Makes the three tiling textures of the minimal example: make_minimal_textures examples/minimal */
#include "bake/texel.h"
#include "common/noise.h"
#include "scenery/world/random.h"
#include "waves/swell.h"

enum { LARGEST_SIDE = 512, RIPPLES = 220 };

/* Each gives the channels, from 0 to 1, at a point of the unit square. */
typedef void Texel(double u, double v, double *channels);

/* A tangent-space normal map of sines with equal slope in each octave, fanned out about +u. Each makes a
 * whole number of cycles across the tile. */
static void normals(double u, double v, double *channels) {
    const double min_cycles = 4, max_cycles = 48, slope = 0.021;
    double du = 0, dv = 0;
    for (int i = 0; i < RIPPLES; i++) {
        double cycles = min_cycles * pow(max_cycles / min_cycles, (double)i / RIPPLES);
        double heading = 2.2 * (random_hash(i, 0, 1) + random_hash(i, 1, 1) - 1);
        double m = round(cycles * cos(heading)), n = round(cycles * sin(heading));
        double wave = slope * cos(SWELL_TAU * (m * u + n * v + random_hash(i, 2, 1))) / hypot(m, n);
        du += m * wave;
        dv += n * wave;
    }
    double length = sqrt(du * du + dv * dv + 1);
    channels[0] = 0.5 - 0.5 * du / length;
    channels[1] = 0.5 - 0.5 * dv / length;
    channels[2] = 0.5 + 0.5 / length;
}

/* The walls between warped Voronoi cells of three sizes, in clumps. */
static void foam(double u, double v, double *channels) {
    double clumps = tiled_fbm(u, v, 6, 6, 7, 0.8, 1);
    tiled_warp(&u, &v, 7, 0.35, 2);
    tiled_warp(&u, &v, 30, 0.24, 4);
    double large = tiled_worley(u, v, 11, 6).border, middle = tiled_worley(u, v, 29, 7).border;
    channels[0] = 0.14 + 0.28 * clumps + 0.33 * exp(-8 * large) + 0.25 * exp(-6 * middle) +
                  0.25 * tiled_worley(u, v, 90, 8).f1;
}

static void clouds(double u, double v, double *channels) {
    tiled_warp(&u, &v, 8, 0.12, 10);
    channels[0] = 0.5 + 0.45 * tiled_fbm(u, v, 5, 5, 7, 0.58, 12);
}

static bool save(const char *folder, const char *name, int side, int count, Texel *texel) {
    static unsigned char pixels[LARGEST_SIDE * LARGEST_SIDE * 3];
    unsigned char *next = pixels;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double channels[3];
            texel((double)x / side, (double)y / side, channels);
            for (int c = 0; c < count; c++)
                *next++ = (unsigned char)lround(255 * fmin(fmax(channels[c], 0), 1));
        }
    return texels_save(folder, name, side, side, count, pixels);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_minimal_textures FOLDER\n", stderr);
        return 2;
    }
    return !(save(argv[1], "normals", 256, 3, normals) && save(argv[1], "foam", 512, 1, foam) &&
             save(argv[1], "clouds", 512, 1, clouds));
}

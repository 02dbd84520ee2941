#include "scene/beach.h"

#include "common/noise.h"

#include <math.h>
#include <pthread.h>

/* At the usual radius and depth, a cell is a metre and the depths are in metres. */
enum { COLUMNS = 896, ROWS = 704, BEACH_ID = 1 };
static const double USUAL_RADIUS = 40, USUAL_DEPTH = 3, MIDDLE_Z = -140;

static float depths[ROWS][COLUMNS];

static double smooth(double from, double to, double value) {
    double t = fmin(fmax((value - from) / (to - from), 0), 1);
    return t * t * (3 - 2 * t);
}

/* About -1 to 1, with features about `length` metres across. */
static double noise(double x, double z, double length, int octaves, int seed) {
    enum { CELLS = 256 };
    return 2 * tiled_fbm(x / (length * CELLS), z / (length * CELLS), CELLS, CELLS, octaves, 0.5, seed);
}

/* What changes along the shore. The map's edges carry on outward, so there it is plain. */
typedef struct {
    double shoreline;           /* its z */
    double bar_out, bar_height; /* how far out the bar lies, and how far it stands over the profile */
} Section;

static Section section_at(double x) {
    double varied = 1 - smooth(0.34 * COLUMNS, 0.48 * COLUMNS, fabs(x));
    double bank = varied * cos((x - 20) * SWELL_TAU / 190);
    return (Section){.shoreline = varied * (3 * noise(x, 0, 70, 2, 1) - 4 * bank - 26 * smooth(-60, -220, x)),
                     .bar_out = 72 + 13 * bank + 8 * varied * noise(x, 0, 110, 1, 2),
                     .bar_height = 1.25 + 0.55 * bank};
}

/* Under water the sand follows Dean's profile, A distance^(2/3), with a bar on it. Above, the beach's face
 * rises to a berm and then to dunes. */
static double sand_height(Section section, double x, double z) {
    double out = section.shoreline - z;
    if (out < 0) {
        double dunes = out < -35 ? smooth(35, 110, -out) * (6 + 3.5 * noise(x, z, 45, 3, 3)) : 0;
        return 2.6 * (1 - exp(out / 42)) + dunes;
    }
    double profile = 0.235 * (cbrt((out + 16) * (out + 16)) - cbrt(16 * 16)), off_bar = out - section.bar_out;
    return section.bar_height * exp(-pow(off_bar / (off_bar > 0 ? 17 : 26), 2)) * smooth(0, 30, out) -
           profile;
}

/* How far rock stands over the sand: a ridge with cliffs, and boulders and stacks round its foot. */
static double rock_height(double x, double z) {
    const double spine_x = -215, tip_z = -120, half_width = 62;
    double along = fmax(tip_z - z, 0), across = x - spine_x - 0.16 * z;
    double inside = half_width * (1 + 0.5 * smooth(tip_z, 120, z)) - hypot(across, along);
    if (inside < -75) return 0;
    inside += 17 * noise(x, z, 48, 4, 4);
    double cliff = smooth(-3, 13, inside) * (19 + 9 * smooth(0, 60, inside) + 3 * noise(x, z, 30, 3, 5));
    double reef = smooth(-50, -4, inside) * smooth(10, -30, z);
    return cliff + reef * (2.5 + 6.5 * fmax(noise(x, z, 13, 3, 6) + 0.15, 0));
}

static void make_depths(void) {
    for (int column = 0; column < COLUMNS; column++) {
        double x = column - (COLUMNS - 1) / 2.0;
        Section section = section_at(x);
        for (int row = 0; row < ROWS; row++) {
            double z = MIDDLE_Z + row - (ROWS - 1) / 2.0;
            depths[row][column] = (float)-(sand_height(section, x, z) + rock_height(x, z));
        }
    }
}

SwellBed beach_bed(double radius, double depth) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_depths);
    SwellBed bed = swell_bed_map(depths[0], COLUMNS, ROWS, radius / USUAL_RADIUS);
    bed.map.z = MIDDLE_Z * radius / USUAL_RADIUS;
    bed.map.scale = depth / USUAL_DEPTH;
    bed.map.id = BEACH_ID;
    return bed;
}

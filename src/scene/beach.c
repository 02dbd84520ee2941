#include "scene/beach.h"

#include "common/noise.h"
#include "common/random.h"
#include "common/steps.h"

#include <math.h>
#include <pthread.h>

/* At the usual radius and depth, a cell is a metre and the depths are in metres. */
enum { COLUMNS = 896, ROWS = 704, BEACH_ID = 1 };
static const double USUAL_RADIUS = 40, USUAL_DEPTH = 3, MIDDLE_Z = -140;

static float depths[ROWS][COLUMNS];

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
    double varied = 1 - smooth_step(0.34 * COLUMNS, 0.48 * COLUMNS, fabs(x));
    double bank = varied * cos((x - 20) * SWELL_TAU / 170);
    return (Section){.shoreline =
                         varied * (3 * noise(x, 0, 70, 2, 1) - 4 * bank - 26 * smooth_step(-60, -220, x)),
                     .bar_out = 84 + 21 * bank + 8 * varied * noise(x, 0, 110, 1, 2),
                     .bar_height = 1.45 + 0.6 * bank};
}

/* 1 inside the map, and 0 at its edges, which carry on outward. */
static double away_from_edges(double x, double z) {
    return smooth_step(0.5 * COLUMNS, 0.4 * COLUMNS, fabs(x)) * smooth_step(0, 40, MIDDLE_Z + ROWS / 2.0 - z);
}

/* Hummocky dunes, and a hillside behind them. */
static double backshore_height(double x, double z, double inland) {
    if (inland < 45) return 0;
    double varied = away_from_edges(x, z), broad = 0.6 * varied * sin(x / 31 + 1.7 * sin(z / 37 + x / 83));
    double dunes = smooth_step(50, 85, inland + 8 * broad), hill = smooth_step(95, 200, z + 25 * broad);
    if (dunes == 0) return 0;
    double hummocks = varied * smooth_step(175, 110, z);
    if (hummocks > 0) hummocks *= noise(x, 1.3 * z, 21, 2, 3);
    return dunes * (3.4 + 2 * hummocks) + hill * (19 + 5 * broad);
}

/* Under water the sand follows Dean's profile, A distance^(2/3), with a bar on it. Above, the beach's face
 * rises to a berm and then to dunes. */
static double sand_height(Section section, double x, double z) {
    double out = section.shoreline - z;
    if (out < 0) return 2.6 * (1 - exp(out / 42)) + backshore_height(x, z, -out);
    double profile = 0.235 * (cbrt((out + 16) * (out + 16)) - cbrt(16 * 16)), off_bar = out - section.bar_out;
    return section.bar_height * exp(-pow(off_bar / (off_bar > 0 ? 17 : 26), 2)) * smooth_step(0, 30, out) -
           profile;
}

/* Jointed rock breaks into blocks about `length` across. Each has a height from -1 to 1, and a tilted top. */
static double blocks(double x, double z, double length, int seed) {
    enum { CELLS = 256 };
    Worley block = tiled_worley((x + 0.4 * z) / (length * CELLS), 1.3 * z / (length * CELLS), CELLS, seed);
    return 2 * random_hash(block.cell, 0, seed) - 1 + 0.7 * block.dx - 0.3 * block.dy;
}

/* The ground with a headland on it: a turfed ridge, cliffs in two steps, and stacks and low rocks round its
 * foot. */
static double with_headland(double sand, double x, double z) {
    const double spine_x = -215, tip_z = -120, half_width = 62;
    double across = x - spine_x - 0.16 * z;
    if (fabs(across) > 2.2 * half_width || z < tip_z - 2 * half_width) return sand;
    double along = fmax(tip_z - z, 0);
    double inside = half_width * (1 + 0.5 * smooth_step(tip_z, 120, z)) - hypot(across, along);
    double varied = away_from_edges(x, z), broad = varied * noise(x, z, 52, 2, 4),
           seaward = smooth_step(150, 40, z);
    inside += 17 * broad;
    double top =
        (17 + 14 * smooth_step(-175, -20, z)) * (0.72 + 0.28 * smooth_step(0, 65, inside)) + 3.5 * broad;
    if (inside > 34 - 12 * seaward) return fmax(sand, top);
    if (inside < (z < 20 ? -48 : -14)) return sand;

    double large = seaward * blocks(x, z, 19, 1), small = seaward * blocks(x, z, 6.5, 2);
    double face = inside + 5 * large + 1.8 * small, width = 5 + 22 * (1 - seaward), ledge = 0.5 + 0.2 * large;
    double cliff =
        ledge * smooth_step(0, width, face) + (1 - ledge) * smooth_step(6, 9 + width, face + 3 * broad);
    double scree = 0.18 * smooth_step(-14, 6, inside) * (1 + 0.5 * small), rise = fmax(top - sand, 0);
    double reef =
        5.5 * smooth_step(-52, -14, inside) * smooth_step(25, -60, z) - 2.4 + 1.8 * large + 1.4 * small;
    reef = reef * smooth_step(-48, -40, inside) * smooth_step(20, 5, z);
    if (reef > 0) reef += smooth_step(0, 0.5, reef) * (0.7 + 0.6 * blocks(x, z, 2.7, 3));
    double stack = (13 + 2 * small) * smooth_step(8, 5, hypot(x + 188, z + 176) + 2 * small);
    return sand + fmax(rise * fmax(cliff, scree), fmax(reef, 0) + stack);
}

static void make_depths(void) {
    for (int column = 0; column < COLUMNS; column++) {
        double x = column - (COLUMNS - 1) / 2.0;
        Section section = section_at(x);
        for (int row = 0; row < ROWS; row++) {
            double z = MIDDLE_Z + row - (ROWS - 1) / 2.0;
            depths[row][column] = (float)-with_headland(sand_height(section, x, z), x, z);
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

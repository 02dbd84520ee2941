/* The surf zone is cut into fixed cells. Each has its own random places, and one of those throws a sprite
 * whenever a crest passes it. The phase of the waves there gives the time since that happened, so nothing is
 * remembered. */
#include "scenery/weather/surf_spray.h"

#include "common/random.h"
#include "common/steps.h"
#include "water/grid.h"
#include "waves/table.h"

#include <math.h>

/* A cell is about this many of the waves' rms amplitudes wide, and they are looked at out to so many cells.
 */
static const double CELL_AMPLITUDES = 4.5;
static const int REACH_CELLS[] = {
    [QUALITY_LOW] = 32, [QUALITY_MEDIUM] = 48, [QUALITY_HIGH] = 80, [QUALITY_ULTRA] = 110};
/* Within this many cells of the eye, a cell throws all of its sprites. Further off it throws fewer, and
 * larger. */
static const double FULL_CELLS[] = {
    [QUALITY_LOW] = 2, [QUALITY_MEDIUM] = 3.5, [QUALITY_HIGH] = 7, [QUALITY_ULTRA] = 10};
/* No wave breaks in more than so many rms amplitudes of water, or runs up higher than so many. */
static const double DEEPEST = 11, HIGHEST = 4;
/* Lower waves than this, in metres, throw nothing. */
static const double LOWEST = 0.12;
static const double FADING_SHARE = 0.3;

typedef enum { BORE, LIP, IMPACT, VEIL, BURST } Source;

/* Lengths are in the wave's height, H, and times in sqrt(H / g). */
typedef struct {
    Source source;
    int kind;
    double count;              /* in a square of the waves' usual height */
    double radius, life, rise; /* the largest */
    double with_crest;         /* the share of the crest's speed that it keeps */
    double ahead[2];           /* where on the face it starts, in radians once the crest is sharpened */
} Stream;

// clang-format off
static const Stream STREAMS[] = {
    {BORE,   PARTICLE_BORE,      80, 0.36, 2.6, 0.2,  0.95, {-0.7, 1.5}},
    {BORE,   PARTICLE_SPLASH,    9,  0.2,  2.2, 0.4,  0.9,  {-0.4, 0.9}},
    {LIP,    PARTICLE_SPLASH,    36, 0.1,  1.2, 0.08, 1.0,  {-0.45, -0.25}},
    {IMPACT, PARTICLE_BORE,      99, 0.5,  4.0, 0.8, 0.85, {0.2, 2.0}},
    {IMPACT, PARTICLE_SPLASH,    24, 0.4,  4.0, 1.5,  0.8,  {0.0, 0.9}},
    {IMPACT, PARTICLE_SPINDRIFT, 8,  0.7,  6.0, 1.2,  0.6,  {-0.5, 0.5}},
    {VEIL,   PARTICLE_SPINDRIFT, 22, 0.3,  4.0, 0.7,  0.6,  {-1.2, -0.7}},
    {BURST,  PARTICLE_BILLOW,    60, 0.7,  4.2, 0.9 , 0.12, {0.3, 1.0}},
    {BURST,  PARTICLE_SPLASH,    60, 0.7,  5.2, 2.4,  0.15, {0.3, 1.0}},
    {BURST,  PARTICLE_SPINDRIFT, 20, 1.0,  8,   1.8,  0.1,  {-0.5, 0.3}},
};
// clang-format on

typedef struct {
    Particles *particles;
    const WaterInputs *in;
    Table table; /* at the view's origin */
    double side; /* of a cell */
} Search;

typedef struct {
    double x, z; /* its middle, from the view's origin */
    Random random;
    SurfaceSurf surf;
    double share, strength; /* of its sprites that show, and how strongly */
} Cell;

/* From 0 to 1. */
static double vigour_of(Source source, const SurfaceSurf *surf) {
    const double rocky = 0.16; /* a slope */
    double on_rock = smooth_step(rocky, 2 * rocky, surf->slope),
           wet = smooth_step(-0.2, 0.9, surf->depth / surf->run_up);
    switch (source) {
    case BORE: return smooth_step(0.1 + 0.8 * surf->plunge, 1.3, surf->passed) * surf->shoaling * wet;
    case LIP:
        return surf->plunge * smooth_step(0, 0.4, surf->passed) * smooth_step(1.5, 1, surf->passed) * wet;
    case IMPACT:
        return surf->plunge * smooth_step(0.9, 1.5, surf->passed) * smooth_step(3.4, 1.9, surf->passed) * wet;
    case VEIL:
        return smooth_step(0, 0.7, surf->passed) * smooth_step(1.7, 0.9, surf->passed) *
               (0.3 + 0.7 * surf->plunge) * surf->shoaling;
    default: return on_rock * smooth_step(1.6, 0.7, fabs(surf->depth / surf->run_up - 0.4));
    }
}

static void emit(const Search *search, const Cell *cell, const Stream *stream) {
    const double run_up_heights = 1.2, usual_heights = 2.2; /* the second in rms amplitudes */
    const SurfaceSurf *surf = &cell->surf;
    double vigour = vigour_of(stream->source, surf), omega = search->table.bed.omega;
    double height = stream->source == BURST ? surf->run_up / run_up_heights : surf->height,
           unit = sqrt(height / SWELL_GRAVITY);
    double phase = atan2(surf->sine, surf->cosine),
           sharpening = (1 - surf->sharpness) / (1 + surf->sharpness);
    double spread = surf->wavenumber * search->side,
           longest = fmin(stream->life * unit * omega, SWELL_PI / 2);
    if (vigour <= 0 || height < LOWEST || phase - spread > stream->ahead[1] * sharpening ||
        phase + spread < stream->ahead[0] * sharpening - longest)
        return;

    double usual = usual_heights * search->table.bed.amplitude,
           amount = fmin(search->in->sea->shading.splash, stream->kind >= PARTICLE_BILLOW ? 1 : 4);
    double count = stream->count / 4 * pow(search->side / usual, 2) * cell->share * amount,
           growth = fmin(pow(cell->share, -0.2), 1.5);
    double speed = stream->with_crest * omega / surf->wavenumber;
    Random parent = random_split(cell->random, stream - STREAMS);
    /* White water goes up in plumes, which a whole cell shares. */
    Random of_cell = random_split(cell->random, -1);
    double plume = stream->source == IMPACT ? 0.5 + pow(random_range(&of_cell, 0, 1), 2) : 1;
    Particles *particles = search->particles;
    for (int i = 0; i < count && particles->count < MAX_SPRITES; i++) {
        Random rng = random_split(parent, i);
        double x = search->side * random_range(&rng, -0.5, 0.5),
               z = search->side * random_range(&rng, -0.5, 0.5);
        double ahead = phase + surf->wavenumber * (x * surf->heading_x + z * surf->heading_z);
        double passed = sharpening * random_range(&rng, stream->ahead[0], stream->ahead[1]) - ahead;
        double energy = random_range(&rng, 0.2, 1), through = passed / (longest * sqrt(energy)),
               age = passed / omega;
        if (through <= 0 || through >= 1) continue;

        bool falls = stream->kind >= PARTICLE_BILLOW || stream->kind == PARTICLE_SPLASH;
        double faintness = stream->kind >= PARTICLE_BILLOW ? 1 : 0.55;
        double rise = stream->rise * height * energy * energy * vigour * plume, along = speed * age;
        particles->sprites[particles->count++] = (Sprite){
            .position = {{(float)(cell->x + x + along * surf->heading_x),
                          (float)(rise * (falls ? 4 * through * (1 - through) : 1 - pow(1 - through, 3))),
                          (float)(cell->z + z + along * surf->heading_z)}},
            .radius = (float)(stream->radius * height * growth * random_range(&rng, 0.45, 1) *
                              (0.4 + 0.6 * vigour)),
            .velocity = {{(float)(speed * surf->heading_x),
                          (float)(falls ? rise * (4 - 8 * through) * omega / longest : rise / unit),
                          (float)(speed * surf->heading_z)}},
            .age_fraction = (float)through,
            .kind = (float)stream->kind,
            .seed = (float)random_range(&rng, 0, 1),
            .strength = (float)(faintness * cell->strength * smooth_step(LOWEST, 2 * LOWEST, height) *
                                fmin(3 * vigour, 1) * fmin((count - i) / (FADING_SHARE * count + 1), 1)),
            .spin = (float)(random_range(&rng, 0, SWELL_TAU) + through * random_range(&rng, -2, 2))};
    }
}

static void add_cell(const Search *search, int64_t column, int64_t row) {
    const View *view = &search->in->view;
    double x = ((double)column + 0.5) * search->side, z = ((double)row + 0.5) * search->side,
           amplitude = search->table.bed.amplitude;
    double cells = hypot(hypot(x - view->eye[0], z - view->eye[2]), view->eye[1]) / search->side,
           reach = REACH_CELLS[search->in->quality];
    double half_patch = search->in->grid.patch_size / 2;
    if (cells >= reach || (half_patch > 0 && fmax(fabs(x), fabs(z)) > half_patch - search->side)) return;

    const double centre[3] = {x - view->origin_x, 0, z - view->origin_z},
                 half[3] = {4 * search->side, 3 * search->side, 4 * search->side};
    if (!view_sees_box(view, centre, half)) return;
    double depth = swell_depth(&search->in->sea->surface.bed, x, z);
    if (depth > DEEPEST * amplitude || depth < -HIGHEST * amplitude) return;

    Cell cell = {centre[0],
                 centre[2],
                 random_split(random_split((Random){0}, column), row),
                 table_surf(&search->table, centre[0], centre[2]),
                 .share = fmin(FULL_CELLS[search->in->quality] / cells, 1),
                 .strength = smooth_step(reach, 0.7 * reach, cells)};
    for (const Stream *stream = STREAMS; stream < STREAMS + sizeof STREAMS / sizeof *STREAMS; stream++)
        emit(search, &cell, stream);
}

void surf_spray_add(Particles *particles, const WaterInputs *in) {
    const SwellSea *sea = &in->sea->surface;
    if (sea->bed.shape <= SWELL_BED_FLAT || !in->material.has_foam || in->material.foam_amount <= 0) return;
    Search search = {particles, in, .side = 0};
    table_load(&search.table, sea);
    if (4 * search.table.bed.amplitude < LOWEST || search.table.bed.omega <= 0) return;
    table_rebase(&search.table, in->view.origin_x, in->view.origin_z, in->time);
    search.side = exp2(round(log2(CELL_AMPLITUDES * search.table.bed.amplitude)));

    /* Square rings, from the eye outwards, so that if there is no more room it is the furthest that go. */
    int64_t column = llround(in->view.eye[0] / search.side), row = llround(in->view.eye[2] / search.side);
    add_cell(&search, column, row);
    for (int ring = 1; ring <= REACH_CELLS[in->quality]; ring++)
        for (int i = -ring; i < ring; i++) {
            add_cell(&search, column + i, row - ring);
            add_cell(&search, column + ring, row + i);
            add_cell(&search, column - i, row + ring);
            add_cell(&search, column - ring, row - i);
        }
}

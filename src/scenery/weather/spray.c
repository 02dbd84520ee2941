#include "scenery/weather/spray.h"

#include "scene/camera.h"
#include "scene/loop.h"
#include "scenery/weather/flight.h"
#include "scenery/world/vector.h"

#include <math.h>

static const double CELL_SIDE = 4;      /* m */
static const double TURN_SECONDS = 2;   /* from one try to the next, by when the puff has gone */
static const double PUFF_SECONDS = 0.5; /* for which the crest gives off spray */
static const double PUFF_PARTICLES = 16;
/* A crest starts to break, and breaks in full, at these many standard deviations of compression. */
static const double FIRST_BREAKING = 1.3, FULL_BREAKING = 2.1;
/* The wind starts to lift spray at force 5, and lifts all of it at force 8, in m/s. */
static const double FIRST_WIND = 8, FULL_WIND = 18;
/* The looked-at square is centred this share of its half side ahead of the camera. */
static const double LOOK_AHEAD = 0.8;
/* Puffs thin out over this share of the way to its edge, so that none pops in or out. */
static const double THINNING = 0.3;

static double share_between(double low, double high, double value) {
    return fmax(fmin((value - low) / (high - low), 1), 0);
}

static double compression_deviation(const SwellSea *sea) {
    double variance = 0;
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++)
        variance += pow(wave->horizontal_amplitude * wave->wavenumber, 2) / 2;
    return sqrt(variance);
}

static SprayPuff *puff_of(Spray *spray, int64_t column, int64_t row) {
    return &spray->puffs[(row % SPRAY_CELLS + SPRAY_CELLS) % SPRAY_CELLS]
                        [(column % SPRAY_CELLS + SPRAY_CELLS) % SPRAY_CELLS];
}

/* Starts the try that a cell is in at `time`, and says where and when it asks the sea. */
static SwellPlace start_try(SprayPuff *puff, const Waters *waters, int64_t column, int64_t row, double time) {
    Random cell = random_part(random_of(waters->scene.life_seed, RANDOM_SPRAY, column), row);
    LoopTurns cycle = loop_turns(waters->surface.loop, TURN_SECONDS);
    double lead = random_between(&cell, 0, 1), turn = floor(time / cycle.seconds + lead);
    Random chance = random_part(cell, loop_turn_name(cycle, (int64_t)turn));
    *puff = (SprayPuff){.column = column, .row = row, .chance = chance};
    puff->start = (turn - lead) * cycle.seconds;
    puff->end = puff->start + cycle.seconds;
    double x = CELL_SIDE * ((double)column + random_between(&chance, 0, 1));
    double z = CELL_SIDE * ((double)row + random_between(&chance, 0, 1));
    return (SwellPlace){x, z, puff->start};
}

static void finish_try(SprayPuff *puff, const Scene *scene, SwellPlace place, const SwellPoint *water,
                       double deviation) {
    bool on_grid =
        scene->grid_shape == GRID_ENDLESS || fmax(fabs(place.x), fabs(place.z)) < scene->grid_size / 2;
    if (on_grid && water->position[1] > 0)
        puff->strength = share_between(FIRST_BREAKING, FULL_BREAKING, (1 - water->jacobian) / deviation);
    vector_copy(water->position, puff->position);
    vector_copy(water->velocity, puff->velocity);
}

/* Brings each cell of the square that starts at this column and row up to `time`, in one batch. */
static void renew(Spray *spray, const Waters *waters, int64_t column, int64_t row, double time,
                  double deviation) {
    int count = 0;
    for (int64_t z = row; z < row + SPRAY_CELLS; z++)
        for (int64_t x = column; x < column + SPRAY_CELLS; x++) {
            SprayPuff *puff = puff_of(spray, x, z);
            if (puff->column == x && puff->row == z && time >= puff->start && time < puff->end) continue;
            spray->asking[count] = puff;
            spray->places[count++] = start_try(puff, waters, x, z, time);
        }
    swell_carry_batch(&waters->surface, spray->places, count, spray->answers);
    for (int i = 0; i < count; i++)
        finish_try(spray->asking[i], &waters->scene, spray->places[i], &spray->answers[i], deviation);
}

/* The puff leaves from a stretch of the crest, which lies across the wind. */
static void show_puff(const SprayPuff *puff, const Waters *waters, double amount, World *world) {
    const double across[3] = {-waters->wind[2] / waters->wind_speed, 0, waters->wind[0] / waters->wind_speed};
    int count = (int)(PUFF_PARTICLES * amount * sqrt(puff->strength));
    for (int i = 0; i < count; i++) {
        Random chance = random_part(puff->chance, i);
        double delay = random_between(&chance, 0, PUFF_SECONDS);
        Flight flight = {.kind = PARTICLE_SPRAY};
        flight.seed = random_between(&chance, 0, 1);
        flight.radius = random_between(&chance, 0.15, 0.45);
        flight.life = (TURN_SECONDS - PUFF_SECONDS) * random_between(&chance, 0.5, 1);
        vector_add(puff->position, CELL_SIDE * random_between(&chance, -0.4, 0.4), across, flight.position);
        vector_add(flight.position, delay, puff->velocity, flight.position);
        vector_add(puff->velocity, random_between(&chance, 0.05, 0.3), waters->wind, flight.velocity);
        flight.velocity[1] =
            fmax(flight.velocity[1], 0) + (1 + puff->strength) * random_between(&chance, 0.5, 1.9);
        flight_show(&flight, world->time - puff->start - delay, waters->wind, world);
    }
}

void spray_show(Spray *spray, const Waters *waters, const Scene *view, World *world) {
    double amount = view->weather_spray * share_between(FIRST_WIND, FULL_WIND, waters->wind_speed);
    double deviation = compression_deviation(&waters->surface);
    if (amount == 0 || deviation == 0) return;

    const double half = SPRAY_CELLS / 2.0;
    CameraAxes axes = camera_axes(view);
    double x = view->camera_x / CELL_SIDE + LOOK_AHEAD * half * axes.forward[0];
    double z = view->camera_z / CELL_SIDE + LOOK_AHEAD * half * axes.forward[2];
    int64_t column = llround(x - half), row = llround(z - half);
    renew(spray, waters, column, row, world->time, deviation);
    for (int i = 0; i < SPRAY_CELLS * SPRAY_CELLS; i++) {
        const SprayPuff *puff = &spray->puffs[i / SPRAY_CELLS][i % SPRAY_CELLS];
        if (puff->strength == 0) continue;
        double inside = 1 - hypot((double)puff->column + 0.5 - x, (double)puff->row + 0.5 - z) / half;
        show_puff(puff, waters, amount * share_between(0, THINNING, inside), world);
    }
}

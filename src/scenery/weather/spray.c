#include "scenery/weather/spray.h"

#include "scene/camera.h"
#include "scene/loop.h"
#include "scenery/weather/trajectory.h"
#include "scenery/world/vector.h"

#include <math.h>

static const double CELL_SIDE = 4; /* m */
static const double PERIOD = 2;    /* s; a puff is gone by the next */
static const double PUFF_SECONDS = 0.5;
static const double PUFF_PARTICLES = 16;
/* In standard deviations of compression. */
static const double MIN_BREAKING = 1.3, FULL_BREAKING = 2.1;
/* m/s: from Beaufort 5 to 8. */
static const double MIN_WIND = 8, FULL_WIND = 18;
/* The active square's offset ahead of the camera, as a fraction of its half side. */
static const double LOOK_AHEAD = 0.8;
/* Puffs fade out over this fraction of the radius, so that none pops. */
static const double EDGE_FADE = 0.3;

static SprayPuff *puff_of(Spray *spray, int64_t column, int64_t row) {
    return &spray->puffs[(row % SPRAY_CELLS + SPRAY_CELLS) % SPRAY_CELLS]
                        [(column % SPRAY_CELLS + SPRAY_CELLS) % SPRAY_CELLS];
}

/* Starts the cell's period that contains `time`, and returns where and when to sample the sea. */
static SwellPlace begin_sample(SprayPuff *puff, const SeaState *state, int64_t column, int64_t row,
                               double time) {
    Random cell = random_split(random_stream(state->scene.life_seed, RANDOM_SPRAY, column), row);
    TimeSlots cycle = loop_slots(state->surface.loop, PERIOD);
    double offset = random_range(&cell, 0, 1), cycle_index = floor(time / cycle.seconds + offset);
    Random rng = random_split(cell, loop_slot_seed(cycle, (int64_t)cycle_index));
    *puff = (SprayPuff){.column = column, .row = row, .rng = rng};
    puff->start = (cycle_index - offset) * cycle.seconds;
    puff->end = puff->start + cycle.seconds;
    double x = CELL_SIDE * ((double)column + random_range(&rng, 0, 1));
    double z = CELL_SIDE * ((double)row + random_range(&rng, 0, 1));
    return (SwellPlace){x, z, puff->start};
}

static void end_sample(SprayPuff *puff, const Scene *scene, SwellPlace place, const SwellPoint *water,
                       double rms) {
    bool on_grid =
        scene->grid_shape == GRID_ENDLESS || fmax(fabs(place.x), fabs(place.z)) < scene->grid_size / 2;
    if (on_grid && water->position[1] > 0)
        puff->strength = linear_step(MIN_BREAKING, FULL_BREAKING, (1 - water->jacobian) / rms);
    vector_copy(water->position, puff->position);
    vector_copy(water->velocity, puff->velocity);
}

/* Resamples the expired cells of the square that starts at this column and row. */
static void update_cells(Spray *spray, const SeaState *state, int64_t column, int64_t row, double time,
                         double rms) {
    int count = 0;
    for (int64_t z = row; z < row + SPRAY_CELLS; z++)
        for (int64_t x = column; x < column + SPRAY_CELLS; x++) {
            SprayPuff *puff = puff_of(spray, x, z);
            if (puff->column == x && puff->row == z && time >= puff->start && time < puff->end) continue;
            spray->pending[count] = puff;
            spray->places[count++] = begin_sample(puff, state, x, z, time);
        }
    swell_carry_batch(&state->surface, spray->places, count, spray->samples);
    for (int i = 0; i < count; i++)
        end_sample(spray->pending[i], &state->scene, spray->places[i], &spray->samples[i], rms);
}

/* Emits along the crest, which lies across the wind. */
static void emit_puff(const SprayPuff *puff, const SeaState *state, double amount, World *world) {
    const double across[3] = {-state->wind[2] / state->wind_speed, 0, state->wind[0] / state->wind_speed};
    int count = (int)(PUFF_PARTICLES * amount * sqrt(puff->strength));
    for (int i = 0; i < count; i++) {
        Random rng = random_split(puff->rng, i);
        double delay = random_range(&rng, 0, PUFF_SECONDS);
        Trajectory path = {.kind = PARTICLE_SPRAY};
        path.seed = random_range(&rng, 0, 1);
        path.radius = random_range(&rng, 0.15, 0.45);
        path.life = (PERIOD - PUFF_SECONDS) * random_range(&rng, 0.5, 1);
        vector_muladd(puff->position, CELL_SIDE * random_range(&rng, -0.4, 0.4), across, path.position);
        vector_muladd(path.position, delay, puff->velocity, path.position);
        vector_muladd(puff->velocity, random_range(&rng, 0.05, 0.3), state->wind, path.velocity);
        path.velocity[1] = fmax(path.velocity[1], 0) + (1 + puff->strength) * random_range(&rng, 0.5, 1.9);
        trajectory_snapshot(&path, world->time - puff->start - delay, state->wind, world);
    }
}

void spray_snapshot(Spray *spray, const SeaState *state, const Scene *scene, World *world) {
    double amount = scene->weather_spray * linear_step(MIN_WIND, FULL_WIND, state->wind_speed);
    double rms = sea_rms_compression(&state->surface);
    if (amount == 0 || rms == 0) return;

    const double half = SPRAY_CELLS / 2.0;
    CameraAxes axes = camera_axes(scene);
    double x = scene->camera_x / CELL_SIDE + LOOK_AHEAD * half * axes.forward[0];
    double z = scene->camera_z / CELL_SIDE + LOOK_AHEAD * half * axes.forward[2];
    int64_t column = llround(x - half), row = llround(z - half);
    update_cells(spray, state, column, row, world->time, rms);
    for (int i = 0; i < SPRAY_CELLS * SPRAY_CELLS; i++) {
        const SprayPuff *puff = &spray->puffs[i / SPRAY_CELLS][i % SPRAY_CELLS];
        if (puff->strength == 0) continue;
        double inside = 1 - hypot((double)puff->column + 0.5 - x, (double)puff->row + 0.5 - z) / half;
        emit_puff(puff, state, amount * linear_step(0, EDGE_FADE, inside), world);
    }
}

#include "scenery/ship/crossbow.h"

#include "scenery/creatures/swim.h"
#include "scenery/world/pose.h"

#include <math.h>

enum { BISECTIONS = 24 };

static const double BOLT_SPEED = 58; /* m/s */
static const double LEAD = 0.8;      /* of the target's velocity times the time of flight */
static const double MAX_FLIGHT = 10;
static const double SPLASH_SIZE = 0.5;
static const double RECOIL_SECONDS = 0.18;
/* After a shot the aim is held, and then returns to an idle sweep. */
static const double AIM_SECONDS = 4, SWEEP = 0.6, SWEEP_RATE = 0.35, SWEEP_PITCH = -0.1;

void crossbow_fire(Crossbow *crossbow, const WorldShip *ship, const Pick *target, double time) {
    Shot shot = {.start = time, .end = time + MAX_FLIGHT};
    pose_point(&ship->pose, SHIP_CROSSBOW_AHEAD, SHIP_CROSSBOW_ABOVE, 0, shot.origin);
    double flight = fmax(vector_distance(shot.origin, target->position) / BOLT_SPEED, WORLD_STEP), aim[3];
    vector_muladd(target->position, LEAD * flight, target->velocity, aim);
    aim[1] += SWELL_GRAVITY * flight * flight / 2;
    vector_velocity(shot.origin, aim, flight, shot.velocity);
    crossbow->shots[crossbow->fired++ % WORLD_MAX_BOLTS] = shot;
}

static WorldBolt bolt_at(const Shot *shot, double time) {
    WorldBolt bolt = {.age = time - shot->start};
    double position[3];
    vector_muladd(shot->origin, bolt.age, shot->velocity, position);
    position[1] -= SWELL_GRAVITY * bolt.age * bolt.age / 2;
    vector_copy(shot->velocity, bolt.velocity);
    bolt.velocity[1] -= SWELL_GRAVITY * bolt.age;
    bolt.pose = pose_along(position, bolt.velocity);
    return bolt;
}

static bool is_flying(const Shot *shot, double time) {
    return time >= shot->start && time < shot->end;
}

static bool is_under(const Shot *shot, const SeaState *state, double time) {
    WorldBolt bolt = bolt_at(shot, time);
    return bolt.pose.position[1] < sea_height_at(&state->surface, bolt.pose.position, time);
}

/* Bisects the last step. */
static double landing_time(const Shot *shot, const SeaState *state, double time) {
    double above = fmax(time - WORLD_STEP, shot->start), below = time;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (above + below) / 2;
        *(is_under(shot, state, middle) ? &below : &above) = middle;
    }
    return below;
}

static int creature_at(const Crossbow *crossbow, const SeaState *state, const double point[3], double time) {
    for (int i = 0; i < state->scene.life_sharks; i++) {
        WorldShark shark = swim_shark(state, i, &crossbow->last_hits[i], time);
        if (pick_touches_shark(&shark, point)) return i;
    }
    if (!state->scene.life_serpent) return PICK_NOTHING;
    WorldSerpent serpent = swim_serpent(state, &crossbow->last_hits[PICK_SERPENT], time);
    return pick_touches_serpent(&serpent, point) ? PICK_SERPENT : PICK_NOTHING;
}

void crossbow_step(Crossbow *crossbow, const SeaState *state, double time, Emitters *emitters) {
    for (Shot *shot = crossbow->shots; shot < crossbow->shots + WORLD_MAX_BOLTS; shot++) {
        if (!is_flying(shot, time)) continue;
        bool landed = is_under(shot, state, time);
        Emitter emitter = {.time = landed ? landing_time(shot, state, time) : time, .size = SPLASH_SIZE};
        vector_copy(bolt_at(shot, emitter.time).pose.position, emitter.position);
        int creature = creature_at(crossbow, state, emitter.position, emitter.time);
        if (creature == PICK_NOTHING && !landed) continue;

        shot->end = emitter.time;
        emitter.kind = creature == PICK_NOTHING ? EMIT_SPLASH : EMIT_SPARKS;
        emitters_add(emitters, state, emitter);
        if (creature == PICK_NOTHING) continue;
        hit_take(&crossbow->last_hits[creature], emitter.time);
        crossbow->hits++;
    }
}

static void aim_crossbow(const Crossbow *crossbow, WorldShip *ship, double time) {
    ship->aim_yaw = SWEEP * sin(SWEEP_RATE * time);
    ship->aim_pitch = SWEEP_PITCH;
    const Shot *last = &crossbow->shots[(crossbow->fired + WORLD_MAX_BOLTS - 1) % WORLD_MAX_BOLTS];
    if (crossbow->fired == 0 || time < last->start) return;

    double age = time - last->start, held = exp(-pow(age / AIM_SECONDS, 4));
    double ahead = vector_dot(last->velocity, ship->pose.forward);
    double right = vector_dot(last->velocity, ship->pose.right),
           above = vector_dot(last->velocity, ship->pose.up);
    ship->aim_yaw += held * (atan2(right, ahead) - ship->aim_yaw);
    ship->aim_pitch += held * (atan2(above, hypot(ahead, right)) - ship->aim_pitch);
    ship->recoil = exp(-age / RECOIL_SECONDS);
}

void crossbow_snapshot(const Crossbow *crossbow, World *world) {
    for (const Shot *shot = crossbow->shots; shot < crossbow->shots + WORLD_MAX_BOLTS; shot++)
        if (is_flying(shot, world->time)) world->bolts[world->bolt_count++] = bolt_at(shot, world->time);
    world->hits = crossbow->hits;
    if (world->ship.present) aim_crossbow(crossbow, &world->ship, world->time);
}

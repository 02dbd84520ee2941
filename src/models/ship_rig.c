/* The rig: masts and yards, the sails and the flag, and the ropes that hold them. */
#include "models/ship_yard.h"

enum { FORE, MAIN, MIZZEN, MASTS, MOST_YARDS = 3, SHROUDS = 5 };

typedef struct {
    float height, half_width;
} Yard;

typedef struct {
    float along, deck; /* where it stands */
    float rail;        /* the level at which its shrouds meet the side */
    float top, truck;  /* the heights of its platform and its tip */
    float radius;
    Yard foot; /* where the corners of its lowest sail are held */
    int yard_count;
    Yard yards[MOST_YARDS];
} Mast;

static const Mast RIG[MASTS] = {
    [FORE] = {0.79F, 2.5F, 2.75F, 12.4F, 20, 0.26F, {6.2F, 4.5F}, 2, {{11.4F, 4.9F}, {17.4F, 3.3F}}},
    [MAIN] = {0.51F,
              1.6F,
              2.45F,
              13.2F,
              25.6F,
              0.32F,
              {5.6F, 5.4F},
              3,
              {{12.1F, 5.9F}, {18.6F, 4.2F}, {22.4F, 2.7F}}},
    [MIZZEN] = {0.19F, 3.45F, 3.5F, 13.4F, 19, 0.21F, {13.9F, 3.1F}, 1, {{17.4F, 2.2F}}},
};

/* The yards are braced round by this angle, to a wind on the quarter; the masts lean aft by this slope. */
static const float BRACE = 0.5F, RAKE = 0.035F;
static const vec3s BOWSPRIT[2] = {{{11.4F, 3.7F, 0}}, {{20, 7.4F, 0}}};
/* The ends of the mizzen's gaff and boom. */
static const vec3s PEAK = {{-12.4F, 14.6F, -1.5F}}, BOOM_END = {{-12.7F, 7.9F, -1.9F}};
static const float THROAT = 11.9F, GOOSENECK = 7.1F;
static const float THIN = 0.016F, RUNNING = 0.019F, STANDING = 0.028F, STAY = 0.045F; /* radii of rope */

static vec3s on_mast(const Mast *mast, float height) {
    vec3s foot = ship_deck(mast->along, mast->deck, 0);
    return vector(foot.x - RAKE * (height - foot.y), height, 0);
}

static vec3s on_bowsprit(float share) {
    return glms_vec3_lerp(BOWSPRIT[0], BOWSPRIT[1], share);
}

static vec3s downwind(float metres) {
    return vector(metres * cosf(BRACE), 0, -metres * sinf(BRACE));
}

/* `side` runs from -1 at the port end to 1. */
static vec3s on_yard(const Mast *mast, Yard yard, float side) {
    vec3s middle = glms_vec3_add(on_mast(mast, yard.height), downwind(mast->radius + 0.1F));
    return glms_vec3_muladds(vector(sinf(BRACE), 0, cosf(BRACE)), side * yard.half_width, middle);
}

/* The foot of a shroud, on the ledge that spreads them. */
static vec3s on_channel(const Mast *mast, float shroud) {
    return glms_vec3_add(ship_side(mast->along - 0.022F * shroud, mast->rail), vector(0, 0, 0.38F));
}

static void add_spar(Shape *shape, vec3s from, vec3s to, float from_radius, float to_radius) {
    shape_rod(shape, 7, (ShapeRing){from, from_radius}, (ShapeRing){to, to_radius});
}

static void add_mast(Shape *shape, const Mast *mast) {
    float radius = mast->radius, head = mast->top + 1.4F;
    ShapeRing rings[] = {
        {on_mast(mast, mast->deck), radius},           {on_mast(mast, mast->deck + 2.5F), radius},
        {on_mast(mast, mast->top - 2), 0.8F * radius}, {on_mast(mast, head), 0.75F * radius},
        {on_mast(mast, head), 0.55F * radius},         {on_mast(mast, mast->truck), 0.2F * radius}};
    ship_finish(shape, FINISH_SPAR);
    shape_tube(shape, 8, rings, 6);
    ship_finish(shape, FINISH_GILT);
    shape_ellipsoid(shape, 6, on_mast(mast, mast->truck), glms_vec3_broadcast(0.13F));

    ship_finish(shape, FINISH_TAR);
    for (int i = 1; i <= 5; i++) {
        float height = glm_lerp(mast->deck, head, (float)i / 5), hoop = radius * (1.16F - 0.05F * (float)i);
        add_spar(shape, on_mast(mast, height - 0.2F), on_mast(mast, height), hoop, hoop);
    }
    add_spar(shape, on_mast(mast, mast->top - 0.6F), on_mast(mast, mast->top), radius, 2 * radius);
    ship_finish(shape, FINISH_OAK);
    shape_rod(shape, 10, (ShapeRing){on_mast(mast, mast->top), 3.3F * radius},
              (ShapeRing){on_mast(mast, mast->top + 0.3F), 3.7F * radius});

    ship_finish(shape, FINISH_TAR);
    for (int i = 0; i < mast->yard_count; i++) {
        Yard yard = mast->yards[i];
        for (int side = -1; side <= 1; side += 2)
            add_spar(shape, on_yard(mast, yard, 0), on_yard(mast, yard, 1.08F * (float)side),
                     0.05F + 0.022F * yard.half_width, 0.06F);
    }
}

static void add_channel(Shape *shape, const Mast *mast) {
    ship_finish(shape, FINISH_TAR);
    for (int i = 0; i < 2; i++)
        ship_add_run(shape, mast->along - 0.1F, mast->along + 0.01F, mast->rail, 0.12F + 0.2F * (float)i,
                     0.11F);
    for (int i = 0; i < SHROUDS; i++) {
        vec3s foot = on_channel(mast, (float)i),
              deadeye = glms_vec3_lerp(foot, on_mast(mast, mast->top), 0.05F);
        shape_ellipsoid(shape, 5, deadeye, vector(0.13F, 0.15F, 0.08F));
    }
}

void ship_add_spars(Shape *shape) {
    int first_vertex = shape->vertex_count, first_index = shape->index_count;
    for (int i = 0; i < MASTS; i++) add_channel(shape, &RIG[i]);
    shape_mirror(shape, first_vertex, first_index);
    for (int i = 0; i < MASTS; i++) add_mast(shape, &RIG[i]);
    ship_finish(shape, FINISH_SPAR);
    add_spar(shape, BOWSPRIT[0], BOWSPRIT[1], 0.26F, 0.08F);
    add_spar(shape, on_mast(&RIG[MIZZEN], THROAT), PEAK, 0.11F, 0.06F);
    add_spar(shape, on_mast(&RIG[MIZZEN], GOOSENECK), BOOM_END, 0.12F, 0.08F);
}

typedef struct {
    vec3s foot[2], head[2]; /* its corners */
    vec3s belly;            /* how far the wind carries its middle */
    float roach;            /* how far its foot arches up; with 0 it is held along a boom */
} Sail;

static void sail_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const float flutter = 0.1F, leech_belly = 0.45F, foot_belly = 0.7F, hollow = 0.07F;
    const Sail *sail = context;
    float across = 4 * u * (1 - u), upright = sinf(GLM_PIf * powf(1 - v, 1.15F) * 0.9999F);
    /* The free edges curve in, as they are pulled from the corners. */
    float drawn_in = glm_lerp(u, 0.5F, hollow * upright), free_foot = sail->roach > 0 ? across * (1 - v) : 0;
    vec3s flat = glms_vec3_lerp(glms_vec3_lerp(sail->foot[0], sail->foot[1], drawn_in),
                                glms_vec3_lerp(sail->head[0], sail->head[1], drawn_in), v);
    float depth = upright * glm_lerp(leech_belly, 1, across) + foot_belly * free_foot * (1 - v);
    vertex->position = glms_vec3_muladds(sail->belly, depth, flat);
    vertex->position.y += sail->roach * free_foot * (1 - v);
    vertex->motion = (vec2s){{flutter * (upright * (1.3F - across) + free_foot),
                              glms_vec3_distance(sail->foot[0], sail->foot[1])}};
    vertex->gloss = glms_vec3_distance(sail->foot[0], sail->head[0]);
    /* The cup of the sail, its foot and the cloth under the yard see less sky. */
    vertex->openness = 1 - 0.25F * across * upright - 0.25F * (1 - v) * (1 - v) - 0.4F * powf(v, 12);
}

static void flag_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const float length = 4.6F, hoist = 2, taper = 0.35F, fork = 0.25F, whip = 0.7F;
    const vec3s *truck = context;
    float fly = length * u * (1 - fork * (1 - fabsf(2 * v - 1))), free = fly / length;
    vertex->position = glms_vec3_add(*truck, vector(fly, 0, 0));
    vertex->position.y += hoist * ((v - 0.5F) * (1 - taper * free) - 0.6F - 0.15F * free * free);
    vertex->uv.x = free;
    vertex->motion = (vec2s){{whip * free * (0.4F + 0.6F * free), length}};
    vertex->gloss = hoist;
}

static Sail square_sail(const Mast *mast, int index) {
    Yard head = mast->yards[index], foot = index > 0 ? mast->yards[index - 1] : mast->foot;
    float drop = head.height - foot.height;
    foot.height += 0.2F;
    return (Sail){{on_yard(mast, foot, -1), on_yard(mast, foot, 1)},
                  {on_yard(mast, head, -1), on_yard(mast, head, 1)},
                  downwind(0.25F * drop),
                  0.17F * drop};
}

static Sail jib(void) {
    vec3s tack = on_bowsprit(0.93F), head = glms_vec3_lerp(tack, on_mast(&RIG[FORE], 18.4F), 0.8F);
    return (Sail){{tack, {{12.6F, 7.2F, -1.6F}}}, {head, head}, {{0.1F, 0, -0.7F}}, 0.3F};
}

void ship_add_cloth(Shape *shape) {
    enum { CELLS = 14 };
    const Mast *mizzen = &RIG[MIZZEN];
    ship_finish(shape, FINISH_CANVAS);
    for (const Mast *mast = RIG; mast < RIG + MASTS; mast++)
        for (int i = 0; i < mast->yard_count; i++) {
            Sail sail = square_sail(mast, i);
            shape_sheet(shape, CELLS, CELLS, sail_surface, &sail);
        }
    const Sail fore_and_aft[] = {
        jib(),
        {{on_mast(mizzen, GOOSENECK), BOOM_END}, {on_mast(mizzen, THROAT), PEAK}, {{0.1F, 0, -0.6F}}, 0}};
    for (int i = 0; i < 2; i++) shape_sheet(shape, CELLS, CELLS, sail_surface, &fore_and_aft[i]);

    vec3s truck = on_mast(&RIG[MAIN], RIG[MAIN].truck);
    ship_finish(shape, FINISH_FLAG);
    shape_sheet(shape, 2 * CELLS, 6, flag_surface, &truck);
}

typedef struct {
    vec3s from, to;
    float radius, sag; /* the sag is a share of the length */
} Rope;

static void rope_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const Rope *rope = context;
    vec3s run = glms_vec3_sub(rope->to, rope->from);
    float sag = 4 * rope->sag * glms_vec3_norm(run);
    vertex->position = glms_vec3_muladds(run, u, rope->from);
    vertex->position.y -= sag * u * (1 - u);
    run.y -= sag * (1 - 2 * u);
    vertex->normal = glms_vec3_normalize(run);
    vertex->motion = (vec2s){{2 * v - 1, rope->radius}};
}

static void add_rope(Shape *shape, vec3s from, vec3s to, float radius, float sag) {
    shape_sheet(shape, sag > 0 ? 6 : 1, 1, rope_surface, &(Rope){from, to, radius, sag});
}

/* Shrouds that fan out from a head to a row of feet, with ratlines across them to climb. */
static void add_shrouds(Shape *shape, vec3s head, vec3s first, vec3s last, int count, float radius) {
    const float rung = 0.42F, lowest = 0.08F, highest = 0.88F;
    for (int i = 0; i < count; i++)
        add_rope(shape, glms_vec3_lerp(first, last, (float)i / (float)(count - 1)), head, radius, 0);
    int rungs = (int)((head.y - first.y) * (highest - lowest) / rung);
    for (int i = 0; i <= rungs; i++) {
        float share = glm_lerp(lowest, highest, (float)i / (float)rungs);
        add_rope(shape, glms_vec3_lerp(first, head, share), glms_vec3_lerp(last, head, share), THIN, 0);
    }
}

static void add_standing_rigging(Shape *shape, const Mast *mast) {
    vec3s top = on_mast(mast, mast->top + 0.3F),
          hounds = on_mast(mast, glm_lerp(mast->top, mast->truck, 0.7F));
    add_shrouds(shape, top, on_channel(mast, 0), on_channel(mast, SHROUDS - 1), SHROUDS, STANDING);
    float rim = 3.4F * mast->radius;
    add_shrouds(shape, hounds, glms_vec3_add(top, vector(0, 0, rim)),
                glms_vec3_add(top, vector(-0.7F * rim, 0, 0.7F * rim)), 3, RUNNING);
    add_rope(shape, hounds, ship_side(mast->along - 0.14F, mast->rail), RUNNING, 0.01F);
    for (int i = 0; i < SHROUDS; i++)
        add_rope(shape, on_channel(mast, (float)i),
                 ship_side(mast->along - 0.023F * (float)i, mast->rail - 1.1F), STANDING, 0);
}

/* Lifts hold each yard up, braces swing it, and sheets hold the lowest sail down. */
static void add_running_rigging(Shape *shape, const Mast *mast, float side) {
    vec3s belay = ship_deck(fmaxf(mast->along - 0.3F, 0), fmaxf(mast->rail, 5.3F - 6 * mast->along), side);
    for (int i = 0; i < mast->yard_count; i++) {
        Yard yard = mast->yards[i];
        vec3s arm = on_yard(mast, yard, side);
        add_rope(shape, arm, on_mast(mast, yard.height + 0.45F * yard.half_width), RUNNING, 0);
        add_rope(shape, arm, mast == &RIG[FORE] ? on_mast(&RIG[MAIN], yard.height - 3) : belay, THIN, 0.035F);
    }
    vec3s clew = square_sail(mast, 0).foot[side > 0];
    if (mast == &RIG[MIZZEN])
        add_rope(shape, clew, on_mast(mast, mast->top), RUNNING, 0);
    else
        add_rope(shape, clew, ship_deck(mast->along - 0.12F, mast->rail, side), RUNNING, 0.02F);
}

void ship_add_ropes(Shape *shape) {
    const Mast *fore = &RIG[FORE], *main_mast = &RIG[MAIN], *mizzen = &RIG[MIZZEN];
    int first_vertex = shape->vertex_count, first_index = shape->index_count;
    ship_finish(shape, FINISH_ROPE);
    for (int i = 0; i < MASTS; i++) add_standing_rigging(shape, &RIG[i]);
    add_rope(shape, on_bowsprit(0.8F), ship_side(0.9F, 2.2F), RUNNING, 0);
    shape_mirror(shape, first_vertex, first_index);
    for (int i = 0; i < 2 * MASTS; i++) add_running_rigging(shape, &RIG[i / 2], i % 2 ? 1 : -1);

    add_rope(shape, on_mast(fore, fore->top), on_bowsprit(0.5F), STAY, 0.01F);
    add_rope(shape, on_mast(fore, 18.4F), on_bowsprit(0.93F), STANDING, 0);
    add_rope(shape, on_mast(fore, 19.6F), on_bowsprit(1), RUNNING, 0.015F);
    add_rope(shape, on_mast(main_mast, main_mast->top), on_mast(fore, 9), STAY, 0.015F);
    add_rope(shape, on_mast(main_mast, 19.6F), on_mast(fore, fore->top + 1), STANDING, 0.02F);
    add_rope(shape, on_mast(main_mast, 23.2F), on_mast(fore, 19), RUNNING, 0.03F);
    add_rope(shape, on_mast(mizzen, mizzen->top), on_mast(main_mast, 5), STANDING, 0.015F);
    add_rope(shape, on_mast(mizzen, 18.3F), on_mast(main_mast, main_mast->top + 1), RUNNING, 0.02F);
    add_rope(shape, on_bowsprit(0.8F), ship_side(1, 0), STANDING, 0);
    add_rope(shape, PEAK, on_mast(mizzen, 16), RUNNING, 0);
    add_rope(shape, BOOM_END, ship_deck(0, SHIP_POOP, -0.8F), RUNNING, 0);
    add_rope(shape, jib().foot[1], ship_deck(0.86F, 3, -1), RUNNING, 0.02F);
}

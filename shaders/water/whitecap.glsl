/* One whitecap's life. Its front runs with the crest for a second or two, and the water that it passes turns white. That
 * foam stays where it is on the flat grid, and thins with the time since the front went by. */
#include "common/math.glsl"
#include "water/constants.glsl"

/* As in src/water/whitecaps.h. */
struct Whitecap {
    vec2 centre, heading;
    vec2 half_size; /* along its run, and across */
    float duration, age, lifetime, strength, seed;
};

Whitecap whitecap_of(vec4 place, vec4 run, vec4 life) {
    return Whitecap(place.xy, place.zw, run.xy, run.z, run.w, life.x, life.y, life.z);
}

/* Noise moves the raft's edge out to this many half sizes. */
const float WHITECAP_EXTENT = 1.25;

/* How many tiles of the foam texture's noise lie in a half size, for each of whitecap_foam's three. */
const vec2 OUTLINE_TILES = vec2(0.06, 0.2);
const vec2 VEIN_TILES = vec2(0.05, 0.42);
const vec2 BOIL_TILES = vec2(0.3, 0.8);

/* An ageing raft spreads, and the wind draws it out. */
vec2 raft_half_size(Whitecap cap) {
    const vec2 SPREAD = vec2(1.7, -0.12);
    return cap.half_size * (1.0 + SPREAD * (1.0 - exp(-max(cap.age - cap.duration, 0.0) / (1.4 * cap.lifetime))));
}

/* The foam map's density, lip and air. `local` runs from -1 to 1 along the run and across it. Each of `noise` runs from
 * -0.5 to 0.5: the first frays the outline, the second is drawn out along the run, and the third boils. `blur` is a
 * texel's length in half runs. */
vec3 whitecap_foam(Whitecap cap, vec2 local, vec3 noise, float blur) {
    const float FRAYING = 2.5, FINGERS = 0.36;
    const float FRESH = 1.5, RAFT = 0.3, THREADS = 0.02, SPILL = 0.025; /* densities */
    const float FRESH_RUNS = 0.14;                         /* how long foam boils, in durations */
    const float LIP_HEIGHT = 0.016, LIP_RUNS = 0.1;        /* in half widths; how soon it is highest, in durations */
    const float REARING_HEIGHT = 0.062, FACE_RUNS = 0.17, BACK_RUNS = 0.6;
    const float AIR_LIFETIMES = 0.5;

    /* How hard the crest broke here, and how many durations ago. */
    float inside = 1.0 - dot(local, local);
    float envelope = saturate(1.15 * (inside - 0.15 + FRAYING * (noise.x + 0.7 * noise.y))) * saturate(1.2 * inside + 0.67);
    float reached = 0.5 * (1.0 + local.x + WHITECAP_BOW * local.y * local.y + FINGERS * (noise.x + noise.y));
    float since = cap.age / cap.duration - reached;
    float passed = saturate(since / (0.02 + 0.5 * blur) + 0.5);
    float lifetimes = max(since, 0.0) * cap.duration / cap.lifetime, veins = 1.0 + 1.9 * noise.y;
    float left = square(saturate(1.0 - cap.age / (WHITECAP_LIFETIMES * cap.lifetime)));

    /* It starts as a feather, and is at its most violent half way. */
    float churning = envelope * (1.0 + 2.0 * noise.z + 0.6 * noise.y) * saturate(1.25 + 0.95 * local.x);
    float fresh = exp(-max(since, 0.0) / (FRESH_RUNS * veins));
    float raft = RAFT * exp(-lifetimes / (veins * (0.3 + 0.6 * envelope))) + THREADS * square(veins) * 0.77 * left;
    float density = passed * (FRESH * fresh * churning + raft * saturate(1.6 * envelope + min(lifetimes, 1.0) * 2.4 * envelope * noise.y) * saturate(4.0 * left));

    /* The crest has been spilling a little, for longer and over a wider front. */
    density += SPILL * passed * saturate(inside + 0.55 + 1.2 * noise.y) * square(veins) * exp(-lifetimes) * left;

    /* The crest rears up as it starts to break, and the lip boils on top of that. */
    float along_lip = max(since + 0.04, 0.0) / LIP_RUNS, middle = smoothstep(-0.45, 1.0, inside) * (1.0 - 0.3 * abs(local.y));
    float rearing = exp(-square((since - 0.02) / (since < 0.02 ? FACE_RUNS : BACK_RUNS))) * smoothstep(0.0, 0.28, cap.age / cap.duration);
    float boiling = churning * square(along_lip) * exp(2.0 - 2.0 * along_lip);
    float lip = cap.half_size.y * (REARING_HEIGHT * rearing * middle + LIP_HEIGHT * boiling * saturate(2.0 * inside));
    float air = saturate(since / 0.3 + 0.1) * saturate(0.6 * inside + 0.5 * envelope) * exp(-lifetimes / AIR_LIFETIMES) * left;
    return cap.strength * vec3(density, lip, air);
}

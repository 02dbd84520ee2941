/* How surf looks: the white water of a breaker and what it leaves, the swash, and wet sand. surface/surf.glsl has their
 * shape. Exported too, so it reads no uniform. */
#include "common/optics.glsl"
#include "water/ripples.glsl"

/* What a pixel needs to know of the surf. All of it is smooth enough to interpolate. */
struct Breaker {
    vec2 phase;       /* cosine and sine of the angle by which it lies ahead of the white water's front */
    float broken;     /* how far the passing wave has broken here, from 0 to 1 */
    float rolling;    /* 1 while a bore rolls on, down to 0 once it has died behind a bar */
    float lingering;  /* the density of foam from earlier waves */
    float thickness;  /* of the water, in metres: negative where there is none */
    float wetness;    /* as in SurfaceSurf */
    float offshore;   /* the share of their size that short waves keep */
    float swash;      /* 0 in the sea, to 1 where the water is a sheet on the shore */
    float tint;       /* how thin a wall of water the wave is, for light to come through */
};

const Breaker NO_BREAKER = Breaker(vec2(0.0), 0.0, 0.0, 0.0, 1e4, 1.0, 1.0, 0.0, 0.0);

/* The share of the daylight that reaches the face under a lip. */
float tube_light(SurfaceSurf surf) {
    float under = smoothstep(0.25, 0.7, surf.top_sine) * smoothstep(-0.95, -0.1, surf.top_cosine);
    return 1.0 - 0.75 * under * smoothstep(0.1, 0.8, surf.curl);
}

/* `shown` is 0 where the points are too far apart to follow the waves. There the foam is its mean. */
Breaker breaker_of(SurfaceSurf surf, float thickness, float shown) {
    const float FULL_HEIGHT = 0.35; /* m: lower waves trap less air */
    float foamy = smoothstep(0.02, FULL_HEIGHT, 0.4 * surf.run_up + 0.5 * surf.height);
    float swash = 1.0 - smoothstep(0.0, 1.2, surf.depth / surf.run_up);

    /* A spilling wave whitens from its crest down. A plunging one stays green until its lip lands. */
    float spread = mix(smoothstep(-0.2, 1.8, surf.progress), smoothstep(0.7, 1.3, surf.progress), surf.plunge);
    float front = mix(-0.55, 1.7, spread) * (1.0 - surf.sharpness) / (1.0 + surf.sharpness);
    vec2 turn = vec2(cos(front), sin(front));
    float broken = smoothstep(-0.15, 0.9, surf.passed - 0.3 * surf.plunge);

    /* Heights have Rayleigh's distribution, so this share of the waves has broken. */
    float often = exp(-1.0 / max(square(surf.usual_breaking), 1e-3));
    float lingering = often * (0.03 + 0.06 * surf.shoaling + (0.1 + 0.25 * surf.shoaling) * (1.0 - shown));

    /* Rock churns the water round it, whether waves break there or surge. */
    lingering += 0.42 * smoothstep(0.12, 0.35, surf.slope) * (1.0 - smoothstep(0.3, 3.2, surf.depth / surf.run_up));

    /* A lip feathers at its edge from the moment that it is thrown. */
    lingering += 0.7 * smoothstep(0.05, 0.5, surf.curl) * exp(70.0 * (0.98 * surf.top_cosine + 0.199 * surf.top_sine - 1.0));

    float wetness = surf.wetness - 1.3 * smoothstep(0.85, 1.3, -surf.depth / surf.run_up); /* past the swash's reach it is dry */
    float upright = saturate(surf.height * surf.wavenumber * (1.0 + surf.sharpness) / (1.0 - surf.sharpness) - 0.25);
    return Breaker(vec2(surf.cosine * turn.x + surf.sine * turn.y, surf.sine * turn.x - surf.cosine * turn.y), foamy * shown * broken,
                   surf.shoaling, foamy * lingering, thickness, wetness, saturate(surf.short_share.value), swash,
                   upright * (0.55 + 0.45 * tube_light(surf)) * saturate(surf.y.value / (surf.height + 1e-4) + 0.3) * (1.0 - swash));
}

/* In the swash the surface hardly moves sideways, though its water runs up the shore and back. This is how far that
 * has gone, for the textures to follow. */
vec2 swash_flow(SurfaceSurf surf, float swash) {
    const float EXCURSION = 0.2; /* of a radian's length */
    return vec2(surf.heading_x, surf.heading_z) * (-EXCURSION * 2.0 * swash * (surf.sine + 0.5 * surf.cosine) / surf.wavenumber);
}

/* How many periods ago the white water's ragged front went by. Each of `noise` runs from -0.5 to 0.5: the first is some
 * metres across, and the second finer. */
float breaker_age(Breaker breaker, vec2 noise) {
    const float RAGGEDNESS = 0.03;
    return fract(-atan(breaker.phase.y, breaker.phase.x + 1e-9) / (2.0 * PI) - RAGGEDNESS * (noise.x + 0.55 * noise.y));
}

/* The density of its foam, and the air under that. */
vec2 breaker_foam(Breaker breaker, vec2 noise) {
    const float ROLLER = 2.2, ROLLER_PERIODS = 0.085; /* a density, and the time in which it falls by e */
    const float RAFT = 0.75, RAFT_PERIODS = 0.22;
    float age = breaker_age(breaker, noise), patchy = exp(1.5 * noise.x + 0.7 * noise.y);
    float passed = saturate(age / 0.006) * saturate(2.5 * (1.0 - age));
    float roller = ROLLER * breaker.rolling * exp(-age / (ROLLER_PERIODS * patchy * (1.0 - 0.6 * breaker.swash)));
    float raft = RAFT * (0.35 + 0.65 * breaker.rolling) * (1.0 - 0.35 * breaker.swash) * exp(-age / (RAFT_PERIODS * patchy));
    float fresh = passed * saturate(breaker.broken * (1.0 + 0.8 * noise.y));

    /* The swash pushes a line of foam ahead of it. */
    float advancing = saturate(1.6 - 6.0 * min(age, 1.0 - age)), width = 0.11 * (1.0 + 1.2 * noise.y);
    float edge = breaker.swash * exp(-max(breaker.wetness - 0.1, 0.0) / width) * saturate(14.0 * breaker.lingering) * (0.16 + 1.3 * advancing);
    float density = fresh * (roller + raft) + (breaker.lingering + edge) * patchy;
    float air = fresh * exp(-age / 0.3) * (0.4 + 0.8 * breaker.rolling) + 1.5 * breaker.lingering;
    return vec2(density, air * (1.0 - breaker.swash));
}

/* Light goes far through heaped foam, so a bore is nearly as bright on its shaded side. */
vec3 foam_normal(vec3 normal, float density) {
    return normalize(normal + vec3(0.0, 1.5 * saturate(density), 0.0));
}

/* The share of a pixel that water lies on. Its edge is ragged. */
float water_cover(Breaker breaker, vec2 noise) {
    const float FRAYING = 0.3;
    return saturate((breaker.wetness - FRAYING * breaker.swash * saturate(0.35 + 0.7 * noise.x + 0.45 * noise.y)) / 0.008);
}

/* Sand that the swash has just left mirrors the sky, until the water has sunk into it. */
float wet_gloss(Breaker breaker, vec2 noise) {
    const float DRIED = 1.25; /* in wetness */
    float left = 1.0 + 0.5 * noise.x + 0.3 * noise.y + breaker.wetness / DRIED;
    return smoothstep(0.1, 0.2, left) * (0.35 + 0.55 * saturate(left));
}

/* A breaker's face draws its ripples out, a sheet of swash has hardly any, and wet sand has none. */
Ripples thinned_ripples(Ripples ripples, Breaker breaker) {
    float kept = mix(1.0, 0.08 + 0.6 * saturate(breaker.wetness), breaker.swash) * (1.0 - 0.62 * saturate(3.0 * breaker.tint));
    return Ripples(ripples.slope * kept, ripples.compression * kept, mix(0.004, ripples.variance, kept));
}

/* Air and stirred sand hide the bed in the surf, and light comes through the wall of a breaker. */
vec3 surf_body(vec3 inside, Breaker breaker, Ripples ripples, float air, vec3 shallow, float glow, vec3 white, vec3 to_eye, Light light) {
    const vec3 MILKY = vec3(0.15, 0.25, 0.25), THICK_WALL = vec3(0.5, 0.34, 0.26), THIN_WALL = vec3(9.0, 2.7, 1.75);
    float against = square(saturate(0.55 - 0.5 * dot(to_eye.xz, light.direction.xz)));
    vec3 wall = shallow * mix(THICK_WALL, THIN_WALL, square(breaker.tint)) * (0.5 * light.ambient + glow * (0.1 + against) * light.colour) / PI;
    inside = mix(inside, wall * ripple_shade(4.0 * ripples.compression), saturate(2.2 * breaker.tint) * saturate(1.15 - 2.0 * to_eye.y));
    return mix(inside, MILKY * white, 0.75 * saturate(air) * (1.0 - breaker.swash));
}

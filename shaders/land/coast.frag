/* A coast: sand as the water has it, with green and rock over that. */
#include "land/output.glsl"
#include "land/coast_green.glsl"
#include "land/coast_rock.glsl"

in vec2 slope;

const bool HAS_GREEN = (FLAGS & FLAG_COAST_GREEN) != 0, HAS_ROCK = (FLAGS & FLAG_COAST_ROCK) != 0;

/* A steep face sees less of the sky, which is brightest towards the sun, and gets some light from the ground. */
Ground lit_ground(vec3 albedo, vec3 normal, float sun_clearance) {
    const float UNDERSIDE = 0.45, BOUNCE = 0.3, SUNWARD = 0.25;
    float upward = 0.5 + 0.5 * normal.y, facing = dot(normal, lighting.direction);
    float ambient = mix(UNDERSIDE, 1.0, upward) * (1.0 + SUNWARD * (facing - lighting.direction.y));
    float sunlit = saturate(facing) * coast_sunlight(sun_clearance) +
                   BOUNCE * (1.0 - upward) * saturate(lighting.direction.y);
    return Ground(albedo * ambient, sunlit / ambient);
}

Ground mix_ground(Ground a, Ground b, float share) {
    return Ground(mix(a.albedo, b.albedo, share), mix(a.sunlit, b.sunlit, share));
}

/* Grass starts in tufts, and higher up on rock than on sand. */
float green_cover(Shore shore, Green green, float rocky) {
    const float HIGHER_ON_ROCK = 3.0; /* m */
    float above = max(shore.height - COAST_LOWEST_GREEN - HIGHER_ON_ROCK * rocky, 0.0);
    float tufts = shore.patches.a + 0.5 * shore.patches.r + 1.2 * green.noise + 0.25 * (shore.tile.a - 1.0);
    return ramp(0.5, 0.7, tufts + 0.42 * sqrt(above)) * ramp(0.0, 0.2, above);
}

/* Soil holds on a steeper slope than sand, and in the rock's hollows and on its ledges. */
float soil_cover(Shore shore, Green green, Crag crag) {
    const float STEEPEST = 0.9, WIDTH = 0.09;
    float steepness = 0.5 * (shore.ruggedness + length(shore.slope));
    steepness *= 1.0 + 0.6 * crag.height + 0.8 * green.noise - 0.4 * green.height;
    steepness *= 1.0 + 0.5 * (slope_normal(shore.slope).y - crag.normal.y);
    return ramp(STEEPEST, STEEPEST - WIDTH, steepness);
}

Ground with_green_and_rock(Ground ground, Shore shore, float footprint) {
    const float GREEN_RELIEF = 0.1, ROCK_RELIEF = 0.3; /* radians: what stands proud catches the sun first */
    Green green = green_at(position.xz, shore, footprint);
    Ground growth = lit_ground(green.albedo, slope_normal(shore.slope + green.slope),
                               shore.sun_clearance + GREEN_RELIEF * green.height);
    if (!HAS_ROCK) return mix_ground(ground, growth, green_cover(shore, green, 0.0));

    Crag crag = crag_at(position, slope_normal(shore.slope), 0.5 * shore.patches.r, footprint);
    Ground rock = lit_ground(crag_albedo(crag, shore, green.noise), crag.normal, shore.sun_clearance + ROCK_RELIEF * crag.height);
    float rocky = shore_rockiness(shore);
    float grown = green_cover(shore, green, rocky) * max(soil_cover(shore, green, crag), 1.0 - rocky);
    return mix_ground(mix_ground(ground, rock, rocky), growth, grown);
}

void main() {
    key_share = past_clouds;
    float footprint = land_footprint(position, slope_normal(slope));
    Shore shore = shore_at(position.xz, position.y, footprint);
    Ground ground = shore_ground(shore);
    if (HAS_GREEN) ground = with_green_and_rock(ground, shore, footprint);
    colour = land_pixel(land_radiance(ground, position, footprint), position, haze);
}

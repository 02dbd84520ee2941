/* The sun, and with NIGHT the moon and stars. */
#include "sky/clouds.glsl"

/* Radians, larger than life. */
const float SUN_RADIUS = 0.0075, MOON_RADIUS = 0.0125;

const float AUREOLE_BEFORE_CLOUD = 0.4; /* the fraction scattered below the clouds */

/* Approximates the Henyey-Greenstein forward peak: 1 at the key light, and a half about three degrees off. */
float aureole_phase(vec3 direction) {
    const float WIDTH = 0.07; /* radians */
    vec3 delta = (direction - lighting.celestial_direction) / WIDTH;
    float root = inversesqrt(1.0 + dot(delta, delta));
    return root * root * root;
}

/* Forward scattering by haze, close to the key light. */
vec3 aureole(vec3 direction, float peak) {
    const float PEAK = 5.0, MIN_SINE = 0.06;
    const float SUN_GLARE = 1.2, MOON_GLARE = 0.4; /* the white core that a lens adds */
    float scattered = sky.haze_depth / (sky.haze_depth + max(direction.y, 0.0) + MIN_SINE);
    float glare = mix(SUN_GLARE, MOON_GLARE, sky.night) * square(square(square(peak)));
    return lighting.celestial_colour * ((1.0 - lighting.overcast) * (PEAK * scattered * peak + glare));
}

float disc(float from_centre, float radius) {
    return saturate((radius - from_centre) / view.pixel_angle + 0.5);
}

vec3 sun(vec3 direction) {
    const float LIMB_DARKENING = 0.5;
    float from_centre = distance(direction, lighting.celestial_direction);
    float r = min(from_centre / SUN_RADIUS, 1.0);
    return sky.sun_disc * (disc(from_centre, SUN_RADIUS) * (1.0 - LIMB_DARKENING * r * r));
}

/* A full moon. Its dark plains (maria) are round patches in their true places, roughened by noise. */
vec3 moon(vec3 direction) {
    const int MARE_COUNT = 7;
    const vec3 MARIA[MARE_COUNT] = vec3[]( /* x, y and radius, on a disc of radius 1 */
        vec3(-0.66, 0.18, 0.36),           /* Procellarum */
        vec3(-0.26, 0.54, 0.28),           /* Imbrium */
        vec3(0.25, 0.46, 0.19),            /* Serenitatis */
        vec3(0.47, 0.15, 0.21),            /* Tranquillitatis */
        vec3(0.81, 0.3, 0.12),             /* Crisium */
        vec3(0.72, -0.16, 0.15),           /* Fecunditatis */
        vec3(-0.32, -0.3, 0.23));          /* Nubium */
    const float MARE_DARKNESS = 0.75, EDGE_NOISE = 1.8, MOTTLING = 1.3, NOISE_SCALE = 0.45;
    const float MARE_EDGE = 0.1, MARE_CORE = 0.8;

    vec3 right = vec3(-sky.moon_heading.y, 0.0, sky.moon_heading.x), offset = direction - sky.moon_direction;
    vec2 face = vec2(dot(offset, right), dot(offset, cross(right, sky.moon_direction))) / MOON_RADIUS;
    float noise = texture(cloud_tile, face * NOISE_SCALE).r - 0.5, maria = EDGE_NOISE * noise;
    for (int i = 0; i < MARE_COUNT; i++) {
        vec2 away = (face - MARIA[i].xy) / MARIA[i].z;
        float near = 1.0 / (1.0 + dot(away, away) / 2.0);
        maria += near * near * near;
    }
    float albedo = (1.0 - MARE_DARKNESS * smoothstep(MARE_EDGE, MARE_CORE, maria)) * (1.0 - MOTTLING * noise);
    return sky.moon_disc * (albedo * disc(length(offset), MOON_RADIUS));
}

/* Four random numbers from 0 to 1. The last has more bits, so that bright stars can be rare. */
vec4 star_hash(ivec3 cell) {
    uvec3 bits = uvec3(cell) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint mixed = bits.x ^ bits.y ^ bits.z;
    mixed = (mixed ^ (mixed >> 16)) * 0x7feb352du;
    mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
    const uvec4 SHIFTS = uvec4(0, 6, 12, 18), MASKS = uvec4(63, 63, 63, 16383);
    return vec4((uvec4(mixed ^ (mixed >> 16)) >> SHIFTS) & MASKS) / vec4(MASKS);
}

/* One star in each cell of a cube map, most of them too faint to see. */
vec3 stars(vec3 direction) {
    const float CELLS = 45.0, INSET = 0.6;         /* from a face's middle to its edge; jitter, in cells */
    const float FAINTEST = 0.0035, RAREST = 0.003; /* the brightest is their ratio */
    const float WIDTH = 0.65, USUAL_PIXEL = 1e-3;  /* pixels; radians */
    const float DIMMING = 0.12;                    /* the sine at which the air takes half of a star's light */
    const vec3 COOL = vec3(0.75, 0.87, 1.2), WARM = vec3(1.15, 0.95, 0.8);

    vec3 size = abs(direction);
    float largest = max(size.x, max(size.y, size.z));
    vec3 across = 1.0 - step(largest, size); /* the two axes that lie in this face */
    vec3 centre = mix(sign(direction) * CELLS, floor(direction / largest * CELLS) + 0.5, across);
    vec4 random = star_hash(ivec3(floor(centre * 2.0)));
    vec3 star = normalize(centre + across * (random.xyz - 0.5) * INSET);
    vec3 offset = (direction - star) / (WIDTH * shown_pixel_angle());

    float spot = exp2(-dot(offset, offset)) * min(USUAL_PIXEL / shown_pixel_angle(), 1.0);
    float sine = max(direction.y, 0.0);
    float brightness = FAINTEST * (1.0 - random.w) / (random.w + RAREST) * sine / (sine + DIMMING);
    return mix(COOL, WARM, random.x * random.y) * (sky.stars * brightness * spot);
}

/* The stars are seen through the clouds that are drawn. The disc is dimmed only as its light is. */
vec3 bodies(vec3 direction, float through_cloud, float disc_share) {
    float beside_moon = step(MOON_RADIUS, distance(direction, sky.moon_direction));
    vec3 light = NIGHT ? moon(direction) * disc_share + stars(direction) * (beside_moon * through_cloud)
                       : sun(direction) * disc_share;
    return direction.y > 0.0 ? light : vec3(0.0);
}

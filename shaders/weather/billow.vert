/* A billow of white water: a billboard that rides the waves, tumbles, and is lit as a solid. */
#define VARYING out
#include "weather/billow_varyings.glsl"

#include "weather/sprite.glsl"

void main() {
    const float GROWN = 0.3, FIRST_SIZE = 0.35, LAST_SIZE = 1.3; /* by this share of its life; in radii */
    const float MIN_PIXELS = 2.5, SUN_GAIN = 0.8, SKY_GAIN = 1.75, ANISOTROPY = 0.55;
    const vec2 NEAR_FADE = vec2(1.2, 3.0); /* distances from the eye, in radii */
    float age = velocity_age.w, spin = kind_seed_strength.w;
    vec3 centre = riding_centre(), to_centre = centre - view.eye;
    float range = length(to_centre) + 1e-4;
    vec3 ray = to_centre / range, right = normalize(cross(ray, view_level_up())), up = cross(right, ray);
    mat3 axes = mat3(cos(spin) * right + sin(spin) * up, cos(spin) * up - sin(spin) * right, -ray);

    float size = mix(FIRST_SIZE, 1.0, sqrt(saturate(age / GROWN))) * mix(1.0, LAST_SIZE, age);
    float exposed = 1.0; /* the foot of a bore lies in the shade of the rest */
    float afloat = HAS_BED ? saturate(1.0 + last_thickness / position_radius.w) * saturate(2.5 - 5.0 * last_surf.slope) : 1.0; /* not on rock */
    if (HAS_BED && int(kind_seed_strength.x) == PARTICLE_BORE) {
        /* White water spreads down the face from the crest. */
        float down_face = last_surf.top_sine > 0.0 ? 0.5 - 0.5 * last_surf.top_cosine : 0.0;
        float broken = smoothstep(0.0, 0.5, last_surf.progress - 0.35 - 0.7 * last_surf.plunge - 0.7 * down_face) * last_surf.shoaling;
        size *= 0.6 + 0.4 * broken;
        afloat *= broken;
        exposed = saturate(0.55 + 0.8 * centre.y / (last_surf.height + 1e-3) + 0.7 * (fract(91.0 * kind_seed_strength.y) - 0.5));
    }
    float true_radius = position_radius.w * size, radius = max(true_radius, MIN_PIXELS * shown_pixel_angle() * range);
    vec3 offset = axes * vec3((2.0 * corner - 1.0) * radius, 0.0);
    billow.uv = clump_uv();
    billow.clearance = (position_radius.y + offset.y) / radius + 0.5 * abs(ray.y);
    billow.mip_level = log2(float(BILLOW_TEXTURE_SIDE / SPRAY_CLUMPS) * view.pixel_angle * range / (2.0 * radius)) - 0.5;
    billow.erosion = age;
    billow.opacity = saturate(age / 0.08) * saturate(4.0 * (1.0 - age)) * kind_seed_strength.z * square(true_radius / radius) *
                     smoothstep(NEAR_FADE.x, NEAR_FADE.y, range / radius);
    billow.opacity *= afloat * saturate(2.0 - 0.9 * position_radius.y / true_radius); /* one that leaves the rest flies apart */

    key_share = cloud_shadow(centre, 0.0);
    vec4 haze = aerial_perspective(to_centre);
    billow.sun = lighting.direction * axes;
    billow.up = vec3(0.0, 1.0, 0.0) * axes;
    billow.direct = material.foam_colour * key_colour() * (SUN_GAIN * mix(0.35, 1.0, exposed) * haze.a / PI);
    billow.skylight = material.foam_colour * ambient_colour() * (SKY_GAIN * haze.a / PI);
    billow.haze = haze.rgb;
    billow.against = PI * henyey_greenstein(dot(ray, lighting.direction), ANISOTROPY);

    /* Its front is nearer than its middle. */
    gl_Position = view_project(billow.opacity > 0.0 ? mix(centre + offset, view.eye, 0.7 * radius / range) : view.eye);
}

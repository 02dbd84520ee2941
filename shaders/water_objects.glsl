/* What touches the water: rings, rain, and the ship, which keeps it out, foams, shades and shines its lantern. */
#include "ship_gap.glsl"
#include "water_rain.glsl"

/* The sea is cut off this far inside the planking, which hides the cut. */
const float INSIDE_HULL = -0.07;

float hull_foam(float gap) {
    const float RIM = 0.55, RIM_WIDTH = 0.45, SKIRT = 0.24, SKIRT_WIDTH = 2.2;
    vec2 left = max(1.0 - max(gap, 0.0) / (2.0 * vec2(RIM_WIDTH, SKIRT_WIDTH) * objects.wash + 1e-3), 0.0);
    return dot(vec2(RIM, SKIRT * objects.wash), left * left);
}

struct Touch {
    float gap;    /* to the hull, in metres */
    float foam;   /* more density */
    float sunlit; /* the share of the key light that gets past the ship */
    vec2 slope;   /* of rings */
    float focus;  /* a factor on the light from under them */
    float white;  /* of the rain's flecks */
};

Touch touch_here(vec3 position) {
    vec3 rings = RINGS == 1 ? rings_here() : vec3(0.0);
#if STORM
    float gap = hull_gap(aboard(position));
    RainRing drop = rain_ring();
    return Touch(gap, point.marks.x + hull_foam(gap), point.marks.y, rings.xy + drop.slope, rings_focus(rings), drop.white);
#else
    return Touch(0.0, 0.0, 1.0, rings.xy, rings_focus(rings), 0.0);
#endif
}

/* The share of its light that the water keeps in the ship's shadow, and close under the hull. */
float ship_shade(Touch touch) {
    const float UNDER_HULL = 0.45, REACH = 3.5, IN_SHADOW = 0.6;
    float sun = luminance(light_colour()) * saturate(light_direction().y);
    float shadow = IN_SHADOW * (1.0 - touch.sunlit) * sun / (sun + luminance(light_ambient()) + 1e-6);
    return (1.0 - shadow) * (1.0 - UNDER_HULL * square(saturate(1.0 - touch.gap / REACH)));
}

/* What hides the sky from the reflected ray, times its alpha. A ray is taken to meet whichever is nearer. */
vec4 reflected_objects(Touch touch, vec3 position, Facet facet, vec3 to_eye) {
    if (BED + STORM == 0) return vec4(0.0);
    const float SPARE = 1.5; /* m from the planking to the middle of what stands on it */
    float reach = STORM == 1 ? max(touch.gap, 0.0) + SPARE : water.bank_distance;
    if (BED == 1) {
        float clear_of_ship = smoothstep(0.25, 0.6, touch.gap / SHIP_MARKS_RADIUS);
        reach = mix(min(reach, water.bank_distance), water.bank_distance, clear_of_ship);
        return mirrored(position, facet.seen_normal, to_eye, reach);
    }

    /* Water beyond the ship sends its rays away from it. */
    float nearer = dot(from_ship(position).xz, to_eye.xz) + lines_stem(0.0);
    float before = objects.ship ? saturate(nearer / LINES_HALF_BEAM) : 0.0;
    return before * mirrored(position, facet.seen_normal, to_eye, reach);
}

/* The lantern's glints on the ripples, and its glow on foam and in the water. */
vec3 lantern_on_water(vec3 position, Facet facet, Foam foam, vec3 to_eye) {
    const float FLAME_SPREAD = 0.006, WATER_ALBEDO = 0.035;
    vec3 offset = objects.lantern - position, to_lantern = normalize(offset), halfway = normalize(to_lantern + to_eye);
    float variance = facet.rough + FLAME_SPREAD, miss = 2.0 * (1.0 - dot(facet.normal, halfway)) / variance;
    float glint = exp(-max(miss, 0.0)) * fresnel(saturate(dot(halfway, to_eye))) /
                  (4.0 * variance * max(facet.cos_view, 0.1));
    float matt = mix(WATER_ALBEDO, foam.shade, foam.cover) * saturate(dot(facet.normal, to_lantern));
    return lantern_light(offset) * (matt + (scene.shading_specular ? glint : 0.0)) / PI;
}

/* water.frag for the tiles near the ship or in the rain. Adds the hull's clipping, foam and shadow, the lantern, and
 * rain ripples. */
#define OBJECT_EFFECTS
#include "water/water.frag"

#include "ship/hull_distance.glsl"
#include "weather/rain_rings.glsl"

float hull_foam(float gap, float foam_strength) {
    const float RIM = 0.55, RIM_WIDTH = 0.45, SKIRT = 0.24, SKIRT_WIDTH = 2.2;
    vec2 falloff = max(1.0 - max(gap, 0.0) / (2.0 * vec2(RIM_WIDTH, SKIRT_WIDTH) * foam_strength + 1e-3), 0.0);
    return dot(vec2(RIM, SKIRT * foam_strength), falloff * falloff);
}

ObjectEffects object_effects(vec3 position, vec2 rest, float footprint, vec2 foam_shadow) {
    float gap = hull_distance(to_ship_space(position));
    RainRing drop = rain_ring(rest, footprint, distance(position, view.eye) * view.pixel_angle);
    return ObjectEffects(gap, foam_shadow.x + hull_foam(gap, objects.foam_strength), drop.foam, foam_shadow.y, drop.slope);
}

bool object_hides(ObjectEffects effects) {
    const float INSIDE_HULL = -0.07; /* the sea is clipped just inside the planks, which hide the edge */
    return effects.hull_distance < INSIDE_HULL;
}

/* The reflected ray's length is estimated as the distance to the nearer of ship and land. */
vec4 object_reflection(ObjectEffects effects, vec3 position, Facet facet, vec3 to_eye) {
    const float MARGIN = 1.5; /* m */
    float ray_length = max(effects.hull_distance, 0.0) + MARGIN;
    if (HAS_BED) {
        float clear_of_ship = smoothstep(0.25, 0.6, effects.hull_distance / SHIP_EFFECTS_RADIUS);
        ray_length = mix(min(ray_length, water.bank_distance), water.bank_distance, clear_of_ship);
        return planar_reflection(position, facet, to_eye, ray_length);
    }
    /* Water beyond the ship cannot reflect it. */
    float nearer = dot(offset_from_ship(position).xz, to_eye.xz) + hull_bow_x(0.0);
    float weight = objects.ship ? saturate(nearer / HULL_HALF_WIDTH) : 0.0;
    return weight * planar_reflection(position, facet, to_eye, ray_length);
}

/* Darkens the water in the ship's shadow, and close to the hull. */
float ship_occlusion(ObjectEffects effects, Light light) {
    const float UNDER_HULL = 0.45, AO_RANGE = 3.5, IN_SHADOW = 0.6;
    float sun = luminance(light.colour) * saturate(light.direction.y);
    float shadow = IN_SHADOW * (1.0 - effects.sunlit) * sun / (sun + luminance(light.ambient) + 1e-6);
    return (1.0 - shadow) * (1.0 - UNDER_HULL * square(saturate(1.0 - effects.hull_distance / AO_RANGE)));
}

/* The lantern's specular and diffuse light. */
vec3 lantern_on_water(vec3 offset, Facet facet, Foam foam, vec3 to_eye) {
    const float FLAME_VARIANCE = 0.006, WATER_ALBEDO = 0.035;
    vec3 to_lantern = normalize(offset), halfway = normalize(to_lantern + to_eye);
    float variance = facet.variance + FLAME_VARIANCE, exponent = 2.0 * (1.0 - dot(facet.normal, halfway)) / variance;
    float glint = exp(-max(exponent, 0.0)) * fresnel_schlick(WATER_F0, saturate(dot(halfway, to_eye))) /
                  (4.0 * variance * max(facet.cos_view, 0.1));
    float diffuse = mix(WATER_ALBEDO, foam.shade.g, foam.opacity) * saturate(dot(facet.normal, to_lantern));
    return lantern_irradiance(offset) * (diffuse + (material.has_specular ? glint : 0.0)) / PI;
}

vec3 object_lighting(vec3 radiance, ObjectEffects effects, vec3 position, Facet facet, Foam foam, vec3 to_eye) {
    return radiance * ship_occlusion(effects, key_light()) +
           lantern_on_water(objects.lantern - position, facet, foam, to_eye);
}

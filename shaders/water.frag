/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. */
#define VARYING in
#include "water_varyings.glsl"

#include "environment.glsl"
#include "water_block.glsl"
#include "water_ripples.glsl"
#include "water_light.glsl"
#include "water_foam.glsl"
#include "water_views.glsl"

out vec4 colour;

void main() {
    vec3 to_eye = normalize(point.to_eye);

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    Ripples ripples = ripples_here();
    Facet facet = facet_seen(ripples, to_eye);
    Foam foam = foam_here(ripples);
    vec3 tint = mix(scene.water_deep, scene.water_shallow, saturate(0.5 + 0.5 * point.height / water.colour_range));
#if EXTRAS
    tint = patterned(tint);
#endif

    /* Fresnel: the water's own colour from above, the sky at a grazing angle. */
    float mirror = scene.shading_fresnel ? fresnel(facet.cos_view) : 0.0;
    vec3 light = mix(body_light(tint, foam.bubbles, facet, to_eye), reflected_sky(facet, to_eye), mirror);

    /* Specular, and foam over it all. */
    light += glitter(facet, to_eye);
    light = mix(light, foam_light(foam, facet), foam.cover);

    colour = vec4(light * point.haze.a + point.haze.rgb, nearness(length(point.to_eye)));
#if EXTRAS
    colour.rgb = chosen_view(colour.rgb, facet, foam);
#endif
}

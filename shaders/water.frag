/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. Words in capitals are flags, which
 * water_flags.glsl explains. */
#define VARYING in
#include "water_varyings.glsl"

#include "immersion.glsl"
#include "water_ripples.glsl"
#include "water_rings.glsl"
#include "water_light.glsl"
#include "water_foam.glsl"
#include "water_bed.glsl"
#include "water_objects.glsl"
#include "water_below.glsl"
#include "water_views.glsl"

out vec4 colour;

void main() {
    float range = length(point.to_eye);
    vec3 to_eye = point.to_eye / range, position = view.eye - point.to_eye;
    float depth = BED == 1 ? depth_under(position) : 0.0;
    Touch touch = touch_here(position);

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    Ripples ripples = ripples_here();
    ripples.slope += touch.slope;
    Facet facet = facet_seen(ripples, to_eye);
    vec3 body = STYLE == 1 ? patterned(point.body, facet.normal) : point.body;
    Foam foam = foam_here(ripples, facet.normal, shore_foam(depth) + touch.foam, touch.white);

    /* Fresnel: what is in the water from above, and what is over it at a grazing angle. */
    vec3 inside = (body + foam.bubbles) * ripple_focus(ripples, to_eye);
    if (BED == 1) inside = bed_light(position, depth, refracted(facet, to_eye), inside);
    vec4 solid = reflected_objects(touch, position, facet, to_eye);
    vec3 above = reflected_sky(facet, to_eye) * (1.0 - solid.a) + solid.rgb;
    vec3 light = mix(inside * touch.focus, above, reflectance(facet.cos_view));

    /* Specular, and foam over it all. */
    light += glitter(facet, to_eye, range) * touch.sunlit * (1.0 - solid.a);
    light = mix(light, foam.light, foam.cover);
    if (STORM == 1) light = light * ship_shade(touch) + lantern_on_water(position, facet, foam, to_eye);
    if (STYLE == 1) light += emitted_light(ripples, foam.cover);
    light = fade_into_shore(light, inside, depth) * point.haze.a + point.haze.rgb;

    if (BELOW == 1) light = from_below(facet, foam, position, depth, -to_eye, range);
    if (HIGH + BELOW > 0) light *= meniscus();
    colour = vec4(LESSONS == 1 ? chosen_view(light, facet, foam) : light, nearness(range));
    if (STORM == 1 && touch.gap < INSIDE_HULL) discard;
}

/* The water, step 3 of 3: scrolling textures, Fresnel, foam and specular. The capitals are flags: see water_flags.glsl. */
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

layout(location = 0, index = 0) out vec4 colour;
#if BED
layout(location = 0, index = 1) out vec4 opacity; /* for blending, as the colour's alpha is taken */
#endif

void main() {
    float range = length(point.to_eye);
    vec3 to_eye = point.to_eye / range, position = view.eye - point.to_eye;
    float depth = BED == 1 ? depth_under(position) : 0.0;

    /* Scrolling textures: ripples bend the normal, and the pattern tints the water. */
    Ripples ripples = ripples_here();
    vec3 rings = RINGS == 1 ? rings_here() : vec3(0.0);
    ripples.slope += rings.xy;
    Touch touch = touch_here(position);
    ripples.slope += touch.slope;
    Facet facet = facet_seen(ripples, to_eye);
    Foam foam = foam_here(ripples, facet.normal, (BED == 1 ? shore_foam(depth) : 0.0) + touch.foam);
    if (STORM == 1) foam.cover = max(foam.cover, touch.white);
    vec3 body = STYLE == 1 ? patterned(point.body, facet.normal) : point.body;

    /* Fresnel: what is in the water from above, and what is over it at a grazing angle. */
    vec3 inside = (body + foam.bubbles) * ripple_focus(ripples, to_eye), above = reflected_sky(facet, to_eye);
#if BED
    inside = bed_light(position, depth, refracted(facet, to_eye), inside);
    opacity = vec4(vec3(scene.view_show == SHOW_SHADED ? saturate(depth / WATERLINE) : 1.0), 1.0);
#endif
    vec4 solid = BED + STORM > 0 ? reflected_objects(touch, position, facet, to_eye) : vec4(0.0);
    above = above * (1.0 - solid.a) + solid.rgb;
    vec3 light = mix(inside * rings_focus(rings), above, scene.shading_fresnel ? reflectance(facet.cos_view) : 0.0);

    /* Specular, and foam over it all. */
    light += glitter(facet, to_eye, range) * touch.sunlit * (1.0 - solid.a);
    light = mix(light, foam.light, foam.cover);
    if (STORM == 1) light = light * ship_shade(touch) + lantern_on_water(position, facet, foam, to_eye);
    if (STYLE == 1) light += emitted_light(ripples, foam.cover);
    light = light * point.haze.a + point.haze.rgb;

#if BELOW
    if (eye_is_under(!gl_FrontFacing))
        light = through_water(underside_light(facet, foam, position, depth, -to_eye), -to_eye, range);
    light *= meniscus();
#endif
    colour = vec4(LESSONS == 1 ? chosen_view(light, facet, foam) : light, nearness(range));
    if (STORM == 1 && touch.gap < INSIDE_HULL) discard;
}

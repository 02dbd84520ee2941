/* The ship, its crossbowman, barrels and bolts: on the screen, or in the mirror. */
#define VARYING out
#include "ship/object_varyings.glsl"

#include "common/mirror.glsl"
#include "ship/object_vertex.glsl"

/* Shadows are looked up a texel off the surface, on its lit side, or it would shade itself;
 * and further where the light grazes it. */
const float GRAZING_LIFT = 3.0;

void main() {
    Placed placed = place_vertex();
    skin.position = placed.position;
    skin.normal = placed.normal;
    skin.openness = normal_openness.w;
    skin.albedo = colour_gloss.rgb;
    skin.gloss = colour_gloss.a;
    skin.uv = uv_motion.xy;
    skin.width = uv_motion.w;
    skin.local = position_material.xyz;
    skin.material = int(position_material.w);
    skin.haze = object_haze(placed.position);
    float facing = dot(normalize(placed.normal), lighting.direction);
    vec3 lit_side = placed.normal * sign(facing) * mix(GRAZING_LIFT, 1.0, abs(facing));
    float texel = SHADOW_CUBE / float(textureSize(ship_shadow, 0).x);
    skin.shadow_place = ship_shadow_place(placed.position + texel * (lit_side + lighting.direction));

    /* The mirror shows nothing under the waterline. Mesa clips even when that is switched off. */
    gl_ClipDistance[0] = in_mirror() ? position_material.y : 1.0;
    gl_Position = view_project(flipped(placed.position));
}

/* A coast's cliffs and outcrops. */
#include "water/seabed.glsl"

uniform sampler2D rock_tile; /* land_crags.png */

struct Crag {
    vec3 normal;
    float brightness, height; /* about 0 */
};

/* Three sizes of one tile, each four times the last, chosen by distance: the finest fades out before it can be seen to
 * repeat, as a coarser one fades in. Of the three planes of triplanar mapping only the best is read, and where it
 * changes, the rock seems to have one more joint. */
Crag crag_at(vec3 position, vec3 normal, float jitter, float footprint) {
    const float FINEST = 3.0, COARSEST_LEVEL = 3.0; /* m */
    const float TILE_PER_PICTURE = 0.5, RELIEF = 2.2, DIP = 0.25, SHARPENING = 0.3;
    float picture = 2.0 * distance(position, view.eye) * length(view.up);
    float level = clamp(0.5 * log2(TILE_PER_PICTURE * picture / FINEST), 0.0, COARSEST_LEVEL + 0.999);
    float metres = FINEST * exp2(2.0 * floor(level)), fade = fract(level);

    vec3 size = abs(normal) + vec3(jitter, jitter - 0.15, 0.0);
    bool top = size.y > max(size.x, size.z);
    vec3 u_axis = top || size.z > size.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 v_axis = top ? vec3(DIP, 0.0, 1.0) : vec3(0.0, 1.0, 0.0) + DIP * u_axis;
    vec2 at = (position - vec3(seabed.centre.x, 0.0, seabed.centre.y)) * mat2x3(u_axis, v_axis);

    footprint -= SHARPENING;
    vec4 tile = (1.0 - fade * fade) * coast_tile(rock_tile, at, metres, footprint) +
                coast_tile(rock_tile, at, 4.0 * metres, footprint) +
                fade * coast_tile(rock_tile, at, 16.0 * metres, footprint);
    vec3 tilt = RELIEF * (tile.g * u_axis + tile.b * v_axis);
    return Crag(normalize(normal - tilt + normal * dot(tilt, normal)), tile.r, tile.a);
}

/* `stain` is noise about 0. The sea blackens the foot of a cliff. */
vec3 crag_albedo(Crag crag, Shore shore, float stain) {
    const vec3 GREY = vec3(0.1, 0.094, 0.086), OCHRE = vec3(0.175, 0.13, 0.085);
    vec3 dry = mix(GREY, OCHRE, ramp(-0.25, 0.3, stain + 0.5 * crag.brightness - 0.3 * crag.height));
    vec3 albedo = mix(reef_albedo(shore), dry, ramp(2.0, 5.5, shore.height + 3.0 * crag.height + 5.0 * stain));
    return albedo * max(1.0 + 2.2 * crag.brightness, 0.12);
}

/* The water, step 2 of 3. The host has built a flat grid and uploaded the wave table; here the waves carry
 * each vertex to its place and give it an exact normal. water.frag shades it. */
#define VARYING out
#include "water_varyings.glsl"

#include "environment.glsl"
#include "grid.glsl"
#include "wave_table.glsl"
#include "water_colour.glsl"
#include "water_handover.glsl"
#include "water_breaking.glsl"
#include "water_normals.glsl"
#include "water_wake.glsl"

invariant gl_Position; /* the near and the far water are different programs, and must meet exactly */

void main() {
    vec2 rest = grid_point();
    float range = grid_distance(rest);

    /* Gerstner displacement, by as many waves as the cells here can hold. */
    Detail detail = Detail(int(tile.w), range * water.fade_rate);
    SurfacePoint surface = surface_at(detail, rest.x, rest.y);
    vec3 position = position_of(surface);
#if STORM
    position = shouldered(position);
    point.marks = marks_at(position);
#endif

    point.rest = rest;
    point.height = position.y;
    point.to_eye = view.eye - position;
    point.normal = normal_of(surface);
    point.footprint = footprint_at(range);

    /* Shorter waves go on as ripple textures, and then as roughness. */
    Gust gust = hand_over_gusts(range, grid_cell(range));
    Slots slots = hand_over_ripples(range, grid_cell(range), detail, gust);
    hand_over_foam(slots, gust);

#if LESSONS
    point.normal = chosen_normal(surface, detail, rest, tile.z);
#endif
    point.body = body_light(position.y, point.normal, point.to_eye);
    point.haze = sky_haze(position - view.eye);
    gl_Position = view_project(position);
    point.past_near = gl_Position.w / view.nearest - 1.0;
}

/* The water, step 2 of 3. The host has built a flat grid and uploaded the wave table. Here the waves carry each vertex
 * to its place and give it an exact normal. water.frag shades it. */
#define VARYING out
#include "water/varyings.glsl"

#include "water/cloud_shadows.glsl"
#include "water/colour.glsl"
#include "water/lod.glsl"
#include "water/object_effects.glsl"
#include "water/relief.glsl"

#include "water/breakers.glsl"

layout(location = 0) in vec2 column_row;
layout(location = 1) in vec4 instance; /* as grid_vertex takes it, and how many waves its cells can hold */

invariant gl_Position; /* the near and the far water are different programs, and must meet exactly */

/* Two other ways to get a normal, to compare with the exact one. Most tutorials use the cross product with every product
 * of two waves dropped. Finite differences take two more sums, one cell along x and one along z. */
vec3 chosen_normal(int method, SurfacePoint p, WaveSum sum, vec2 rest, float spacing) {
    if (method == NORMALS_SHORTCUT) return vec3(-p.y_x, p.x_x + p.z_z - 1.0, -p.y_z);
    vec3 tangents[2] = vec3[](vec3(p.x_x, p.y_x, p.z_x), vec3(p.x_z, p.y_z, p.z_z));
    int neighbours = method == NORMALS_DIFFERENCES && spacing > 0.0 ? 2 : 0;
    for (int i = 0; i < neighbours; i++)
        tangents[i] = (displaced(rest + spacing * vec2(1 - i, i), sum.count, sum.cutoff) - position_of(p)) / spacing;
    return cross(tangents[1], tangents[0]);
}

/* Hands the surf to the pixels, and returns where the textures are to be read. */
vec2 pass_surf(GridVertex vertex, inout vec3 normal) {
    Breaker b = HAS_BED ? breaker_of(last_surf, last_thickness, wave_fade(0.7 * last_surf.wavenumber, vertex.cutoff)) : NO_BREAKER;
    point.surf_foam = vec4(b.phase, b.broken, b.rolling);
    point.surf_water = vec4(b.lingering, b.thickness, b.wetness, b.offshore);
    point.surf_rest = vec2(b.swash, b.tint);
    if (!HAS_BED) return vertex.rest;
    if (last_surf.lip > 0.0) normal.y = abs(normal.y); /* the underside of a lip is no fold */
    return vertex.rest - swash_flow(last_surf, b.swash);
}

void main() {
    GridVertex vertex = grid_vertex(column_row, instance.xyz, view.eye, water.ring_cells);

    /* Gerstner displacement and the normal, by as many waves as the cells here can hold. */
    WaveSum sum = wave_sum(int(instance.w), vertex.cutoff, HAS_NOISE);
    SurfacePoint surface = surface_at(sum, vertex.rest.x, vertex.rest.y);
    vec3 position = position_of(surface), normal = normal_of(surface);
    float wind = local_wind(vertex, position.y), facing = abs(dot(normalize(normal), normalize(view.eye - position)));
    add_relief(position, normal, vertex, sum, wind);
    position = object_displacement(position);
    vec3 to_eye = view.eye - position;
    gl_Position = view_project(position);
    point.rest = vertex.rest = pass_surf(vertex, normal);
    point.to_eye = to_eye;

    /* Shorter waves go on as ripple textures, and then as roughness. */
    float footprint = footprint_at(length(to_eye) * view.pixel_angle, facing, abs(view.eye.y) / vertex.range, surface_normal(surface).y);
    RippleLod ripples = choose_ripples(vertex, footprint, wind);
    for (int i = 0; i < RIPPLE_SLOTS; i++) {
        TextureLayer layer = water.layers[i + RIPPLE_SLOTS];
        if (ripples.is_coarse[i] > 0.0) layer = water.layers[i];
        point.ripple_coordinate[i] = layer_coordinate(layer, vertex.rest, footprint);
        point.ripple_phase[i] = ripples.scale[i] * layer.weight * layer.phase;
    }
    TextureLayer fading = water.fading_layers[dot(ripples.is_coarse, water.fading_slot) > 0.0 ? 0 : 1];
    point.fading_coordinate = FADING ? layer_coordinate(fading, vertex.rest, footprint) : vec3(0.0);
    point.fading_phase = FADING ? dot(ripples.scale, water.fading_slot) * fading.weight * fading.phase : vec2(0.0);
    point.footprint = footprint;
    point.facing = facing;
    point.variance = ripples.subpixel;
    point.hiding = water.hiding_variance + flattened_hiding(water.table_variance[0].xyz, ripples);
    point.gusts = gust_amounts(vertex).y;
    vec4 lace = lace_lod(vertex, footprint);
    point.lace_coordinate = lace.xyz;
    point.lace_level = lace.w;
    point.streak_uv = layer_uv(water.layers[LAYER_STREAKS], vertex.rest) + streak_meander(layer_uv(water.layers[LAYER_WINDROWS], vertex.rest));

    if (DEBUG_VIEWS && material.normals != NORMALS_EXACT)
        normal = chosen_normal(material.normals, surface, sum, vertex.rest, instance.z);
    point.normal = normal;
    point.sky_share = long_wave_shade(vec2(surface.x, surface.z) - vertex.rest, water.inv_sideways * point.surf_water.w, normalize(to_eye));
    point.key_share = shadow_vertex(position, footprint);
    float greying = water.greying + (MAX_GREYING - water.greying) * lighting.overcast;
    point.body = body_radiance(weathered_colour(material.deep, greying), weathered_colour(material.shallow, greying), water.glow,
                               position.y * water.inv_colour_range, normal, normalize(to_eye), key_light());
    if (HAS_BED) {
        point.sky_share *= tube_light(last_surf);
        point.key_share *= tube_light(last_surf);
    }
    point.haze = aerial_perspective(-to_eye);
    point.foam_and_shadow = foam_and_shadow(position);
}

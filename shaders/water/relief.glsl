/* Detail that moves the vertices of the endless grid a little, and that `probe` does not see: wavelets, and the lips
 * of breaking crests. A `normal` here has the Jacobian as its y. */
#include "water/foam_map.glsl"
#include "water/grid.glsl"
#include "water/wave_table.glsl"
#include "water/wavelets.glsl"

void add_layer(inout vec3 position, inout vec3 normal, vec2 rest, TextureLayer layer, int index, float slope) {
    Wavelet wavelet = wavelet_at(layer_uv(layer, rest), layer.phase, index, slope * layer.weight);
    vec2 axis = layer.u.xy * layer.side;
    position += layer.side * vec3(min(water.choppiness, 1.0) * rotated(wavelet.motion, axis), wavelet.height).xzy;
    normal.xz -= rotated(wavelet.slope, axis);
}

void add_wavelets(inout vec3 position, inout vec3 normal, GridVertex vertex, float share) {
    float finest = finest_wavelets(water.wavelet_side, vertex.cutoff);
    float slope = share * water.wavelet_slope;
    for (int i = 0; i < WAVELETS_SHOWN; i++) {
        int index = int(floor(finest)) - i;
        if (index < 0) break;
        add_layer(position, normal, vertex.rest, water.layers[LAYER_WAVELETS + index], index, slope * wavelet_weight(finest, index));
    }
    int first = int(dot(water.fading_slot, vec3(0.0, 1.0, 2.0))), is_fine = int(finest >= float(first + WAVELETS_SHOWN));
    int index = first + WAVELETS_SHOWN * is_fine;
    if (FADING) add_layer(position, normal, vertex.rest, water.fading_layers[2 + is_fine], index, slope * wavelet_weight(finest, index));
}

void add_lip(inout vec3 position, inout vec3 normal, GridVertex vertex, float share) {
    float lip = lip_at(vertex.rest);
    if (lip <= 0.0) return;
    float gap = max(2.0 * vertex.cutoff, 0.1);
    vec2 slope = (vec2(lip_at(vertex.rest + vec2(gap, 0.0)), lip_at(vertex.rest + vec2(0.0, gap))) - lip) / gap;
    position += share * lip_displacement(lip);
    normal.xz -= slope * (share * saturate(20.0 * lip));
}

/* The water draws the ground as far up as the swash wets it, so there it lies just over the land's own mesh. Higher up,
 * and on steep rock, it keeps under that. */
float over_ground(float height, GridVertex vertex) {
    const float LIFT = 0.0012, STEEP = 0.3; /* for each metre of range; a slope */
    float highest = 1.5 * last_surf.run_up, steep = smoothstep(0.5 * STEEP, STEEP, last_surf.slope);
    float buried = min(last_thickness, 0.0), hidden = max(smoothstep(0.7, 1.0, height / highest), steep * saturate(-10.0 * buried));
    float lift = min(LIFT * vertex.range, 0.3 * highest) * (1.0 - smoothstep(0.0, 2.0, last_surf.depth / highest));
    if (buried < 0.0 || last_surf.depth < 0.0) height = min(height + steep * buried, highest);
    return height + lift * (1.0 - 3.0 * hidden);
}

/* It dies down with the waves in the shallows, and round small things that float on the surface without it. */
void add_relief(inout vec3 position, inout vec3 normal, GridVertex vertex, WaveSum sum, float wind) {
    if (HAS_BED) position.y = over_ground(position.y, vertex);
    if (water.ring_cells == 0.0) return;
    float share = HAS_BED ? saturate(last_surf.short_share.value) : 1.0;
    for (int i = 0; i < water.float_count; i++)
        share *= smoothstep(1.0, 3.0, distance(position.xz, water.floats[i].xy) / water.floats[i].z);
    if (HIGH_QUALITY) add_wavelets(position, normal, vertex, share * wavelet_gathering(wind, position.y * water.inv_height, normal.y));
    if (HAS_WHITECAPS) add_lip(position, normal, vertex, share);
}

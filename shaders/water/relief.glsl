/* Detail that moves the vertices of the endless grid a little, and that `probe` does not see: the chop of two ripple
 * layers, and the lips of breaking crests. A `normal` here has the Jacobian as its y. */
#include "water/foam_map.glsl"
#include "water/grid.glsl"
#include "water/wave_table.glsl"

uniform sampler2D ripple_texture;

/* A ripple layer, less what the cells here cannot hold. */
Ripples chop_at(TextureLayer layer, vec2 shift, GridVertex vertex, float slope) {
    const float TEXELS_PER_CUTOFF = 2.2;
    float level = log2(TEXELS_PER_CUTOFF * vertex.cutoff) + layer.level;
    slope *= saturate(4.0 - level);
    if (slope == 0.0) return Ripples(vec2(0.0), 0.0, 0.0);
    vec4 texel = textureLod(ripple_texture, layer_uv(layer, vertex.rest) + shift, level);
    vec3 decoded = decode_ripples(texel, layer.phase * (slope * 2.0 * RIPPLE_RANGE));
    return Ripples(rotated(decoded.xy, layer.u.xy * layer.side), decoded.z, 0.0);
}

/* The waves of one layer are about the same length. As Gerstner waves, they lift the water by their compression over k,
 * and move it along by their slope over k. */
vec3 chop_displacement(Ripples chop, TextureLayer layer) {
    const float ACROSS_TOO = 1.35; /* the compression is only that along the layer's heading */
    float k = 2.0 * PI * RIPPLE_WAVES_PER_TILE / layer.side;
    return vec3(water.choppiness * chop.slope, ACROSS_TOO * chop.compression).xzy / k;
}

/* Pixels shade the finer layer, so only the coarser one bends the normal here. */
void add_chop(inout vec3 position, inout vec3 normal, GridVertex vertex, float share) {
    Ripples coarse = chop_at(water.layers[LAYER_CHOP], CHOP_SHIFT, vertex, share * water.chop_slopes.x);
    Ripples fine = chop_at(water.layers[LAYER_FINE_CHOP], vec2(0.0), vertex, share * water.chop_slopes.y);
    position += chop_displacement(coarse, water.layers[LAYER_CHOP]) + chop_displacement(fine, water.layers[LAYER_FINE_CHOP]);
    normal -= vec3(coarse.slope, water.choppiness * coarse.compression).xzy;
}

/* In metres. However many whitecaps meet, it levels off. */
float lip_at(vec2 rest) {
    const float HIGHEST = 0.75 * MAX_RELIEF;
    float lip = foam_map_at(rest).g;
    return lip * inversesqrt(1.0 + square(lip * water.inv_height / HIGHEST));
}

/* The lip stands up, and leans downwind. */
void add_lip(inout vec3 position, inout vec3 normal, GridVertex vertex, float share) {
    const float LEAN = 0.7;
    float lip = lip_at(vertex.rest);
    if (lip <= 0.0) return;
    float gap = max(2.0 * vertex.cutoff, 0.1);
    vec2 slope = (vec2(lip_at(vertex.rest + vec2(gap, 0.0)), lip_at(vertex.rest + vec2(0.0, gap))) - lip) / gap;
    position += share * lip * vec3(LEAN * water.ripple_heading, 1.0).xzy;
    normal.xz -= slope * (share * saturate(20.0 * lip));
}

/* It dies down with the waves in the shallows, and round small things that float on the surface without it. */
void add_relief(inout vec3 position, inout vec3 normal, GridVertex vertex, WaveSum sum) {
    if (water.ring_cells == 0.0) return;
    SurfaceBed bed = host_bed(sum);
    float share = HAS_BED ? surface_attenuation(bed, surface_depth(bed, vertex.rest.x, vertex.rest.y)).value : 1.0;
    for (int i = 0; i < water.float_count; i++)
        share *= smoothstep(1.0, 3.0, distance(position.xz, water.floats[i].xy) / water.floats[i].z);
    if (HIGH_QUALITY) add_chop(position, normal, vertex, share * wind_exposure(position.y * water.inv_height));
    if (HAS_WHITECAPS) add_lip(position, normal, vertex, share);
}

/* The least host that surface.glsl needs, so that a validator can hold that file to HLSL as well. */
#define SURFACE_REAL float
#include "../shaders/surface_types.glsl"

cbuffer Sea {
    SurfaceWave waves[8];
    SurfaceOctave octaves[2];
    SurfaceBed bed;
};

#define SURFACE_HOST int
#define SURFACE_FUNCTION
#define SURFACE_INT int
#define SURFACE_UINT uint
#define SURFACE_TO_REAL float
#define host_waves(host) 8
#define host_wave(host, i) waves[i]
#define host_octaves(host) 2
#define host_octave(host, i) octaves[i]
#define host_bed(host) bed
#define host_visit(host, i, s, c)
#include "../shaders/surface.glsl"

float4 main(float2 place : POSITION) : SV_Position {
    SurfaceSearch search = surface_search_start(place.x, place.y, 1.0);
    search = surface_search_step(search, surface_at(0, search.px, search.pz), place.x, place.y);
    SurfacePoint p = surface_at(0, search.px, search.pz);
    return float4(p.x, p.y, p.z, surface_normal(p).y);
}

#include "waves/host.h"

/* Beyond an island's shelf, the bed falls by this share of its radius. */
static const double ISLAND_DROP = 0.7;

double swell_omega(double wavenumber, double depth) {
    return sqrt(SWELL_GRAVITY * wavenumber * tanh(wavenumber * depth));
}

static double phase_along(const SwellWave *wave, double distance, double time) {
    return trig_wrap(wave->wavenumber * distance - wave->omega * time + wave->phase, SWELL_TAU);
}

double swell_phase(const SwellWave *wave, double x, double z, double time) {
    return phase_along(wave, trig_cos(wave->direction) * x + trig_sin(wave->direction) * z, time);
}

SurfaceBed local_bed(const SwellBed *bed, double x, double z) {
    bool island = bed->shape == SWELL_BED_ISLAND;
    return (SurfaceBed){.x = -x,
                        .z = -z,
                        .radius = bed->radius,
                        .side = island - (bed->shape == SWELL_BED_POND),
                        .depth = bed->shape == SWELL_BED_NONE ? 0 : bed->depth,
                        .drop = island ? ISLAND_DROP * bed->radius : 0,
                        .calm_depth = bed->calm_depth};
}

double swell_depth(const SwellBed *bed, double x, double z) {
    double swell_map_depth(const SwellMap *map, double x, double z);
    if (bed->shape == SWELL_BED_MAP) return swell_map_depth(&bed->map, x, z);
    return bed->shape == SWELL_BED_NONE ? INFINITY : surface_depth(local_bed(bed, x, z), 0, 0).value;
}

void local_sea(LocalSea *local, const SwellSea *sea, double x, double z, double time) {
    local->bed = local_bed(&sea->bed, x, z);
    local->wave_count = sea->count;
    for (int i = 0; i < sea->count; i++) {
        const SwellWave *wave = &sea->waves[i];
        double dx = trig_cos(wave->direction), dz = trig_sin(wave->direction);
        local->waves[i] = (SurfaceWave){.dx = dx,
                                        .dz = dz,
                                        .k = wave->wavenumber,
                                        .phase = phase_along(wave, dx * x + dz * z, time),
                                        .a = wave->amplitude,
                                        .b = wave->horizontal_amplitude,
                                        .omega = wave->omega};
    }

    local->octave_count = local_octaves(local->octaves, sea);
    for (int i = 0; i < local->octave_count; i++)
        local->octaves[i] = local_octave_moved(local->octaves[i], x, z, time);
}

SwellPoint local_to_world(SurfacePoint point, double x, double z) {
    SurfaceVector n = surface_normal(point);
    double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    SwellPoint world = {.position = {x + point.x, point.y, z + point.z},
                        .normal = {0, 1, 0}, /* at the very tip of a cusp there is no other */
                        .velocity = {point.x_t, point.y_t, point.z_t},
                        .jacobian = n.y};
    if (length > 0) {
        world.normal[0] = n.x / length;
        world.normal[1] = n.y / length;
        world.normal[2] = n.z / length;
    }
    return world;
}

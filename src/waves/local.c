#include "waves/host.h"

double swell_omega(double wavenumber, double depth) {
    return sqrt(SWELL_GRAVITY * wavenumber * tanh(wavenumber * depth));
}

static double phase_along(const SwellWave *wave, double distance, double time) {
    return trig_wrap(wave->wavenumber * distance - wave->omega * time + wave->phase, SWELL_TAU);
}

double swell_phase(const SwellWave *wave, double x, double z, double time) {
    return phase_along(wave, trig_cos(wave->direction) * x + trig_sin(wave->direction) * z, time);
}

SurfaceBed local_surf(const SwellSea *sea, double x, double z) {
    if (sea->bed.shape == SWELL_BED_NONE) return (SurfaceBed){0};
    double power = 1e-30, k = 1e-30, omega = 0, sideways = 0, heading[2] = {1e-40, 0},
           shares[SWELL_TRAINS] = {1e-30};
    for (const SwellWave *wave = sea->waves; wave < sea->waves + sea->count; wave++) {
        if (!local_is_long(sea, wave)) continue;
        double own = wave->amplitude * wave->amplitude;
        power += own;
        k += own * wave->wavenumber;
        omega += own * wave->omega;
        sideways += wave->amplitude * wave->horizontal_amplitude;
        heading[0] += own * trig_cos(wave->direction);
        heading[1] += own * trig_sin(wave->direction);
        for (int i = 0; i < SWELL_TRAINS; i++) shares[i] += own * wave->trains[i];
    }
    const SwellShore *shore = shore_or_none(sea->shore);
    SurfaceBed bed = local_bed(&sea->bed, x, z);
    bed.shore_columns = shore->columns;
    bed.shore_rows = shore->rows;
    bed.wavenumber = fmax(k / power, 1e-9);
    bed.omega = omega / power;
    bed.share_a = shares[0] / power;
    bed.share_b = shares[1] / power;
    bed.share_c = shares[2] / power;
    bed.share_d = shares[3] / power;
    double length = hypot(heading[0], heading[1]),
           tanh_kh = sea->depth > 0 ? tanh(bed.wavenumber * sea->depth) : 1;
    bed.heading_x = heading[0] / length;
    bed.heading_z = heading[1] / length;
    bed.amplitude = sqrt(power);
    bed.pinch = fmax(sideways / power * tanh_kh, 0);
    const double flattest = 30;
    bed.flatness = fmin(sqrt(SWELL_PI / (bed.wavenumber * tanh_kh * bed.amplitude)), flattest);
    bed.runs_up = sea->bed.shape != SWELL_BED_FLAT;
    bed.least_run_up = 1e-3;
    return bed;
}

void local_sea(LocalSea *local, const SwellSea *sea, double x, double z, double time) {
    local->bed = local_surf(sea, x, z);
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

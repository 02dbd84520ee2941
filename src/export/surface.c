#include "export/values.h"

#include "water/wave_block.h"

#include <math.h>

static double size_of(SwellWave wave) {
    return hypot(wave.amplitude, wave.horizontal_amplitude);
}

void export_sort_waves(SwellSea *sea) {
    for (int i = 1; i < sea->count; i++) {
        SwellWave wave = sea->waves[i];
        int at = i;
        for (; at > 0 && size_of(sea->waves[at - 1]) < size_of(wave); at--)
            sea->waves[at] = sea->waves[at - 1];
        sea->waves[at] = wave;
    }
}

static void put_long_waves_first(SwellSea *sea) {
    const SwellSea mixed = *sea;
    sea->count = 0;
    for (int is_long = 1; is_long >= 0; is_long--)
        for (int i = 0; i < mixed.count; i++)
            if (local_is_long(&mixed, &mixed.waves[i]) == is_long) sea->waves[sea->count++] = mixed.waves[i];
}

static void write_waves(Values v, const SwellSea *sea) {
    enum { C_WIDTH = 7 };
    int rows = sea->count > 0 ? sea->count : 1; /* no language has an empty array */
    double reach = 0;
    values_start_table(v, "WAVES", v.kind == EXPORT_C ? rows : 2 * rows, C_WIDTH);
    for (int i = 0; i < rows; i++) {
        SwellWave wave = i < sea->count ? sea->waves[i] : (SwellWave){.wavenumber = 1};
        values_put_wave(v, i, wave);
        reach += wave.horizontal_amplitude;
    }
    values_end_table(v);
    values_integer(v, "WAVE_COUNT", sea->count);
    values_number(v, "REACH", reach);
    values_integer(v, "TICKS", VALUES_TICKS);
}

static void write_noise(Values v, const LocalSea *local) {
    enum { C_WIDTH = 10 };
    values_flag(v, "noise", local->octave_count > 0);
    values_integer(v, "OCTAVE_COUNT", local->octave_count);
    values_start_table(v, "OCTAVES", (v.kind == EXPORT_C ? 1 : 3) * local->octave_count, C_WIDTH);
    for (int i = 0; i < local->octave_count; i++) {
        SurfaceOctave o = local->octaves[i];
        values_start_row(v, i);
        if (v.kind == EXPORT_C) {
            values_put_vector(
                v, VALUES_NUMBERS(o.kx, o.kz, o.u, o.v, o.w, o.rate, o.period, o.height, o.warp_x, o.warp_z));
            continue;
        }
        values_put_vector(v, VALUES_NUMBERS(o.kx, o.kz, o.u, o.v));
        fputs(", ", v.out);
        values_put_vector(v, VALUES_NUMBERS(o.height, o.warp_x, o.warp_z, o.period));
        fputs(", ", v.out);
        values_put_clock(v, o.w / o.period, o.rate / o.period);
    }
    values_end_table(v);
}

void export_surface(Values v, const Sea *sea) {
    const double centimetres = 100;
    LocalSea local;
    local_sea(&local, &sea->surface, 0, 0, 0);
    values_number(v, "HEIGHT", round(sea->significant_height * centimetres) / centimetres);
    fputs(sea_has_shore(sea) ? " offshore" : "", values_start(v, "WHERE"));
    SwellSea sorted = sea->surface;
    export_sort_waves(&sorted); /* so that SEA_MOST_WAVES drops the smallest */
    export_bed(v, &sorted);
    put_long_waves_first(&sorted);
    write_waves(v, &sorted);
    export_sheets(v, &sorted);
    write_noise(v, &local);
}

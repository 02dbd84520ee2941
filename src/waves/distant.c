/* A swell from far away. Its periods have drawn apart on the way, so its spectrum is a narrow bell:
 *
 *     S(omega) ~ exp(-((omega / peak - 1) / WIDTH)^2 / 2) */
#include "waves/distant.h"

#include "waves/bed.h"
#include "waves/scatter.h"

/* This width gives sets of about five high waves. The table reaches so many widths each way. */
static const double WIDTH = 0.07, REACH = 2.4;

int swell_distant_waves(const SwellDistantSea *swell, double depth, SwellWave *waves) {
    enum { COUNT = SWELL_DISTANT_WAVES };
    if (swell->height < SCATTER_MIN_HEIGHT) return 0;
    uint64_t state = ~(uint64_t)swell->seed; /* apart from a wind of the same seed */
    double turn = random_unit(&state), total = 0, mean = 0, square = 0;
    for (int i = 0; i < COUNT; i++) {
        /* Exactly even steps would bring the same set back again and again. */
        double widths = REACH * (2 * (i + 0.2 + 0.6 * random_unit(&state)) / COUNT - 1);
        double omega = SWELL_TAU / swell->period * (1 + WIDTH * widths);
        double energy = exp(-widths * widths / 2), across = scatter_across(turn, i);
        waves[i] = (SwellWave){.direction = across,
                               .wavenumber = dispersion_wavenumber(omega, depth),
                               .amplitude = sqrt(2 * energy),
                               .omega = omega,
                               .phase = SWELL_TAU * random_unit(&state),
                               .id = SWELL_FIRST_DISTANT_ID + i};
        total += energy;
        mean += energy * across;
        square += energy * across * across;
    }
    /* So few waves would miss the direction and the spread by chance, so both are made exact. */
    mean /= total;
    double deviation = sqrt(square / total - mean * mean);
    for (SwellWave *wave = waves; wave < waves + COUNT; wave++) {
        wave->direction = swell->direction + swell->spread * (wave->direction - mean) / deviation;
        wave->amplitude *= swell->height / (4 * sqrt(total));
    }
    return COUNT;
}

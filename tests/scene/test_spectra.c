/* Swell, peakedness and measured seas, as a wave gauge finds them; and the files of measured seas. */
#include "support/scratch.h"

#include "scene/param.h"
#include "scene/spectra.h"
#include "scene/spectrum_file.h"
#include "support/program.h"
#include "support/seas.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define TWO_SEAS "wind.spectrum=" SWELL_SOURCE_DIR "/examples/two-seas.csv"

/* A gauge is read twice a second. */
enum { READINGS = 8192, SECONDS = READINGS / 2 };

/* Cooley and Tukey's transform of every `step`th value. */
static void transform(const double *values, size_t count, size_t step, double complex *out) {
    if (count == 1) {
        *out = *values;
        return;
    }
    size_t half = count / 2;
    transform(values, half, 2 * step, out);
    transform(values + step, half, 2 * step, out + half);
    for (size_t i = 0; i < half; i++) {
        double complex odd = cexp(-I * SWELL_PI * (double)i / (double)half) * out[half + i];
        out[half + i] = out[i] - odd;
        out[i] += odd;
    }
}

/* The variance of the height at the origin, at each multiple of 1 / SECONDS Hz. Returns its sum. */
static double gauge(const Sea *sea, double energy[READINGS / 2]) {
    static double heights[READINGS];
    static double complex terms[READINGS];
    for (int i = 0; i < READINGS; i++) heights[i] = swell_height(&sea->surface, 0, 0, i / 2.0);
    transform(heights, READINGS, 1, terms);
    double total = energy[0] = 0;
    for (int i = 1; i < READINGS / 2; i++) total += energy[i] = 2 * pow(cabs(terms[i]) / READINGS, 2);
    return total;
}

/* The file's density, in straight lines between its rows. */
static double density_at(const SwellSpectrum *file, double frequency) {
    for (int i = 1; i < file->count; i++) {
        double part = (frequency - file->frequency[i - 1]) / (file->frequency[i] - file->frequency[i - 1]);
        if (part >= 0 && part < 1) return (1 - part) * file->density[i - 1] + part * file->density[i];
    }
    return 0;
}

/* The share of the energy that is in the wrong band, for the worst of ten placings of the bands. */
static double misplaced(const double *energy, const SwellSpectrum *file, double width) {
    enum { PLACINGS = 10, MOST_BANDS = 256 };
    double worst = 0;
    for (int placing = 0; placing < PLACINGS; placing++) {
        double excess[MOST_BANDS] = {0}, sum = 0;
        for (int i = 0; i < READINGS / 2; i++) {
            double frequency = (double)i / SECONDS;
            excess[(int)(frequency / width + (double)placing / PLACINGS)] +=
                energy[i] - density_at(file, frequency) / SECONDS;
        }
        for (int i = 0; i < MOST_BANDS; i++) sum += fabs(excess[i]) / 2;
        worst = fmax(worst, sum / pow(file->height / 4, 2));
    }
    return worst;
}

static void a_gauge_gives_back_both_peaks(void **state) {
    (void)state;
    static double energy[READINGS / 2];
    Sea sea = sea_with(NULL, TWO_SEAS);
    assert_near(4 * sqrt(gauge(&sea, energy)), 2.68, 0.03);
    for (int i = 0; i < 3; i++) {
        double width = ldexp(0.02, -i), share = misplaced(energy, &sea.wind.spectrum, width);
        print_message("In bands of %g Hz, %.1f%% of the energy is misplaced\n", width, 100 * share);
        assert_between(share, 0, i < 2 ? 0.06 : 0.1);
    }
}

/* Where the water goes under the crests, in degrees. */
static double probed_direction(const Sea *sea) {
    uint64_t seed = 1;
    double x = 0, z = 0;
    for (int i = 0; i < 1000; i++) {
        SwellPoint point =
            swell_probe(&sea->surface, check_random(&seed, -1e5, 1e5), check_random(&seed, -1e5, 1e5), 0);
        x += point.position[1] * point.velocity[0];
        z += point.position[1] * point.velocity[2];
    }
    return atan2(z, x) / SWELL_DEGREE;
}

static void a_swell_has_its_height_period_and_direction(void **state) {
    (void)state;
    static double energy[READINGS / 2];
    Sea sea = sea_with(NULL, "swell.height=3 swell.period=14 swell.direction=-120");
    double total = gauge(&sea, energy), near_peak = 0, frequency = 0;
    for (int i = 0; i < READINGS / 2; i++) {
        frequency += energy[i] / total * i / SECONDS;
        if (fabs(14.0 * i / SECONDS - 1) < 0.15) near_peak += energy[i] / total;
    }
    assert_near(4 * sqrt(total), 3, 0.05);
    assert_near(1 / frequency, 14, 0.15);
    assert_between(near_peak, 0.95, 1);
    assert_near(probed_direction(&sea), -120, 1);
}

static void a_swell_adds_to_the_wind_and_always_has_room(void **state) {
    (void)state;
    Sea wind = sea_with(NULL, "wind.beaufort=6"), swell = sea_with(NULL, "swell.height=4");
    Scene scene = scene_with(NULL, "wind.beaufort=6 swell.height=4");
    Sea both = sea_of(&scene);
    assert_near(swell_carry(&both.surface, 5, 6, 7).position[1],
                swell_carry(&wind.surface, 5, 6, 7).position[1] +
                    swell_carry(&swell.surface, 5, 6, 7).position[1],
                1e-6);

    scene.wind_waves = (int)param_find(scene_params, "wind", "waves")->max;
    for (SceneWave *wave; (wave = scene_add_wave(&scene));) wave->amplitude = 1e-6;
    both = sea_of(&scene);
    assert_int_equal(both.surface.count, SWELL_MAX_WAVES);
    assert_int_equal(sea_swell_waves_in_use(&both), SWELL_DISTANT_WAVES);
    assert_near(both.height, 5, 1e-6);
}

static void peakedness_gathers_the_same_height(void **state) {
    (void)state;
    const double gammas[] = {1, 2, 3.3, 7, 20};
    double last_share = 0;
    for (size_t g = 0; g < sizeof gammas / sizeof *gammas; g++) {
        Scene scene = scene_with(NULL, "wind.height=3 wind.period=8");
        scene.wind_peakedness = gammas[g];
        Sea sea = sea_of(&scene);
        double area = 0, share = 0;
        for (int i = 1; i < 5000; i++) area += swell_wind_spectrum(&sea.wind, i * 0.002) * 0.002;
        for (const SwellWave *wave = sea.surface.waves; wave < sea.surface.waves + sea.surface.count; wave++)
            if (fabs(wave->omega * 8 / SWELL_TAU - 1) < 0.1) share += pow(wave->amplitude, 2);
        assert_near(sea.significant_height, 3, 0.01);
        assert_near(4 * sqrt(area), 3, 0.02);
        assert_true(share > 1.1 * last_share);
        last_share = share;
    }
}

static void the_winds_settings_scale_and_aim_a_measured_sea(void **state) {
    (void)state;
    scratch_write("plain.csv", "0.08,0\n0.1,12.5\n0.12,0\n0.3,0\n0.31,0.1\n0.32,0\n");
    scratch_write("west.csv", "frequency,density,from,spread\n0.08,0,999,\n0.1,12.5,270,0\n0.12,0,MM,MM\n");
    Sea sea = sea_with(NULL, "wind.spectrum=plain.csv wind.beaufort=9 wind.direction=60");
    assert_near(sea.height, 4 * sqrt(0.251), 1e-9);
    assert_near(probed_direction(&sea), 60, 4);
    for (const SwellWave *wave = sea.surface.waves; wave < sea.surface.waves + sea.surface.count; wave++)
        assert_true(swell_wind_spectrum(&sea.wind, wave->omega) > 0);

    sea = sea_with(NULL, "wind.spectrum=west.csv wind.direction=60 wind.height=1 wind.period=5");
    assert_near(sea.height, 1, 1e-9);
    assert_near(SWELL_TAU / sea.surface.waves[0].omega, 5, 0.1);
    for (int i = 0; i < sea.surface.count; i++) assert_near(cos(sea.surface.waves[i].direction), 1, 1e-9);
}

static bool read_text(const char *text, SwellWind *wind, Error *error) {
    static SpectrumColumns columns;
    scratch_write("buoy.csv", text);
    return spectrum_read_file(wind, &columns, "buoy.csv", error);
}

static void untidy_files_give_the_same_rows(void **state) {
    (void)state;
    static const char *const FILES[] = {
        "0.1 2.5 90\n0.2 0.5 90",
        "\xEF\xBB\xBF"
        "Density (m²/Hz);Frequency [Hz];Direction (°)\r\n0,5;0,2;90\r\n;;\r\n2,500;0,1;90\r\n",
        "Buoy 41010\n# Frequency spectrum\nfreq,S(f),dir,r1\nHz,m^2/Hz,deg,-\n0.1,2.5,90,1\n# "
        "end\n0.2,0.5,90,1\n",
        "# frequency in Hz, density in m^2/Hz\nf;density;heading\n0,1;2,5;90\n0,2;0,5;90\n",
        "# frequency_hz density_m2_per_hz direction_deg\n1.0e-01 2.5e+00 90\n2.0e-01 5.0e-01 90\n",
        "f (mHz)\tspectral density (cm^2/Hz)\tMWD (degT)\n100\t25000\t0\n200\t5000\t0\n",
        "frequency,energy density (m*m/Hz),direction (from),spread\nHz,-,deg,\n0.1,2.5,0,\n0.2,0.5,0,999\n",
        "omega,S (m^2 s/rad),theta (rad)\n0.62831853,0.39788736,1.5707963\n1.2566371,0.07957747,1.5707963\n"};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        SwellWind wind;
        Error error;
        assert_done(read_text(FILES[i], &wind, &error), error);
        assert_near(wind.height, 4 * sqrt(0.15), 1e-6);
        assert_near(wind.period, 10, 1e-6);
        assert_non_null(wind.spectrum.direction);
        assert_near(wind.spectrum.direction[0], SWELL_PI / 2, 1e-6);
        assert_null(wind.spectrum.spread);
    }
}

static void bad_files_say_where_and_why(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "buoy.csv: a spectrum needs two or more rows"},
        {"0.1,1\n", "two or more rows"},
        {"0.1,1\n0.2,999.00\n", "buoy.csv:2: density is empty, or has a mark for no reading"},
        {"0.1,1,30\n0.2,1,MM\n", "buoy.csv:2: direction is empty"},
        {"0.1,1\n0.2,-1\n", "buoy.csv:2: density: -1 is out of range"},
        {"0.1,1\n0.2,much\n", "buoy.csv:2: density: \"much\" is not a number"},
        {"0.1,1\n0.2,1\n0.1,2\n", "buoy.csv:3: 0.1 Hz is on line 1 too"},
        {"0,5\n0.1,0\n", "there are no waves"},
        {"0.1,25000\n0.2,5000\n", "the limit is 30 m"},
        {"5,1\n10,3\n", "are the columns in Hz"},
        {"period,density\n5,1\n10,3\n", "buoy.csv:1: is the column \"period\" frequency?"},
        {"frequency,density (dB)\n0.1,1\n0.2,3\n", "buoy.csv:1: is the column \"density (dB)\" density?"},
        {"omega,density\n0.5,1\n1,3\n", "give density a unit"}};
    SwellWind wind;
    Error error;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(read_text(CASES[i][0], &wind, &error));
        assert_true(error.bad_input);
        assert_contains(error.text, CASES[i][1]);
    }
    FILE *file = fopen("long.csv", "w");
    for (int i = 0; i <= SPECTRUM_MAX_ROWS; i++) fprintf(file, "%de-5,1\n", i);
    fclose(file);
    assert_false(spectra_load("long.csv", &error));
    assert_contains(error.text, "long.csv:100001: too many rows");
}

static void commands_read_the_file_and_never_write_it(void **state) {
    (void)state;
    scratch_write("sea.ini", "[wind]\nspectrum = buoy.json\n");
    assert_failure(swell_try("info", "sea.ini"), 2, "sea.ini: wind.spectrum: cannot read");
    scratch_write("buoy.json", "0.1,0\n0.2,2.5\n0.3,0\n");
    assert_contains(swell("info", "sea.ini"), "2.000 m, peak 5.00 s");
    assert_failure(swell_try("export", "sea.ini", "-o", "buoy.json"), 2, "it is the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gauge_gives_back_both_peaks),
        cmocka_unit_test(a_swell_has_its_height_period_and_direction),
        cmocka_unit_test(a_swell_adds_to_the_wind_and_always_has_room),
        cmocka_unit_test(peakedness_gathers_the_same_height),
        scratch_test(the_winds_settings_scale_and_aim_a_measured_sea),
        scratch_test(untidy_files_give_the_same_rows),
        scratch_test(bad_files_say_where_and_why),
        scratch_test(commands_read_the_file_and_never_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

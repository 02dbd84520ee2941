#include "cli/bench_queries.h"

#include "cli/report.h"
#include "cli/timings.h"
#include "scene/keyed_sea.h"
#include "waves/probe.h"

#include <math.h>
#include <stdlib.h>

/* Points are timed a slice at a time, which is short enough to fit between interruptions. */
enum { SLICE = 400, SLICES = 10, POINTS = SLICE * SLICES, BASELINE_STEPS = 4 };

/* The points lie in a square about the origin, small enough for the baseline's floats. */
static const double SIDE = 200;
/* Without --frames, a row makes passes over the points for about this long. */
static const double ROW_MS = 200;
static const double PLAIN_WIND_SPEED = 10;

typedef struct {
    const Args *args;
    cJSON *rows;
    const char *name;
    SwellSea sea;
    double time;
    double xz[2 * POINTS], heights[POINTS], exact[POINTS];
    SwellPlace places[POINTS];
    SwellPoint points[POINTS];
} QueryBench;

/* Inverts the horizontal displacement by fixed-point iteration, then sums the heights. No noise or bed. */
static void baseline(QueryBench *bench, int first, int batch) {
    (void)batch;
    struct {
        float kx, kz, bx, bz, a, phase;
    } waves[SWELL_MAX_WAVES];
    int count = bench->sea.count;
    for (int i = 0; i < count; i++) {
        const SwellWave *wave = &bench->sea.waves[i];
        waves[i].kx = (float)(wave->wavenumber * cos(wave->direction));
        waves[i].kz = (float)(wave->wavenumber * sin(wave->direction));
        waves[i].bx = (float)(wave->horizontal_amplitude * cos(wave->direction));
        waves[i].bz = (float)(wave->horizontal_amplitude * sin(wave->direction));
        waves[i].a = (float)wave->amplitude;
        waves[i].phase = (float)swell_phase(wave, 0, 0, bench->time);
    }
    for (int point = first; point < first + SLICE; point++) {
        float x = (float)bench->places[point].x, z = (float)bench->places[point].z, px = x, pz = z, y = 0;
        for (int step = 0; step < BASELINE_STEPS; step++) {
            float moved_x = 0, moved_z = 0;
            for (int i = 0; i < count; i++) {
                float c = cosf(waves[i].kx * px + waves[i].kz * pz + waves[i].phase);
                moved_x += waves[i].bx * c;
                moved_z += waves[i].bz * c;
            }
            px = x - moved_x;
            pz = z - moved_z;
        }
        for (int i = 0; i < count; i++)
            y += waves[i].a * sinf(waves[i].kx * px + waves[i].kz * pz + waves[i].phase);
        bench->heights[point] = y;
    }
}

static void heights(QueryBench *bench, int first, int batch) {
    for (size_t i = first; i < (size_t)first + SLICE; i += batch)
        swell_height_batch(&bench->sea, &bench->xz[2 * i], batch, bench->time, &bench->heights[i]);
}

static void heights_without_avx2(QueryBench *bench, int first, int batch) {
    (void)batch;
    Table table;
    table_load(&table, &bench->sea);
    table.avx2 = false;
    for (int i = first; i < first + SLICE; i++) {
        table_rebase(&table, bench->places[i].x, bench->places[i].z, bench->time);
        bench->heights[i] = probe_height(&table);
    }
}

static void probes(QueryBench *bench, int first, int batch) {
    for (int i = first; i < first + SLICE; i += batch)
        swell_probe_batch(&bench->sea, &bench->places[i], batch, &bench->points[i]);
    for (int i = first; i < first + SLICE; i++) bench->heights[i] = bench->points[i].position[1];
}

/* The first is the baseline. Each batch divides SLICE. */
static const struct Query {
    const char *name;
    void (*run)(QueryBench *bench, int first, int batch);
    int batch;
} QUERIES[] = {
    {"usual loop", baseline, SLICE}, {"height", heights, SLICE},
    {"height", heights, 100},        {"height", heights, 8},
    {"height", heights, 1},          {"height, no AVX2", heights_without_avx2, SLICE},
    {"probe", probes, SLICE},        {"probe", probes, 1},
};

/* Takes each slice's fastest pass, which other programs disturbed least. */
static double per_second(QueryBench *bench, const struct Query *query) {
    int frames = bench->args->frames;
    double total_ms = 0;
    for (int first = 0; first < POINTS; first += SLICE) {
        double best_ms = INFINITY, spent_ms = 0;
        for (int pass = 0; frames ? pass < frames : spent_ms < ROW_MS / SLICES; pass++) {
            double start = timings_clock_ms();
            query->run(bench, first, query->batch);
            double ms = timings_clock_ms() - start;
            best_ms = fmin(best_ms, ms);
            spent_ms += ms;
        }
        total_ms += best_ms;
    }
    return POINTS * 1e3 / total_ms;
}

static void add_row(QueryBench *bench, const struct Query *query, double rate, double baseline_rate) {
    double error_mm = 0;
    for (int i = 0; i < POINTS; i++)
        error_mm = fmax(error_mm, 1e3 * fabs(bench->heights[i] - bench->exact[i]));
    if (!(bench->args->given & OPT(JSON))) {
        if (query == QUERIES)
            puts("\nscene        waves  query            batch  million/s  x usual   worst mm");
        printf("%-12s %5d  %-16s %5d %10.3f %8.1f %10.4f\n", bench->name, bench->sea.count, query->name,
               query->batch, rate / 1e6, rate / baseline_rate, error_mm);
        fflush(stdout);
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", bench->name);
    cJSON_AddNumberToObject(json, "waves", bench->sea.count);
    cJSON_AddStringToObject(json, "query", query->name);
    cJSON_AddNumberToObject(json, "batch", query->batch);
    cJSON_AddNumberToObject(json, "per_second", rate);
    cJSON_AddNumberToObject(json, "times_usual", rate / baseline_rate);
    cJSON_AddNumberToObject(json, "worst_mm", error_mm);
    cJSON_AddItemToArray(bench->rows, json);
}

static void add_rows(QueryBench *bench) {
    /* An additive recurrence: a low-discrepancy sequence, in which consecutive points are far apart. */
    for (size_t i = 0; i < POINTS; i++) {
        double x = bench->xz[2 * i] = SIDE * remainder((double)i * sqrt(2), 1);
        double z = bench->xz[2 * i + 1] = SIDE * remainder((double)i * sqrt(3), 1);
        bench->places[i] = (SwellPlace){x, z, bench->time};
        bench->exact[i] = swell_probe(&bench->sea, x, z, bench->time).position[1];
    }
    double baseline_rate = 0;
    for (size_t i = 0; i < sizeof QUERIES / sizeof *QUERIES; i++) {
        double rate = per_second(bench, &QUERIES[i]);
        if (i == 0) baseline_rate = rate;
        add_row(bench, &QUERIES[i], rate, baseline_rate);
    }
}

static void add_plain_wind(QueryBench *bench, int count) {
    SwellSeaDef def = swell_sea_default();
    def.wind = swell_wind_default(PLAIN_WIND_SPEED);
    def.wind.count = count;
    swell_sea_build(&bench->sea, &def, NULL);
    bench->name = "wind";
    add_rows(bench);
}

bool bench_queries(const Args *args, const char *source, Error *error) {
    const char *name = source ? source : "ocean";
    Scene scene;
    Sea sea;
    if (!args_load_scene(args, name, &scene, error) || !sea_resolve(&sea, &scene, error)) return false;
    QueryBench *bench = checked_calloc(1, sizeof *bench, error);
    if (!bench) return false;
    cJSON *rows = cJSON_CreateArray();
    *bench =
        (QueryBench){.args = args, .rows = rows, .name = name, .sea = sea.surface, .time = scene.view_time};

    bool json = args->given & OPT(JSON);
    if (!json) printf("Queries on one core, %s AVX2\n", table_has_avx2() ? "with" : "without");
    add_rows(bench);
    if (!source) {
        add_plain_wind(bench, 1);
        add_plain_wind(bench, SWELL_MAX_WAVES);
    }
    free(bench);
    if (json) return report_json(rows, error);
    cJSON_Delete(rows);
    return true;
}

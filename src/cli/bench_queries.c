#include "cli/bench_queries.h"

#include "cli/report.h"
#include "cli/timings.h"
#include "scene/scene_sea.h"
#include "waves/probe.h"

#include <math.h>
#include <stdlib.h>

/* Points are timed a slice at a time, which is short enough to fit between interruptions. */
enum { SLICE = 400, SLICES = 10, POINTS = SLICE * SLICES, USUAL_STEPS = 4 };

/* The points lie in a square about the origin, small enough for the baseline's floats. */
static const double SIDE = 200;
/* Without --frames, a row makes passes over the points for about this long. */
static const double ROW_MS = 200;
static const double PLAIN_WIND_SPEED = 10;

typedef struct {
    const Request *request;
    cJSON *rows;
    const char *name;
    SwellSea sea;
    double time;
    double xz[2 * POINTS], heights[POINTS], exact[POINTS];
    SwellPlace places[POINTS];
    SwellPoint points[POINTS];
} Trial;

/* Inverts the horizontal displacement by fixed-point iteration, then sums the heights. No noise or bed. */
static void usual_loop(Trial *trial, int first, int batch) {
    (void)batch;
    struct {
        float kx, kz, bx, bz, a, phase;
    } waves[SWELL_MAX_WAVES];
    int count = trial->sea.count;
    for (int i = 0; i < count; i++) {
        const SwellWave *wave = &trial->sea.waves[i];
        waves[i].kx = (float)(wave->wavenumber * cos(wave->direction));
        waves[i].kz = (float)(wave->wavenumber * sin(wave->direction));
        waves[i].bx = (float)(wave->horizontal_amplitude * cos(wave->direction));
        waves[i].bz = (float)(wave->horizontal_amplitude * sin(wave->direction));
        waves[i].a = (float)wave->amplitude;
        waves[i].phase = (float)swell_phase(wave, 0, 0, trial->time);
    }
    for (int point = first; point < first + SLICE; point++) {
        float x = (float)trial->places[point].x, z = (float)trial->places[point].z, px = x, pz = z, y = 0;
        for (int step = 0; step < USUAL_STEPS; step++) {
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
        trial->heights[point] = y;
    }
}

static void heights(Trial *trial, int first, int batch) {
    for (size_t i = first; i < (size_t)first + SLICE; i += batch)
        swell_height_batch(&trial->sea, &trial->xz[2 * i], batch, trial->time, &trial->heights[i]);
}

static void narrow_heights(Trial *trial, int first, int batch) {
    (void)batch;
    Table table;
    table_load(&table, &trial->sea);
    table.wide = false;
    for (int i = first; i < first + SLICE; i++) {
        table_move(&table, trial->places[i].x, trial->places[i].z, trial->time);
        trial->heights[i] = probe_height(&table);
    }
}

static void probes(Trial *trial, int first, int batch) {
    for (int i = first; i < first + SLICE; i += batch)
        swell_probe_batch(&trial->sea, &trial->places[i], batch, &trial->points[i]);
    for (int i = first; i < first + SLICE; i++) trial->heights[i] = trial->points[i].position[1];
}

/* The first is the baseline. Each batch divides SLICE. */
static const struct Query {
    const char *name;
    void (*run)(Trial *trial, int first, int batch);
    int batch;
} QUERIES[] = {
    {"usual loop", usual_loop, SLICE},
    {"height", heights, SLICE},
    {"height", heights, 100},
    {"height", heights, 8},
    {"height", heights, 1},
    {"height, no AVX2", narrow_heights, SLICE},
    {"probe", probes, SLICE},
    {"probe", probes, 1},
};

/* Takes each slice's fastest pass, which other programs disturbed least. */
static double per_second(Trial *trial, const struct Query *query) {
    int frames = trial->request->frames;
    double total_ms = 0;
    for (int first = 0; first < POINTS; first += SLICE) {
        double least_ms = INFINITY, spent_ms = 0;
        for (int pass = 0; frames ? pass < frames : spent_ms < ROW_MS / SLICES; pass++) {
            double start = timings_clock_ms();
            query->run(trial, first, query->batch);
            double ms = timings_clock_ms() - start;
            least_ms = fmin(least_ms, ms);
            spent_ms += ms;
        }
        total_ms += least_ms;
    }
    return POINTS * 1e3 / total_ms;
}

static void add_row(Trial *trial, const struct Query *query, double rate, double usual_rate) {
    double error_mm = 0;
    for (int i = 0; i < POINTS; i++)
        error_mm = fmax(error_mm, 1e3 * fabs(trial->heights[i] - trial->exact[i]));
    if (!(trial->request->given & WITH(JSON))) {
        if (query == QUERIES)
            puts("\nscene        waves  query            batch  million/s  x usual   worst mm");
        printf("%-12s %5d  %-16s %5d %10.3f %8.1f %10.4f\n", trial->name, trial->sea.count, query->name,
               query->batch, rate / 1e6, rate / usual_rate, error_mm);
        fflush(stdout);
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", trial->name);
    cJSON_AddNumberToObject(json, "waves", trial->sea.count);
    cJSON_AddStringToObject(json, "query", query->name);
    cJSON_AddNumberToObject(json, "batch", query->batch);
    cJSON_AddNumberToObject(json, "per_second", rate);
    cJSON_AddNumberToObject(json, "times_usual", rate / usual_rate);
    cJSON_AddNumberToObject(json, "worst_mm", error_mm);
    cJSON_AddItemToArray(trial->rows, json);
}

static void add_rows(Trial *trial) {
    /* An additive recurrence: a low-discrepancy sequence, in which consecutive points are far apart. */
    for (size_t i = 0; i < POINTS; i++) {
        double x = trial->xz[2 * i] = SIDE * remainder((double)i * sqrt(2), 1);
        double z = trial->xz[2 * i + 1] = SIDE * remainder((double)i * sqrt(3), 1);
        trial->places[i] = (SwellPlace){x, z, trial->time};
        trial->exact[i] = swell_probe(&trial->sea, x, z, trial->time).position[1];
    }
    double usual_rate = 0;
    for (size_t i = 0; i < sizeof QUERIES / sizeof *QUERIES; i++) {
        double rate = per_second(trial, &QUERIES[i]);
        if (i == 0) usual_rate = rate;
        add_row(trial, &QUERIES[i], rate, usual_rate);
    }
}

static void add_plain_wind(Trial *trial, int count) {
    SwellSeaDef def = swell_sea_default();
    def.wind = swell_wind_default(PLAIN_WIND_SPEED);
    def.wind.count = count;
    swell_sea_build(&trial->sea, &def, NULL);
    trial->name = "wind";
    add_rows(trial);
}

bool bench_queries(const Request *request, const char *source, Error *error) {
    const char *name = source ? source : "ocean";
    Scene scene;
    if (!request_scene(request, name, &scene, error)) return false;
    Trial *trial = malloc(sizeof *trial);
    if (!trial) return error_system(error, "out of memory");
    Sea sea;
    sea_resolve(&sea, &scene);
    cJSON *rows = cJSON_CreateArray();
    *trial =
        (Trial){.request = request, .rows = rows, .name = name, .sea = sea.surface, .time = scene.view_time};

    bool json = request->given & WITH(JSON);
    if (!json) printf("Queries on one core, %s AVX2\n", table_is_wide() ? "with" : "without");
    add_rows(trial);
    if (!source) {
        add_plain_wind(trial, 1);
        add_plain_wind(trial, SWELL_MAX_WAVES);
    }
    free(trial);
    if (json) return report_json(rows, error);
    cJSON_Delete(rows);
    return true;
}

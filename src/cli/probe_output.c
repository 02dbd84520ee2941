#include "cli/probe_output.h"

#include "platform/file.h"
#include "platform/text.h"
#include "scene/keyed_sea.h"

#include <math.h>
#include <string.h>

/* GPU queries have a high fixed cost, so they are batched. */
enum { BATCH_SIZE = 1024 };
enum { COLUMNS = 11, DECIMALS = 6, NORMAL_DECIMALS = 7 };

/* A time is plain if DECIMALS hold it exactly, and %g would give it no exponent. */
static const double PLAIN_TIME_STEPS = 1e6, MIN_PLAIN_TIME = 1e-4;

typedef struct {
    double value;
    NumberText text;
} LastTime;

typedef struct {
    SwellPlace places[BATCH_SIZE];
    int count;
    LastTime last_time;
} Batch;

/* As text_from_number, which is too slow to call for every row. */
static char *put_time(char *to, double time, LastTime *last) {
    double steps = rint(time * PLAIN_TIME_STEPS);
    if (steps / PLAIN_TIME_STEPS == time && (time == 0 || fabs(time) >= MIN_PLAIN_TIME)) {
        to = text_put_fixed(to, time, DECIMALS);
        while (to[-1] == '0') to--;
        return to - (to[-1] == '.');
    }
    if (time != last->value) *last = (LastTime){time, text_from_number(time)};
    memcpy(to, last->text.text, sizeof last->text.text);
    return to + strlen(to);
}

static char *put_column(char *to, double value, int decimals) {
    *to++ = ',';
    return text_put_fixed(to, value, decimals);
}

static void print_point(FILE *out, const SwellPoint *point, double time, LastTime *last) {
    char row[COLUMNS * (sizeof(NumberText) + 1)];
    char *to = put_column(text_put_fixed(row, point->position[0], DECIMALS), point->position[2], DECIMALS);
    *to++ = ',';
    to = put_column(put_time(to, time, last), point->position[1], DECIMALS);
    for (int i = 0; i < 3; i++) to = put_column(to, point->normal[i], NORMAL_DECIMALS);
    for (int i = 0; i < 3; i++) to = put_column(to, point->velocity[i], DECIMALS);
    to = put_column(to, point->jacobian, DECIMALS);
    *to++ = '\n';
    fwrite(row, 1, to - row, out);
}

static bool find_points(const ProbeOutput *output, const SwellPlace *places, int count, SwellPoint *found,
                        Error *error) {
    const SwellSea *surface = &output->sea->surface;
    if (output->gpu) return gpu_probe_displace(output->gpu, surface, places, found, count, error);
    (output->from_rest ? swell_carry_batch : swell_probe_batch)(surface, places, count, found);
    return true;
}

static bool have_one_sea(const Scene *scene, double a, double b) {
    return a == b || !sea_changes_during(scene, fmin(a, b), fmax(a, b));
}

/* Gives the sea of the first row's time, and counts the rows from there on that have it too. */
static int share_sea(const ProbeOutput *output, const SwellPlace *places, int count, Error *error) {
    Scene *scene = output->scene;
    if (!sea_has_keys(scene)) return count;
    scene->view_time = places[0].time;
    int run = 1;
    while (run < count && have_one_sea(scene, places[0].time, places[run].time)) run++;
    return sea_resolve(output->sea, scene, error) ? run : 0;
}

static bool flush_batch(const ProbeOutput *output, Batch *batch, Error *error) {
    SwellPoint found[BATCH_SIZE];
    for (int done = 0, run; done < batch->count; done += run) {
        run = share_sea(output, batch->places + done, batch->count - done, error);
        if (run == 0 || !find_points(output, batch->places + done, run, found + done, error)) return false;
    }
    for (int i = 0; i < batch->count; i++)
        print_point(output->out, &found[i], batch->places[i].time, &batch->last_time);
    batch->count = 0;
    return true;
}

static bool probe_lines(const ProbeOutput *output, Batch *batch, LineReader *reader, ProbeInput *input,
                        Error *error) {
    CsvResult result = CSV_NO_ROW;
    size_t length;
    for (char *line; result != CSV_FAILED && (line = line_reader_next(reader, &length));) {
        result = probe_input_read(input, line, length, reader->number, &batch->places[batch->count], error);
        if (result == CSV_ROW && ++batch->count == BATCH_SIZE && !flush_batch(output, batch, error))
            return false;
    }
    return flush_batch(output, batch, error) && result != CSV_FAILED;
}

bool probe_output_print(const ProbeOutput *output, LineReader *reader, ProbeInput *input, Error *error) {
    Batch batch = {0};
    fputs("x,z,t,y,nx,ny,nz,vx,vy,vz,jacobian\n", output->out);
    while (!reader->ended) {
        /* Flush first: the other end of a pipe may wait for these rows before it sends more. */
        if (fflush(output->out) != 0) return file_error(error, "cannot write", "standard output");
        if (!line_reader_fill(reader, error) || !probe_lines(output, &batch, reader, input, error))
            return false;
    }
    return csv_finish(&input->csv, error);
}

/* The public queries: checks, and loops over points. */
#include "waves/check.h"
#include "waves/probe.h"

static const SwellPoint NO_POINT = {{NAN, NAN, NAN}, {NAN, NAN, NAN}, {NAN, NAN, NAN}, NAN};

static bool load(Table *table, const SwellSea *sea) {
    if (swell_sea_check(sea)) return false;
    table_load(table, sea);
    return true;
}

static bool move(Table *table, double x, double z, double time) {
    if (!swell_in_range(x, z, time)) return false;
    table_rebase(table, x, z, time);
    return true;
}

static SurfacePoint carried(const Table *table) {
    return table_at(table, 0, 0);
}

static SurfacePoint above(const Table *table) {
    SurfacePoint point = probe_point(table);
    point.x = point.z = 0;
    return point;
}

static size_t answer(const SwellSea *sea, const SwellPlace *places, size_t count, SwellPoint *points,
                     SurfacePoint (*find)(const Table *)) {
    Table table;
    bool loaded = load(&table, sea);
    size_t answered = 0;
    for (size_t i = 0; i < count; i++) {
        SwellPlace at = places[i];
        bool valid = loaded && move(&table, at.x, at.z, at.time);
        points[i] = valid ? local_to_world(find(&table), at.x, at.z) : NO_POINT;
        answered += valid;
    }
    return answered;
}

size_t swell_probe_batch(const SwellSea *sea, const SwellPlace *places, size_t count, SwellPoint *points) {
    return answer(sea, places, count, points, above);
}

size_t swell_carry_batch(const SwellSea *sea, const SwellPlace *places, size_t count, SwellPoint *points) {
    return answer(sea, places, count, points, carried);
}

size_t swell_height_batch(const SwellSea *sea, const double *xz, size_t count, double time, double *heights) {
    Table table;
    bool loaded = load(&table, sea);
    size_t answered = 0;
    for (size_t i = 0; i < count; i++) {
        bool valid = loaded && move(&table, xz[2 * i], xz[2 * i + 1], time);
        heights[i] = valid ? probe_height(&table) : NAN;
        answered += valid;
    }
    return answered;
}

SwellPoint swell_probe(const SwellSea *sea, double x, double z, double time) {
    SwellPoint point;
    swell_probe_batch(sea, &(SwellPlace){x, z, time}, 1, &point);
    return point;
}

SwellPoint swell_carry(const SwellSea *sea, double x, double z, double time) {
    SwellPoint point;
    swell_carry_batch(sea, &(SwellPlace){x, z, time}, 1, &point);
    return point;
}

double swell_height(const SwellSea *sea, double x, double z, double time) {
    double height;
    swell_height_batch(sea, (double[]){x, z}, 1, time, &height);
    return height;
}

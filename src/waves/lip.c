/* The top sheet of a breaking wave. */
#include "waves/host.h"
#include "waves/probe.h"

enum { MAX_HALVINGS = 6, SURE_HALVINGS = 5 };

/* A line of the flat grid along the waves' heading, through a point that was found. */
typedef struct {
    const Table *table;
    double px, pz, heading_x, heading_z;
    SurfacePoint best;
} Transect;

/* How far past the origin a point of it lands, and the slope of that. */
typedef struct {
    double along, ahead, slope;
} Sample;

static Sample sample_at(const Transect *line, double along) {
    double x = line->heading_x, z = line->heading_z;
    SurfacePoint p = table_shape_single(line->table, line->px + along * x, line->pz + along * z);
    return (Sample){along, p.x * x + p.z * z, x * (p.x_x * x + p.x_z * z) + z * (p.z_x * x + p.z_z * z)};
}

/* Plain Newton, which unlike the safeguarded search stays on the sheet that it starts on. */
static void try_sheet(Transect *line, double along) {
    SurfacePoint p =
        sheets_refine(line->table, line->px + along * line->heading_x, line->pz + along * line->heading_z);
    if (probe_residual(&p) <= PROBE_TOLERANCE && p.y > line->best.y) line->best = p;
}

/* Halves a stretch of the line, wherever the surface passes the origin in it or turns back near there. */
static void search_between(Transect *line, Sample back, Sample front,
                           int halvings) { // NOLINT(misc-no-recursion)
    double length = front.along - back.along, nearest = host_min(fabs(back.ahead), fabs(front.ahead));
    bool crosses = back.ahead * front.ahead <= 0, turns = back.slope * front.slope < 0;
    if (!crosses && !(turns && nearest < length * host_max(fabs(back.slope), fabs(front.slope)))) return;
    if (halvings == 0 || (!turns && halvings <= SURE_HALVINGS)) {
        if (crosses) try_sheet(line, back.along + length * back.ahead / (back.ahead - front.ahead));
        return;
    }
    Sample middle = sample_at(line, back.along + length / 2);
    search_between(line, back, middle, halvings - 1);
    search_between(line, middle, front, halvings - 1);
}

/* A breaker's lip may hang over the point that was found. Its water comes from a little way behind. */
SurfacePoint lip_top(const Table *table, Preimage found) {
    enum { STEPS_BACK = 12, STEPS_FORWARD = 3 };
    const double amplitudes = 3, radians = 0.9; /* how far behind */
    SurfaceSurf surf = table_surf(table, found.px, found.pz);
    Transect line = {table, found.px, found.pz, surf.heading_x, surf.heading_z, found.point};
    if (probe_residual(&found.point) > PROBE_TOLERANCE) line.best.y = -INFINITY;
    double step = (amplitudes * found.point.lip + radians / surf.wavenumber) / STEPS_BACK;
    Sample back = sample_at(&line, (0.5 - STEPS_BACK) * step);
    for (int i = 1 - STEPS_BACK; i < STEPS_FORWARD; i++) {
        Sample front = sample_at(&line, (i + 0.5) * step);
        search_between(&line, back, front, MAX_HALVINGS);
        back = front;
    }
    return line.best.y > -INFINITY ? line.best : found.point;
}

#include "viewer/plots.h"

#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>

enum { CAPTION_HEIGHT = 20, GAUGE_HEIGHT = 5, PLOT_HEIGHT = 100, SPECTRUM_POINTS = 120 };

static const double CURVE_WIDTH = 1.6;
static const double SPECTRUM_FROM = 0.5; /* of the peak's frequency */
static const double SPECTRUM_TO = 4;     /* or to the shortest wave, if that is further */

static void caption(UiRect rect, const char *left, UiColour right_colour, const char *right) {
    paint_text(cut_right(&rect, paint_text_width(UI_SMALL, right)), UI_SMALL, ALIGN_RIGHT, right_colour,
               right);
    paint_text(rect, UI_SMALL, ALIGN_LEFT, COLOUR_FAINT, left);
}

void plot_fold_gauge(UiRect *column, const Scene *scene, const Sea *sea, const SeaStats *stats) {
    UiRect whole = cut_top(column, CAPTION_HEIGHT + 3 * GAUGE_HEIGHT);
    widget_tip(
        whole,
        "Past the mark the water could fold, but only where the crests of all its waves meet. Among many "
        "waves they seldom do, so the bar stays green until some water really is folded.",
        "Show: jacobian (the N key) paints folded water red");
    bool can_fold = isfinite(sea->fold_steepness);
    char limit[64] = "These waves never fold";
    if (can_fold) snprintf(limit, sizeof limit, "Can fold from %.2f, if crests meet", sea->fold_steepness);
    char share[64] = "none folded";
    if (stats->folded_share > 0) snprintf(share, sizeof share, "%.2f%% folded", 100 * stats->folded_share);
    caption(cut_top(&whole, CAPTION_HEIGHT), limit, stats->folded_share > 0 ? COLOUR_DANGER : COLOUR_FAINT,
            share);

    UiRect bar = rect_centred(cut_top(&whole, 2 * GAUGE_HEIGHT), whole.width, GAUGE_HEIGHT);
    ui_fill(bar, GAUGE_HEIGHT, COLOUR_CONTROL);
    if (!can_fold) return;
    /* The mark stands in the middle, whatever the waves, and no steepness runs off the end. */
    double mark = bar.width / 2;
    double reach = bar.width * scene->sea_steepness / (scene->sea_steepness + sea->fold_steepness);
    UiColour past = stats->folded_share > 0 ? COLOUR_DANGER : COLOUR_CALM;
    ui_fill((UiRect){bar.x, bar.y, reach, bar.height}, GAUGE_HEIGHT, reach > mark ? past : COLOUR_CALM);
    if (reach > mark) ui_fill((UiRect){bar.x, bar.y, mark, bar.height}, GAUGE_HEIGHT, COLOUR_CALM);
    ui_fill(rect_centred((UiRect){bar.x + mark, bar.y, 0, bar.height}, 2, 2 * GAUGE_HEIGHT), 0, COLOUR_TEXT);
}

/* Returns the room for the curve, which is clipped to the plot until ui_pop_clip. */
static UiRect begin_plot(UiRect *column, const char *title, const char *figures, const char *tip) {
    UiRect well = cut_top(column, PLOT_HEIGHT);
    cut_top(column, GAP);
    ui_fill(well, ROUNDING, COLOUR_WELL);
    widget_tip(well, tip, NULL);
    ui_push_clip(well);
    caption(rect_inset(cut_top(&well, CAPTION_HEIGHT + 2), GAP + 2, 0), title, COLOUR_FAINT, figures);
    return well;
}

/* In strips between whole pixels, since the area under a curve is not convex. */
static void fill_below(const UiPoint *curve, int count, UiRect room) {
    double left = room.x;
    double bottom = room.y + room.height;
    for (int i = 1; i < count; i++) {
        if (curve[i].x <= left) continue;
        double top = fmax(curve[i - 1].y, curve[i].y);
        ui_fill((UiRect){left, top, curve[i].x - left, bottom - top}, 0, colour_faded(COLOUR_ACCENT, 0x38));
        left = curve[i].x;
    }
}

void plot_profile(UiRect *column, const Sea *sea, const SeaStats *stats) {
    char title[64];
    char figures[64];
    snprintf(title, sizeof title, "Profile: %.3g m towards %.0f°", stats->span, stats->heading);
    snprintf(figures, sizeof figures, "%sheight %.2f m", sea_has_shore(sea) ? "offshore " : "",
             sea->significant_height);
    char tip[256];
    snprintf(tip, sizeof tip,
             "A cut along the strongest wave, stretched upwards, with folds in red. The height is the "
             "significant height: four standard deviations about the mean level, which is %.2f m.",
             sea->mean_level);
    UiRect room = begin_plot(column, title, figures, tip);
    /* The ends of the cut move sideways with the water, so they are kept out of sight. */
    double per_metre = 1.2 * room.width / stats->span;
    UiPoint curve[PROFILE_POINTS];
    for (int i = 0; i < PROFILE_POINTS; i++) {
        curve[i] = (UiPoint){room.x + room.width / 2 + stats->profile[i].along * per_metre,
                             room.y + room.height / 2 * (1 - stats->profile[i].height / stats->y_range)};
    }
    fill_below(curve, PROFILE_POINTS, room);
    paint_rule(rect_centred(room, room.width, 0));
    ui_line(curve, PROFILE_POINTS, CURVE_WIDTH, COLOUR_CURVE);
    for (int i = 1; i < PROFILE_POINTS; i++)
        if (stats->profile[i].folded) ui_line(curve + i - 1, 2, 1.5 * CURVE_WIDTH, COLOUR_DANGER);
    ui_pop_clip();
}

typedef struct {
    UiRect room;
    const SwellWind *wind;
    double from, to; /* omega */
    double top;      /* the spectrum at its peak */
} SpectrumAxes;

/* x is log frequency, on which the waves lie evenly. y is the spectrum's square root, to show its tail. */
static UiPoint spectrum_point(const SpectrumAxes *axes, double omega) {
    double across = log(omega / axes->from) / log(axes->to / axes->from);
    double up = sqrt(swell_wind_spectrum(axes->wind, omega) / axes->top);
    return (UiPoint){axes->room.x + across * axes->room.width, axes->room.y + (1 - up) * axes->room.height};
}

static void label_periods(const SpectrumAxes *axes, UiRect strip) {
    static const double periods[] = {20, 10, 5, 2, 1, 0.5, 0.2, 0.1};
    for (size_t i = 0; i < sizeof periods / sizeof periods[0]; i++) {
        char text[16];
        snprintf(text, sizeof text, "%g s", periods[i]);
        double width = paint_text_width(UI_SMALL, text);
        UiRect label = {spectrum_point(axes, SWELL_TAU / periods[i]).x - width / 2, strip.y, width,
                        strip.height};
        if (label.x > strip.x && label.x + width < strip.x + strip.width)
            paint_text(label, UI_SMALL, ALIGN_CENTRE, COLOUR_FAINT, text);
    }
}

void plot_spectrum(UiRect *column, const Scene *scene, const Sea *sea) {
    SwellWind scaled = sea->wind;
    const SwellWind *wind = &scaled;
    scaled.height *= scene->sea_amplitude;
    scaled.period /= scene->sea_frequency;
    if (wind->height <= 0 || isinf(wind->period)) return;
    double peak = SWELL_TAU / wind->period;
    SpectrumAxes axes = {.wind = wind, .from = SPECTRUM_FROM * peak, .to = SPECTRUM_TO * peak};
    axes.top = swell_wind_spectrum(wind, peak);
    if (!(axes.top > 0)) return;

    double omegas[SWELL_MAX_WAVES];
    int count = 0;
    for (int i = 0; i < sea->surface.count; i++) {
        if (sea->surface.waves[i].id < SWELL_FIRST_WIND_ID) continue;
        omegas[count] = sea->surface.waves[i].omega;
        if (wind->spectrum.count > 0) axes.from = fmin(axes.from, omegas[count] / 1.1);
        axes.to = fmax(axes.to, 1.1 * omegas[count++]);
    }

    char title[64];
    char figures[64];
    snprintf(title, sizeof title, "Spectrum: %d waves", count);
    snprintf(figures, sizeof figures, "%.2g m, peak %.2g s", wind->height, wind->period);
    axes.room =
        begin_plot(column, title, figures,
                   "The square root of the wind's spectrum, by period. Each line is one wave of the table.");
    label_periods(&axes, cut_bottom(&axes.room, CAPTION_HEIGHT - 2));
    double floor = axes.room.y + axes.room.height;
    for (int i = 0; i < count; i++) {
        UiPoint tip = spectrum_point(&axes, omegas[i]);
        ui_fill((UiRect){tip.x, tip.y, 1, floor + 2 - tip.y}, 0, COLOUR_CHOSEN);
    }
    UiPoint curve[SPECTRUM_POINTS];
    for (int i = 0; i < SPECTRUM_POINTS; i++)
        curve[i] = spectrum_point(&axes, axes.from * pow(axes.to / axes.from, i / (SPECTRUM_POINTS - 1.0)));
    ui_line(curve, SPECTRUM_POINTS, CURVE_WIDTH, COLOUR_CURVE);
    ui_pop_clip();
}

/* Draws the water in the window: picks the quality, and caches the picture while nothing changes. */
#pragma once

#include "capture/compositor.h"
#include "gpu/timer.h"
#include "viewer/editor.h"
#include "viewer/quality_scaler.h"

typedef struct {
    Compositor compositor;
    bool software;
    Timer timer;
    QualityScaler scaler;

    int width, height;    /* of the window */
    int left;             /* where the picture starts in it */
    double density_scale; /* the factor on the scale that keeps to the cap on pixel density */

    /* What the latest picture was drawn from. */
    Scene scene;
    unsigned version;
    Frame frame;
    bool live; /* as in Panes */

    Target picture;
    bool stale;           /* it must be drawn again, whatever the scene */
    double still_seconds; /* since it last had to change */
    double idle_seconds;  /* since then, or since the latest input */
    bool unrefined;       /* a better picture is due, so it needs further frames */
} Viewport;

typedef enum {
    VIEWPORT_CACHED,
    VIEWPORT_CHANGED, /* drawn at the interactive quality */
    VIEWPORT_REFINED, /* redrawn at a better quality once still */
} ViewportDraw;

/* `viewport` must be all zero. `compare` is what it will first show beside the editor's scene. */
bool viewport_create(Viewport *viewport, const char *shader_folder, const Compare *compare, Error *error);
void viewport_destroy(Viewport *viewport);

/* Call it before each frame. `content_scale` is the window's pixels to a point. */
void viewport_fit(Viewport *viewport, int width, int height, int left, double content_scale);

/* For a frame in which the user did something, even if it changes no picture. */
void viewport_postpone_rest(Viewport *viewport);

/* The step that automatic quality draws with. */
int viewport_step(const Viewport *viewport, bool recording);

/* Fills the window from `left`, and leaves it bound. `seconds` have passed since the last call. */
ViewportDraw viewport_draw(Viewport *viewport, Editor *editor, double seconds, bool dragging);

/* Tells automatic quality about a frame that was VIEWPORT_CHANGED. `seconds` is all of it, with the swap. */
void viewport_observe(Viewport *viewport, double seconds, double refresh_rate);

/* These report through the editor's toast or problem. */
void viewport_screenshot(Viewport *viewport, Editor *editor);
void viewport_reload_shaders(Viewport *viewport, Editor *editor);

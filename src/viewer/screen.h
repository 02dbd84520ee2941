/* Draws the water in the window: picks the quality, and caches the picture while nothing changes. */
#pragma once

#include "capture/compositor.h"
#include "gpu/timer.h"
#include "viewer/editor.h"
#include "viewer/pace.h"

typedef struct {
    Compositor compositor;
    bool software; /* a software renderer */
    Timer timer;
    Pace pace;

    int width, height;    /* of the window */
    int left;             /* where the picture starts in it */
    double density_scale; /* the picture_scale that keeps to the cap on pixel density */

    /* What the latest picture was drawn from. */
    Scene scene;
    unsigned version;
    Frame frame;
    bool live; /* as in Panes */

    Target picture;
    bool stale;           /* it must be drawn again, whatever the scene */
    double still_seconds; /* since it last had to change */
} Screen;

typedef enum {
    SCREEN_REUSED,  /* nothing had changed */
    SCREEN_MOVED,   /* drawn at the interactive quality */
    SCREEN_REFINED, /* redrawn at the best quality once still */
} ScreenWork;

/* `screen` must be all zero. `compare` is what it will first show beside the editor's scene. */
bool screen_create(Screen *screen, const char *shader_folder, const Compare *compare, Error *error);
void screen_destroy(Screen *screen);

/* Call it before each frame. `content_scale` is the window's pixels to a point. */
void screen_fit(Screen *screen, int width, int height, int left, double content_scale);

/* Fills the window from `left`, and leaves it bound. `seconds` have passed since the last call. */
ScreenWork screen_draw(Screen *screen, Editor *editor, double seconds, bool dragging);

/* Tells automatic quality about a frame that was SCREEN_MOVED. `seconds` is all of it, with the swap. */
void screen_observe(Screen *screen, double seconds, double refresh_rate);

/* These report through the editor's note or problem. */
void screen_save(Screen *screen, Editor *editor);
void screen_reload_shaders(Screen *screen, Editor *editor);

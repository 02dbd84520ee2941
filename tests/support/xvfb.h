/* Runs the real viewer under Xvfb and a window manager, driven by xdotool. The window has no frame and sits
 * at the top left, so its pixels and the screen's are the same. */
#pragma once

#include "scene/scene.h"
#include "viewer/theme.h"

#include <sys/types.h>

enum { XVFB_WIDTH = 1280, XVFB_HEIGHT = 800, XVFB_OUTPUT_SIZE = 1024 };

/* Two waves on a small patch: quick to draw, and the same whatever becomes of the built-in scenes. */
#define XVFB_SCENE                                                                                           \
    "[sea]\nsteepness = 0.85\n[grid]\nshape = patch\nsize = 60\nresolution = 48\n"                           \
    "[camera]\nx = 0\ny = 10\nz = 20\nyaw = -90\npitch = -35\n"                                              \
    "[wave.1]\nwavelength = 20\namplitude = 1\n[wave.2]\ndirection = 70\n"

/* The filled part of a slider. The first in the panel is the steepness. */
#define XVFB_SLIDER (COLOUR_ACCENT >> 8)

typedef struct {
    void *scratch;
    pid_t server, manager, viewer;
    char window[32];               /* the viewer's id */
    char output[XVFB_OUTPUT_SIZE]; /* of the latest command */
    const unsigned char *pixels;   /* the live screen: blue, green, red and a spare byte */
    void *mapping;
    size_t mapping_size;
} Xvfb;

typedef struct {
    int x, y, width, height;
} XvfbArea;

/* Polls until it holds, and fails the test if that takes longer than any machine should. */
#define wait_until(condition)                                                                                \
    for (double deadline = xvfb_clock() + 30; !(condition);)                                                 \
    xvfb_nap(deadline, #condition, __FILE__, __LINE__)

double xvfb_clock(void);
void xvfb_nap(double deadline, const char *condition, const char *file, int line);

/* cmocka fixtures: the first pair for a group, and xvfb_close after each test. The state is the Xvfb. */
int xvfb_setup(void **state);
int xvfb_teardown(void **state);
int xvfb_close(void **state);

/* Runs a program to its end, and returns whether it succeeded. The line is split at spaces, with no shell,
 * and the word WINDOW stands for the viewer's. */
bool xvfb_try(Xvfb *xvfb, const char *format, ...) PRINTF_LIKE(2);
#define xvfb_do(xvfb, ...) assert_true(xvfb_try(xvfb, __VA_ARGS__))

/* Likewise, but it is left running. */
pid_t xvfb_start(Xvfb *xvfb, const char *line);

/* Starts the viewer with these arguments, waits for its first frame, and pauses it. */
void xvfb_open(Xvfb *xvfb, const char *arguments);

/* True once the viewer has quit. It fails the test if that was not with status 0. */
bool xvfb_has_quit(Xvfb *xvfb);

bool xvfb_has_focus(Xvfb *xvfb);
bool xvfb_title_has(Xvfb *xvfb, const char *text);

/* Presses Ctrl+S, and reads back the file that the viewer has open. */
Scene xvfb_save(Xvfb *xvfb, const char *path);

uint32_t xvfb_pixel(const Xvfb *xvfb, int x, int y); /* 0xRRGGBB */
uint64_t xvfb_hash(const Xvfb *xvfb, XvfbArea area);

/* Waits until the area shows what `swell render` makes of this file, which it leaves in expected.png. */
void xvfb_expect_render(Xvfb *xvfb, const char *path, XvfbArea area);

/* The first pixel of this colour in the area, in reading order. False if there is none. */
bool xvfb_find(const Xvfb *xvfb, XvfbArea area, uint32_t colour, int *x, int *y);

/* Runs the real viewer under Xvfb and a window manager, driven by xdotool. The window has no frame and sits
 * at the top left, so its pixels and the screen's are the same. */
#pragma once

#include "scene/scene.h"
#include "viewer/theme.h"

#include <sys/types.h>

enum { DESK_WIDTH = 1280, DESK_HEIGHT = 800, DESK_OUTPUT_SIZE = 1024 };

/* Two waves on a small patch: quick to draw, and the same whatever becomes of the built-in scenes. */
#define DESK_SCENE                                                                                           \
    "[sea]\nsteepness = 0.85\n[grid]\nshape = patch\nsize = 60\nresolution = 48\n"                           \
    "[camera]\nx = 0\ny = 10\nz = 20\nyaw = -90\npitch = -35\n"                                              \
    "[wave.1]\nwavelength = 20\namplitude = 1\n[wave.2]\ndirection = 70\n"

/* The filled part of a slider. The first in the panel is the steepness. */
#define DESK_SLIDER (COLOUR_ACCENT >> 8)

typedef struct {
    void *scratch;
    pid_t server, manager, viewer;
    char window[32];               /* the viewer's id */
    char output[DESK_OUTPUT_SIZE]; /* of the latest command */
    const unsigned char *pixels;   /* the live screen: blue, green, red and a spare byte */
    void *mapping;
    size_t mapping_size;
} Desk;

typedef struct {
    int x, y, width, height;
} DeskArea;

/* Polls until it holds, and fails the test if that takes longer than any machine should. */
#define wait_until(condition)                                                                                \
    for (double deadline = desk_clock() + 30; !(condition);)                                                 \
    desk_nap(deadline, #condition, __FILE__, __LINE__)

double desk_clock(void);
void desk_nap(double deadline, const char *condition, const char *file, int line);

/* cmocka fixtures: the first pair for a group, and desk_close after each test. The state is the Desk. */
int desk_setup(void **state);
int desk_teardown(void **state);
int desk_close(void **state);

/* Runs a program to its end, and returns whether it succeeded. The line is split at spaces, with no shell,
 * and the word WINDOW stands for the viewer's. */
bool desk_try(Desk *desk, const char *format, ...) PRINTF_LIKE(2);
#define desk_do(desk, ...) assert_true(desk_try(desk, __VA_ARGS__))

/* Likewise, but it is left running. */
pid_t desk_start(Desk *desk, const char *line);

/* Starts the viewer with these arguments, waits for its first frame, and pauses it. */
void desk_open(Desk *desk, const char *arguments);

/* True once the viewer has quit. It fails the test if that was not with status 0. */
bool desk_has_quit(Desk *desk);

bool desk_has_focus(Desk *desk);
bool desk_title_has(Desk *desk, const char *text);

/* Presses Ctrl+S, and reads back the file that the viewer has open. */
Scene desk_save(Desk *desk, const char *path);

uint32_t desk_pixel(const Desk *desk, int x, int y); /* 0xRRGGBB */
uint64_t desk_hash(const Desk *desk, DeskArea area);

/* Waits until the area shows what `swell render` makes of this file, which it leaves in expected.png. */
void desk_expect_render(Desk *desk, const char *path, DeskArea area);

/* The first pixel of this colour in the area, in reading order. False if there is none. */
bool desk_find(const Desk *desk, DeskArea area, uint32_t colour, int *x, int *y);

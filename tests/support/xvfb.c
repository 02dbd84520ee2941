#include "support/xvfb.h"

#include "scene/scene_file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_WORDS = 64, LINE_SIZE = 1024 };

static const char MANAGER_SETTINGS[] =
    "<openbox_config xmlns='http://openbox.org/3.4/rc'>"
    "<theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>"
    "<mouse/>" /* or it would hold each click back, and let the keys that follow overtake it */
    "<keyboard><keybind key='A-F4'><action name='Close'/></keybind></keyboard>"
    "<applications><application class='*'><decor>no</decor>"
    "<position force='yes'><x>0</x><y>0</y></position></application></applications>"
    "</openbox_config>";

double xvfb_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void xvfb_nap(double deadline, const char *condition, const char *file, int line) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    if (xvfb_clock() < deadline) return;
    print_error("gave up waiting until %s\n", condition);
    _fail(file, line);
}

/* With `output` set, it gets the reading end of the child's standard output. */
static pid_t spawn(Xvfb *xvfb, const char *line, int *output) {
    char copy[LINE_SIZE];
    char *words[MAX_WORDS] = {0};
    int count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word && count < MAX_WORDS - 1; word = strtok(NULL, " ")) {
        bool is_swell = count == 0 && strcmp(word, "swell") == 0;
        words[count++] = is_swell ? SWELL_PROGRAM : strcmp(word, "WINDOW") == 0 ? xvfb->window : word;
    }
    int ends[2] = {-1, -1};
    if (output) assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_int_not_equal(child, -1);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* a test that crashes leaves nothing running */
        if (output) dup2(ends[1], STDOUT_FILENO);
        if (words[0]) execvp(words[0], words);
        perror(line);
        _exit(127);
    }
    if (output) {
        close(ends[1]);
        *output = ends[0];
    }
    return child;
}

/* Reads up to and without the character `last`, or to the end. */
static void read_output(Xvfb *xvfb, int output, char last) {
    size_t size = 0;
    for (char c; read(output, &c, 1) == 1 && c != last;) {
        if (size < sizeof xvfb->output - 1) xvfb->output[size++] = c;
    }
    xvfb->output[size] = '\0';
    close(output);
}

static void stop(pid_t *process, int signal) {
    if (*process <= 0) return;
    kill(*process, signal);
    waitpid(*process, NULL, 0);
    *process = 0;
}

pid_t xvfb_start(Xvfb *xvfb, const char *line) {
    return spawn(xvfb, line, NULL);
}

bool xvfb_try(Xvfb *xvfb, const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    int output;
    int status;
    pid_t child = spawn(xvfb, line, &output);
    read_output(xvfb, output, '\0');
    return waitpid(child, &status, 0) == child && status == 0;
}

/* Xvfb keeps its screen in an XWD file, whose pixels come last. */
static void map_screen(Xvfb *xvfb) {
    int file = open("Xvfb_screen0", O_RDONLY);
    struct stat status;
    assert_int_equal(fstat(file, &status), 0);
    xvfb->mapping_size = status.st_size;
    xvfb->mapping = mmap(NULL, xvfb->mapping_size, PROT_READ, MAP_SHARED, file, 0);
    assert_true(xvfb->mapping != MAP_FAILED);
    close(file);
    xvfb->pixels = (unsigned char *)xvfb->mapping + xvfb->mapping_size - (size_t)4 * XVFB_WIDTH * XVFB_HEIGHT;
}

int xvfb_setup(void **state) {
    Xvfb *xvfb = *state = calloc(1, sizeof *xvfb);
    assert_non_null(xvfb);
    assert_int_equal(scratch_enter(&xvfb->scratch), 0);
    char line[LINE_SIZE];
    int output;
    snprintf(line, sizeof line,
             "Xvfb -displayfd 1 -screen 0 %dx%dx24 -fbdir . -nocursor -noreset -nolisten tcp", XVFB_WIDTH,
             XVFB_HEIGHT);
    xvfb->server = spawn(xvfb, line, &output);
    read_output(xvfb, output, '\n');
    assert_string_not_equal(xvfb->output, "");
    snprintf(line, sizeof line, ":%.20s", xvfb->output);
    setenv("DISPLAY", line, 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", 1); /* or GLFW 3.4 would try the user's own compositor first */
    /* The window has only software to draw with, and `swell render` must match it. */
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    map_screen(xvfb);

    scratch_write("openbox.xml", MANAGER_SETTINGS);
    /* It leaves the working folder before it reads the file. */
    char folder[LINE_SIZE / 2];
    snprintf(line, sizeof line, "%s/state", getcwd(folder, sizeof folder));
    setenv("XDG_STATE_HOME", line, 1); /* or the viewer would add to the user's own recent files */
    snprintf(line, sizeof line, "openbox --sm-disable --config-file %s/openbox.xml",
             getcwd(folder, sizeof folder));
    xvfb->manager = spawn(xvfb, line, NULL);
    wait_until(xvfb_try(xvfb, "xprop -root _NET_CURRENT_DESKTOP") && strchr(xvfb->output, '='));
    return 0;
}

int xvfb_close(void **state) {
    Xvfb *xvfb = *state;
    stop(&xvfb->viewer, SIGKILL);
    return 0;
}

int xvfb_teardown(void **state) {
    Xvfb *xvfb = *state;
    stop(&xvfb->manager, SIGKILL);
    stop(&xvfb->server, SIGTERM);
    if (xvfb->mapping) munmap(xvfb->mapping, xvfb->mapping_size);
    int failed = scratch_leave(&xvfb->scratch);
    free(xvfb);
    return failed;
}

bool xvfb_has_quit(Xvfb *xvfb) {
    int status;
    if (waitpid(xvfb->viewer, &status, WNOHANG) != xvfb->viewer) return false;
    xvfb->viewer = 0;
    assert_int_equal(status, 0);
    return true;
}

bool xvfb_title_has(Xvfb *xvfb, const char *text) {
    assert_false(xvfb_has_quit(xvfb));
    return xvfb_try(xvfb, "xdotool getwindowname WINDOW") && strstr(xvfb->output, text);
}

static bool find_window(Xvfb *xvfb) {
    assert_false(xvfb_has_quit(xvfb));
    if (!xvfb_try(xvfb, "xdotool search --all --onlyvisible --pid %d --name swell", (int)xvfb->viewer))
        return false;
    snprintf(xvfb->window, sizeof xvfb->window, "%lu", strtoul(xvfb->output, NULL, 10));
    return true;
}

bool xvfb_has_focus(Xvfb *xvfb) {
    return xvfb_try(xvfb, "xdotool getwindowfocus -f") &&
           strtoul(xvfb->output, NULL, 10) == strtoul(xvfb->window, NULL, 10);
}

void xvfb_open(Xvfb *xvfb, const char *arguments) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "swell %s", arguments);
    xvfb_do(xvfb, "xdotool mousemove %d %d", XVFB_WIDTH - 1, XVFB_HEIGHT - 1);
    xvfb->viewer = spawn(xvfb, line, NULL);
    wait_until(find_window(xvfb));
    wait_until(xvfb_has_focus(xvfb));
    xvfb_do(xvfb, "xdotool key space");
    wait_until(xvfb_title_has(xvfb, "paused"));
}

Scene xvfb_save(Xvfb *xvfb, const char *path) {
    uint64_t before = file_stamp(path);
    xvfb_do(xvfb, "xdotool key ctrl+s");
    wait_until(file_stamp(path) != before);
    Scene scene;
    Error error;
    assert_true(scene_load(&scene, path, &error));
    return scene;
}

uint32_t xvfb_pixel(const Xvfb *xvfb, int x, int y) {
    const unsigned char *pixel = xvfb->pixels + (size_t)4 * (y * XVFB_WIDTH + x);
    return (uint32_t)pixel[2] << 16 | (uint32_t)pixel[1] << 8 | pixel[0];
}

uint64_t xvfb_hash(const Xvfb *xvfb, XvfbArea area) {
    uint64_t hash = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            hash = hash * 1099511628211U + xvfb_pixel(xvfb, x, y);
    }
    return hash;
}

/* All but a few pixels within a level or two: the two contexts need not round alike. */
static bool shows(const Xvfb *xvfb, const unsigned char *rgb, XvfbArea area) {
    int wrong = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t pixel = xvfb_pixel(xvfb, x, y);
            for (int i = 0; i < 3; i++) wrong += abs((int)(pixel >> (16 - 8 * i) & 0xFF) - *rgb++) > 2;
        }
    }
    return wrong <= area.width * area.height / 1000;
}

void xvfb_expect_render(Xvfb *xvfb, const char *path, XvfbArea area) {
    xvfb_do(xvfb, "swell render %s --size %dx%d -o expected.png", path, area.width, area.height);
    unsigned char *rgb = stbi_load("expected.png", &area.width, &area.height, NULL, 3);
    assert_non_null(rgb);
    wait_until(shows(xvfb, rgb, area));
    stbi_image_free(rgb);
}

bool xvfb_find(const Xvfb *xvfb, XvfbArea area, uint32_t colour, int *x, int *y) {
    for (*y = area.y; *y < area.y + area.height; ++*y) {
        for (*x = area.x; *x < area.x + area.width; ++*x) {
            if (xvfb_pixel(xvfb, *x, *y) == colour) return true;
        }
    }
    return false;
}

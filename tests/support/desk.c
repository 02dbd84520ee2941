#include "support/desk.h"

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

double desk_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void desk_nap(double deadline, const char *condition, const char *file, int line) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    if (desk_clock() < deadline) return;
    print_error("gave up waiting until %s\n", condition);
    _fail(file, line);
}

/* With `output` set, it gets the reading end of the child's standard output. */
static pid_t spawn(Desk *desk, const char *line, int *output) {
    char copy[LINE_SIZE];
    char *words[MAX_WORDS] = {0};
    int count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word && count < MAX_WORDS - 1; word = strtok(NULL, " ")) {
        bool is_swell = count == 0 && strcmp(word, "swell") == 0;
        words[count++] = is_swell ? SWELL_PROGRAM : strcmp(word, "WINDOW") == 0 ? desk->window : word;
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
static void read_output(Desk *desk, int output, char last) {
    size_t size = 0;
    for (char c; read(output, &c, 1) == 1 && c != last;) {
        if (size < sizeof desk->output - 1) desk->output[size++] = c;
    }
    desk->output[size] = '\0';
    close(output);
}

static void stop(pid_t *process, int signal) {
    if (*process <= 0) return;
    kill(*process, signal);
    waitpid(*process, NULL, 0);
    *process = 0;
}

pid_t desk_start(Desk *desk, const char *line) {
    return spawn(desk, line, NULL);
}

bool desk_try(Desk *desk, const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    int output;
    int status;
    pid_t child = spawn(desk, line, &output);
    read_output(desk, output, '\0');
    return waitpid(child, &status, 0) == child && status == 0;
}

/* Xvfb keeps its screen in an XWD file, whose pixels come last. */
static void map_screen(Desk *desk) {
    int file = open("Xvfb_screen0", O_RDONLY);
    struct stat status;
    assert_int_equal(fstat(file, &status), 0);
    desk->mapping_size = status.st_size;
    desk->mapping = mmap(NULL, desk->mapping_size, PROT_READ, MAP_SHARED, file, 0);
    assert_true(desk->mapping != MAP_FAILED);
    close(file);
    desk->pixels = (unsigned char *)desk->mapping + desk->mapping_size - (size_t)4 * DESK_WIDTH * DESK_HEIGHT;
}

int desk_setup(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    assert_non_null(desk);
    assert_int_equal(scratch_enter(&desk->scratch), 0);
    char line[LINE_SIZE];
    int output;
    snprintf(line, sizeof line,
             "Xvfb -displayfd 1 -screen 0 %dx%dx24 -fbdir . -nocursor -noreset -nolisten tcp", DESK_WIDTH,
             DESK_HEIGHT);
    desk->server = spawn(desk, line, &output);
    read_output(desk, output, '\n');
    assert_string_not_equal(desk->output, "");
    snprintf(line, sizeof line, ":%.20s", desk->output);
    setenv("DISPLAY", line, 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", 1); /* or GLFW 3.4 would try the user's own compositor first */
    /* The window has only software to draw with, and `swell render` must match it. */
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    map_screen(desk);

    scratch_write("openbox.xml", MANAGER_SETTINGS);
    /* It leaves the working folder before it reads the file. */
    char folder[LINE_SIZE / 2];
    snprintf(line, sizeof line, "openbox --sm-disable --config-file %s/openbox.xml",
             getcwd(folder, sizeof folder));
    desk->manager = spawn(desk, line, NULL);
    wait_until(desk_try(desk, "xprop -root _NET_CURRENT_DESKTOP") && strchr(desk->output, '='));
    return 0;
}

int desk_close(void **state) {
    Desk *desk = *state;
    stop(&desk->viewer, SIGKILL);
    return 0;
}

int desk_teardown(void **state) {
    Desk *desk = *state;
    stop(&desk->manager, SIGKILL);
    stop(&desk->server, SIGTERM);
    if (desk->mapping) munmap(desk->mapping, desk->mapping_size);
    int failed = scratch_leave(&desk->scratch);
    free(desk);
    return failed;
}

bool desk_has_quit(Desk *desk) {
    int status;
    if (waitpid(desk->viewer, &status, WNOHANG) != desk->viewer) return false;
    desk->viewer = 0;
    assert_int_equal(status, 0);
    return true;
}

bool desk_title_has(Desk *desk, const char *text) {
    assert_false(desk_has_quit(desk));
    return desk_try(desk, "xdotool getwindowname WINDOW") && strstr(desk->output, text);
}

static bool find_window(Desk *desk) {
    assert_false(desk_has_quit(desk));
    if (!desk_try(desk, "xdotool search --all --onlyvisible --pid %d --name swell", (int)desk->viewer))
        return false;
    snprintf(desk->window, sizeof desk->window, "%lu", strtoul(desk->output, NULL, 10));
    return true;
}

bool desk_has_focus(Desk *desk) {
    return desk_try(desk, "xdotool getwindowfocus -f") &&
           strtoul(desk->output, NULL, 10) == strtoul(desk->window, NULL, 10);
}

void desk_open(Desk *desk, const char *arguments) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "swell %s", arguments);
    desk_do(desk, "xdotool mousemove %d %d", DESK_WIDTH - 1, DESK_HEIGHT - 1);
    desk->viewer = spawn(desk, line, NULL);
    wait_until(find_window(desk));
    wait_until(desk_has_focus(desk));
    desk_do(desk, "xdotool key space");
    wait_until(desk_title_has(desk, "paused"));
}

Scene desk_save(Desk *desk, const char *path) {
    uint64_t before = file_stamp(path);
    desk_do(desk, "xdotool key ctrl+s");
    wait_until(file_stamp(path) != before);
    Scene scene;
    Error error;
    assert_true(scene_load(&scene, path, &error));
    return scene;
}

uint32_t desk_pixel(const Desk *desk, int x, int y) {
    const unsigned char *pixel = desk->pixels + (size_t)4 * (y * DESK_WIDTH + x);
    return (uint32_t)pixel[2] << 16 | (uint32_t)pixel[1] << 8 | pixel[0];
}

uint64_t desk_hash(const Desk *desk, DeskArea area) {
    uint64_t hash = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            hash = hash * 1099511628211U + desk_pixel(desk, x, y);
    }
    return hash;
}

/* All but a few pixels within a level or two: the two contexts need not round alike. */
static bool shows(const Desk *desk, const unsigned char *rgb, DeskArea area) {
    int wrong = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t pixel = desk_pixel(desk, x, y);
            for (int i = 0; i < 3; i++) wrong += abs((int)(pixel >> (16 - 8 * i) & 0xFF) - *rgb++) > 2;
        }
    }
    return wrong <= area.width * area.height / 1000;
}

void desk_expect_render(Desk *desk, const char *path, DeskArea area) {
    desk_do(desk, "swell render %s --size %dx%d -o expected.png", path, area.width, area.height);
    unsigned char *rgb = stbi_load("expected.png", &area.width, &area.height, NULL, 3);
    assert_non_null(rgb);
    wait_until(shows(desk, rgb, area));
    stbi_image_free(rgb);
}

bool desk_find(const Desk *desk, DeskArea area, uint32_t colour, int *x, int *y) {
    for (*y = area.y; *y < area.y + area.height; ++*y) {
        for (*x = area.x; *x < area.x + area.width; ++*x) {
            if (desk_pixel(desk, *x, *y) == colour) return true;
        }
    }
    return false;
}

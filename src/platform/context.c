#include "platform/context.h"

#include <glad/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#ifdef SWELL_HAS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* The GLFW that runs may be newer than its header. */
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

enum { GL_MAJOR = 3, GL_MINOR = 3 };

static const char PROGRAM[] = "swell"; /* matches the window to swell.desktop */
static const char OLD_DRIVER[] = "the graphics driver does not offer OpenGL 3.3 core, which swell needs";

struct Headless {
    void *egl_display, *egl_context;
    GLFWwindow *window; /* the fallback where there is no EGL */
};

static bool load_functions(GLADloadfunc find) {
    /* A driver or window system may have called setlocale as it started. */
    setlocale(LC_NUMERIC, "C");
    return gladLoadGL(find) >= GLAD_MAKE_VERSION(GL_MAJOR, GL_MINOR);
}

static const char *glfw_reason(void) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return reason ? reason : "no reason given";
}

bool window_system_start(Error *error) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    return glfwInit() ||
           error_system(
               error,
               "there is no display to open a window on (%s). `swell render SCENE -o OUT.png` needs none",
               glfw_reason());
}

GLFWwindow *window_create(int width, int height, Error *error) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, GL_MAJOR);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, GL_MINOR);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, PROGRAM);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, PROGRAM);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, PROGRAM);
    glfwGetError(NULL); /* GLFW 3.3 does not know that hint */
    GLFWwindow *window = glfwCreateWindow(width, height, PROGRAM, NULL, NULL);
    if (window) {
        glfwMakeContextCurrent(window);
        if (load_functions(glfwGetProcAddress)) return window;
    }
    error_system(error, "%s (%s)", OLD_DRIVER, glfw_reason());
    glfwTerminate();
    return NULL;
}

void window_destroy(GLFWwindow *window) {
    if (!window) return;
    glfwDestroyWindow(window);
    glfwTerminate();
}

#ifdef SWELL_HAS_EGL

enum { MAX_DEVICES = 32 };

static void egl_close(Headless *headless) {
    if (!headless->egl_display) return;
    eglMakeCurrent(headless->egl_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->egl_context) eglDestroyContext(headless->egl_display, headless->egl_context);
    eglTerminate(headless->egl_display);
    eglReleaseThread();
    headless->egl_display = headless->egl_context = NULL;
}

/* Sets `error` only if this platform has a driver and it is too old. */
static bool egl_open_platform(Headless *headless, EGLenum platform, void *device, Error *error) {
    static const EGLint CONFIG[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                    EGL_NONE};
    // clang-format off
    static const EGLint CONTEXT[] = {
        EGL_CONTEXT_MAJOR_VERSION, GL_MAJOR,
        EGL_CONTEXT_MINOR_VERSION, GL_MINOR,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR,
        EGL_NONE};
    // clang-format on
    EGLDisplay display = eglGetPlatformDisplay(platform, device, NULL);
    if (!display || !eglInitialize(display, NULL, NULL)) return false;
    headless->egl_display = display;

    EGLConfig config;
    EGLint configs = 0;
    if (eglBindAPI(EGL_OPENGL_API) && eglChooseConfig(display, CONFIG, &config, 1, &configs) && configs > 0)
        headless->egl_context = eglCreateContext(display, config, EGL_NO_CONTEXT, CONTEXT);
    if (headless->egl_context &&
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->egl_context) &&
        load_functions(eglGetProcAddress))
        return true;
    egl_close(headless);
    return error_system(error, "%s", OLD_DRIVER);
}

static bool egl_is_software(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICESTRINGEXTPROC query =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    const char *extensions = query ? query(device, EGL_EXTENSIONS) : NULL;
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

/* Real GPUs first, then software, then whatever Mesa picks for itself. */
static bool egl_open(Headless *headless, Error *error) {
    PFNEGLQUERYDEVICESEXTPROC query = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!query || !query(MAX_DEVICES, devices, &count)) count = 0;
    for (int software = 0; software <= 1; software++)
        for (int i = 0; i < count; i++)
            if (egl_is_software(devices[i]) == software &&
                egl_open_platform(headless, EGL_PLATFORM_DEVICE_EXT, devices[i], error))
                return true;
    return egl_open_platform(headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, error);
}

#endif

Headless *headless_create(Error *error) {
    Headless *headless = checked_calloc(1, sizeof *headless, error);
    if (!headless) return NULL;
    Error failure;
    error_system(&failure, "found no driver for OpenGL 3.3, through EGL or through a hidden window "
                           "(there may be too little memory to load one; or on Debian and Ubuntu, install "
                           "libegl-mesa0 and libgl1-mesa-dri)");
#ifdef SWELL_HAS_EGL
    if (egl_open(headless, &failure)) return headless;
#endif
    /* The window's own error would send the user to `swell render`, which is what is failing. */
    if (window_system_start(error)) headless->window = window_create(1, 1, error);
    if (headless->window) return headless;
    *error = failure;
    free(headless);
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (!headless) return;
#ifdef SWELL_HAS_EGL
    egl_close(headless);
#endif
    window_destroy(headless->window);
    free(headless);
}

bool context_is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (strstr(renderer, names[i])) return true;
    return false;
}

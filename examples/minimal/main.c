/* Gerstner water in three steps. This file builds a flat grid once and uploads a table of waves; water.vert
 * displaces the grid; water.frag shades it. Read them in that order. Lengths are in metres, and y is up. */
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>

/* CMakeLists.txt defines FOLDER as this one, so the program finds its files wherever it is run from. */
#define FILE_AT(name) FOLDER "/" name

_Noreturn static void die(const char *what, const char *why) {
    fprintf(stderr, "minimal: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

/* ---- The grid ----
 * It is flat, and never changes. Its lines are spaced by sinh, which is linear near 0 and exponential beyond:
 * cells are 20 cm wide before the camera, and the same vertices still reach the horizon. */
enum { CELLS = 400, SIDE = CELLS + 1, INDICES = 6 * CELLS * CELLS };

static void upload_grid(void) {
    static float vertices[SIDE * SIDE][2];
    static GLuint indices[INDICES];
    for (int i = 0, count = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE, row = i / SIDE;
        vertices[i][0] = 8 * sinhf(10 * ((float)column / CELLS - 0.5f));
        vertices[i][1] = 8 * sinhf(10 * ((float)row / CELLS - 0.5f));
        const int corners[6] = {0, SIDE, 1, 1, SIDE, SIDE + 1}; /* of a cell's two triangles */
        for (int c = 0; c < 6 && column < CELLS && row < CELLS; c++) indices[count++] = i + corners[c];
    }
    GLuint array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

/* ---- The wave table ----
 * The wavenumber k is radians per metre, and the angular frequency omega is radians per second. In deep water
 * the dispersion relation ties them, so that long waves outrun short ones. `speed` is a factor on that.
 *
 *     k = 2 pi / wavelength        omega = sqrt(g k) */
enum { WAVE_COUNT = 5 }; /* as in water.vert */

static const struct {
    float degrees, wavelength, amplitude, speed;
} WAVES[WAVE_COUNT] = {
    {20, 22, 0.5f, 1},        {-35, 14, 0.33f, 1.3f},    {100, 9, 0.22f, 1.6f},
    {200, 5.5f, 0.13f, 2.1f}, {-140, 3.2f, 0.07f, 2.6f},
};

static void upload_waves(GLuint program) {
    struct Wave {
        float direction[2], k, amplitude, omega, padding[3]; /* std140 rounds a struct up to 16 bytes */
    } table[WAVE_COUNT];
    for (int i = 0; i < WAVE_COUNT; i++) {
        float heading = glm_rad(WAVES[i].degrees), k = 2 * GLM_PIf / WAVES[i].wavelength;
        float omega = WAVES[i].speed * sqrtf(9.81f * k);
        table[i] = (struct Wave){{cosf(heading), sinf(heading)}, k, WAVES[i].amplitude, omega, {0}};
    }
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof table, table, GL_STATIC_DRAW);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "WaveTable"), 0);
}

/* ---- Shaders and textures ---- */
static void attach_shader(GLuint program, GLenum stage, const char *path) {
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file) die(path, "cannot open it");
    GLint length = (GLint)fread(text, 1, sizeof text, file), compiled;
    if (!feof(file)) die(path, "cannot read it, or it is over 64 KB");
    fclose(file);
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *[]){text}, &length);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof text, NULL, text);
    if (!compiled) die(path, text);
    glAttachShader(program, shader);
}

static void link_program(GLuint program) {
    attach_shader(program, GL_VERTEX_SHADER, FILE_AT("water.vert"));
    attach_shader(program, GL_FRAGMENT_SHADER, FILE_AT("water.frag"));
    glLinkProgram(program);
    GLint linked;
    char log[4096];
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) die("the shaders do not link", log);
    glUseProgram(program);
}

/* Textures repeat by default. Mipmaps average what is smaller than a pixel, or far water would shimmer. */
static void upload_texture(GLuint program, const char *sampler, int unit, const char *path) {
    int width, height;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, 4);
    if (!pixels) die(path, stbi_failure_reason());
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -1); /* they blur too much at a grazing angle */
    glUniform1i(glGetUniformLocation(program, sampler), unit);
    stbi_image_free(pixels);
}

/* ---- The window and its keys ---- */
static const float STEEPNESS_STOPS[] = {0.3f, 0.85f, 1.0f, 1.3f, 1.8f};
static size_t steepness_stop = 1;
static bool wireframe, paused;

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    if (action != GLFW_PRESS) return;
    if (key == GLFW_KEY_W) wireframe = !wireframe;
    if (key == GLFW_KEY_S) steepness_stop = (steepness_stop + 1) % (sizeof STEEPNESS_STOPS / sizeof(float));
    if (key == GLFW_KEY_SPACE) paused = !paused;
    if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window, GLFW_TRUE);
    char title[64];
    snprintf(title, sizeof title, "Gerstner water - steepness %.2f", STEEPNESS_STOPS[steepness_stop]);
    glfwSetWindowTitle(window, title);
}

static GLFWwindow *open_window(void) {
    const char *why = NULL;
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); /* macOS has no other kind */
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_SAMPLES, 4); /* multisampling smooths the crests' outlines */
        window = glfwCreateWindow(1280, 720, "Gerstner water - W: wireframe, S: steepness", NULL, NULL);
    }
    if (!window) die("cannot open an OpenGL 3.3 window", glfwGetError(&why) ? why : "no reason given");
    glfwMakeContextCurrent(window);
    if (!gladLoadGL(glfwGetProcAddress)) die("glad", "cannot load OpenGL");
    glfwSwapInterval(1);
    glfwSetKeyCallback(window, on_key);
    return window;
}

/* ---- A frame ----
 * No vertex is touched here: only a few uniforms change. */
static void draw(GLuint program, int width, int height, float time) {
    vec3 eye = {0, 5, 16}, target = {0, 2.4f, 0};
    mat4 view, projection, view_projection;
    glm_lookat(eye, target, GLM_YUP, view);
    glm_perspective(glm_rad(45), (float)width / (float)height, 0.5f, 2000, projection);
    glm_mat4_mul(projection, view, view_projection);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE, view_projection[0]);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, eye);
    glUniform1f(glGetUniformLocation(program, "time"), time);
    glUniform1f(glGetUniformLocation(program, "steepness"), STEEPNESS_STOPS[steepness_stop]);

    enum { WATER, WIRES, SKY }; /* as in the shaders */
    GLint pass = glGetUniformLocation(program, "pass");
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniform1i(pass, WATER);
    glDrawElements(GL_TRIANGLES, INDICES, GL_UNSIGNED_INT, NULL);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE); /* lifts the wires off the water */
    glPolygonOffset(-1, -1);
    glUniform1i(pass, WIRES);
    if (wireframe) glDrawElements(GL_TRIANGLES, INDICES, GL_UNSIGNED_INT, NULL);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glUniform1i(pass, SKY); /* last, so that it is shaded only where the water left a gap */
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

int main(int argc, char **argv) {
    char *end = "";
    double time = argc > 1 ? strtod(argv[1], &end) : 0;
    if (argc > 2 || *end || !isfinite(time)) die("usage", "minimal [SECONDS], to start paused at that time");
    paused = argc > 1;

    GLFWwindow *window = open_window();
    GLuint program = glCreateProgram();
    link_program(program);
    upload_grid();
    upload_waves(program);
    upload_texture(program, "normal_map", 0, FILE_AT("normals.png"));
    upload_texture(program, "foam_map", 1, FILE_AT("foam.png"));
    upload_texture(program, "cloud_map", 2, FILE_AT("clouds.png"));

    for (double before = glfwGetTime(); !glfwWindowShouldClose(window); glfwPollEvents()) {
        double now = glfwGetTime();
        if (!paused) time += now - before;
        before = now;
        int width, height;
        glfwGetFramebufferSize(window, &width, &height); /* in pixels, also on a high-DPI screen */
        if (width > 0 && height > 0) draw(program, width, height, (float)time);
        glfwSwapBuffers(window);
    }
    glfwTerminate();
    return EXIT_SUCCESS;
}

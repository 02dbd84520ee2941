/* OpenGL ignores a call that fails, such as one that finds no memory, and says so only when it is asked. */
#pragma once

#include "platform/error.h"

/* Forgets the errors of earlier calls, which may be another library's. */
void gpu_check_begin(void);

/* Whether every call since then, or since the last check, has worked. `what` is a noun, such as "a mesh". */
bool gpu_check(const char *what, Error *error);

/* The same, and whether the bound framebuffer can be drawn into. */
bool gpu_check_framebuffer(const char *what, Error *error);

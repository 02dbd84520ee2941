/* glGetError as an Error. A call that fails, as on running out of memory, is otherwise silent. */
#pragma once

#include "platform/error.h"

/* Clears earlier errors, which may be another library's. */
void gpu_check_begin(void);

/* Whether every call since then, or since the last check, has worked. `what` is a noun, such as "a mesh". */
bool gpu_check(const char *what, Error *error);

/* The same, and whether the bound framebuffer is complete. */
bool gpu_check_framebuffer(const char *what, Error *error);

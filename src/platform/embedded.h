/* The shaders and assets that the build puts inside the program, by their path in the repository. */
#pragma once

typedef struct {
    const char *name;        /* such as "assets/scenes/lesson.ini" */
    const char *begin, *end; /* *end is a NUL, so a text file is a C string */
} EmbeddedFile;

/* Sorted by name; a row with no name ends it. */
extern const EmbeddedFile embedded_files[];

/* NULL if there is no such file. */
const EmbeddedFile *embedded_find(const char *name);

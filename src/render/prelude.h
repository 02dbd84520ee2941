/* The GLSL that comes before every shader: figures that C and GLSL share, and the block `scene`. */
#pragma once

enum { PRELUDE_SIZE = 4096 };

/* A line of GLSL that gives a macro the value that it has in C. */
#define DEFINE(name) "#define " #name " " DEFINE_TEXT(name) "\n"
#define DEFINE_TEXT(value) #value

void prelude_write(char text[PRELUDE_SIZE]);

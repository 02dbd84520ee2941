/* Compiles a function a second time for AVX2, to be chosen at run time. Unlike target_clones, this needs no
 * ifunc, which only ELF systems have. On other processors both copies use the vectors that all models have.
 * Private to this folder. */
#pragma once

/* A function that is not inlined would be compiled only once, for the narrow vectors. */
#define INLINE static inline __attribute__((always_inline))

#define NARROW __attribute__((flatten, noinline)) static

#if defined(__x86_64__)
#define WIDE __attribute__((target("avx2,fma"))) NARROW
#define WIDE_SUPPORTED (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#else
#define WIDE NARROW
#define WIDE_SUPPORTED 0
#endif

/* Defines NAME_wide and NAME_narrow, which both run `statement` with all that it calls inlined. */
#define BOTH_WIDTHS(type, name, parameters, statement)                                                       \
    WIDE type name##_wide parameters {                                                                       \
        statement;                                                                                           \
    }                                                                                                        \
    NARROW type name##_narrow parameters {                                                                   \
        statement;                                                                                           \
    }

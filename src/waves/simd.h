/* Compiles a function a second time for AVX2, to be chosen at run time. Unlike target_clones, this needs no
 * ifunc, which only ELF systems have. On other processors both copies use the vectors that all models have.
 * Private to this folder. */
#pragma once

/* A function that is not inlined would be compiled only once, for the narrow vectors. */
#define INLINE static inline __attribute__((always_inline))

#define BASELINE __attribute__((flatten, noinline)) static

#if defined(__x86_64__)
#define AVX2 __attribute__((target("avx2,fma"))) BASELINE
#define AVX2_SUPPORTED (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#else
#define AVX2 BASELINE
#define AVX2_SUPPORTED 0
#endif

/* Defines NAME_avx2 and NAME_baseline, which both run the same statement with all that it calls inlined. */
#define SIMD_VARIANTS(type, name, parameters, ...)                                                           \
    AVX2 type name##_avx2 parameters {                                                                       \
        __VA_ARGS__;                                                                                         \
    }                                                                                                        \
    BASELINE type name##_baseline parameters {                                                               \
        __VA_ARGS__;                                                                                         \
    }

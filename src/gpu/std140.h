/* Declares a shader's uniform blocks as C structs, so that each is written once:
 *
 *     #define INCLUDED_FROM_C "common/view.glsl"
 *     #include "gpu/std140.h"
 *
 * The types get the alignment of the std140 layout (OpenGL 3.3, section 2.11.4). Arrays must be of vec4s or
 * structs. What C cannot compile stands under `#ifndef INCLUDED_FROM_C` in the shader. */
#ifndef STD140_TYPES
#define STD140_TYPES
typedef float Std140Vec2[2], Std140Vec3[3], Std140Vec4[4], Std140Mat4[4][4];
#define STRUCT(name)                                                                                         \
    typedef struct name name;                                                                                \
    struct __attribute__((aligned(16))) name
#define UNIFORM_BLOCK(name) STRUCT(name)
#define INSTANCE(name)
#endif

#pragma push_macro("bool")
#undef bool
#define bool int
#define vec2 _Alignas(8) Std140Vec2
#define vec3 _Alignas(16) Std140Vec3
#define vec4 _Alignas(16) Std140Vec4
#define mat4 _Alignas(16) Std140Mat4

#include INCLUDED_FROM_C

#pragma pop_macro("bool")
#undef vec2
#undef vec3
#undef vec4
#undef mat4
#undef INCLUDED_FROM_C

/* All that a frame of water is drawn from: plain data, with no OpenGL. */
#pragma once

#include "common/view.h"
#include "water/sea.h"

#define INCLUDED_FROM_C "water/uniforms.glsl"
#include "gpu/std140.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_ULTRA } Quality;
enum { QUALITY_COUNT = QUALITY_ULTRA + 1 };

typedef enum { WIREFRAME_OFF, WIREFRAME_OVERLAY, WIREFRAME_ONLY } Wireframe;
typedef enum { EYE_IN_AIR = -1, EYE_HALF_IN, EYE_UNDER } Immersion;

/* A ring of ripples, in the shading only. It has died away at RING_SECONDS. */
typedef struct {
    double x, z; /* the point of the flat grid where it started */
    double age;  /* s */
    double size; /* its wavelength, in metres */
} WaterRing;

/* Something small that floats on the wave table's surface. The relief keeps away from it. */
typedef struct {
    double x, z, radius;
} WaterFloat;

/* Rings of tiles that follow the camera to the horizon, or one square patch about the origin. */
typedef struct {
    double patch_size; /* m; 0 for the endless grid */
    int resolution;    /* cells along a side of the patch, or across each ring */
} GridShape;

typedef struct {
    const Sea *sea;
    /* If it changes with time, this gives it at another time, with no shore. Otherwise NULL. */
    void (*sea_at)(Sea *sea, const void *owner, double time);
    const void *owner;
    bool may_fade; /* it changes at some time, so its shaders are ready for that */
    double time;
    View view;
    MaterialBlock material;
    GridShape grid;
    Quality quality;
    bool live; /* it is one of a window's frames, which the user is editing */
    Wireframe wireframe;
    double wall_depth; /* how far a patch's walls go below its deepest trough, as a share of its side */
    const WaterRing *rings;
    int ring_count;
    WaterFloat floats[MAX_FLOATS];
    int float_count;

    /* Shaders that add the effects of objects (shaders/water/object_effects.glsl), or NULL. They draw the
     * water that is within so many metres of the eye. */
    const char *effects_vertex, *effects_fragment;
    double effects_reach;
} WaterInputs;

/* Everything that a picture depends on, apart from its size. */
#pragma once

#include "scenery/world/world.h"

typedef struct {
    const Scene *scene; /* the time is its view_time */
    const Sea *sea;     /* built from the scene; the viewer eases it towards edits */
    const World *world; /* at that time; may be NULL */
    Quality quality;
    /* Pixels drawn across, as a share of the target's: under 1 is upscaled, and over 1 is averaged down. */
    double scale;
    /* The user chose it, so nothing may change it. */
    bool fixed_scale;
    /* Scales an endless grid's auto resolution. Above 0, at most 1. It stays as fine as the quality below. */
    double grid_scale;
    /* An interactive frame, which may use stale data rather than wait for a rebuild. */
    bool live;
    double buoy_radius; /* of a camera that floats: see ride.h */
    WaterRing rings[MAX_RINGS];
    int ring_count;
} Frame;

const char *quality_name(Quality quality);

Frame frame_default(const Scene *scene, const Sea *sea, Quality quality);

/* Fixes a scale that the user chose. 0 leaves the frame as it is. */
void frame_fix_scale(Frame *frame, double scale);

/* The render resolution along one side of the target. */
int frame_pixels(const Frame *frame, int target_pixels);

/* Cells per side of the patch or of each ring, with `auto` resolved. */
int frame_resolution(const Frame *frame);

/* With fewer, a wave loses its shape. */
enum { MIN_POINTS_PER_WAVE = 4 };

/* Grid points per shortest wave: on a patch, or on the finest ring. INFINITY when there are no waves. */
double frame_points_per_wave(const Frame *frame);

/* The effects of objects are left unset. */
WaterInputs frame_water(const Frame *frame, int width, int height);

/* A ship, a barrel or a bolt. */
bool frame_has_objects(const Frame *frame);

bool frame_has_creatures(const Frame *frame);

/* Lightning's intensity: 1 as it strikes, and 0 when there is none. */
float frame_flash(const Frame *frame);

/* Whether objects, splashes or rain affect the water's shading. */
bool frame_has_water_effects(const Frame *frame);

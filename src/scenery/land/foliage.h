/* The layout of the foliage atlas. */
#pragma once

#define LAND_FOLIAGE_SIDE 1024

typedef enum {
    FOLIAGE_LEAVES,
    FOLIAGE_BROAD_LEAVES,
    FOLIAGE_FAR_LEAVES,
    FOLIAGE_GRASS,
    FOLIAGE_FLOWERS,
    FOLIAGE_REEDS,
    FOLIAGE_FROND,
    FOLIAGE_BARK,
    FOLIAGE_RINGED_BARK,
    FOLIAGE_SPRITES
} FoliageSprite;

/* In texels. Plants grow from the lowest row. */
typedef struct {
    int x, y, width, height;
} FoliageRect;

extern const FoliageRect land_foliage_rects[FOLIAGE_SPRITES];

/* The billboard of each sprite before the frond, in texels of its rectangle. Each is fitted tightly, since a
 * transparent texel costs as much to draw as a leaf. */
extern const float land_foliage_quads[FOLIAGE_FROND][4][2];

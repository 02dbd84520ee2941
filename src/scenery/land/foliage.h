/* The foliage atlas: one texture with a picture of each thing that plants are made of. */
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
    FOLIAGE_PICTURES
} FoliagePicture;

/* In texels. What grows starts from the lowest row. */
typedef struct {
    int x, y, width, height;
} FoliagePlace;

extern const FoliagePlace land_foliage_places[FOLIAGE_PICTURES];

/* The corners of the card that each picture before the frond is drawn on, as a sheet of one cell, in texels
 * of its place. A card fits closely round its picture, since an empty texel costs as much to draw as a leaf.
 */
extern const float land_foliage_cards[FOLIAGE_FROND][4][2];

/* PNGs and JPEGs as RGBA bytes, through stb_image. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

enum { IMAGE_LARGEST_SIDE = 8192, IMAGE_CHANNELS = 4 };

typedef struct {
    int width, height;
    unsigned char *pixels; /* top row first, for the caller to free */
} Image;

/* Refuses, before decoding it, an image with a side over `largest` or IMAGE_LARGEST_SIDE. */
bool image_decode(Image *image, const char *name, const char *bytes, size_t size, int largest, Error *error);

/* Reads a user's file as an image viewer would: applies the Exif orientation, and composites over grey. */
bool image_read(Image *image, const char *path, int largest, Error *error);

/* The same, halved each way until it has no more than `most_pixels`, which is at least 1. */
bool image_read_within(Image *image, const char *path, int largest, size_t most_pixels, Error *error);

/* PNGs and JPEGs as RGBA bytes or 16-bit samples, through stb_image. */
#pragma once

#include "platform/error.h"

#include <stddef.h>
#include <stdint.h>

enum { IMAGE_MAX_SIDE = 8192, IMAGE_CHANNELS = 4 };

typedef struct {
    int width, height;
    unsigned char *pixels; /* top row first, for the caller to free */
} Image;

/* Refuses, before decoding it, an image with a side over `max_side` or IMAGE_MAX_SIDE. */
bool image_decode(Image *image, const char *name, const char *bytes, size_t size, int max_side, Error *error);

/* Reads a user's file as an image viewer would: applies the Exif orientation, and composites over grey. */
bool image_read(Image *image, const char *path, int max_side, Error *error);

/* The same, halved each way until it has no more than `max_pixels`, which is at least 1. */
bool image_read_within(Image *image, const char *path, int max_side, size_t max_pixels, Error *error);

typedef struct {
    int width, height;
    int channels;      /* grey, grey and alpha, RGB, or RGBA */
    uint16_t *samples; /* top row first, for the caller to free */
} DeepImage;

/* Reads a user's file as data: as it is stored, with 8 bits stretched to 16. */
bool image_read_deep(DeepImage *image, const char *path, int max_side, Error *error);

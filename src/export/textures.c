#include "export/textures.h"

#include "export/bed_data.h"
#include "gpu/image.h"
#include "platform/embedded.h"
#include "platform/path.h"
#include "platform/text.h"

#include <inttypes.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RGBA = 4, NAME_SIZE = 128, LARGEST_SHADER = 1 << 20, LARGEST_TEXTURE = 1 << 29 };

/* The pattern is replaced by the scene's image, if it has one. */
enum { RIPPLES, FOAM, PATTERN, BED };
static const char *const NAMES[EXPORT_TEXTURE_COUNT] = {"ripples", "foam", "pattern", "bed"};

/* FNV-1a. */
uint32_t export_checksum(const char *bytes, size_t size) {
    const uint32_t prime = 0x01000193;
    uint32_t sum = 0x811c9dc5;
    for (size_t i = 0; i < size; i++) sum = (sum ^ (unsigned char)bytes[i]) * prime;
    return sum;
}

/* stb hands over a PNG in one piece. */
static void keep_png(void *user, void *bytes, int size) {
    ExportTextures *textures = user;
    textures->image = malloc(size);
    textures->image_size = size;
    if (textures->image) memcpy(textures->image, bytes, size);
}

/* Upright and opaque, as swell draws it. */
static bool convert_image(ExportTextures *textures, const char *path, Error *error) {
    Image image;
    if (!image_read(&image, path, IMAGE_MAX_SIDE, error)) return false;
    stbi_write_png_to_func(keep_png, textures, image.width, image.height, RGBA, image.pixels, 0);
    free(image.pixels);
    return textures->image || error_system(error, "out of memory while converting %s", path);
}

static void list(char line[NAME_SIZE], const char *path, const char *bytes, size_t size) {
    snprintf(line, NAME_SIZE, " *     %08" PRIx32 "   %s", export_checksum(bytes, size), path_name(path));
}

/* NULL for a stream, and for what is missing or cannot be read. */
static char *read_plain_file(const char *path, size_t limit, size_t *size) {
    Error ignored;
    return file_is_stream(path) ? NULL : file_read(path, limit, size, &ignored);
}

/* Queues the file unless it is there already. What else is there must be the old shader's, unchanged. */
static bool add_file(ExportTextures *textures, FileContent file, const char *old_shader, Error *error) {
    char line[NAME_SIZE];
    list(line, file.path, file.bytes, file.size);
    text_append(textures->listing, sizeof textures->listing, "%s%s", textures->listing[0] ? "\n" : "", line);
    if (file_stamp(file.path) != 0) {
        size_t size = 0;
        char *old = read_plain_file(file.path, LARGEST_TEXTURE, &size);
        if (old) list(line, file.path, old, size);
        bool same = old && size == file.size && memcmp(old, file.bytes, size) == 0;
        bool replaceable = old && old_shader && strstr(old_shader, line);
        free(old);
        if (same) return true;
        if (!replaceable)
            return error_input(
                error,
                "%s is in the way, and is not as this export last wrote it. Move it, or export "
                "under another name",
                file.path);
    }
    textures->files[textures->count++] = file;
    return true;
}

static FileContent content_of(const ExportTextures *textures, int which, size_t bed_size) {
    const char *path = textures->paths[which];
    if (which == BED) return (FileContent){path, textures->bed, bed_size};
    if (which == PATTERN && textures->image)
        return (FileContent){path, textures->image, textures->image_size};
    char asset[NAME_SIZE];
    snprintf(asset, sizeof asset, "assets/textures/%s.png", NAMES[which]);
    const EmbeddedFile *tile = embedded_find(asset);
    return (FileContent){path, tile->begin, (size_t)(tile->end - tile->begin)};
}

/* A texture that this sea does not need stays listed, so that a later export may still replace it. */
static void list_unused(ExportTextures *textures, const char *path, const char *old_shader) {
    char line[NAME_SIZE];
    size_t size = 0;
    char *old = read_plain_file(path, LARGEST_TEXTURE, &size);
    if (old) list(line, path, old, size);
    if (old && old_shader && strstr(old_shader, line))
        text_append(textures->listing, sizeof textures->listing, "\n%s, which is no longer used", line);
    free(old);
}

bool export_textures_create(ExportTextures *textures, const Frame *frame, const char *shader_path,
                            const char *name, Error *error) {
    const char *image = frame->scene->texture_file;
    if (image[0] && !convert_image(textures, image, error)) return false;
    size_t bed_size = 0;
    if (bed_data_needed(&frame->sea->surface)) {
        textures->bed = bed_data_png(&frame->sea->surface, &bed_size);
        if (!textures->bed) return error_system(error, "out of memory for the bed's texture");
    }
    char *old_shader = read_plain_file(shader_path, LARGEST_SHADER, NULL);
    bool added = true;
    for (int i = 0; i < EXPORT_TEXTURE_COUNT && added; i++) {
        char file_name[NAME_SIZE];
        snprintf(file_name, sizeof file_name, "%s_%s.png", name, NAMES[i]);
        FileContent file = content_of(textures, i, bed_size);
        if (!path_beside(shader_path, file_name, textures->paths[i]))
            added = file_error(error, "cannot write beside", shader_path);
        else if (file.bytes)
            added = add_file(textures, file, old_shader, error);
        else
            list_unused(textures, file.path, old_shader);
    }
    free(old_shader);
    return added;
}

void export_textures_destroy(ExportTextures *textures) {
    free(textures->image);
    free(textures->bed);
}

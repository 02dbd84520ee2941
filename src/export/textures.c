#include "export/textures.h"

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

/* The last is replaced by the scene's image, if it has one. */
static const char *const TILES[EXPORT_TEXTURE_COUNT] = {"ripples", "foam", "pattern"};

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

/* Queues the file unless it is there already. What else is there must be the old shader's, unchanged. */
static bool add_file(ExportTextures *textures, FileContent file, const char *old_shader, Error *error) {
    char line[NAME_SIZE];
    list(line, file.path, file.bytes, file.size);
    text_append(textures->listing, sizeof textures->listing, "%s%s", textures->listing[0] ? "\n" : "", line);
    if (file_stamp(file.path) != 0) {
        size_t size = 0;
        Error ignored;
        char *old = file_is_stream(file.path) ? NULL : file_read(file.path, LARGEST_TEXTURE, &size, &ignored);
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

bool export_textures_create(ExportTextures *textures, const Scene *scene, const char *shader_path,
                            const char *name, Error *error) {
    if (scene->texture_file[0] && !convert_image(textures, scene->texture_file, error)) return false;
    Error ignored;
    char *old_shader =
        file_is_stream(shader_path) ? NULL : file_read(shader_path, LARGEST_SHADER, NULL, &ignored);
    bool added = true;
    for (int i = 0; i < EXPORT_TEXTURE_COUNT && added; i++) {
        char file_name[NAME_SIZE];
        snprintf(file_name, sizeof file_name, "assets/textures/%s.png", TILES[i]);
        const EmbeddedFile *tile = embedded_find(file_name);
        FileContent file = {textures->paths[i], tile->begin, (size_t)(tile->end - tile->begin)};
        if (textures->image && i == EXPORT_TEXTURE_COUNT - 1)
            file = (FileContent){file.path, textures->image, textures->image_size};

        snprintf(file_name, sizeof file_name, "%s_%s.png", name, TILES[i]);
        added = path_beside(shader_path, file_name, textures->paths[i])
                    ? add_file(textures, file, old_shader, error)
                    : file_error(error, "cannot write beside", shader_path);
    }
    free(old_shader);
    return added;
}

void export_textures_destroy(ExportTextures *textures) {
    free(textures->image);
}

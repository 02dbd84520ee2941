#include "gpu/texture.h"

#include "gpu/image.h"
#include "platform/embedded.h"
#include "platform/file.h"

#include <stdlib.h>

static const size_t LARGEST_FILE = (size_t)256 << 20;

GLuint texture_create(TextureDesc desc) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)desc.format, desc.width, desc.height, 0, GL_RGBA,
                 desc.floats ? GL_FLOAT : GL_UNSIGNED_BYTE, desc.pixels);
    if (desc.mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, desc.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint load(const char *name, const char *bytes, size_t size, bool as_seen, TextureDesc desc,
                   Error *error) {
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    Image image;
    if (!image_decode(&image, name, bytes, size, largest, error)) return 0;
    GLuint texture = 0;
    if (!as_seen || image_as_seen(&image, bytes, size, error)) {
        desc.width = image.width;
        desc.height = image.height;
        desc.pixels = image.pixels;
        texture = texture_create(desc);
    }
    free(image.pixels);
    return texture;
}

GLuint texture_load_asset(const char *name, TextureDesc desc, Error *error) {
    const EmbeddedFile *file = embedded_find(name);
    if (!file) return error_system(error, "%s is not built in", name);
    return load(name, file->begin, (size_t)(file->end - file->begin), false, desc, error);
}

GLuint texture_load_file(const char *path, TextureDesc desc, Error *error) {
    size_t size;
    char *bytes = file_read(path, LARGEST_FILE, &size, error);
    GLuint texture = bytes ? load(path, bytes, size, true, desc, error) : 0;
    free(bytes);
    return texture;
}

void texture_bind(GLuint texture, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

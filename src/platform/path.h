/* Paths made absolute and relative, so that a scene file can name an image beside it. */
#pragma once

#include "platform/file.h"

/* The file's folder, after following links. The working directory for a pipe or a device. */
bool path_folder(const char *file, char folder[FILE_PATH_SIZE], Error *error);

/* `path` as seen from the absolute `folder`, or if that is NULL from the working directory, with no "." or
 * ".." left in it. It need not exist. */
bool path_absolute(const char *path, const char *folder, char absolute[FILE_PATH_SIZE], Error *error);

/* `absolute` relative to `folder`; unchanged if it is on another drive or the result is too long. */
void path_relative(const char *absolute, const char *folder, char path[FILE_PATH_SIZE]);

/* Follows links to the name that a write should replace, which need not exist. Sets errno on failure. */
bool path_follow_links(const char *path, char target[FILE_PATH_SIZE]);

/* The path of `name` in the same folder as `file`. Sets errno on failure. */
bool path_beside(const char *file, const char *name, char path[FILE_PATH_SIZE]);

const char *path_name(const char *path);

/* Whether it ends in `extension`, such as ".png", in any letter case. */
bool path_has_extension(const char *path, const char *extension);

/* The program's manifest (packaging/windows) makes UTF-8 its code page, so the narrow calls serve. */
#include "platform/system.h"

#ifdef _WIN32

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Restored at exit, since the console outlives the program. */
static UINT console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

void system_start(void) {
    _fmode = _O_BINARY;
    /* A console still needs text mode, for Ctrl+Z to end the input. */
    if (!_isatty(_fileno(stdin))) _setmode(_fileno(stdin), _O_BINARY);
    if (!_isatty(_fileno(stdout))) _setmode(_fileno(stdout), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_console);
}

/* Maps GetLastError to errno. */
static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO;
    }
    return false;
}

size_t system_drive_length(const char *path) {
    if (isalpha((unsigned char)path[0]) && path[1] == ':') return 2;
    if (strspn(path, SYSTEM_SLASHES) != 2) return 0;
    size_t server = 2 + strcspn(path + 2, SYSTEM_SLASHES);
    return path[server] ? server + 1 + strcspn(path + server + 1, SYSTEM_SLASHES) : server;
}

bool system_full_path(const char *path, char full[FILE_PATH_SIZE]) {
    DWORD length = GetFullPathNameA(path[0] ? path : ".", FILE_PATH_SIZE, full, NULL);
    if (length >= FILE_PATH_SIZE) SetLastError(ERROR_FILENAME_EXCED_RANGE);
    if (length == 0 || length >= FILE_PATH_SIZE) return fail();
    for (char *slash = full; (slash = strchr(slash, '\\'));) *slash = '/';
    if (full[1] == ':') full[0] = (char)toupper((unsigned char)full[0]);
    return true;
}

/* Windows takes ".." off a path before it follows any link. */
bool system_real_folder(const char *path, char real[FILE_PATH_SIZE]) {
    return system_full_path(path, real) && (system_status(real).kind == SYSTEM_FOLDER || fail());
}

/* With no access rights, it causes no sharing violation. */
static HANDLE open_for_query(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool system_read_link(const char *path, char target[FILE_PATH_SIZE]) {
    /* A file that is kept in the cloud is a reparse point too, but no link. */
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(path, &entry);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) ||
        entry.dwReserved0 != IO_REPARSE_TAG_SYMLINK)
        return false;

    HANDLE file = open_for_query(path);
    if (file == INVALID_HANDLE_VALUE) return false;
    char name[FILE_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleA(file, name, sizeof name, 0);
    CloseHandle(file);
    if (length == 0 || length >= sizeof name) return false;
    static const char ON_DRIVE[] = "\\\\?\\", ON_SERVER[] = "\\\\?\\UNC\\";
    bool remote = strncmp(name, ON_SERVER, strlen(ON_SERVER)) == 0;
    return snprintf(target, FILE_PATH_SIZE, "%s%s", remote ? "//" : "",
                    name + strlen(remote ? ON_SERVER : ON_DRIVE)) < FILE_PATH_SIZE;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

SystemStatus system_status(const char *path) {
    /* NUL, CON and named pipes are known by name, because opening a pipe consumes it. */
    static const char DEVICES[] = "//./";
    char full[FILE_PATH_SIZE];
    if (system_full_path(path, full) && strncmp(full, DEVICES, strlen(DEVICES)) == 0)
        return (SystemStatus){.kind = SYSTEM_STREAM};

    HANDLE handle = open_for_query(path);
    if (handle == INVALID_HANDLE_VALUE) return (SystemStatus){.kind = SYSTEM_MISSING};
    BY_HANDLE_FILE_INFORMATION file = {0};
    GetFileInformationByHandle(handle, &file);
    CloseHandle(handle);
    return (SystemStatus){
        .kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? SYSTEM_FOLDER : SYSTEM_FILE,
        .device = file.dwVolumeSerialNumber,
        .inode = joined(file.nFileIndexHigh, file.nFileIndexLow),
        .size = joined(file.nFileSizeHigh, file.nFileSizeLow),
        .modified_at = joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime)};
}

bool system_is_standard_output(const char *path) {
    return strcmp(path, "/dev/stdout") == 0;
}

/* Files inherit their folder's permissions. */
bool system_copy_permissions(int descriptor, const char *old_path) {
    (void)descriptor, (void)old_path;
    return true;
}

bool system_sync(int descriptor) {
    return _commit(descriptor) == 0;
}

bool system_rename(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) || fail();
}

bool system_make_folder(const char *path) {
    return mkdir(path) == 0;
}

/* ffmpeg cannot open a file that has FILE_FLAG_DELETE_ON_CLOSE. */
int system_open_anonymous(const char *folder, int mode, char path[FILE_PATH_SIZE]) {
    (void)folder, (void)mode, (void)path;
    return -1;
}

bool system_link_anonymous(const char *path, const char *name) {
    (void)path, (void)name;
    errno = ENOSYS;
    return false;
}

static bool is_running(DWORD id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    if (!process) return GetLastError() != ERROR_INVALID_PARAMETER;
    bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return running;
}

/* A file that another computer is writing is open, and so cannot be deleted. */
Process *system_remove_on_exit(const char *folder, const char *path) {
    (void)path;
    char name[FILE_PATH_SIZE + MAX_PATH];
    snprintf(name, sizeof name, "%s/" SYSTEM_TEMP_PREFIX "*-*.part", folder);
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(name, &entry);
    if (search == INVALID_HANDLE_VALUE) return NULL;
    do {
        DWORD id = strtoul(entry.cFileName + strlen(SYSTEM_TEMP_PREFIX), NULL, 10);
        snprintf(name, sizeof name, "%s/%s", folder, entry.cFileName);
        if (id != 0 && !is_running(id)) DeleteFileA(name);
    } while (FindNextFileA(search, &entry));
    FindClose(search);
    return NULL;
}

/* Windows has no memory streams. A "TD" file stays in the cache, and is deleted on closing. */
FILE *memory_stream_open(MemoryStream *text) {
    char folder[FILE_PATH_SIZE], path[FILE_PATH_SIZE];
    bool named = GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "swl", 0, path);
    *text = (MemoryStream){.stream = named ? fopen(path, "w+bTD") : NULL};
    return text->stream;
}

char *memory_stream_close(MemoryStream *text) {
    if (!text->stream) return NULL;
    long size = fflush(text->stream) == 0 && !ferror(text->stream) ? ftell(text->stream) : -1;
    text->text = size >= 0 ? calloc(size + 1, 1) : NULL;
    rewind(text->stream);
    if (text->text) text->size = fread(text->text, 1, size, text->stream);
    fclose(text->stream);
    if (text->size == (size_t)size) return text->text;
    free(text->text);
    return NULL;
}

#endif

/* Scene files as people type them. inih finds the sections, keys and comment lines. It is handed each line
 * only as far as the "=", because its buffer holds 200 bytes and it knows nothing of quotes. */
#include "scene/scene_text.h"

#include "platform/path.h"
#include "platform/text.h"
#include "scene/scene_layout.h"
#include "scene/timeline_text.h"
#include "scene/tracks.h"

#include <ini.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An upper bound: no key repeats, and each takes at least a byte of the scene. */
enum { MAX_KEYS = sizeof(Scene) };

/* inih would truncate a longer one. */
enum { MAX_SECTION_LENGTH = 49 };

/* A text with more is not treated as a scene. */
enum { MAX_UNREADABLE_LINES = 200 };

typedef struct {
    Key key;
    int line;
} Given;

typedef struct {
    Scene scene;
    Timeline timeline;
    const char *folder;
    Error *error;
    bool failed;
    char *next, *end; /* the text that is still to be read */
    char *head;       /* the current line, trimmed, up to its delimiter */
    char delimiter;   /* its "=", ":" or "]"; NUL on a comment line */
    char *value;      /* what follows that */
    int line, format_line;
    const char *original, *copy; /* the text, and the copy of it that is cut up */
    SceneLayout *layout;         /* NULL unless the lines are wanted */
    SceneLine parts;             /* of the current line */
    int unreadable_count;
    int given_count;
    Given given[MAX_KEYS];
} Reader;

static bool is_comment_or_nothing(const char *text) {
    text += strspn(text, " \t");
    return !*text || *text == '#' || *text == ';';
}

/* Any key of the section of this name. Its `param` is NULL if there is no such section. */
static Key key_of_section(const char *section) {
    char copy[KEY_NAME_SIZE];
    snprintf(copy, sizeof copy, "%s", section);
    const char *name = text_lower(text_trim(copy)), *number = name + text_match(name, "wave.");
    if (number > name && *number && !number[strspn(number, "0123456789")])
        return (Key){wave_params, (int)fmin(strtod(number, NULL), KEY_LAST_WAVE_NUMBER + 1)};
    const Param *param = scene_params;
    while (param->key && strcmp(param->section, name) != 0) param++;
    return (Key){param->key ? param : NULL, KEY_NOT_A_WAVE};
}

static const char *in_original(const Reader *reader, const char *at) {
    return reader->original + (at - reader->copy);
}

/* A key is there from its heading on, so that an empty one is noticed. */
static bool start_keyframe(Reader *reader, const char *section) {
    const char *rest = timeline_split_name(section, &reader->parts.keyframe);
    if (!rest || reader->parts.keyframe > LAST_KEYFRAME_NUMBER) return true;
    Keyframe *keyframe = timeline_add_keyframe(&reader->timeline, reader->parts.keyframe, reader->error);
    if (keyframe && !keyframe->line) keyframe->line = reader->line;
    reader->parts.under_heading = !rest[0];
    reader->parts.kind = keyframe ? LINE_KEYFRAME : LINE_UNREADABLE;
    return keyframe != NULL;
}

/* Lines end in LF, CRLF or CR. */
static bool take_line(Reader *reader) {
    char *start = reader->next, *stop = start;
    while (stop < reader->end && *stop != '\n' && *stop != '\r') stop++;
    reader->next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    reader->line++;
    *stop = '\0';
    reader->parts =
        (SceneLine){.kind = LINE_UNREADABLE,
                    .start = in_original(reader, reader->line == 1 ? text_skip_bom(start) : start),
                    .end = in_original(reader, stop),
                    .next = in_original(reader, stop < reader->end ? reader->next : stop)};
    if (!text_check(start, stop - start, reader->error)) {
        reader->unreadable_count = MAX_UNREADABLE_LINES;
        return false;
    }

    while (text_skip_bom(start) != start) start = text_skip_bom(start);
    /* Untrimmed, an indented line would continue the value above it. */
    char *text = reader->head = text_trim(start);
    reader->delimiter = '\0';
    if (is_comment_or_nothing(text)) {
        reader->parts.kind = text[0] ? LINE_COMMENT : LINE_BLANK;
        return true;
    }
    char *delimiter = text[0] == '[' ? strchr(text, ']') : strpbrk(text, "=:");
    if (!delimiter || (text[0] == '[' && !is_comment_or_nothing(delimiter + 1)))
        return error_input(reader->error,
                           "cannot read \"%.80s\"; a line is a [section], key = value or a # comment", text);
    reader->delimiter = *delimiter;
    reader->value = delimiter + 1;
    *delimiter = '\0';
    text_trim(text);
    reader->parts.name = in_original(reader, text);
    reader->parts.name_end = reader->parts.name + strlen(text);
    if (text[0] != '[') return true;
    if (strlen(text + 1) > MAX_SECTION_LENGTH)
        return error_input(reader->error, "the section \"%.40s...\" is too long: the limit is %d bytes",
                           text + 1, MAX_SECTION_LENGTH);
    if (strstr(text, " ;") || strstr(text, "\t;")) return true; /* inih refuses it: the "]" is in a comment */
    reader->parts.kind = LINE_SECTION;
    reader->parts.key = key_of_section(text + 1);
    reader->parts.value = reader->parts.value_end = in_original(reader, reader->value);
    return start_keyframe(reader, text + 1);
}

/* Records the line. A bad one stops the parse, unless a layout is being read. */
static bool finish_line(Reader *reader, bool understood) {
    if (reader->layout) reader->layout->lines[reader->line - 1] = reader->parts;
    reader->failed = !understood && (!reader->layout || ++reader->unreadable_count > MAX_UNREADABLE_LINES);
    return !reader->failed;
}

static char *feed_line(char *buffer, int size, void *user) {
    Reader *reader = user;
    if (reader->failed || reader->next >= reader->end) return NULL;
    bool understood = take_line(reader);
    if (!finish_line(reader, understood)) return NULL;
    buffer[0] = '\0';
    if (understood) snprintf(buffer, size, "%.*s%c", size / 2, reader->head, reader->delimiter);
    return buffer;
}

/* A # or ; starts a comment, except in a colour, or in a path with no space before it. */
static char *find_comment(char *value, bool path) {
    if (value[0] == ';' || (value[0] == '#' && strchr(" \t", value[1]))) return value;
    char *c = value + (value[0] != '\0');
    while (*c && !(strchr("#;", *c) && (!path || strchr(" \t", c[-1])))) c++;
    return c;
}

/* Takes off the quotes and the comment, in place. */
static char *strip_value(Reader *reader, bool path, const char *name) {
    char *value = text_trim(reader->value);
    reader->parts.value = in_original(reader, value);
    if (value[0] != '"' && value[0] != '\'') {
        *find_comment(value, path) = '\0';
        reader->parts.value_end = reader->parts.value + strlen(text_trim(value));
        return value;
    }
    const char *rest = text_unquote(value);
    if (rest && is_comment_or_nothing(rest)) {
        reader->parts.value_end = in_original(reader, rest);
        return value;
    }
    error_input(reader->error, "%s: \"%.80s\" %s", name, value,
                rest ? "is followed by more than a comment" : "has no closing quote");
    return NULL;
}

static bool read_format(Reader *reader) {
    Error *error = reader->error;
    if (reader->format_line)
        return error_input(error, "format is given twice, first on line %d", reader->format_line);
    reader->format_line = reader->line;
    const char *value = strip_value(reader, false, "format");
    if (!value) return false;
    double format = 0;
    if (!text_to_number(value, &format) || format < 1 || format != round(format))
        return error_input(error, "format: \"%.80s\" is not a format; it takes %d", value, SCENE_FORMAT);
    if (format > SCENE_FORMAT)
        return error_input(error, "format: %s is newer than this swell, which reads format %d", value,
                           SCENE_FORMAT);
    reader->parts.kind = LINE_FORMAT;
    return true;
}

static bool check_duplicate(const Reader *reader, Key key, const char *name) {
    for (const Given *given = reader->given; given < reader->given + reader->given_count; given++) {
        if (given->key.wave != key.wave) continue;
        if (given->key.param == key.param)
            return error_input(reader->error, "%s is given twice, first on line %d", name, given->line);
        if (given->key.param == param_alternative(key.param)) {
            char other[KEY_NAME_SIZE];
            key_name(given->key, other);
            return error_input(reader->error, "%s stands in place of %s on line %d; keep one of them", name,
                               other, given->line);
        }
    }
    return true;
}

static bool read_keyed(Reader *reader, int number, const char *setting, const char *name) {
    Key key;
    if (!timeline_find_name(number, setting, &key, reader->error)) return false;
    const Keyframe *keyframe = timeline_keyframe(&reader->timeline, number);
    if (!timeline_takes(key.param) && keyframe && !isnan(keyframe->time))
        return error_input(reader->error, "%s is given twice, first on line %d", name, keyframe->line);
    const char *value = strip_value(reader, false, name);
    if (!value ||
        !timeline_parse(&reader->timeline, &reader->scene, number, key, value, reader->line, reader->error))
        return false;
    reader->parts.kind = LINE_KEYED;
    reader->parts.key = key;
    reader->parts.keyframe = number;
    return true;
}

static bool read_setting(Reader *reader, const char *section) {
    char copy[KEY_NAME_SIZE], name[2 * KEY_NAME_SIZE];
    snprintf(copy, sizeof copy, "%s", section);
    section = text_trim(copy);
    snprintf(name, sizeof name, "%s%s%s", section, section[0] ? "." : "", reader->head);
    if (strcmp(text_lower(name), "format") == 0) return read_format(reader);
    int number;
    const char *in_keyframe = timeline_split_name(name, &number);
    const char *in_section = timeline_split_name(section, &number);
    reader->parts.under_heading = in_section && !in_section[0];
    if (in_keyframe) return read_keyed(reader, number, in_keyframe, name);
    if (text_match(name, "key"))
        return error_input(reader->error,
                           "\"%.80s\" is in no key: a key's heading has a whole number, as [key.1] has",
                           name);

    Key key;
    if (!key_find(name, &key, reader->error) || !check_duplicate(reader, key, name)) return false;
    bool path = key.param->type == PARAM_PATH;
    const char *value = strip_value(reader, path, name);
    if (!value) return false;

    char absolute[FILE_PATH_SIZE];
    if (path && value[0]) {
        if (!path_absolute(value, reader->folder, absolute, reader->error))
            return error_prefix(reader->error, "%s", name);
        value = absolute;
    }
    if (!scene_set(&reader->scene, name, value, reader->error)) return false;
    reader->given[reader->given_count++] = (Given){key, reader->line};
    reader->parts.kind = LINE_SETTING;
    reader->parts.key = key;
    return true;
}

static int handle_setting(void *user, const char *section, const char *cut_key, const char *withheld_value) {
    (void)cut_key, (void)withheld_value;
    Reader *reader = user;
    return finish_line(reader, read_setting(reader, section));
}

static bool read_all(Reader *reader, const char *name) {
    int bad_line = ini_parse_stream(feed_line, reader, handle_setting, reader);
    /* inih continues after a syntax error, so that line may come before our own failure. */
    if (bad_line != 0 && !reader->layout && (!reader->failed || bad_line < reader->line))
        return error_input(reader->error, "%s:%d: this line is not a [section], key = value or a # comment",
                           name, bad_line);
    if (reader->failed) return error_prefix(reader->error, "%s:%d", name, reader->line);
    if (!timeline_store(&reader->scene, &reader->timeline, reader->error)) return false;
    if (reader->layout) return true;
    if (!timeline_check(timeline_of(&reader->scene), &bad_line, reader->error))
        return error_prefix(reader->error, "%s:%d", name, bad_line);
    timeline_keep(&reader->scene);
    tracks_apply(&reader->scene);
    return true;
}

static bool read_text(Scene *scene, SceneLayout *layout, const char *text, size_t size, const char *name,
                      const char *folder, Error *error) {
    Reader *reader = calloc(1, sizeof *reader);
    char *copy = malloc(size + 1);
    bool done = false;
    if (reader && copy) {
        scene_default(&reader->scene);
        reader->folder = folder;
        reader->error = error;
        reader->layout = layout;
        reader->original = text;
        reader->copy = reader->next = memcpy(copy, text, size + 1);
        reader->end = copy + size;
        done = read_all(reader, name);
        if (done) *scene = reader->scene;
        if (layout) layout->count = reader->line;
        timeline_destroy(&reader->timeline);
    } else {
        error_system(error, "out of memory");
    }
    free(copy);
    free(reader);
    return done;
}

bool scene_from_text(Scene *scene, const char *text, size_t size, const char *name, const char *folder,
                     Error *error) {
    return read_text(scene, NULL, text, size, name, folder, error);
}

bool scene_layout_read(SceneLayout *layout, const char *text, size_t size, const char *folder, Error *error) {
    size_t most_lines = 1;
    for (size_t i = 0; i < size; i++) most_lines += text[i] == '\n' || text[i] == '\r';
    layout->lines = checked_calloc(most_lines, sizeof *layout->lines, error);
    if (!layout->lines) return false;
    return read_text(&layout->scene, layout, text, size, "the old text", folder, error);
}

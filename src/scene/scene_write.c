/* Writes a scene as an edit of an older text, which may be just a header. Each old line is copied, changed or
 * dropped, and each missing key follows the last line of its section. */
#include "scene/scene_text.h"

#include "platform/path.h"
#include "platform/system.h"
#include "platform/text.h"
#include "scene/scene_layout.h"
#include "scene/timeline_text.h"
#include "scene/tracks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNIT_COLUMN = 28, TAIL_SIZE = 128 };

typedef struct {
    const Scene *scene;
    const char *folder;
    SceneLayout old;
    bool whole;          /* write every key */
    const char *newline; /* that of the first line */
    FILE *out;
    bool mid_line, after_blank; /* how the output ends */
    Error *error;
} Writer;

/* ---- Keys ---- */

static const Param *table_of(Key key) {
    return key.wave == KEY_NOT_A_WAVE ? scene_params : wave_params;
}

static bool share_section(Key a, Key b) {
    return a.wave == b.wave && strcmp(a.param->section, b.param->section) == 0;
}

static bool has_key(const SceneLine *line) {
    return (line->kind == LINE_SETTING || line->kind == LINE_SECTION) && line->key.param;
}

static bool have_same_value(const Param *param, const void *a, const void *b) {
    char first[PARAM_TEXT_SIZE], second[PARAM_TEXT_SIZE];
    param_format(param, a, first);
    param_format(param, b, second);
    return strcmp(first, second) == 0;
}

/* Whether a line has it, or its alternative. */
static bool is_given(const SceneLayout *old, Key key) {
    for (const SceneLine *line = old->lines; line < old->lines + old->count; line++)
        if (line->kind == LINE_SETTING && line->key.wave == key.wave &&
            (line->key.param == key.param || line->key.param == param_alternative(key.param)))
            return true;
    return false;
}

static bool is_in_section(const SceneLine *line, Key key) {
    return has_key(line) && share_section(line->key, key);
}

static bool has_section(const SceneLayout *old, Key key) {
    for (const SceneLine *line = old->lines; line < old->lines + old->count; line++)
        if (is_in_section(line, key)) return true;
    return false;
}

/* A wave exists only through its keys, so a new one always gets its first key. */
static bool is_missing(const Writer *writer, Key key) {
    const void *owner = key_owner(writer->scene, key), *old_owner = key_owner(&writer->old.scene, key);
    if (!owner || param_is_replaced(key.param, owner) || is_given(&writer->old, key)) return false;
    if (writer->whole) return true;
    if (old_owner && (key.wave == KEY_NOT_A_WAVE || has_section(&writer->old, key)))
        return !tracks_have(writer->scene, key) && !have_same_value(key.param, owner, old_owner);
    SceneWave plain = {0};
    param_defaults(wave_params, &plain);
    return key.param == wave_params || !have_same_value(key.param, owner, &plain);
}

/* ---- Pieces of a line ---- */

static int put(Writer *writer, const char *from, const char *to) {
    return (int)fwrite(from, 1, to - from, writer->out);
}

/* The last line of a file may have no line ending. */
static void begin_line(Writer *writer) {
    if (writer->mid_line) fputs(writer->newline, writer->out);
    writer->mid_line = true;
    writer->after_blank = false;
}

/* With the old line's ending, if there is an old line. */
static void end_line(Writer *writer, const SceneLine *line) {
    writer->mid_line = line ? !put(writer, line->end, line->next) : fputs(writer->newline, writer->out) < 0;
}

/* Where the last word of the name starts: "speed" in "wind.speed". */
static const char *last_word(const SceneLine *line) {
    const char *word = line->name_end;
    while (word > line->name && word[-1] != '.') word--;
    return word;
}

/* The aligned "# unit" comment after a setting of this width. */
static void format_unit(const Param *param, int width, char text[TAIL_SIZE]) {
    text[0] = '\0';
    if (param->unit[0])
        snprintf(text, TAIL_SIZE, "%*s # %s", width < UNIT_COLUMN ? UNIT_COLUMN - width : 0, "", param->unit);
}

static bool ends_in_unit(const SceneLine *line) {
    char unit[TAIL_SIZE];
    format_unit(line->key.param, (int)(line->value_end - line->start), unit);
    return unit[0] && text_match(line->value_end, unit) && line->value_end + strlen(unit) == line->end;
}

/* What the user wrote after the value, or NULL. */
static const char *own_comment(const SceneLine *line) {
    const char *comment = line->value_end + strcspn(line->value_end, "#;\r\n");
    return comment < line->end &&
                   (line->kind == LINE_SECTION || line->kind == LINE_KEYFRAME || !ends_in_unit(line))
               ? comment
               : NULL;
}

static bool format_path(const Writer *writer, Key key, char path[PARAM_TEXT_SIZE]) {
    char absolute[PARAM_TEXT_SIZE], name[KEY_NAME_SIZE];
    memcpy(absolute, path, sizeof absolute);
    if (absolute[0] && writer->folder) path_relative(absolute, writer->folder, path);
    key_name(key, name);
    for (const char *c = path; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\t')
            return error_input(
                writer->error,
                "%s: a scene file cannot hold \"%s\", which has a control character; rename it", name, path);
    return true;
}

/* `value` is the key's, as text. `quote` is NUL for none, but a path gets quotes if it needs them. Adds to
 * `width`. */
static bool put_value(Writer *writer, Key key, char value[PARAM_TEXT_SIZE], char quote, int *width) {
    if (key.param->type == PARAM_PATH) {
        if (!format_path(writer, key, value)) return false;
        /* The last is the first byte of a no-break space. */
        if (!quote && (!value[0] || strpbrk(value, " \t#;\"'\xC2"))) quote = '"';
    }
    if (quote) fputc(quote, writer->out);
    for (const char *c = value; *c; c++) {
        if (*c == quote) fputc(quote, writer->out);
        fputc(*c, writer->out);
    }
    if (quote) fputc(quote, writer->out);
    *width += (int)strlen(value) + (quote ? 2 : 0);
    return true;
}

/* ---- Lines ---- */

/* It takes the indentation and the "=" of the setting `above`, and its full name if that has one. */
static bool add_setting(Writer *writer, Key key, const SceneLine *above) {
    begin_line(writer);
    int width = above ? put(writer, above->start, last_word(above)) : 0;
    width += fprintf(writer->out, "%s%s", key.param->key, above ? "" : " = ");
    if (above) width += put(writer, above->name_end, above->value);
    char value[PARAM_TEXT_SIZE];
    param_format(key.param, key_owner(writer->scene, key), value);
    if (!put_value(writer, key, value, key.param->type == PARAM_PATH ? '"' : '\0', &width)) return false;
    char unit[TAIL_SIZE];
    format_unit(key.param, width, unit);
    if (writer->whole) fputs(unit, writer->out);
    end_line(writer, NULL);
    return true;
}

static void add_heading(Writer *writer, const char *name) {
    bool spaced = writer->after_blank;
    begin_line(writer);
    fprintf(writer->out, "%s[%s]", spaced ? "" : writer->newline, name);
    end_line(writer, NULL);
}

/* Adds what the section of `section` lacks: after its line `last`, or if that is NULL under a new heading. */
static bool complete_section(Writer *writer, Key section, const SceneLine *last) {
    bool headed = last != NULL;
    for (Key key = {table_of(section), section.wave}; key.param->key; key.param++) {
        if (!share_section(key, section) || !is_missing(writer, key)) continue;
        char name[KEY_NAME_SIZE];
        key_name(key, name);
        *strrchr(name, '.') = '\0';
        if (!headed) add_heading(writer, name);
        headed = true;
        if (!add_setting(writer, key, last && last->kind == LINE_SETTING ? last : NULL)) return false;
    }
    return true;
}

/* `key` is the line's own, or its alternative. */
static bool change_setting(Writer *writer, const SceneLine *line, Key key, char value[PARAM_TEXT_SIZE]) {
    const char *word = key.param == line->key.param ? line->name_end : last_word(line);
    int width = put(writer, line->start, word);
    if (word < line->name_end) width += fprintf(writer->out, "%s", key.param->key);
    width += put(writer, line->name_end, line->value);

    bool was_empty = line->value == line->value_end;
    if (was_empty && line->value[-1] != ' ' && line->name_end[0] == ' ') fputc(' ', writer->out);
    bool quoted = !was_empty && strchr("\"'", line->value[0]);
    if (!put_value(writer, key, value, quoted ? line->value[0] : '\0', &width)) return false;
    if (was_empty && own_comment(line)) fputc(' ', writer->out);

    char unit[TAIL_SIZE];
    format_unit(key.param, width, unit);
    if (ends_in_unit(line))
        fputs(unit, writer->out);
    else
        put(writer, line->value_end, line->end);
    return true;
}

static bool is_keyed(const SceneLine *line) {
    return line->kind == LINE_KEYFRAME || line->kind == LINE_KEYED;
}

/* Whether it is of a wave, a key in time or a value of one that has gone. */
static bool is_removed(const Writer *writer, const SceneLine *line) {
    const Timeline *timeline = timeline_of(writer->scene);
    if (!is_keyed(line))
        return has_key(line) && key_owner(&writer->old.scene, line->key) &&
               !key_owner(writer->scene, line->key);
    if (line->kind == LINE_KEYFRAME || !timeline_takes(line->key.param))
        return !timeline_keyframe(timeline, line->keyframe);
    return !timeline_value(timeline, line->keyframe, line->key);
}

/* Whether a setting's line must change, and to what. One that has keys stays, as it has no effect. */
static bool has_changed(const Writer *writer, const SceneLine *line, Key *key, char value[PARAM_TEXT_SIZE]) {
    char old[PARAM_TEXT_SIZE];
    Key old_key = *key;
    if (line->kind == LINE_KEYED)
        return timeline_format(timeline_of(writer->scene), line->keyframe, key, value) &&
               (!timeline_format(timeline_of(&writer->old.scene), line->keyframe, &old_key, old) ||
                key->param != line->key.param || strcmp(old, value) != 0);
    const void *owner = line->kind == LINE_SETTING ? key_owner(writer->scene, *key) : NULL;
    if (!owner || tracks_have(writer->scene, *key)) return false;
    if (param_is_replaced(key->param, owner)) key->param = param_alternative(key->param);
    param_format(key->param, owner, value);
    return !have_same_value(key->param, owner, key_owner(&writer->old.scene, *key));
}

/* A blank line above a removed section goes too, unless a comment remains there. */
static bool precedes_removed_section(const Writer *writer, const SceneLine *blank) {
    const SceneLine *heading = blank + 1, *end = writer->old.lines + writer->old.count;
    if (heading == end || (heading->kind != LINE_SECTION && heading->kind != LINE_KEYFRAME)) return false;
    for (const SceneLine *line = heading; line < end && line->kind != LINE_BLANK; line++)
        if (!is_removed(writer, line) || own_comment(line)) return false;
    return true;
}

static bool write_line(Writer *writer, const SceneLine *line) {
    const char *kept = line->start;
    if (is_removed(writer, line)) kept = own_comment(line);
    if (!kept || (line->kind == LINE_BLANK && precedes_removed_section(writer, line))) return true;

    Key key = line->key;
    char value[PARAM_TEXT_SIZE];
    begin_line(writer);
    if (line->kind == LINE_UNREADABLE) fputs("# ", writer->out);
    if (!has_changed(writer, line, &key, value))
        put(writer, kept, line->end);
    else if (!change_setting(writer, line, key, value))
        return false;
    end_line(writer, line);
    writer->after_blank = line->kind == LINE_BLANK;
    return true;
}

/* ---- Keys in time ---- */

/* Whether one of the lines from `first` on is under this key's own heading. */
static bool has_heading(const SceneLayout *old, const SceneLine *first, int number) {
    for (const SceneLine *line = first; line < old->lines + old->count; line++)
        if (is_keyed(line) && line->under_heading && line->keyframe == number) return true;
    return false;
}

/* Adds a setting of a key if the text lacks it, after a heading if there has been none. */
static void add_keyed(Writer *writer, int number, Key key, bool *headed) {
    char name[KEY_NAME_SIZE], value[PARAM_TEXT_SIZE];
    if (timeline_format(timeline_of(&writer->old.scene), number, &(Key){key.param, key.wave}, value) ||
        !timeline_format(timeline_of(writer->scene), number, &key, value))
        return;
    snprintf(name, sizeof name, "key.%d", number);
    if (!*headed) add_heading(writer, name);
    *headed = true;
    key_name(key, name);
    begin_line(writer);
    fprintf(writer->out, "%s = %s", timeline_takes(key.param) ? name : "time", value);
    end_line(writer, NULL);
}

static void complete_keyframe(Writer *writer, int number, bool headed) {
    const Timeline *timeline = timeline_of(writer->scene);
    add_keyed(writer, number, (Key){param_find(scene_params, "view", "time"), KEY_NOT_A_WAVE}, &headed);
    for (int i = 0; i < timeline->value_count; i++)
        if (timeline->values[i].keyframe == number)
            add_keyed(writer, number, timeline->values[i].key, &headed);
}

/* ---- The text ---- */

static bool ends_its_section(const Writer *writer, const SceneLine *line) {
    if (!has_key(line) || !key_owner(writer->scene, line->key)) return false;
    for (const SceneLine *later = line + 1; later < writer->old.lines + writer->old.count; later++)
        if (is_in_section(later, line->key)) return false;
    return true;
}

static bool add_section(Writer *writer, Key section) {
    return has_section(&writer->old, section) || complete_section(writer, section, NULL);
}

static bool write_scene(Writer *writer) {
    const SceneLayout *old = &writer->old;
    for (const SceneLine *line = old->lines; line < old->lines + old->count; line++) {
        if (!write_line(writer, line)) return false;
        if (ends_its_section(writer, line) && !complete_section(writer, line->key, line)) return false;
        if (is_keyed(line) && line->under_heading && !has_heading(old, line + 1, line->keyframe))
            complete_keyframe(writer, line->keyframe, true);
    }
    for (const Param *param = scene_params; param->key; param++) {
        bool is_first = param == scene_params || strcmp(param->section, param[-1].section) != 0;
        if (is_first && !add_section(writer, (Key){param, KEY_NOT_A_WAVE})) return false;
    }
    for (int i = 0; i < writer->scene->wave_count; i++)
        if (!add_section(writer, (Key){wave_params, writer->scene->waves[i].number})) return false;
    const Timeline *timeline = timeline_of(writer->scene);
    for (int i = 0; i < timeline->keyframe_count; i++)
        if (!has_heading(old, old->lines, timeline->keyframes[i].number))
            complete_keyframe(writer, timeline->keyframes[i].number, false);
    return true;
}

/* Most and not all, since a file saved by an older release lacks the newer keys. */
static bool has_most_keys(const SceneLayout *old) {
    int lead = 0;
    for (const Param *param = scene_params; param->key; param++)
        lead += is_given(old, (Key){param, KEY_NOT_A_WAVE}) ? 1 : -1;
    return lead > 0;
}

static char *write_text(Writer *writer, const char *text) {
    const char *ending = text + strcspn(text, "\r\n");
    writer->newline = ending[0] != '\r' ? "\n" : ending[1] == '\n' ? "\r\n" : "\r";
    MemoryStream memory;
    writer->out = memory_stream_open(&memory);
    if (writer->out && writer->old.count) put(writer, text, writer->old.lines->start); /* a byte order mark */
    bool written = writer->out && write_scene(writer);
    char *edited = memory_stream_close(&memory);
    if (!edited) written = error_system(writer->error, "out of memory");
    if (written) return edited;
    free(edited);
    return NULL;
}

char *scene_edit_text(const Scene *scene, const char *text, size_t size, const char *folder, SceneKeys keys,
                      Error *error) {
    Writer writer = {.scene = scene, .folder = folder, .after_blank = true, .error = error};
    char *edited = NULL;
    /* Relative to "/", a relative path names another file, and so is rewritten as absolute. */
    if (scene_layout_read(&writer.old, text, size, folder ? folder : "/", error)) {
        writer.whole = keys == SCENE_KEYS_ALL || has_most_keys(&writer.old);
        edited = write_text(&writer, text);
    }
    free(writer.old.lines);
    return edited;
}

char *scene_to_text(const Scene *scene, const char *folder, Error *error) {
    char heading[TAIL_SIZE];
    snprintf(heading, sizeof heading,
             "# A scene for swell. `swell params` explains every key.\nformat = %d\n", SCENE_FORMAT);
    return scene_edit_text(scene, heading, strlen(heading), folder, SCENE_KEYS_ALL, error);
}

bool scene_text_is_editable(const char *text, size_t size) {
    SceneLayout layout = {0};
    Error unused;
    bool editable = false;
    if (scene_layout_read(&layout, text, size, "/", &unused))
        for (const SceneLine *line = layout.lines; line < layout.lines + layout.count; line++)
            editable |=
                has_key(line) || is_keyed(line) || line->kind == LINE_COMMENT || line->kind == LINE_FORMAT;
    free(layout.lines);
    return editable;
}

#include "scene/word_reader.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A };

static int peek(WordReader *reader) {
    if (reader->at == reader->end) {
        reader->at = 0;
        reader->end = fread(reader->buffer, 1, sizeof reader->buffer, reader->stream);
    }
    return reader->at < reader->end ? reader->buffer[reader->at] : EOF;
}

static bool parts_words(int c) {
    static const bool PARTS[256] = {[' '] = true, ['\t'] = true, ['\r'] = true, ['\n'] = true,
                                    [';'] = true, ['='] = true,  ['#'] = true,  [DOS_END_OF_FILE] = true};
    return PARTS[c];
}

static void skip_to_word(WordReader *reader) {
    bool comment = false;
    for (int c; (c = peek(reader)) != EOF && (comment || parts_words(c)); reader->at++) {
        reader->line_breaks += c == '\r' || (c == '\n' && !reader->after_cr);
        reader->after_cr = c == '\r';
        comment = (comment || c == '#') && c != '\r' && c != '\n';
    }
    reader->after_cr = false;
}

bool word_reader_next(WordReader *reader) {
    skip_to_word(reader);
    size_t length = 0;
    bool binary = false;
    while (length < MAX_WORD_SIZE - 1 && peek(reader) != EOF) {
        const unsigned char *c = reader->buffer + reader->at, *end = reader->buffer + reader->end;
        for (; c < end && !parts_words(*c) && length < MAX_WORD_SIZE - 1; c++) {
            binary |= *c < ' ';
            reader->word[length++] = (char)*c;
        }
        reader->at = c - reader->buffer;
        if (c < end) break;
    }
    if (length == MAX_WORD_SIZE - 1) memset(reader->word + length - 3, '.', 3);
    reader->word[length] = '\0';
    reader->length = length;
    reader->binary = binary;
    return length > 0;
}

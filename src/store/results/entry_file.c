#include "store/results/entry_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/folder.h"

static const char WORD_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

static bool is_end(Line line)
{
    return span_is(line_word(&line), "end") && !line_has_word(&line);
}

EntryFileState entry_file_parse(const EntryFileFormat *format, const char *text, void *entries,
                                Error *error)
{
    Lines lines = lines_open(text);
    int version = 0;
    if (!lines_header(&lines, format->name, format->version, &version, error)) {
        return version > format->version ? ENTRY_FILE_CLOSED : ENTRY_FILE_DAMAGED;
    }
    bool is_sound = true;
    bool has_ended = false;
    for (Line line; lines_next(&lines, &line);) {
        Error fault;
        has_ended = is_end(line);
        if (!has_ended && !format->read_entry(entries, &line, &fault) && is_sound) {
            *error = fault;
            is_sound = false;
        }
    }
    if (is_sound && !has_ended) {
        is_sound = error_set(error, lines.number, "the file is cut short: 'end' is missing");
    }
    return is_sound ? ENTRY_FILE_SOUND : ENTRY_FILE_DAMAGED;
}

EntryFileState entry_file_load(const EntryFileFormat *format, const char *path, FileOrigin origin,
                               void *entries, Notices *notices)
{
    Buffer text = {0};
    Error error;
    EntryFileState state = ENTRY_FILE_SOUND;
    switch (path != NULL ? file_read(path, origin, format->text_max, &text, &error)
                         : FILE_MISSING) {
    case FILE_MISSING:
        break;
    case FILE_READ:
        state = entry_file_parse(format, buffer_text(&text), entries, &error);
        break;
    case FILE_UNFIT:
        state = ENTRY_FILE_DAMAGED;
        break;
    case FILE_UNREADABLE:
        state = ENTRY_FILE_CLOSED;
        break;
    }
    buffer_release(&text);

    if (state == ENTRY_FILE_CLOSED) {
        notices_fail(notices, "read or save", path, &error);
    } else if (state == ENTRY_FILE_DAMAGED) {
        notices_add(notices, "damaged file %s:%d: %s (%s)", folder_name_in(path),
                    error.line > 0 ? error.line : 1, error.cause, path);
    }
    return state;
}

bool entry_file_save(const char *path, FileOrigin origin, EntryFileState state, const char *text,
                     Notices *notices)
{
    Error error;
    if (state == ENTRY_FILE_CLOSED) {
        return false;
    }
    if (state == ENTRY_FILE_DAMAGED) {
        char *const aside = file_set_aside(path, &error);
        if (aside == NULL) {
            return notices_fail(notices, "save", path, &error);
        }
        notices_add(notices, "the damaged file was set aside as %s (%s)", folder_name_in(aside),
                    aside);
        free(aside);
    }
    return file_write(path, origin, text, &error) || notices_fail(notices, "save", path, &error);
}

bool entry_file_take_word(Line *line, const char *what, char *word, size_t size, Error *error)
{
    const Span span = line_word(line);
    if (span.length == 0 || span.length >= size ||
        strspn(span.start, WORD_CHARACTERS) < span.length) {
        return error_set(error, line->number, "'%.*s' is not %s", span_shown(span), span.start,
                         what);
    }
    memcpy(word, span.start, span.length);
    word[span.length] = '\0';
    return true;
}

bool entry_file_take_result(Line *line, Merit *merit, Timestamp *time, Error *error)
{
    return line_int(line, "score", 0, INT32_MAX, &merit->score, error) &&
           line_int(line, "stars", 0, STARS_MAX, &merit->stars, error) &&
           line_int(line, "length", 0, INT32_MAX, &merit->length, error) &&
           line_integer(line, "time", 0, TIMESTAMP_MAX, time, error);
}

void entry_file_append_result(Merit merit, Timestamp time, Buffer *text)
{
    buffer_print(text, "%d %d %d %" PRId64, merit.score, merit.stars, merit.length, time);
}

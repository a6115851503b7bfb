#include "arcade/talk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/memory.h"

#define NAME "talk"
#define HEAD "swerve-talk 1\n"

enum {
    TAIL_BYTES = 20000, /* that are read: room for REMARKS_MAX of the longest */
    FILE_BYTES_MAX = 4 * TAIL_BYTES,
};

static const char *const KINDS[] = {"say", "news"};

bool talk_is_too_fast(const Remarks *remarks, const Remark *remark)
{
    int count = 0;
    for (const Remark *other = remarks->items; other < remarks->items + remarks->count; other++) {
        count += llabs(remark->time - other->time) < REMARK_BURST_SECONDS &&
                 other->is_news == remark->is_news &&
                 player_is_same(other->name.text, remark->name.text);
    }
    return count >= REMARK_BURST;
}

/* A tab parts the name from the text, as neither can hold one. */
static bool read_remark(Remark *remark, Line *line)
{
    Error error; /* such a line is passed over */
    int kind = 0;
    if (!line_choice(line, "the kind", KINDS, COUNT_OF(KINDS), &kind, &error) ||
        !line_hex(line, "the id", &remark->id, &error) ||
        !line_integer(line, "the time", 0, TIMESTAMP_MAX, &remark->time, &error) ||
        !line_hex(line, "the subject", &remark->subject, &error)) {
        return false;
    }
    const Span rest = line_comment(line); /* even through a '#' */
    const char *const tab = memchr(rest.start, '\t', rest.length);
    if (tab == NULL) {
        return false;
    }
    remark->is_news = kind != 0;
    remark->name = player_name(rest.start, (size_t)(tab - rest.start));
    text_clean(remark->text, sizeof remark->text, tab + 1,
               rest.length - (size_t)(tab + 1 - rest.start));
    return remark->name.text[0] != '\0';
}

void talk_parse(Remarks *remarks, const char *text, Timestamp now)
{
    Lines lines = lines_open(text);
    remarks->count = 0;
    for (Line line; lines_next(&lines, &line);) {
        Remark remark;
        if (!read_remark(&remark, &line) || llabs(now - remark.time) > DAY_SECONDS ||
            talk_is_too_fast(remarks, &remark)) {
            continue;
        }
        if (remarks->count == REMARKS_MAX) {
            memmove(remarks->items, remarks->items + 1, (size_t)--remarks->count * sizeof remark);
        }
        remarks->items[remarks->count++] = remark;
    }
}

/* Returns a descriptor, or -1. What does not open as it should is not written to. */
static int open_talk(LiveFolder folder, size_t *size)
{
    const int file = live_shared_open(folder.descriptor, NAME);
    char head[sizeof HEAD] = "";
    struct stat status = {0};
    if (file >= 0 && (fstat(file, &status) != 0 || pread(file, head, strlen(HEAD), 0) < 0 ||
                      strcmp(head, HEAD) != 0)) {
        close(file);
        return -1;
    }
    *size = (size_t)status.st_size;
    return file;
}

/* It may begin in the middle of a line, which then makes no sense. */
static void read_tail(int file, size_t size, Buffer *lines)
{
    LiveReader reader = {.is_open = true,
                         .is_lenient = true,
                         .descriptor = file,
                         .total = size > TAIL_BYTES ? size - TAIL_BYTES : 0};
    live_reader_read(&reader, TAIL_BYTES, lines);
    live_reader_close(&reader);
}

void talk_read(Remarks *remarks, LiveFolder folder, Timestamp now)
{
    size_t size = 0;
    const int file = open_talk(folder, &size);
    Buffer lines = {0};
    if (file >= 0) {
        read_tail(file, size, &lines);
    }
    talk_parse(remarks, buffer_text(&lines), now);
    buffer_release(&lines);
}

/* Puts a new file in place, with the tail of a long one. Returns its descriptor, or -1. */
static int begin_afresh(LiveFolder folder, int file, size_t size, Error *error)
{
    Buffer tail = {0};
    Buffer text = {0};
    if (file >= 0) {
        read_tail(file, size, &tail);
    }
    buffer_print(&text, HEAD "%s", buffer_text(&tail));
    const int fresh = live_shared_create(folder, NAME, &text, true, error);
    buffer_release(&tail);
    buffer_release(&text);
    return fresh;
}

/* Those who are the first to speak at the same moment all get one file. */
static void create_if_missing(LiveFolder folder)
{
    Buffer head = {0};
    Error error; /* then another has made it */
    buffer_print(&head, HEAD);
    const int file = live_shared_create(folder, NAME, &head, false, &error);
    if (file >= 0) {
        close(file);
    }
    buffer_release(&head);
}

bool talk_append(LiveFolder folder, const Remark *remark, Error *error)
{
    size_t size = 0;
    int file = open_talk(folder, &size);
    if (file < 0) {
        create_if_missing(folder);
        file = open_talk(folder, &size);
    }
    if (file < 0 || size > FILE_BYTES_MAX) {
        file = begin_afresh(folder, file, size, error);
    }
    if (file < 0) {
        return false;
    }
    Buffer line = {0};
    buffer_print(&line, "\n%s %" PRIx64 " %" PRId64 " %" PRIx64 " %s\t%s\n", KINDS[remark->is_news],
                 remark->id, remark->time, remark->subject, remark->name.text, remark->text);
    const bool is_written = live_write(file, &line, error);
    buffer_release(&line);
    close(file);
    return is_written;
}

#include "arcade/bell.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"

enum {
    ANSWER_BYTES_MAX = 1 << 16 /* all that a FIFO holds */
};

static const char *const KIND_WORDS[BELL_KINDS] = {"say", "leave", "check", "talk"};

/* With both its ends held, a FIFO neither reads as ended nor raises SIGPIPE. */
static int open_bell(int folder, VisitorId id)
{
    const int bell = openat(folder, live_name(id, "bell").text,
                            O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (bell >= 0 && (fstat(bell, &status) != 0 || !S_ISFIFO(status.st_mode))) {
        close(bell);
        return -1;
    }
    return bell;
}

int bell_create(LiveFolder folder, VisitorId id)
{
    const LiveName name = live_name(id, "bell");
    const int bell =
        mkfifoat(folder.descriptor, name.text, 0600) == 0 ? open_bell(folder.descriptor, id) : -1;
    if (bell >= 0) {
        live_share(folder, name.text, bell);
    }
    return bell;
}

static bool write_line(int folder, VisitorId id, const char *line)
{
    const int bell = open_bell(folder, id);
    if (bell < 0) {
        return false;
    }
    const bool is_written = write(bell, line, strlen(line)) > 0;
    close(bell);
    return is_written;
}

/* A bell that is full will wake its game anyway. */
void bell_wake(int folder, VisitorId id)
{
    write_line(folder, id, "\nlook\n");
}

bool bell_ring(int folder, VisitorId id, BellKind kind, const char *text)
{
    char clean[BELL_TEXT_SIZE];
    text_clean(clean, sizeof clean, text, strlen(text));
    Buffer line = {0};
    buffer_print(&line, "\n%s ", KIND_WORDS[kind]);
    lines_write_text(clean, &line);
    buffer_print(&line, "\n");
    const bool is_written = write_line(folder, id, line.bytes);
    buffer_release(&line);
    return is_written;
}

bool bell_answer(int bell, Rings *rings)
{
    Buffer text = {0};
    char chunk[4096];
    for (ssize_t count = 0;
         text.length < ANSWER_BYTES_MAX && (count = read(bell, chunk, sizeof chunk)) > 0;) {
        for (char *null = NULL; (null = memchr(chunk, '\0', (size_t)count)) != NULL;) {
            *null = '\n';
        }
        buffer_append(&text, chunk, (size_t)count);
    }
    Lines lines = lines_open(buffer_text(&text));
    bool is_talk = false;
    bool is_other = false;
    for (Line line; lines_next(&lines, &line);) {
        int kind = BELL_KINDS;
        Error error; /* such a line only wakes */
        if (line_choice(&line, "a ring", KIND_WORDS, BELL_KINDS, &kind, &error)) {
            line_text(&line, rings->texts[kind], BELL_TEXT_SIZE);
        }
        is_talk |= kind == BELL_TALK;
        is_other |= kind != BELL_TALK;
    }
    buffer_release(&text);
    return is_other || !is_talk;
}

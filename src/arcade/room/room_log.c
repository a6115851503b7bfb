#include "arcade/room/room_log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "round/record_text.h"
#include "store/calendar_clock.h"
#include "store/folder.h"

#define FORMAT "swerve-room"
#define SUFFIX "room"

enum {
    FORMAT_VERSION = 1,
    CHECKSUM_DIGITS = 8,
};

typedef struct {
    char text[CHECKSUM_DIGITS + 1];
} Checksum;

/* With the nonce in it, a line from another room's log is no good here. */
static Checksum checksum_of(const RoomLog *log, const char *words, size_t length)
{
    const Hash hash = hash_bytes(hash_unsigned(HASH_START, log->nonce), words, length);
    Checksum checksum = {""};
    for (int i = 0; i < CHECKSUM_DIGITS; i++) {
        checksum.text[i] = "0123456789abcdef"[(hash ^ hash >> 32) >> 4 * i & 0xF];
    }
    return checksum;
}

static void write_head(const RoomLog *log, Buffer *text)
{
    buffer_print(text, FORMAT " %d\nrelease %s\nmade %" PRId64 " %016" PRIx64 "\ncontest ",
                 FORMAT_VERSION, PACKAGE_VERSION, log->made, log->nonce);
    contest_write(&log->plan.contest, text);
    buffer_print(text, "\n");
    record_text_write_level(buffer_text(&log->plan.pack), text);
    buffer_print(text, "begin\n");
}

static bool expect(Lines *lines, const char *keyword, Line *line, Error *error)
{
    return (lines_next(lines, line) && span_is(line_word(line), keyword)) ||
           error_set(error, lines->number, "the room's log has no '%s'", keyword);
}

static bool check_contest(const Contest *contest, Error *error)
{
    const Game *const game = contest->game;
    const ContestKind kind = game->levels != NULL ? CONTEST_SPRINT : CONTEST_ROOM;
    return (contest->kind == kind && game->modes[contest->mode].together != NULL) ||
           error_set(error, 0, "that is not played in a room");
}

bool room_log_read_head(RoomLog *log, Lines *lines, Error *error)
{
    int version = 0;
    Line line;
    /* Bots and generated levels may differ between releases, where rules do not. */
    const bool is_read =
        lines_header(lines, FORMAT, FORMAT_VERSION, &version, error) &&
        expect(lines, "release", &line, error) &&
        (span_is(line_rest(&line), PACKAGE_VERSION) ||
         error_set(error, line.number, "that room is of another release of swerve")) &&
        expect(lines, "made", &line, error) &&
        line_integer(&line, "the time", 0, TIMESTAMP_MAX, &log->made, error) &&
        line_hex(&line, "the nonce", &log->nonce, error) &&
        expect(lines, "contest", &line, error) && contest_read(&log->plan.contest, &line, error) &&
        check_contest(&log->plan.contest, error);
    for (Lines rest = *lines; is_read && expect(&rest, "level", &line, error); *lines = rest) {
        record_text_read_level(&line, &log->plan.pack);
    }
    return is_read && expect(lines, "begin", &line, error);
}

static bool is_linked(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 && status.st_nlink > 0;
}

/* Returns whether it was. The lock is kept until the file is closed. */
static bool remove_if_left(int folder, RoomId id, int file)
{
    const bool is_left = flock(file, LOCK_EX | LOCK_NB) == 0;
    if (is_left && is_linked(file)) {
        unlinkat(folder, live_name(id, SUFFIX).text, 0);
    }
    return is_left;
}

/* Returns a descriptor of a log that somebody else has open, or -1. */
static int open_file(int folder, RoomId id)
{
    const int file = live_shared_open(folder, live_name(id, SUFFIX).text);
    if (file >= 0 && (remove_if_left(folder, id, file) || flock(file, LOCK_SH | LOCK_NB) != 0 ||
                      !is_linked(file))) {
        close(file);
        return -1;
    }
    return file;
}

static bool start_reading(RoomLog *log, int folder, RoomId id, int file, Error *error)
{
    *log = (RoomLog){.id = id,
                     .folder = folder,
                     .reader = {.is_open = true, .descriptor = file, .is_lenient = true}};
    live_reader_read(&log->reader, ROOM_READ_MAX, &log->lines);
    Lines lines = lines_open(buffer_text(&log->lines));
    if (!room_log_read_head(log, &lines, error)) {
        room_log_close(log);
        return false;
    }
    log->taken = (size_t)(lines.next - log->lines.bytes);
    return true;
}

bool room_log_open(RoomLog *log, LiveFolder folder, RoomId id, Error *error)
{
    const int file = open_file(folder.descriptor, id);
    return file >= 0 ? start_reading(log, folder.descriptor, id, file, error)
                     : error_set(error, 0, "that room has closed");
}

void room_log_create_in_memory(RoomLog *log, const RoomPlan *plan)
{
    *log = (RoomLog){
        .id = 1, .plan.contest = plan->contest, .nonce = calendar_unique(), .made = calendar_now()};
    buffer_print(&log->plan.pack, "%s", buffer_text(&plan->pack));
}

bool room_log_create(RoomLog *log, LiveFolder folder, RoomId id, const RoomPlan *plan, Error *error)
{
    Buffer head = {0};
    room_log_create_in_memory(log, plan);
    write_head(log, &head);
    room_log_close(log);
    const int file = live_shared_create(folder, live_name(id, SUFFIX).text, &head, false, error);
    buffer_release(&head);
    return file >= 0 && start_reading(log, folder.descriptor, id, file, error);
}

void room_log_close(RoomLog *log)
{
    /* A job may have a copy of the descriptor, and would keep the lock. */
    if (log->reader.is_open && !remove_if_left(log->folder, log->id, log->reader.descriptor)) {
        (void)flock(log->reader.descriptor, LOCK_UN);
    }
    live_reader_close(&log->reader);
    buffer_release(&log->plan.pack);
    buffer_release(&log->lines);
    buffer_release(&log->unread);
    *log = (RoomLog){0};
}

void room_log_sweep(LiveFolder folder)
{
    char *const live = folder_join(folder.shared, LIVE_FOLDER);
    Paths paths = folder_list(live, "", "." SUFFIX);
    for (size_t i = 0; i < paths.count; i++) {
        const int file =
            open_file(folder.descriptor, strtoull(folder_name_in(paths.items[i]), NULL, 16));
        if (file >= 0) {
            close(file);
        }
    }
    paths_release(&paths);
    free(live);
}

/* It begins by ending whatever another writer has left unfinished. */
bool room_log_append(RoomLog *log, const char *words, Error *error)
{
    buffer_print(&log->unread, "\n%s %s\n", checksum_of(log, words, strlen(words)).text, words);
    if (!log->reader.is_open) {
        return true;
    }
    const bool is_written = live_write(log->reader.descriptor, &log->unread, error);
    buffer_clear(&log->unread);
    return is_written;
}

bool room_log_read(RoomLog *log)
{
    const size_t before = log->reader.total;
    log->taken = 0;
    live_reader_read(&log->reader, ROOM_READ_MAX, &log->lines);
    buffer_append(&log->lines, buffer_text(&log->unread), log->unread.length);
    buffer_clear(&log->unread);
    return log->reader.total - before < ROOM_READ_MAX;
}

bool room_log_next(RoomLog *log, Line *line)
{
    while (log->taken < log->lines.length) {
        const char *const start = log->lines.bytes + log->taken;
        const size_t length = strcspn(start, "\n");
        log->taken += length + 1;
        if (length <= CHECKSUM_DIGITS || length > ROOM_LINE_MAX) {
            continue;
        }
        const char *const words = start + CHECKSUM_DIGITS + 1;
        const Checksum checksum = checksum_of(log, words, length - CHECKSUM_DIGITS - 1);
        if (memcmp(start, checksum.text, CHECKSUM_DIGITS) == 0) {
            *line = line_of(words);
            return true;
        }
    }
    return false;
}

bool room_log_check(const RoomLog *log, Error *error)
{
    struct stat status;
    if (log->reader.is_unfit) {
        return error_set(error, 0, "the room's log is full");
    }
    return !log->reader.is_open || fstat(log->reader.descriptor, &status) != 0 ||
           (size_t)status.st_size >= log->reader.total ||
           error_set(error, 0, "the room's log has been cut short");
}

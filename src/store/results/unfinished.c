#include "store/results/unfinished.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "round/replay.h"
#include "store/folder.h"
#include "store/results/entry_file.h"
#include "store/settings/settings.h"

enum {
    FORMAT_VERSION = 1,
    TEXT_MAX = REPLAY_TEXT_MAX + 1024,
};

#define FORMAT "swerve-unfinished"
#define FILE_NAME "round"

static bool take_keyword(Lines *lines, Line *line, const char *keyword, Error *error)
{
    return (lines_next(lines, line) && span_is(line_word(line), keyword)) ||
           error_set(error, lines->number, "expected '%s'", keyword);
}

bool unfinished_parse(const char *text, Unfinished *round, const char **replay, Error *error)
{
    Lines lines = lines_open(text);
    Line line;
    int version = 0;
    const bool is_read =
        lines_header(&lines, FORMAT, FORMAT_VERSION, &version, error) &&
        take_keyword(&lines, &line, "round", error) &&
        entry_file_take_word(&line, "a game", round->game, sizeof round->game, error) &&
        entry_file_take_word(&line, "a mode", round->mode, sizeof round->mode, error) &&
        line_int(&line, "speed", SPEED_MIN, SPEED_MAX, &round->speed, error) &&
        line_int(&line, "score", 0, INT32_MAX, &round->score, error) &&
        line_int(&line, "ticks", 0, RECORD_TICKS_MAX, &round->ticks, error) &&
        line_integer(&line, "time", 0, TIMESTAMP_MAX, &round->time, error) &&
        line_hex(&line, "entry", &round->entry, error) && line_finish(&line, error) &&
        take_keyword(&lines, &line, "from", error) &&
        entry_file_take_word(&line, "an origin", round->origin, sizeof round->origin, error) &&
        entry_file_take_word(&line, "a pack", round->pack, sizeof round->pack, error) &&
        line_int(&line, "level", 0, LEVEL_NUMBER_MAX, &round->number, error) &&
        line_int(&line, "day", 0, calendar_day(TIMESTAMP_MAX), &round->day, error) &&
        line_hex(&line, "seed", &round->seed, error) &&
        line_int(&line, "edition", 0, INT32_MAX, &round->edition, error) &&
        line_int(&line, "lives", 0, INT32_MAX, &round->lives, error) && line_finish(&line, error);
    *replay = lines.next;
    return is_read;
}

static FileResult read_round(const char *folder, Unfinished *round, Buffer *replay, Error *error)
{
    char *const path = folder_join(folder, FILE_NAME);
    Buffer text = {0};
    const char *rest = NULL;
    FileResult result = file_read(path, FILE_OWN, TEXT_MAX, &text, error);
    if (result == FILE_READ && !unfinished_parse(buffer_text(&text), round, &rest, error)) {
        result = FILE_UNFIT;
    }
    if (result == FILE_READ && replay != NULL) {
        buffer_clear(replay);
        buffer_append(replay, rest, strlen(rest));
    }
    text_format(round->name, sizeof round->name, "%s", folder_name_in(folder));
    buffer_release(&text);
    free(path);
    return result;
}

static int open_folder(const char *folder)
{
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static bool is_running(const char *folder)
{
    const int descriptor = open_folder(folder);
    const bool is_locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return is_locked;
}

static void insert(UnfinishedList *list, const Unfinished *round)
{
    int place = list->count < UNFINISHED_MAX ? list->count++ : UNFINISHED_MAX;
    for (; place > 0 && list->items[place - 1].time < round->time; place--) {
        if (place < UNFINISHED_MAX) {
            list->items[place] = list->items[place - 1];
        }
    }
    if (place < UNFINISHED_MAX) {
        list->items[place] = *round;
    }
}

UnfinishedList unfinished_list(const char *root, const char *game, Notices *notices)
{
    UnfinishedList list = {0};
    Paths folders = folder_list(root, game != NULL ? game : "", "");
    for (size_t i = 0; i < folders.count; i++) {
        Unfinished round;
        Error error;
        const FileResult result = read_round(folders.items[i], &round, NULL, &error);
        if (result == FILE_READ && !is_running(folders.items[i])) {
            insert(&list, &round);
        } else if (result != FILE_READ && result != FILE_MISSING && notices != NULL) {
            notices_fail(notices, "read an unfinished round", folders.items[i], &error);
        }
    }
    paths_release(&folders);
    return list;
}

static char *new_folder(const char *root, const char *game)
{
    char name[2 * WORD_SIZE];
    text_format(name, sizeof name, "%s-%016" PRIx64, game, calendar_unique());
    return folder_join(root, name);
}

static void take_folder(UnfinishedFolder *own, char *folder)
{
    own->folder = folder;
    own->descriptor = open_folder(folder);
}

bool unfinished_claim(UnfinishedFolder *own, const char *root, Unfinished *round, Buffer *replay,
                      Error *error)
{
    char *const listed = folder_join(root, round->name);
    char *const folder = new_folder(root, round->game);
    const int cause = is_running(listed) ? ENOENT : rename(listed, folder) == 0 ? 0 : errno;
    free(listed);
    if (cause != 0) {
        free(folder);
        return cause == ENOENT ? error_set(error, 0, "it has been continued elsewhere")
                               : error_set_errno(error, cause);
    }
    take_folder(own, folder);
    if (read_round(folder, round, replay, error) != FILE_READ) {
        unfinished_leave(own);
        return false;
    }
    return true;
}

/* An endless run is as long as the levels behind it, whatever its present flight has taken. */
static bool is_longer(const Unfinished *a, const Unfinished *b)
{
    const int cleared_a = a->lives > 0 ? a->number - 1 : 0;
    const int cleared_b = b->lives > 0 ? b->number - 1 : 0;
    return cleared_a != cleared_b ? cleared_a > cleared_b : a->ticks > b->ticks;
}

static void make_room(const char *root, const char *game)
{
    const UnfinishedList list = unfinished_list(root, game, NULL);
    if (list.count < UNFINISHED_MAX) {
        return;
    }
    const Unfinished *shortest = &list.items[0];
    for (int i = 1; i < list.count; i++) {
        shortest = is_longer(&list.items[i], shortest) ? shortest : &list.items[i];
    }
    char *const folder = folder_join(root, shortest->name);
    Error error; /* the next new round tries again */
    folder_remove(folder, &error);
    free(folder);
}

bool unfinished_save(UnfinishedFolder *own, const char *root, const Unfinished *round,
                     const char *replay, Error *error)
{
    if (own->folder == NULL) {
        char *const folder = new_folder(root, round->game);
        if (!folder_create(folder, error)) {
            free(folder);
            return false;
        }
        make_room(root, round->game);
        take_folder(own, folder);
    }
    Buffer text = {0};
    buffer_print(&text, FORMAT " %d\nround %s %s %d %d %d %" PRId64 " %016" PRIx64 "\n",
                 FORMAT_VERSION, round->game, round->mode, round->speed, round->score, round->ticks,
                 round->time, round->entry);
    buffer_print(&text, "from %s %s %d %d %016" PRIx64 " %d %d\n%s", round->origin, round->pack,
                 round->number, round->day, round->seed, round->edition, round->lives, replay);
    char *const path = folder_join(own->folder, FILE_NAME);
    const bool is_saved = file_write(path, FILE_UNSYNCED, buffer_text(&text), error);
    free(path);
    buffer_release(&text);
    return is_saved;
}

void unfinished_set_running(const UnfinishedFolder *own, bool is_running)
{
    if (own->folder != NULL) {
        /* This fails only while another process is looking, and the next save tries again. */
        (void)flock(own->descriptor, is_running ? LOCK_EX | LOCK_NB : LOCK_UN);
    }
}

bool unfinished_is_taken(const UnfinishedFolder *own)
{
    return own->folder != NULL && access(own->folder, F_OK) != 0 && errno == ENOENT;
}

void unfinished_leave(UnfinishedFolder *own)
{
    if (own->folder != NULL) {
        unfinished_set_running(own, false);
        close(own->descriptor);
        free(own->folder);
        own->folder = NULL;
    }
}

void unfinished_remove(UnfinishedFolder *own)
{
    if (own->folder != NULL) {
        Error error; /* one that stays is only offered again */
        folder_remove(own->folder, &error);
    }
    unfinished_leave(own);
}

void unfinished_set_aside(UnfinishedFolder *own, Notices *notices)
{
    Error error;
    char *const path = folder_join(own->folder, FILE_NAME);
    char *const aside = file_set_aside(path, &error);
    if (aside != NULL) {
        notices_add(notices, "the damaged round was set aside as %s", aside);
    } else {
        notices_fail(notices, "set aside", path, &error);
    }
    free(aside);
    free(path);
    unfinished_leave(own);
}

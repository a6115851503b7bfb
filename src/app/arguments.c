#include "app/arguments.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/text.h"
#include "games/registry.h"
#include "play/daily.h"
#include "round/challenge.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/levels/level_folder.h"
#include "store/levels/pack_library.h"

#define SEED_PREFIX "seed:"

static bool is_number(const char *argument)
{
    return *argument != '\0' && argument[strspn(argument, "0123456789")] == '\0';
}

static bool is_seed(const char *argument)
{
    return strncasecmp(argument, SEED_PREFIX, strlen(SEED_PREFIX)) == 0;
}

/* A file that exists comes first, even if its name holds a code. */
static bool is_code(const char *argument)
{
    return course_is_code(registry_game_with_levels(), argument) && access(argument, F_OK) != 0;
}

bool argument_is_no_file(const char *argument)
{
    return (is_number(argument) || text_matches(argument, "daily") || is_seed(argument) ||
            is_code(argument)) &&
           access(argument, F_OK) != 0;
}

static ExitStatus open_pack_file(Options *options, const Game *game, const char *path)
{
    Buffer text = {0};
    Error error;
    const FileResult result = file_read(path, FILE_NAMED, PACK_TEXT_MAX, &text, &error);
    if (result == FILE_READ) {
        options->pack_file = pack_file_parse(game, buffer_text(&text), &error);
    }
    if (options->pack_file == NULL) {
        buffer_release(&text);
        return complain_of(path, &error);
    }
    options->pack = pack_file_pack(options->pack_file);
    if (options->verb == VERB_CHECK && !lines_check_utf8(buffer_text(&text), &error)) {
        complain_of(path, &error);
    }
    if (options->verb == VERB_PLAY && !options_has(options, OPTION_DEMO) &&
        !pack_library_remember(options->pack, buffer_text(&text), &error)) {
        complain(EXIT_FINE, "%s: cannot add it to your packs: %s", path, error.cause);
    }
    buffer_release(&text);
    return EXIT_FINE;
}

/* Returns false if the club has no pack of that name. */
static bool open_clubs_pack(Options *options, const Game *game, const char *shared,
                            ExitStatus *status)
{
    PackLibrary library = pack_library_open(game, shared, true);
    const int index = pack_library_find(&library, options->values[OPTION_PACK]);
    if (index >= 0) {
        const LibraryEntry *const entry = pack_library_read(&library, index);
        options->pack = entry->pack;
        options->pack_file = entry->file;
        library.entries[index].file = NULL;
        *status = entry->pack != NULL ? EXIT_FINE : complain_of(entry->path, &entry->problem);
    }
    pack_library_release(&library);
    return index >= 0;
}

/* Outside a kiosk, a file that exists comes before the club's pack of that name. */
ExitStatus argument_open_pack(Options *options, const char *shared)
{
    const Game *const game = registry_game_with_levels();
    const char *const name = options->values[OPTION_PACK];
    const bool is_kiosk = options_has(options, OPTION_KIOSK);
    ExitStatus status = EXIT_FINE;
    struct stat file;
    options->pack = name != NULL ? game_find_pack(game, name) : game_map(game);
    if (name == NULL || options->pack != NULL ||
        ((is_kiosk || stat(name, &file) != 0 || S_ISDIR(file.st_mode)) &&
         open_clubs_pack(options, game, shared, &status))) {
        return status;
    }
    return is_kiosk ? complain(EXIT_WRONG_CALL,
                               "a kiosk opens no files, and the club has no pack '%.40s'", name)
                    : open_pack_file(options, game, name);
}

static ExitStatus open_pack_level(const Pack *pack, const char *argument, Course *course)
{
    const long number = strtol(argument, NULL, 10);
    if (number < 1 || number > pack->count) {
        return complain(EXIT_WRONG_CALL, "there is no level %.20s: the %s has 1 to %d", argument,
                        pack == game_map(pack->game) ? pack->name : "pack", pack->count);
    }
    *course = course_in_pack(pack, (int)number);
    return EXIT_FINE;
}

static ExitStatus open_custom_level(const Options *options, const Game *game, const char *argument,
                                    Course *course)
{
    Buffer text = {0};
    Error error;
    if (options_has(options, OPTION_KIOSK) || is_code(argument)) {
        return course_from_code(course, game, argument, &error)
                   ? EXIT_FINE
                   : complain_of(argument_level_name(argument), &error);
    }
    const bool is_read =
        file_read(argument, FILE_NAMED, LEVEL_TEXT_MAX, &text, &error) == FILE_READ;
    if (is_read && options->verb == VERB_CHECK && !lines_check_utf8(buffer_text(&text), &error)) {
        complain_of(argument, &error);
    }
    bool is_valid = false;
    if (pack_file_is_meant(buffer_text(&text))) {
        error_set(&error, 1, "this is a pack, not a level: give it after --pack");
    } else if (is_read && game_read_level(game, &text, &error)) {
        *course = course_of_level(game, buffer_text(&text));
        course->is_from_code = true;
        is_valid = true;
    } else if (challenge_is_in(buffer_text(&text))) {
        is_valid = course_from_code(course, game, buffer_text(&text), &error);
    }
    buffer_release(&text);
    return is_valid ? EXIT_FINE : complain_of(argument_level_name(argument), &error);
}

ExitStatus argument_open_level(const Options *options, const char *argument, Course *course)
{
    const Game *const game = registry_game_with_levels();
    if (is_number(argument)) {
        return open_pack_level(options->pack, argument, course);
    }
    if (text_matches(argument, "daily")) {
        *course = course_of_day(game, calendar_today());
        return EXIT_FINE;
    }
    if (is_seed(argument)) {
        *course = course_of(contest_of_seed(game, CONTEST_SEED, argument + strlen(SEED_PREFIX)));
        return EXIT_FINE;
    }
    if (options_has(options, OPTION_KIOSK) &&
        !course_is_code(registry_game_with_levels(), argument)) {
        return complain(EXIT_WRONG_CALL, "a kiosk opens no files");
    }
    return open_custom_level(options, game, argument, course);
}

ExitStatus argument_check_not_secret(Store *store, const Course *course)
{
    /* A level from anywhere else can only be compared with today's once that has been made. */
    if (course->contest.kind == CONTEST_LEVEL && contest_built_in_pack(&course->contest) == NULL) {
        Course daily = course_of_day(course->contest.game, calendar_today());
        if (daily_is_secret(store, &daily.contest)) {
            course_level(&daily, store);
        }
        course_release(&daily);
    }
    return daily_is_secret_in(store, course) ? complain(EXIT_FAULT, DAILY_SECRET) : EXIT_FINE;
}

const char *argument_level_name(const char *argument)
{
    if (!is_code(argument)) {
        return argument;
    }
    return challenge_is_in(argument) ? "challenge code" : "share code";
}

ExitStatus argument_open_replay(const char *argument, Replay *replay)
{
    Buffer text = {0};
    Buffer flown = {0};
    Error error;
    bool is_open = true;
    if (is_code(argument) && challenge_is_in(argument)) {
        buffer_print(&text, "%s", argument);
    } else {
        is_open = file_read(argument, FILE_NAMED, REPLAY_TEXT_MAX, &text, &error) == FILE_READ;
    }
    if (is_open && !replay_is_recognised(buffer_text(&text)) &&
        challenge_is_in(buffer_text(&text))) {
        is_open = challenge_read(buffer_text(&text), &flown, &error);
    }
    is_open =
        is_open && replay_open(replay, buffer_text(flown.length > 0 ? &flown : &text), &error);
    buffer_release(&text);
    buffer_release(&flown);
    return is_open ? EXIT_FINE : complain_of(argument_level_name(argument), &error);
}

static ExitStatus check_level_not_secret(Store *store, const Game *game, const char *level)
{
    Course course = course_of_level(game, level);
    const ExitStatus status = argument_check_not_secret(store, &course);
    course_release(&course);
    return status;
}

ExitStatus argument_check_replay_not_secret(Store *store, const Replay *replay)
{
    const Record *const record = &replay->record;
    return record->level == NULL || player_is_same(replay->player, store_name(store))
               ? EXIT_FINE
               : check_level_not_secret(store, record->game, record->level);
}

ExitStatus argument_check_file_not_secret(Store *store, const char *path)
{
    const Game *const game = registry_game_with_levels();
    Buffer level = {0};
    Error error; /* it is for whoever opens the file to tell */
    const ExitStatus status = level_folder_read(SHELF_OF_FILES, game, path, &level, &error)
                                  ? check_level_not_secret(store, game, buffer_text(&level))
                                  : EXIT_FINE;
    buffer_release(&level);
    return status;
}

ExitStatus argument_check_shared(const Options *options)
{
    const char *const shared = options->values[OPTION_SCORES_DIR];
    struct stat status;
    if (shared == NULL) {
        return EXIT_FINE;
    }
    if (stat(shared, &status) != 0) {
        return complain(EXIT_FAULT, "%.1024s: %s", shared,
                        errno == ENOENT ? "there is no such folder" : strerror(errno));
    }
    return S_ISDIR(status.st_mode) ? EXIT_FINE
                                   : complain(EXIT_FAULT, "%.1024s: this is not a folder", shared);
}

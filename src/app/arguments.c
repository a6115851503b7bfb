#include "app/arguments.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/text.h"
#include "games/registry.h"
#include "store/file.h"
#include "store/pack_library.h"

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
    return registry_game_with_levels()->levels->is_code(argument) && access(argument, F_OK) != 0;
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

ExitStatus argument_open_pack(Options *options)
{
    const Game *const game = registry_game_with_levels();
    const char *const name = options->values[OPTION_PACK];
    options->pack = name != NULL ? game_find_pack(game, name) : game_map(game);
    if (options->pack != NULL) {
        return EXIT_FINE;
    }
    return options_has(options, OPTION_KIOSK) ? complain(EXIT_WRONG_CALL, "a kiosk opens no files")
                                              : open_pack_file(options, game, name);
}

static ExitStatus open_pack_level(const Pack *pack, const char *argument, RoundSource *source)
{
    const long number = strtol(argument, NULL, 10);
    if (number < 1 || number > pack->count) {
        return complain(EXIT_WRONG_CALL, "there is no level %.20s: the %s has 1 to %d", argument,
                        pack == game_map(pack->game) ? pack->name : "pack", pack->count);
    }
    *source = source_pack(pack, (int)number);
    return EXIT_FINE;
}

static ExitStatus open_custom_level(const Options *options, const Game *game, const char *argument,
                                    RoundSource *source)
{
    Buffer text = {0};
    Error error;
    const bool is_read =
        options_has(options, OPTION_KIOSK) || is_code(argument)
            ? game->levels->decode(argument, &text, &error)
            : file_read(argument, FILE_NAMED, LEVEL_TEXT_MAX, &text, &error) == FILE_READ;
    if (is_read && options->verb == VERB_CHECK && !lines_check_utf8(buffer_text(&text), &error)) {
        complain_of(argument, &error);
    }
    const bool is_valid = is_read && game_check_level(game, buffer_text(&text), &error);
    if (is_valid) {
        *source = source_custom(game, buffer_text(&text));
    } else if (pack_file_is_meant(buffer_text(&text))) {
        error_set(&error, error.line, "this is a pack, not a level: give it after --pack");
    }
    buffer_release(&text);
    return is_valid ? EXIT_FINE : complain_of(argument_level_name(argument), &error);
}

ExitStatus argument_open_level(const Options *options, const char *argument, RoundSource *source)
{
    const Game *const game = registry_game_with_levels();
    if (is_number(argument)) {
        return open_pack_level(options->pack, argument, source);
    }
    if (text_matches(argument, "daily")) {
        *source = source_daily(game);
        return EXIT_FINE;
    }
    if (is_seed(argument)) {
        *source = source_seeded(game, argument + strlen(SEED_PREFIX));
        return EXIT_FINE;
    }
    if (options_has(options, OPTION_KIOSK) && !game->levels->is_code(argument)) {
        return complain(EXIT_WRONG_CALL, "a kiosk opens no files");
    }
    return open_custom_level(options, game, argument, source);
}

const char *argument_level_name(const char *argument)
{
    return is_code(argument) ? "share code" : argument;
}

ExitStatus argument_open_replay(const char *path, Replay *replay)
{
    Buffer text = {0};
    Error error;
    const bool is_open = file_read(path, FILE_NAMED, REPLAY_TEXT_MAX, &text, &error) == FILE_READ &&
                         replay_open(replay, buffer_text(&text), &error);
    buffer_release(&text);
    return is_open ? EXIT_FINE : complain_of(path, &error);
}

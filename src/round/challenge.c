#include "round/challenge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "round/contest.h"

#define PREFIX "swerverace"

/* Opens the line for people. A terminal that does not mark a paste sends it as keys, so the menu
 * must know it before the first space, and none of its letters may do more there than move. */
#define TAG "swerve-race:"

enum {
    DATA_MAX = CHALLENGE_CODE_MAX - (sizeof PREFIX "1-" - 1) - CODE_FRAME_SYMBOLS,
    HALF_BITS = 4, /* a byte takes two symbols */
};

static const CodeKind CHALLENGE_CODE = {PREFIX, "challenge code", 1, DATA_MAX};

static void put_byte(Symbols *data, unsigned char byte)
{
    data->items[data->count++] = byte >> HALF_BITS;
    data->items[data->count++] = byte & ((1U << HALF_BITS) - 1);
}

/* Past the end, it gives 0. */
static unsigned char take_byte(const Symbols *data, int *next)
{
    *next += 2;
    return *next > data->count
               ? 0
               : (unsigned char)(data->items[*next - 2] << HALF_BITS | data->items[*next - 1]);
}

/* Appends a name so that the line can stand between quotes in a shell, and holds no code that would
 * be read in place of the real one. */
static void write_name(const Game *game, const char *name, const char *fallback, Buffer *text)
{
    Buffer safe = {0};
    for (; *name != '\0'; name++) {
        if (*name == '\'' || *name == '"') {
            buffer_print(&safe, "%s", *name == '"' ? "”" : "’");
        } else if (strchr("$`\\!", *name) == NULL) {
            buffer_append(&safe, name, 1);
        }
    }
    const bool is_fit = safe.length > 0 && !code_is_in(&CHALLENGE_CODE, safe.bytes) &&
                        !game->levels->is_code(safe.bytes);
    buffer_print(text, "%s", is_fit ? safe.bytes : fallback);
    buffer_release(&safe);
}

static void write_line(const Record *record, const char *player, Buffer *text)
{
    const Game *const game = record->game;
    const LevelFacts facts = game_level_facts(game, record->level);
    const Contest contest = contest_of(game, CONTEST_LEVEL, facts.identity);
    const Pack *const pack = contest_built_in_pack(&contest);
    const Status result = record->result;
    buffer_print(text, TAG " ");
    write_name(game, player, "A friend", text);
    buffer_print(text, " cleared ");
    if (pack != NULL) {
        buffer_print(text, "%s %d, ", pack->title, pack_find(pack, facts.identity));
    }
    write_name(game, facts.name, "a level", text);
    buffer_print(text, "%s with %d star%s, length %d.%d\n", pack != NULL ? "," : "", result.stars,
                 text_plural(result.stars), result.length / 10, result.length % 10);
}

bool challenge_write(const Record *record, const char *player, Buffer *text, Error *error)
{
    if (record->game != registry_game_with_levels() || record->result.phase != PHASE_WON ||
        record->setup.is_together) {
        return error_set(error, 0, "only a flight that clears a level makes a challenge");
    }
    char name[REPLAY_PLAYER_SIZE];
    text_clean(name, sizeof name, player, strlen(player));
    Symbols data = {0};
    put_byte(&data, (unsigned char)record->setup.rules);
    for (size_t i = 0; i <= strlen(name); i++) {
        put_byte(&data, (unsigned char)name[i]);
    }
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    record_opening(record, launch);
    const bool fits =
        record->game->levels->pack_flight(record->level, launch, &data) && data.count <= DATA_MAX;
    free(launch);
    if (!fits) {
        return error_set(
            error, 0,
            "this level and flight need more than a code's %d characters; send the replay",
            CHALLENGE_CODE_MAX);
    }
    write_line(record, name, text);
    code_write(&CHALLENGE_CODE, &data, text);
    return true;
}

bool challenge_is_in(const char *text)
{
    return strncmp(text, TAG, strlen(TAG)) == 0 || code_is_in(&CHALLENGE_CODE, text);
}

bool challenge_read(const char *text, Buffer *replay, Error *error)
{
    const Game *const game = registry_game_with_levels();
    Symbols data;
    int next = 0;
    if (code_read(&CHALLENGE_CODE, text, &data, error) == 0) {
        return false;
    }
    const int rules = take_byte(&data, &next);
    if (rules < 1 || rules > game->rules) {
        return error_set(error, 0, "rules version %d needs a newer swerve", rules);
    }
    char name[REPLAY_PLAYER_SIZE] = "";
    for (size_t i = 0; (name[i] = (char)take_byte(&data, &next)) != '\0'; i++) {
        if (i == sizeof name - 1) {
            return error_set(error, 0, "the challenge code's name is too long");
        }
    }
    Buffer level = {0};
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    bool is_true = game->levels->unpack_flight(&data, next, &level, launch, error);
    if (is_true) {
        const Setup setup = {.rules = rules, .level = buffer_text(&level)};
        is_true = autoplay_opening(game, &setup, launch, name, replay).phase == PHASE_WON ||
                  error_set(error, 0, "the challenge code's flight does not clear its level");
    }
    free(launch);
    buffer_release(&level);
    return is_true;
}

#include "round/challenge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/autoplay.h"

#define PREFIX "swerverace"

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

bool challenge_write(const Record *record, const char *player, Buffer *code, Error *error)
{
    if (record->game != registry_game_with_levels() || record->result.phase != PHASE_WON) {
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
    code_write(&CHALLENGE_CODE, &data, code);
    return true;
}

bool challenge_is_in(const char *text)
{
    return code_is_in(&CHALLENGE_CODE, text);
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

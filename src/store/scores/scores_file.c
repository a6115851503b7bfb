#include "store/scores/scores_file.h"

#include <inttypes.h>

#include "store/settings/settings.h"

enum {
    LINE_BYTES_MAX = 256,
    SEEDS_VERSION = 2, /* which brought entries on a chosen seed */
};

static const char *const KIND_NAMES[CONTEST_CUSTOM] = {"score", "campaign", "endless", "daily",
                                                       "seeded"};

static bool take_kind(Line *line, ContestKind *kind, Error *error)
{
    const Span word = line_word(line);
    for (*kind = 0; *kind < CONTEST_CUSTOM; ++*kind) {
        if (span_is(word, KIND_NAMES[*kind])) {
            return true;
        }
    }
    return error_set(error, line->number, "unknown entry '%.*s'", span_shown(word), word.start);
}

/* The name runs to the end of the line, even through a '#'. */
static bool take_player(const Line *line, Score *score, Error *error)
{
    const Span rest = line_comment(line);
    const PlayerName player = player_name(rest.start, rest.length);
    score_set_player(score, &player);
    return player.text[0] != '\0' || error_set(error, line->number, "the name is missing");
}

/* Gathers entries in a Buffer, so that they can all be sorted at once. */
static bool read_score(void *gathered, Line *line, Error *error)
{
    Score score = {0};
    if (!take_kind(line, &score.kind, error) ||
        (score.kind == CONTEST_SEEDED && !line_hex(line, "seed", &score.seed, error)) ||
        !entry_file_take_word(line, "a game", score.game, sizeof score.game, error) ||
        !entry_file_take_word(line, "a mode", score.mode, sizeof score.mode, error) ||
        !line_int(line, "speed", SPEED_MIN, SPEED_MAX, &score.speed, error) ||
        !line_int(line, "level", 0, LEVEL_NUMBER_MAX, &score.level, error) ||
        !line_int(line, "day", 0, calendar_day(TIMESTAMP_MAX), &score.daily, error) ||
        !entry_file_take_result(line, &score.merit, &score.time, error) ||
        !line_hex(line, "replay", &score.replay, error) || !take_player(line, &score, error)) {
        return false;
    }
    buffer_append(gathered, (const char *)&score, sizeof score);
    return true;
}

static const EntryFileFormat FORMAT = {
    .name = "swerve-scores",
    .version = SEEDS_VERSION,
    .text_max = (size_t)SCORES_MAX * LINE_BYTES_MAX,
    .read_entry = read_score,
};

static void add_gathered(Scores *scores, Buffer *gathered)
{
    scores_add(scores, (const void *)gathered->bytes, gathered->length / sizeof(Score));
    buffer_release(gathered);
}

EntryFileState scores_parse(Scores *scores, const char *text, Error *error)
{
    Buffer gathered = {0};
    const EntryFileState state = entry_file_parse(&FORMAT, text, &gathered, error);
    add_gathered(scores, &gathered);
    return state;
}

EntryFileState scores_load(Scores *scores, const char *path, FileOrigin origin, Paths *additions,
                           Notices *notices)
{
    Buffer gathered = {0};
    const EntryFileState state =
        additions_load(&FORMAT, path, origin, &gathered, additions, notices);
    add_gathered(scores, &gathered);
    return state;
}

EntryFileState scores_load_plain(Scores *scores, const char *path, FileOrigin origin,
                                 Notices *notices)
{
    Buffer gathered = {0};
    const EntryFileState state = entry_file_load(&FORMAT, path, origin, &gathered, notices);
    add_gathered(scores, &gathered);
    return state;
}

void scores_write(const Scores *scores, Buffer *text)
{
    int version = 1;
    for (size_t i = 0; i < scores->count; i++) {
        version = scores->items[i].kind == CONTEST_SEEDED ? SEEDS_VERSION : version;
    }
    buffer_print(text, "%s %d\n", FORMAT.name, version);
    buffer_print(text, "# kind game mode speed level day score stars length time replay name\n");
    for (size_t i = 0; i < scores->count; i++) {
        const Score *const score = &scores->items[i];
        buffer_print(text, "%s ", KIND_NAMES[score->kind]);
        if (score->kind == CONTEST_SEEDED) {
            buffer_print(text, "%016" PRIx64 " ", score->seed);
        }
        buffer_print(text, "%s %s %d %d %d ", score->game, score->mode, score->speed, score->level,
                     score->daily);
        entry_file_append_result(score->merit, score->time, text);
        buffer_print(text, " %016" PRIx64 " %s\n", score->replay, score->player.text);
    }
    buffer_print(text, "end\n");
}

#include "store/import/old_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/record_text.h"
#include "store/folder.h"
#include "store/results/unfinished.h"

static const char *const ORIGINS[] = {"random", "seeded",  "daily", "practice",
                                      "pack",   "endless", "custom"};
static const ContestKind KINDS[COUNT_OF(ORIGINS)] = {CONTEST_RANDOM,   CONTEST_SEED,  CONTEST_DAILY,
                                                     CONTEST_PRACTICE, CONTEST_LEVEL, CONTEST_RUN,
                                                     CONTEST_LEVEL};

/* What the second line says of where a round came from. */
typedef struct {
    int origin;
    char pack[32];
    Day day;
    int edition; /* 1 in a run on a chosen seed */
} OldOrigin;

static bool take_keyword(Lines *lines, Line *line, const char *keyword, Error *error)
{
    return (lines_next(lines, line) && span_is(line_word(line), keyword)) ||
           error_set(error, lines->number, "expected '%s'", keyword);
}

/* round GAME MODE SPEED SCORE TICKS TIME HASH, where the hash names its entry in the tables. */
static bool read_round(Lines *lines, Unfinished *round, Error *error)
{
    Line line;
    const Game *const game = take_keyword(lines, &line, "round", error)
                                 ? record_text_find_game(line_word(&line), &line, error)
                                 : NULL;
    if (game == NULL) {
        return false;
    }
    round->contest = contest_of(game, CONTEST_RANDOM, 0);
    round->contest.mode = record_text_find_mode(game, line_word(&line), &line, error);
    return round->contest.mode >= 0 &&
           line_int(&line, "speed", SPEED_MIN, SPEED_MAX, &round->contest.speed, error) &&
           line_int(&line, "score", 0, INT32_MAX, &round->points, error) &&
           line_int(&line, "ticks", 0, RECORD_TICKS_MAX, &round->ticks, error) &&
           line_integer(&line, "time", 0, TIMESTAMP_MAX, &round->time, error) &&
           line_hex(&line, "entry", &round->id, error);
}

/* from ORIGIN PACK LEVEL DAY SEED EDITION LIVES */
static bool read_origin(Lines *lines, Unfinished *round, OldOrigin *from, Error *error)
{
    Line line;
    if (!take_keyword(lines, &line, "from", error) ||
        !line_choice(&line, "the origin", ORIGINS, COUNT_OF(ORIGINS), &from->origin, error)) {
        return false;
    }
    const Span pack = line_word(&line);
    text_clean(from->pack, sizeof from->pack, pack.start, pack.length);
    return line_int(&line, "level", 0, RUN_LEVELS_MAX, &round->level, error) &&
           line_int(&line, "day", 0, DAY_MAX, &from->day, error) &&
           line_hex(&line, "seed", &round->seed, error) &&
           line_int(&line, "edition", 0, INT32_MAX, &from->edition, error) &&
           line_int(&line, "lives", 0, RUN_LIVES, &round->lives, error);
}

static void settle_contest(Import *import, Unfinished *round, const OldOrigin *from,
                           const OldReplay *old)
{
    Contest *const contest = &round->contest;
    const bool is_in_pack = strcmp(from->pack, "-") != 0 && old->level.game == contest->game;
    contest->kind = KINDS[from->origin];
    if (is_in_pack) {
        const Contest level = old_pack_level(import, contest->game, from->pack, round->level, old);
        contest->key = level.key;
        memcpy(contest->name, level.name, sizeof level.name);
    } else if (contest->kind == CONTEST_LEVEL) {
        contest->key = old->level.key;
    } else if (contest->kind == CONTEST_SEED ||
               (contest->kind == CONTEST_RUN && from->edition == 1)) {
        contest->key = round->seed;
    } else {
        contest->key = (uint64_t)from->day;
    }
    if (old->replay.record.game == contest->game) {
        contest->rules = old->replay.record.setup.rules;
    }
    const bool is_generated = contest->game->levels != NULL && contest->kind != CONTEST_DAILY;
    round->is_ranked = is_in_pack || (contest->kind == CONTEST_RUN && contest->key == 0) ||
                       (!is_generated && contest->kind != CONTEST_PRACTICE);
}

static void import_round(Import *import, const char *path, PlayerId owner)
{
    Buffer text = {0};
    if (!old_read_text(import, path, REPLAY_TEXT_MAX + 1024, &text) ||
        !old_take(import->database, hash_text(HASH_START, buffer_text(&text)))) {
        buffer_release(&text);
        return;
    }
    Lines lines = lines_open(buffer_text(&text));
    Unfinished round = {.version = OLD_VERSION, .is_open = true};
    OldOrigin from = {0};
    int version = 0;
    Error error;
    if (lines_header(&lines, "swerve-unfinished", 1, &version, &error) &&
        read_round(&lines, &round, &error) && read_origin(&lines, &round, &from, &error)) {
        Buffer replay = {0};
        buffer_append(&replay, lines.next, strlen(lines.next));
        OldReplay old = old_replay_parse(replay);
        settle_contest(import, &round, &from, &old);
        round.id = round.id != 0 ? round.id : hash_text(HASH_START, buffer_text(&text));
        unfinished_store(import->database, owner, &round, buffer_text(&old.text));
        old_replay_release(&old);
    } else {
        notices_fail(import->notices, "import an unfinished round", path, &error);
    }
    buffer_release(&text);
}

void old_unfinished_import(Import *import, const char *folder, PlayerId owner)
{
    Paths rounds = folder_list_inside(folder, "unfinished");
    for (size_t i = 0; i < rounds.count; i++) {
        char *const path = folder_join(rounds.items[i], "round");
        import_round(import, path, owner);
        free(path);
    }
    paths_release(&rounds);
}

#include "store/results/save.h"

#include <inttypes.h>
#include <string.h>

#include "round/record_text.h"
#include "store/results/results.h"

#define FORMAT "swerve-save"

enum {
    FORMAT_VERSION = 2,
    RECENT_ROUNDS = 3, /* whose replays are kept, however they went */
};

void save_write_outcome(const Outcome *outcome, Buffer *text)
{
    buffer_print(text, "%016" PRIx64 " %d %d %d %d %d ", outcome->round, outcome->is_ranked,
                 outcome->score.points, outcome->score.stars, outcome->score.length,
                 outcome->launch);
    contest_write(&outcome->contest, text);
}

void save_write_unfinished(const Unfinished *round, Buffer *text)
{
    buffer_print(text, "%016" PRIx64 " %d %d %d %d %d %d %d %016" PRIx64 " ", round->id,
                 round->is_open, round->is_ranked, round->points, round->ticks, round->level,
                 round->lives, round->stars, round->seed);
    contest_write(&round->contest, text);
}

void save_write_tries(const Tries *tries, Buffer *text)
{
    buffer_print(text, "%d %d %d %d %d %s ", tries->count, tries->longest, tries->is_hinted,
                 tries->is_foreseen, tries->is_ace, tries->story[0] != '\0' ? tries->story : "-");
}

void save_write(const Save *save, Buffer *text)
{
    buffer_print(text, FORMAT " %d\nsave %" PRId64 " %" PRId64 " %d %d %d %016" PRIx64 " %s",
                 FORMAT_VERSION, save->version, save->time, save->is_latest, save->is_guest,
                 save->is_at_home, (uint64_t)save->player, save->name.text);
    if (save->shared != NULL) {
        buffer_print(text, "\nshared %s/", save->shared);
    }
    for (int i = 0; i < save->outcome_count; i++) {
        buffer_print(text, "\nresult ");
        save_write_outcome(&save->outcomes[i], text);
    }
    if (save->unfinished.id != 0) {
        buffer_print(text, "\nunfinished ");
        save_write_unfinished(&save->unfinished, text);
    }
    if (save->tried.game != NULL) {
        buffer_print(text, "\ntries ");
        save_write_tries(&save->tries, text);
        contest_write(&save->tried, text);
    }
    for (const MatchPlayer *one = save->match.finishers;
         one < save->match.finishers + save->match.count; one++) {
        buffer_print(text, "\nmatch %016" PRIx64 " %s %d %s", save->match.id,
                     save->match.game->name, one->place, one->name.text);
    }
    buffer_print(text, "\nreplay\n%s", save->replay);
}

static bool read_flag(Line *line, bool *flag, Error *error)
{
    int value = 0;
    const bool is_read = line_int(line, "a flag", 0, 1, &value, error);
    *flag = value != 0;
    return is_read;
}

static bool read_heading(Save *save, Line *line, Error *error)
{
    uint64_t player = 0;
    const bool is_read =
        line_integer(line, "the version", 1, INT64_MAX, &save->version, error) &&
        line_integer(line, "the time", 0, TIMESTAMP_MAX, &save->time, error) &&
        read_flag(line, &save->is_latest, error) && read_flag(line, &save->is_guest, error) &&
        read_flag(line, &save->is_at_home, error) && line_hex(line, "the player", &player, error);
    const Span name = line_comment(line); /* even through a '#' */
    save->name = player_name(name.start, name.length);
    save->player = (PlayerId)player;
    return is_read;
}

bool save_read_outcome(Outcome *outcome, Line *line, Error *error)
{
    return line_hex(line, "the round", &outcome->round, error) &&
           read_flag(line, &outcome->is_ranked, error) &&
           line_int(line, "the points", 0, INT32_MAX, &outcome->score.points, error) &&
           line_int(line, "the stars", 0, STARS_MAX, &outcome->score.stars, error) &&
           line_int(line, "the length", 0, INT32_MAX, &outcome->score.length, error) &&
           line_int(line, "the launch", 0, DAILY_LAUNCHES, &outcome->launch, error) &&
           contest_read(&outcome->contest, line, error);
}

bool save_read_unfinished(Unfinished *round, Line *line, Error *error)
{
    return line_hex(line, "the round", &round->id, error) &&
           read_flag(line, &round->is_open, error) && read_flag(line, &round->is_ranked, error) &&
           line_int(line, "the points", 0, INT32_MAX, &round->points, error) &&
           line_int(line, "the ticks", 0, RECORD_TICKS_MAX, &round->ticks, error) &&
           line_int(line, "the level", 0, RUN_LEVELS_MAX, &round->level, error) &&
           line_int(line, "the lives", 0, RUN_LIVES, &round->lives, error) &&
           line_int(line, "the stars", 0, STARS_MAX * RUN_LEVELS_MAX, &round->stars, error) &&
           line_hex(line, "the seed", &round->seed, error) &&
           contest_read(&round->contest, line, error);
}

bool save_read_tries(Tries *tries, Line *line, Error *error)
{
    const bool is_read = line_int(line, "the tries", 0, INT32_MAX - 1, &tries->count, error) &&
                         line_int(line, "the ticks", 0, RECORD_TICKS_MAX, &tries->longest, error) &&
                         read_flag(line, &tries->is_hinted, error) &&
                         read_flag(line, &tries->is_foreseen, error) &&
                         read_flag(line, &tries->is_ace, error);
    tries_set_story(tries, line_word(line));
    return is_read;
}

static bool read_finisher(Match *match, Line *line, Error *error)
{
    if (match->count == SEATS_MAX) {
        return error_set(error, line->number, "a match has at most %d people", SEATS_MAX);
    }
    MatchPlayer *const finisher = &match->finishers[match->count];
    if (!line_hex(line, "the match", &match->id, error)) {
        return false;
    }
    match->game = record_text_find_game(line_word(line), line, error);
    if (match->game == NULL ||
        !line_int(line, "the place", 0, SEATS_MAX, &finisher->place, error)) {
        return false;
    }
    const Span name = line_comment(line); /* even through a '#' */
    finisher->name = player_name(name.start, name.length);
    match->count++;
    return true;
}

static bool read_line(Save *save, char *text, Line *line, Error *error)
{
    const Span keyword = line_word(line);
    if (span_is(keyword, "save")) {
        return read_heading(save, line, error);
    }
    if (span_is(keyword, "shared")) {
        const Span path = line_comment(line);
        if (path.length < 2 || path.start[0] != '/') {
            return error_set(error, line->number, "the folder must be a whole path");
        }
        text[path.start + path.length - 1 - text] = '\0'; /* a slash guards any space at its end */
        save->shared = path.start;
        return true;
    }
    if (span_is(keyword, "result")) {
        return save->outcome_count < OUTCOMES_MAX
                   ? save_read_outcome(&save->outcomes[save->outcome_count++], line, error)
                   : error_set(error, line->number, "a save holds at most %d results",
                               OUTCOMES_MAX);
    }
    if (span_is(keyword, "unfinished")) {
        return save_read_unfinished(&save->unfinished, line, error);
    }
    if (span_is(keyword, "match")) {
        return read_finisher(&save->match, line, error);
    }
    if (span_is(keyword, "tries")) {
        return save_read_tries(&save->tries, line, error) &&
               contest_read(&save->tried, line, error);
    }
    return error_set(error, line->number, "unknown word '%.*s'", span_shown(keyword),
                     keyword.start);
}

bool save_read(Save *save, char *text, Error *error)
{
    *save = (Save){0};
    Lines lines = lines_open(text);
    int version = 0;
    if (!lines_header(&lines, FORMAT, FORMAT_VERSION, &version, error)) {
        return false;
    }
    for (Line line; lines_next(&lines, &line);) {
        Line rest = line;
        if (span_is(line_word(&rest), "replay")) {
            save->replay = lines.next;
            save->unfinished.version = save->version;
            save->unfinished.time = save->time;
            return save->version > 0 || error_set(error, line.number, "'save' is missing");
        }
        if (!read_line(save, text, &line, error)) {
            return false;
        }
    }
    return error_set(error, lines.number, "the save is cut short");
}

void save_latest(Database *database, PlayerId owner, const char *replay)
{
    database_run(database, "REPLACE INTO recent VALUES (?1, ?2, ?3)",
                 VALUES(INTEGER(owner), INTEGER(hash_text(HASH_START, replay)), TEXT(replay)));
    database_run(
        database,
        "DELETE FROM recent WHERE rowid IN"
        " (SELECT rowid FROM recent WHERE owner = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)",
        VALUES(INTEGER(owner), INTEGER(RECENT_ROUNDS)));
}

void save_apply(const Save *save, Database *database, PlayerId owner, PlayerId player)
{
    for (const Outcome *outcome = save->outcomes; outcome < save->outcomes + save->outcome_count;
         outcome++) {
        const Levels *const levels = outcome->contest.game->levels;
        const ContestKind kind = outcome->contest.kind;
        const Result result = {
            .round = outcome->round,
            .version = save->version,
            .contest = outcome->contest,
            .score = outcome->score,
            .time = save->time,
            .owner = kind != CONTEST_SPRINT && kind != CONTEST_ROOM ? owner : 0,
            .player = outcome->is_ranked ? player : 0,
            .name = save->name,
            .generator = levels != NULL ? levels->generator_version : 0,
            .proof = save->is_witnessed ? PROOF_PASSED : PROOF_PENDING,
            .launch = outcome->launch,
        };
        if (result.owner != 0 || result.player != 0) {
            results_add(database, &result, save->replay);
        }
    }
    if (player != 0 && save->match.count > 0) {
        matches_add(database, &save->match, save->version, player, save->time);
    }
    if (owner != 0 && save->unfinished.id != 0) {
        unfinished_store(database, owner, &save->unfinished, save->replay);
    }
    if (owner != 0 && save->tried.game != NULL) {
        tries_store(database, owner, tries_id(&save->tried), save->tries);
    }
    if (owner != 0 && save->is_latest) {
        save_latest(database, owner, save->replay);
    }
}

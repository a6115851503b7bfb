#include "store/import/old_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/accounts/accounts.h"
#include "store/folder.h"
#include "store/results/daily_levels.h"
#include "store/results/profile.h"
#include "store/results/results.h"
#include "store/settings/settings.h"

#define REPLAY_SUFFIX ".replay"

enum {
    GOAL_SIZE = 64,
    GOAL_PARTS_MAX = 4,
};

typedef enum {
    GOAL_RANDOM,  /* GAME.MODE.SPEED */
    GOAL_LEVEL,   /* GAME.level.NUMBER, or GAME.PACK.level.KEY */
    GOAL_HASHED,  /* GAME.text.HASH: any other level, a chosen seed, or practice */
    GOAL_ENDLESS, /* GAME.endless */
    GOAL_DAY,     /* GAME.MODE.day.DAY */
    GOAL_TRIES,   /* GAME.MODE.tries.DAY */
    GOAL_HINTS,   /* GAME.MODE.hints.DAY */
} GoalKind;

/* What a line of progress was kept for. */
typedef struct {
    char text[GOAL_SIZE]; /* which also names its replay's file */
    GoalKind kind;
    const Game *game;
    char pack[GOAL_SIZE];
    int mode;
    int number; /* a speed, a level or a day */
    Hash hash;
} OldGoal;

typedef struct {
    Import *import;
    char *replays;
    PlayerId owner;
    Hash whose;      /* from the name of the folder, which outlasts a change of name */
    bool takes_days; /* and only those, in a second pass: other goals tell a daily round's speed */
} ProgressFile;

static bool read_long_goal(OldGoal *goal, char *const parts[], Line *last, Error *error)
{
    static const char *const MARKS[] = {"day", "tries", "hints"};
    if (text_matches(parts[2], "level")) {
        goal->kind = GOAL_LEVEL;
        text_format(goal->pack, sizeof goal->pack, "%s", parts[1]);
        return line_int(last, "level", 1, INT32_MAX, &goal->number, error);
    }
    Line mark = line_of(parts[2]);
    int index = 0;
    goal->mode = game_find_mode(goal->game, parts[1]);
    const bool is_read = line_choice(&mark, "mark", MARKS, COUNT_OF(MARKS), &index, error) &&
                         line_int(last, "day", 1, DAY_MAX, &goal->number, error);
    goal->kind = (GoalKind)(GOAL_DAY + index);
    return is_read;
}

static bool read_goal(OldGoal *goal, Span word)
{
    *goal = (OldGoal){.pack = "campaign"};
    text_clean(goal->text, sizeof goal->text, word.start, word.length);
    char cut[GOAL_SIZE];
    char *parts[GOAL_PARTS_MAX] = {memcpy(cut, goal->text, sizeof cut)};
    int count = 1;
    for (char *dot; count < GOAL_PARTS_MAX && (dot = strchr(parts[count - 1], '.')) != NULL;) {
        *dot = '\0';
        parts[count++] = dot + 1;
    }
    goal->game = registry_find(parts[0]);
    if (goal->game == NULL || count == 1 || strchr(goal->text, '/') != NULL) {
        return false;
    }
    Line last = line_of(parts[count - 1]);
    Error error;
    bool is_read = false;
    if (count == 2) {
        goal->kind = GOAL_ENDLESS;
        is_read = text_matches(parts[1], "endless");
    } else if (count == GOAL_PARTS_MAX) {
        is_read = read_long_goal(goal, parts, &last, &error);
    } else if (text_matches(parts[1], "text")) {
        goal->kind = GOAL_HASHED;
        is_read = line_hex(&last, "hash", &goal->hash, &error);
    } else if (text_matches(parts[1], "level")) {
        goal->kind = GOAL_LEVEL;
        is_read = line_int(&last, "level", 1, INT32_MAX, &goal->number, &error);
    } else {
        goal->mode = game_find_mode(goal->game, parts[1]);
        is_read = line_int(&last, "speed", SPEED_MIN, SPEED_MAX, &goal->number, &error);
    }
    const bool needs_levels = goal->kind == GOAL_LEVEL || goal->kind == GOAL_ENDLESS;
    return is_read && goal->mode >= 0 && (!needs_levels || goal->game->levels != NULL);
}

/* The day, up to `latest` and at most `span` days before it, whose seed is `seed`; or 0. */
static Day find_day(const Game *game, uint64_t seed, Day latest, int span)
{
    for (Day day = latest; day > int_max(latest - span, 0); day--) {
        const Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)day);
        if (contest_seed(&daily) == seed) {
            return day;
        }
    }
    return 0;
}

/* The hash of a chosen seed was made from the seed, the speed and the mode. That of practice is the
 * day's seed itself. */
static Contest contest_on_seed(const OldGoal *goal, const Setup *setup, Day played)
{
    const Game *const game = goal->game;
    const Day day = goal->hash == setup->seed ? find_day(game, setup->seed, played, played) : 0;
    Contest contest = day != 0 ? contest_of(game, CONTEST_PRACTICE, (uint64_t)day)
                               : contest_of(game, CONTEST_SEED, setup->seed);
    contest.mode = setup->mode;
    for (int speed = SPEED_MIN; speed <= SPEED_MAX; speed++) {
        const Hash hash =
            hash_text(hash_integer(setup->seed, speed), game->modes[setup->mode].name);
        contest.speed = hash == goal->hash ? speed : contest.speed;
    }
    return contest;
}

static Contest contest_of_goal(Import *import, const OldGoal *goal, const OldReplay *old,
                               Day played)
{
    const Game *const game = goal->game;
    const bool has_replay = old->text.bytes != NULL && old->replay.record.game == game;
    const Setup setup = has_replay ? old->replay.record.setup : (Setup){.seed = goal->hash};
    /* The first release kept no best for a day, and the second kept it under two goals. */
    const Day day = goal->kind >= GOAL_DAY ? goal->number : find_day(game, setup.seed, played, 1);
    if (goal->kind == GOAL_LEVEL) {
        return old_pack_level(import, game, goal->pack, goal->number, old);
    }
    if (goal->kind == GOAL_HASHED && game->levels == NULL) {
        return contest_on_seed(goal, &setup, played);
    }
    if (goal->kind == GOAL_HASHED && day == 0) {
        return old_hashed_level(import, game, goal->hash, old);
    }
    Contest contest = contest_of(game, day != 0 ? CONTEST_DAILY : CONTEST_RANDOM, (uint64_t)day);
    contest.kind = goal->kind == GOAL_ENDLESS ? CONTEST_RUN : contest.kind;
    contest.mode = goal->mode;
    contest.speed = goal->kind == GOAL_RANDOM ? goal->number : SPEED_NORMAL;
    return contest;
}

/* The hash that the tables gave the same round, so that the two become one result. A flight that
 * was entered there for its endless run stays apart from it. */
static RoundId round_of(const ProgressFile *file, const OldGoal *goal, const Result *result,
                        const OldReplay *old)
{
    const Hash when = hash_integer(HASH_START, result->time);
    if (old->text.length == 0) {
        return hash_text(hash_integer(when, file->owner), goal->text);
    }
    const Hash round = hash_text(hash_text(when, old->replay.player), old->text.bytes);
    const bool is_apart = goal->kind == GOAL_HASHED && result->contest.kind == CONTEST_LEVEL;
    return is_apart ? hash_text(round, goal->text) : round;
}

static OldReplay read_replay_of(const ProgressFile *file, const OldGoal *goal)
{
    char name[GOAL_SIZE + sizeof REPLAY_SUFFIX];
    text_format(name, sizeof name, "%s" REPLAY_SUFFIX, goal->text);
    char *const path = folder_join(file->replays, name);
    const OldReplay old = old_replay_read(file->import, path);
    free(path);
    return old;
}

/* The file may hold an earlier or a later best than the line, and then tells only the contest. */
static void add_best(const ProgressFile *file, const OldGoal *goal, Result result, OldReplay *old)
{
    const Record *const record = &old->replay.record;
    if (record->game != goal->game ||
        score_compare(score_of(record->game, record->result), result.score) != 0) {
        buffer_clear(&old->text);
    }
    result.owner = file->owner;
    result.name = player_name(old->replay.player, strlen(old->replay.player));
    result.contest = contest_of_goal(file->import, goal, old, calendar_day(result.time));
    result.round = round_of(file, goal, &result, old);
    old_add_result(file->import, &result, old);
    const Day day = contest_day(&result.contest);
    if (day != 0 && result.generator == 1 && old->level.game == goal->game) {
        daily_levels_add(file->import->database, goal->game, day, record->level);
    }
}

static bool import_line(void *context, Line *line, Error *error)
{
    const ProgressFile *const file = context;
    const Span word = line_word(line);
    OldGoal goal;
    Result result = {0};
    if (!read_goal(&goal, word)) {
        return file->takes_days ||
               error_set(error, line->number, "'%.*s' is not a goal", span_shown(word), word.start);
    }
    if (file->takes_days != (goal.kind >= GOAL_DAY)) {
        return true;
    }
    if (!old_read_result(line, &result, error)) {
        return false;
    }
    if (goal.kind == GOAL_TRIES || goal.kind == GOAL_HINTS) {
        const Contest daily = contest_of_goal(file->import, &goal, &(OldReplay){0}, 0);
        const Tries tries = {.count = goal.kind == GOAL_TRIES ? result.score.points : 0,
                             .is_hinted = goal.kind == GOAL_HINTS};
        tries_store(file->import->database, file->owner, tries_id(&daily), tries);
    } else if (score_counts(result.score)) {
        OldReplay old = read_replay_of(file, &goal);
        const Hash mark =
            hash_integer(hash_text(file->whose, goal.text), score_to_worth(result.score));
        if (!old.is_missed && old_take(file->import->database, mark)) {
            add_best(file, &goal, result, &old);
        }
        old_replay_release(&old);
    }
    return true;
}

/* A best whose line was lost comes back from its replay. */
static void import_replay(const ProgressFile *file, const char *path)
{
    const char *const name = folder_name_in(path);
    OldReplay old = old_replay_read(file->import, path);
    const Record *const record = &old.replay.record;
    OldGoal goal;
    const bool is_new =
        record->game != NULL &&
        old_take(file->import->database, hash_text(hash_text(file->whose, name), old.text.bytes));
    if (is_new && strcmp(name, "latest" REPLAY_SUFFIX) == 0) {
        save_latest(file->import->database, file->owner, old.text.bytes);
    } else if (is_new && read_goal(&goal, (Span){name, strlen(name) - strlen(REPLAY_SUFFIX)}) &&
               record->game == goal.game && goal.kind != GOAL_ENDLESS && goal.kind <= GOAL_DAY) {
        const Result result = {.score = score_of(goal.game, record->result),
                               .time = file_time(path)};
        Contest contest = contest_of_goal(file->import, &goal, &old, calendar_day(result.time));
        contest.rules = record->setup.rules;
        const Profile profile = {file->import->database, file->owner, &(Outbox){0}};
        if (score_compare(result.score, profile_best(profile, &contest)) > 0) {
            add_best(file, &goal, result, &old);
        }
    }
    old_replay_release(&old);
}

void old_progress_import(Import *import, const char *folder, PlayerId owner)
{
    ProgressFile file = {import, folder_join(folder, "replays"), owner,
                         hash_text(HASH_START, owner == HOME_OWNER ? "" : folder_name_in(folder)),
                         false};
    Paths files = folder_list(folder, "progress", "");
    for (int pass = 0; pass < 2; pass++) {
        file.takes_days = pass == 1;
        for (size_t i = 0; i < files.count; i++) {
            old_read_lines(import, files.items[i], "swerve-progress", import_line, &file);
        }
    }
    paths_release(&files);
    files = folder_list(file.replays, "", REPLAY_SUFFIX);
    for (size_t i = 0; i < files.count; i++) {
        import_replay(&file, files.items[i]);
    }
    paths_release(&files);
    free(file.replays);
    old_unfinished_import(import, folder, owner);
}

static void import_guest(Import *import, const char *folder)
{
    Database *const database = import->database;
    const PlayerName name = player_from_file_name(folder_name_in(folder));
    char *const visited = folder_join(folder, "visited");
    char *const settings = folder_join(folder, "settings");
    const Timestamp visit = file_time(visited);
    const PlayerId guest = accounts_add(database, name.text, 0);
    if (old_take(database, hash_integer(hash_text(HASH_START, folder_name_in(folder)), visit))) {
        accounts_note_visit(database, guest, visit != 0 ? visit : file_time(folder), true);
    }
    Buffer text = {0};
    accounts_read_settings(database, guest, &text);
    if (text.length == 0 && old_read_text(import, settings, SETTINGS_TEXT_MAX, &text)) {
        accounts_write_settings(database, guest, buffer_text(&text));
    }
    buffer_release(&text);
    free(settings);
    free(visited);
    old_progress_import(import, folder, guest);
}

void old_guests_import(Import *import, const char *kiosk)
{
    Paths guests = folder_list_inside(kiosk, "guests");
    for (size_t i = 0; i < guests.count; i++) {
        import_guest(import, guests.items[i]);
    }
    paths_release(&guests);
}

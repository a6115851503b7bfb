#include "store/import/old_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "round/record_text.h"
#include "store/accounts/accounts.h"
#include "store/folder.h"

typedef enum {
    OLD_SCORE,
    OLD_CAMPAIGN,
    OLD_ENDLESS,
    OLD_DAILY,
    OLD_SEEDED,
} OldKind;

static const char *const KIND_NAMES[] = {"score", "campaign", "endless", "daily", "seeded"};

/* A line: KIND [SEED] GAME MODE SPEED LEVEL DAY SCORE STARS LENGTH TIME HASH NAME. */
typedef struct {
    int kind;
    uint64_t seed;
    const Game *game;
    char mode[32]; /* or a pack's name, or "run" */
    int speed;
    int level;
    Day day;
    Result result;
} OldEntry;

typedef struct {
    Import *import;
    const char *folder;
    bool needs_replay; /* the file was set aside as damaged, and some of it removed since */
} ScoresFile;

typedef struct {
    PlayerName name;
    Paths keys;
} AccountFile;

static bool read_entry(OldEntry *entry, Line *line, Error *error)
{
    if (!line_choice(line, "the kind", KIND_NAMES, COUNT_OF(KIND_NAMES), &entry->kind, error) ||
        (entry->kind == OLD_SEEDED && !line_hex(line, "seed", &entry->seed, error))) {
        return false;
    }
    entry->game = record_text_find_game(line_word(line), line, error);
    const Span mode = line_word(line);
    text_clean(entry->mode, sizeof entry->mode, mode.start, mode.length);
    if (entry->game == NULL ||
        !line_int(line, "speed", SPEED_MIN, SPEED_MAX, &entry->speed, error) ||
        !line_int(line, "level", 0, INT32_MAX, &entry->level, error) ||
        !line_int(line, "day", 0, DAY_MAX, &entry->day, error) ||
        !old_read_result(line, &entry->result, error) ||
        !line_hex(line, "replay", &entry->result.round, error)) {
        return false;
    }
    const Span name = line_comment(line); /* even through a '#' */
    entry->result.name = player_name(name.start, name.length);
    const bool is_for_points = entry->kind == OLD_SCORE || entry->kind == OLD_SEEDED;
    if (is_for_points != (entry->game->levels == NULL)) {
        return error_set(error, line->number, "%s has no such table", entry->game->name);
    }
    return (!is_for_points || record_text_find_mode(entry->game, mode, line, error) >= 0) &&
           (entry->result.name.text[0] != '\0' ||
            error_set(error, line->number, "the name is missing"));
}

static Contest contest_of_entry(Import *import, const OldEntry *entry, const OldReplay *old)
{
    const Game *const game = entry->game;
    Contest contest = contest_of(game, CONTEST_RANDOM, 0);
    if (entry->kind == OLD_CAMPAIGN) {
        contest = old_pack_level(import, game, entry->mode, entry->level, old);
    } else if (entry->kind == OLD_ENDLESS) {
        contest.kind = strcmp(entry->mode, "run") == 0 ? CONTEST_RUN : CONTEST_RUN_WITHOUT_LIVES;
    } else if (entry->kind == OLD_SEEDED) {
        contest = contest_of(game, CONTEST_SEED, entry->seed);
    } else if (entry->kind == OLD_DAILY || entry->day != 0) {
        contest = contest_of(game, CONTEST_DAILY, (uint64_t)entry->day);
    }
    contest.mode = game->levels == NULL ? game_find_mode(game, entry->mode) : 0;
    contest.speed = entry->speed;
    return contest;
}

/* An entry's hash becomes its round's id, by which an unfinished round and a best know it too. */
static bool import_entry(void *context, Line *line, Error *error)
{
    const ScoresFile *const file = context;
    OldEntry entry = {0};
    if (!read_entry(&entry, line, error)) {
        return false;
    }
    Result *const result = &entry.result;
    char *const withdrawal = folder_join_id(file->folder, result->round, ".withdrawn");
    char *const path = folder_join_id(file->folder, result->round, ".replay");
    OldReplay old = old_replay_read(file->import, path);
    if (access(withdrawal, F_OK) != 0 && (old.text.length > 0 || !file->needs_replay) &&
        !old.is_missed && old_take(file->import->database, result->round)) {
        result->contest = contest_of_entry(file->import, &entry, &old);
        result->player = accounts_add(file->import->database, result->name.text, 0);
        result->proof = old.replay.record.game != NULL ? PROOF_PENDING : PROOF_FAILED;
        old_add_result(file->import, result, &old);
    }
    old_replay_release(&old);
    free(path);
    free(withdrawal);
    return true;
}

static bool read_account_line(void *context, Line *line, Error *error)
{
    AccountFile *const account = context;
    const Span word = line_word(line);
    if (span_is(word, "name")) {
        const Span rest = line_comment(line); /* even through a '#' */
        const PlayerName name = player_name(rest.start, rest.length);
        account->name = player_is_same(name.text, account->name.text) ? name : account->name;
        return true;
    }
    char *const key = span_is(word, "key") ? accounts_take_key(line) : NULL;
    if (key != NULL) {
        paths_add(&account->keys, key);
    }
    return key != NULL || error_set(error, line->number, "expected a name or a key");
}

/* A name that has keys already keeps them. One whose keys cannot be read stays somebody's, until
 * the host releases it. */
static void import_account(Import *import, const char *path)
{
    Database *const database = import->database;
    AccountFile file = {player_from_file_name(folder_name_in(path)), {0}};
    old_read_lines(import, path, "swerve-account", read_account_line, &file);
    char *const lost = folder_join("lost", folder_name_in(path));
    if (file.keys.count == 0) {
        paths_add(&file.keys, memory_copy_text(lost));
    }
    /* One who could not be read before gets their own keys now. */
    const Account account = accounts_by_name(database, file.name.text);
    const bool is_free = account.key_count == 0 || accounts_by_key(database, lost).id != 0;
    for (size_t i = 0; i < file.keys.count; i++) {
        const char *const key = file.keys.items[i];
        if (old_take(database, hash_text(hash_text(HASH_START, lost), key)) && is_free &&
            accounts_by_key(database, key).id == 0) {
            accounts_give_key(database, accounts_add(database, file.name.text, 0), key);
        }
    }
    paths_release(&file.keys);
    free(lost);
}

void old_tables_import(Import *import, const char *folder)
{
    Paths names = folder_list_inside(folder, "names");
    for (size_t i = 0; i < names.count; i++) {
        import_account(import, names.items[i]);
    }
    paths_release(&names);

    Paths files = folder_find(folder, (const char *const[]){OLD_SCORES_NAMES, NULL});
    for (size_t i = 0; i < files.count; i++) {
        ScoresFile file = {import, folder,
                           strstr(folder_name_in(files.items[i]), ".damaged") != NULL};
        old_read_lines(import, files.items[i], "swerve-scores", import_entry, &file);
    }
    paths_release(&files);

    Paths bans = folder_list_inside(folder, "bans");
    for (size_t i = 0; i < bans.count; i++) {
        const PlayerName name = player_from_file_name(folder_name_in(bans.items[i]));
        if (old_take(import->database, hash_text(hash_text(HASH_START, "ban"), name.text))) {
            accounts_set_banned(import->database, accounts_add(import->database, name.text, 0),
                                true);
        }
    }
    paths_release(&bans);
}

void old_attempts_import(Import *import, const char *folder)
{
    Paths files = folder_list_inside(folder, "attempts");
    for (size_t i = 0; i < files.count; i++) {
        OldReplay old = old_replay_read(import, files.items[i]);
        const RoundId round = hash_text(HASH_START, buffer_text(&old.text));
        Error error; /* one that is false was never raced */
        if (old.level.game != NULL && old.replay.player[0] != '\0' &&
            record_verify(&old.replay.record, &error) &&
            old.replay.record.result.phase == PHASE_WON && old_take(import->database, round)) {
            Result result = {
                .round = round,
                .contest = contest_beside(&old.level, CONTEST_SPRINT, old.level.key),
                .score = score_of_sprint(old.replay.record.result),
                .time = file_time(files.items[i]),
                .name = player_name(old.replay.player, strlen(old.replay.player)),
                .proof = PROOF_PASSED,
            };
            result.player = accounts_add(import->database, result.name.text, 0);
            old_add_result(import, &result, &old);
        }
        old_replay_release(&old);
    }
    paths_release(&files);
}

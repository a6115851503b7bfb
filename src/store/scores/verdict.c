#include "store/scores/verdict.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/atomic_file.h"
#include "store/old_keys.h"

/* The file is a table of hashes, each in the slot that its value picks. It never grows, needs no
 * lock, and whatever is lost or torn in it only has a replay run again. */
enum {
    SLOTS = 1 << 16
};

static bool check_round(const Score *score, const Record *record, Error *error)
{
    const Game *const game = record->game;
    const bool is_scored = score->kind == CONTEST_SCORE || score->kind == CONTEST_SEEDED;
    if (strcmp(game->name, score->game) != 0 || is_scored != (game->levels == NULL) ||
        (is_scored && strcmp(game->modes[record->setup.mode].name, score->mode) != 0)) {
        return error_set(error, 0, "its replay is of %s, %s", game->name,
                         game->modes[record->setup.mode].name);
    }
    const uint64_t seed =
        score->daily != 0 ? hash_text(HASH_START, calendar_date(score->daily).text) : score->seed;
    if ((score->daily != 0 || score->kind == CONTEST_SEEDED) && record->setup.seed != seed) {
        return error_set(error, 0, "its replay is on another seed");
    }
    const Pack *const pack =
        score->kind == CONTEST_CAMPAIGN ? game_find_pack(game, score->mode) : NULL;
    const int number = pack != NULL ? pack_find_key(pack, score->level) : 0;
    return pack == NULL ||
           (number != 0 && game_level_facts(game, pack_level(pack, number)).identity ==
                               game_level_facts(game, record->level).identity) ||
           error_set(error, 0, "its replay is on another level");
}

static bool check_result(const Score *score, const Record *record, Error *error)
{
    const Status result = record->result;
    const Merit merit = {score->kind == CONTEST_ENDLESS ? score->merit.score : result.score,
                         result.stars, result.length};
    return (merit_compare(merit, score->merit) == 0 &&
            (record->game->traits.judging == JUDGED_BY_SCORE || result.phase == PHASE_WON)) ||
           error_set(error, 0, "its replay has another result");
}

bool verdict_open_replay(const Score *score, const char *text, Replay *replay, Error *error)
{
    if (!replay_open(replay, text, error)) {
        return false;
    }
    const bool is_true = check_round(score, &replay->record, error) &&
                         check_result(score, &replay->record, error) &&
                         (player_is_same(replay->player, score->player.text) ||
                          error_set(error, 0, "its replay is by %s", replay->player));
    if (!is_true) {
        replay_release(replay);
    }
    return is_true;
}

/* Of all that a verdict rests on but the replay's text. Its lowest bit is clear. */
static Hash claim_of(const Score *score)
{
    const int numbers[] = {(int)score->kind,   score->level,       score->daily,
                           score->merit.score, score->merit.stars, score->merit.length};
    Hash hash = hash_unsigned(hash_unsigned(score->player_hash, score->replay), score->seed);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_integer(hash, numbers[i]);
    }
    return hash_text(hash_text(hash, score->game), score->mode) & ~(Hash)1;
}

static off_t slot_of(Hash proof)
{
    return (off_t)((proof >> 32) % SLOTS * sizeof proof);
}

static bool is_on_file(const Verdicts *verdicts, Hash proof)
{
    const int file =
        verdicts->path != NULL ? open(verdicts->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (file < 0) {
        return false;
    }
    Hash found = 0;
    const bool is_read = pread(file, &found, sizeof found, slot_of(proof)) == sizeof found;
    close(file);
    return is_read && found == proof;
}

void verdicts_note_true(const Verdicts *verdicts, const Score *score, const char *replay)
{
    const Hash proof = hash_text(claim_of(score), replay);
    const bool has_room = draft_size_limit() >= SLOTS * sizeof proof;
    const int flags = O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    const int file = verdicts->path != NULL && has_room ? open(verdicts->path, flags, 0600) : -1;
    if (file >= 0) {
        (void)!pwrite(file, &proof, sizeof proof, slot_of(proof));
        close(file);
    }
}

Verdict verdicts_recall(const Verdicts *verdicts, const Score *score)
{
    const Hash claim = claim_of(score);
    for (size_t i = 0; i < verdicts->count; i++) {
        if ((verdicts->known[i] & ~(Hash)1) == claim) {
            return verdicts->known[i] != claim ? VERDICT_TRUE : VERDICT_FALSE;
        }
    }
    return VERDICT_PENDING;
}

Verdict verdicts_reach(Verdicts *verdicts, const Score *score, const char *replay)
{
    const Hash claim = claim_of(score);
    bool is_true = is_on_file(verdicts, hash_text(claim, replay));
    Replay opened;
    Error error; /* it is for `swerve admin verify` to tell */
    if (!is_true && verdict_open_replay(score, replay, &opened, &error)) {
        replay_release(&opened);
        verdicts_note_true(verdicts, score, replay);
        is_true = true;
    }
    verdicts->known = memory_resize(verdicts->known, verdicts->count + 1, sizeof claim);
    verdicts->known[verdicts->count++] = claim | (is_true ? 1 : 0);
    return is_true ? VERDICT_TRUE : VERDICT_FALSE;
}

void verdicts_release(Verdicts *verdicts)
{
    free(verdicts->path);
    free(verdicts->known);
    *verdicts = (Verdicts){0};
}

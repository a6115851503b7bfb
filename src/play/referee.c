#include "play/referee.h"

#include <stdlib.h>

#include "core/scalar.h"
#include "play/keeping.h"

enum {
    HEARING_BYTES = 1 << 20 /* of replays, after which no more are read */
};

static bool is_run(const Contest *contest)
{
    return contest->kind == CONTEST_RUN || contest->kind == CONTEST_RUN_WITHOUT_LIVES;
}

/* Only the generator that made a level can make it again. One from another, unless it was stored,
 * need only be like a generated level; and one from the first has to be taken on trust. */
static bool is_on_right_level(const Claim *claim, const Record *record)
{
    const Result *const result = &claim->result;
    const Contest *const contest = &result->contest;
    const Game *const game = contest->game;
    const Hash flown = game_level_facts(game, record->level).identity;
    if (!is_run(contest) && contest->kind != CONTEST_DAILY) {
        return flown == contest->key;
    }
    if (claim->daily_level.length > 0) {
        return flown == game_level_facts(game, claim->daily_level.bytes).identity;
    }
    const int generator = int_max(result->generator, contest_first_generator(contest));
    const bool is_continued =
        is_run(contest) &&
        result->round == keeping_continued_flight(record->setup.seed, result->version);
    if (generator != game->levels->generator_version || is_continued) {
        return generator == 1 || game->levels->could_be_generated(record->level);
    }
    Buffer level = {0};
    contest_generate(contest, record->setup.seed, result->score.points, &level);
    const bool is_same = flown == game_level_facts(game, level.bytes).identity;
    buffer_release(&level);
    return is_same;
}

static bool is_by(const Replay *replay, const char *name)
{
    bool is_found = player_is_same(replay->player, name);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        is_found |= player_is_same(replay->record.names.of[seat], name);
    }
    return is_found;
}

static bool check_record(const Claim *claim, const Replay *replay, Error *error)
{
    const Result *const result = &claim->result;
    const Contest *const contest = &result->contest;
    const Record *const record = &replay->record;
    const uint64_t seed = contest_seed(contest);
    if (record->game != contest->game || record->setup.mode != contest->mode ||
        record->setup.rules != contest->rules) {
        return error_set(error, 0, "its replay is of %s, %s, under rules %d", record->game->name,
                         record->game->modes[record->setup.mode].name, record->setup.rules);
    }
    if (record->setup.is_together != (contest->kind == CONTEST_ROOM)) {
        return error_set(error, 0, "its replay is of a round played %s",
                         record->setup.is_together ? "together" : "alone");
    }
    if (seed_board(record->setup.seed) != 0 && contest->kind != CONTEST_BOARD) {
        return error_set(error, 0, "its replay is of practice");
    }
    Score score = contest->kind == CONTEST_SPRINT ? score_of_sprint(record->result)
                                                  : score_of(record->game, record->result);
    score.points = is_run(contest) && score_counts(score) ? result->score.points : score.points;
    if (score_compare(score, result->score) != 0 ||
        (is_run(contest) && score.points > RUN_LEVELS_MAX)) {
        return error_set(error, 0, "its replay has another result");
    }
    return (is_by(replay, result->name.text) ||
            error_set(error, 0, "its replay is by %s", replay->player)) &&
           (seed == 0 || record->setup.seed == seed ||
            error_set(error, 0, "its replay is on another seed")) &&
           (record->level == NULL || is_on_right_level(claim, record) ||
            error_set(error, 0, "its replay is on another level"));
}

static bool check_claim(const Claim *claim, Error *error)
{
    Replay replay;
    if (claim->replay.length == 0) {
        return error_set(error, 0, "no replay is kept for that round");
    }
    if (!replay_open(&replay, buffer_text(&claim->replay), error)) {
        return false;
    }
    const bool is_true = check_record(claim, &replay, error);
    replay_release(&replay);
    return is_true;
}

static Claim gather(Store *store, const Result *result)
{
    const Contest *const contest = &result->contest;
    Claim claim = {.result = *result};
    Error lost; /* check_claim tells of it */
    result_replay(store_scoreboard(store).database, result->id, &claim.replay, &lost);
    if (contest->kind == CONTEST_DAILY && contest->game->levels != NULL) {
        store_daily_level(store, contest->game, contest_day(contest), &claim.daily_level);
    }
    return claim;
}

static void release_claim(Claim *claim)
{
    buffer_release(&claim->replay);
    buffer_release(&claim->daily_level);
}

bool referee_check(Store *store, const Result *result, Error *error)
{
    Claim claim = gather(store, result);
    const bool is_true = check_claim(&claim, error);
    release_claim(&claim);
    return is_true;
}

bool referee_has_room(const Referee *referee)
{
    return referee->job == NULL && referee->count < HEARING_MAX && referee->bytes < HEARING_BYTES;
}

void referee_add_result(Referee *referee, Store *store, ResultId id)
{
    Result result;
    if (referee_has_room(referee) && result_find(store_scoreboard(store).database, id, &result)) {
        referee->claims[referee->count] = gather(store, &result);
        referee->bytes += referee->claims[referee->count++].replay.length;
    }
}

void referee_add(Referee *referee, Store *store, const Entry *entry)
{
    if (entry->player != 0 && entry->proof == PROOF_PENDING && referee_has_room(referee)) {
        const Ids ids = scoreboard_unchecked(store_scoreboard(store), entry);
        for (size_t i = 0; i < ids.count; i++) {
            referee_add_result(referee, store, ids.items[i]);
        }
        free(ids.items);
    }
}

/* Gives a byte for each claim. */
static void check_all(const void *context, Buffer *proofs)
{
    const Referee *const referee = context;
    for (int i = 0; i < referee->count; i++) {
        Error error; /* it is for `swerve admin verify` to tell */
        const char proof = check_claim(&referee->claims[i], &error) ? PROOF_PASSED : PROOF_FAILED;
        buffer_append(proofs, &proof, 1);
    }
}

bool referee_work(Referee *referee, Store *store, int milliseconds)
{
    if (referee->count == 0) {
        return false;
    }
    if (referee->job == NULL) {
        referee->job = job_start(check_all, referee);
    }
    if (!job_wait(referee->job, milliseconds)) {
        return false;
    }
    Error error;
    Buffer own = {0};
    const Buffer *proofs = job_result(referee->job, &error);
    if (proofs == NULL) {
        check_all(referee, &own); /* slowly is better than not at all */
        proofs = &own;
    }
    Finding findings[HEARING_MAX];
    for (int i = 0; i < referee->count; i++) {
        findings[i] = (Finding){referee->claims[i].result.id, (Proof)buffer_text(proofs)[i]};
    }
    scoreboard_note_findings(store_scoreboard(store), findings, (size_t)referee->count);
    buffer_release(&own);
    referee_release(referee);
    return true;
}

void referee_release(Referee *referee)
{
    for (; referee->count > 0; referee->count--) {
        release_claim(&referee->claims[referee->count - 1]);
    }
    job_destroy(referee->job);
    referee->job = NULL;
    referee->bytes = 0;
}

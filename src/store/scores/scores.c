#include "store/scores/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/old_keys.h"

_Static_assert((int)PACK_KEY_MAX <= (int)LEVEL_NUMBER_MAX, "a score can name any level of a pack");

const char *const PERIOD_NAMES[PERIOD_COUNT] = {"all time", "this week", "daily"};

typedef enum {
    WORTH_NOTHING,
    WORTH_SPARE, /* it is listed only after a better one by the same player */
    WORTH_BEST,
} Worth;

typedef struct {
    const Score *score;
    Worth worth;
} Candidate;

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Orders by all that makes a contest but its level. */
static int compare_series(const Score *a, const Score *b)
{
    int order = strcmp(a->game, b->game);
    order = order != 0 ? order : strcmp(a->mode, b->mode);
    order = order != 0 ? order : a->speed - b->speed;
    return order != 0 ? order : (int)a->kind - (int)b->kind;
}

static int compare_contests(const Score *a, const Score *b)
{
    const int order = compare_series(a, b);
    if (order != 0 || a->level != b->level) {
        return order != 0 ? order : a->level - b->level;
    }
    return (a->seed > b->seed) - (a->seed < b->seed);
}

static int compare_scores(const void *first, const void *second)
{
    const Score *const a = first;
    const Score *const b = second;
    int order = compare_contests(a, b);
    order = order != 0 ? order : merit_compare(b->merit, a->merit);
    order = order != 0 ? order : compare_numbers(a->time, b->time);
    return order != 0 ? order : (a->replay > b->replay) - (a->replay < b->replay);
}

/* An entry with no result, to compare others with. */
static Score blank_score(const Contest *contest)
{
    Score score = {
        .speed = contest->speed,
        .kind = contest->kind,
        .level = contest->kind == CONTEST_CAMPAIGN ? contest->level : 0,
        .daily = contest->daily,
        .seed = contest->seed,
    };
    snprintf(score.game, sizeof score.game, "%s", contest->game);
    snprintf(score.mode, sizeof score.mode, "%s", contest->mode);
    return score;
}

Score score_of(const Outcome *outcome, const PlayerName *player)
{
    Score score = blank_score(&outcome->contest);
    score.merit = outcome->merit;
    if (score.kind == CONTEST_ENDLESS) {
        score.merit.score = outcome->contest.level;
    }
    score.time = outcome->time;
    score_set_player(&score, player);
    score_name_replay(&score, outcome->replay);
    return score;
}

void score_set_player(Score *score, const PlayerName *player)
{
    score->player = *player;
    score->player_hash = hash_text(HASH_START, player_fold(player->text).text);
}

void score_name_replay(Score *score, const char *replay)
{
    const Hash maker = hash_text(hash_integer(HASH_START, score->time), score->player.text);
    score->replay = hash_text(maker, replay);
}

int score_compare_players(const Score *a, const Score *b)
{
    if (a->player_hash != b->player_hash) {
        return a->player_hash > b->player_hash ? 1 : -1;
    }
    return strcmp(a->player.text, b->player.text) == 0
               ? 0
               : strcmp(player_fold(a->player.text).text, player_fold(b->player.text).text);
}

Contest score_contest(const Score *score)
{
    return (Contest){
        .game = score->game,
        .mode = score->mode,
        .speed = score->speed,
        .kind = score->kind,
        .level = score->level,
        .daily = score->daily,
        .seed = score->seed,
    };
}

static bool is_in_order(const Score *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (compare_scores(&items[i - 1], &items[i]) >= 0) {
            return false;
        }
    }
    return true;
}

void scores_add(Scores *scores, const Score *items, size_t count)
{
    if (count == 0) {
        return;
    }
    const size_t total = scores->count + count;
    scores->items = memory_resize(scores->items, total, sizeof *items);
    memcpy(scores->items + scores->count, items, count * sizeof *items);
    if (is_in_order(scores->items, total)) { /* as a file's are */
        scores->count = total;
        return;
    }
    qsort(scores->items, total, sizeof *items, compare_scores);

    scores->count = 1;
    for (size_t i = 1; i < total; i++) {
        if (compare_scores(&scores->items[i], &scores->items[scores->count - 1]) != 0) {
            scores->items[scores->count++] = scores->items[i];
        }
    }
}

void scores_remove(Scores *scores, Hash replay)
{
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++) {
        if (scores->items[i].replay != replay) {
            scores->items[kept++] = scores->items[i];
        }
    }
    scores->count = kept;
}

bool scores_hold(const Scores *scores, const Score *score)
{
    return scores->count > 0 &&
           bsearch(score, scores->items, scores->count, sizeof *score, compare_scores) != NULL;
}

/* The first index whose entry `compare` puts after `like`, or level with it too if `is_start`. */
static size_t find_edge(const Scores *scores, const Score *like,
                        int (*compare)(const Score *, const Score *), bool is_start)
{
    size_t low = 0;
    for (size_t high = scores->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare(&scores->items[middle], like) < (is_start ? 0 : 1)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static ScoreRun find_run(const Scores *scores, Score like,
                         int (*compare)(const Score *, const Score *))
{
    const size_t start = find_edge(scores, &like, compare, true);
    const size_t end = find_edge(scores, &like, compare, false);
    return end > start ? (ScoreRun){scores->items + start, end - start} : (ScoreRun){NULL, 0};
}

ScoreRun scores_in_contest(const Scores *scores, const Contest *contest)
{
    return find_run(scores, blank_score(contest), compare_contests);
}

ScoreRun scores_in_series(const Scores *scores, const Contest *contest)
{
    return find_run(scores, blank_score(contest), compare_series);
}

ScoreRun scores_next_contest(const Scores *scores, ScoreRun run)
{
    const size_t next = run.count > 0 ? (size_t)(run.items - scores->items) + run.count : 0;
    return next < scores->count ? find_run(scores, scores->items[next], compare_contests)
                                : (ScoreRun){NULL, 0};
}

bool score_is_in_period(const Score *score, Period period, Timestamp now)
{
    const Day today = calendar_day(now);
    if (period == PERIOD_DAILY) {
        return score->daily == today;
    }
    if (score->kind == CONTEST_DAILY) {
        return false; /* the levels of different days do not compare */
    }
    return period == PERIOD_ALL_TIME ||
           (score->kind != CONTEST_CAMPAIGN && score->kind != CONTEST_SEEDED &&
            calendar_week(calendar_day(score->time)) == calendar_week(today));
}

/* One player's entries then lie together, in the order that they had. */
static int compare_by_player(const void *first, const void *second)
{
    const Score *const a = ((const Candidate *)first)->score;
    const Score *const b = ((const Candidate *)second)->score;
    const int order = score_compare_players(a, b);
    return order != 0 ? order : (a > b) - (a < b);
}

static int compare_first_to_go(const void *first, const void *second)
{
    const Candidate *const a = first;
    const Candidate *const b = second;
    if (a->worth != b->worth) {
        return a->worth > b->worth ? 1 : -1;
    }
    const int order = compare_numbers(a->score->time, b->score->time);
    if (order == 0) {
        return (a->score > b->score) - (a->score < b->score);
    }
    return a->worth == WORTH_BEST ? -order : order;
}

static void limit_seeds(Candidate *own, size_t count)
{
    for (int kept = SEEDS_MAX + 1; kept > SEEDS_MAX;) {
        Candidate *oldest = NULL;
        kept = 0;
        for (Candidate *at = own; at < own + count; at++) {
            if (at->score->kind == CONTEST_SEEDED && at->worth != WORTH_NOTHING) {
                kept++;
                oldest = oldest == NULL || at->score->time < oldest->score->time ? at : oldest;
            }
        }
        if (kept > SEEDS_MAX) {
            oldest->worth = WORTH_NOTHING;
        }
    }
}

/* Values the entries of one player. */
static void rate_entries(Candidate *own, size_t count, Timestamp now)
{
    int listed[PERIOD_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        const Score *const score = own[i].score;
        if (i > 0 && compare_contests(score, own[i - 1].score) != 0) {
            memset(listed, 0, sizeof listed);
        }
        /* Another process may have passed midnight while this one waited for its turn. */
        bool is_best = calendar_day(score->time) > calendar_day(now);
        bool is_spare = false;
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            if (score_is_in_period(score, period, now)) {
                is_best |= ++listed[period] == 1;
                is_spare |= score->kind == CONTEST_SCORE && listed[period] <= TOP_COUNT;
            }
        }
        own[i].worth = is_best ? WORTH_BEST : is_spare ? WORTH_SPARE : WORTH_NOTHING;
    }
    limit_seeds(own, count);
}

/* Returns a flag for each entry, set if it is to go. Release them with free(). */
static bool *choose_unwanted(const Scores *scores, Timestamp now)
{
    const size_t count = scores->count;
    Candidate *const candidates = memory_zeroed(count, sizeof *candidates);
    for (size_t i = 0; i < count; i++) {
        candidates[i].score = &scores->items[i];
    }
    qsort(candidates, count, sizeof *candidates, compare_by_player);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count &&
               score_compare_players(candidates[start].score, candidates[end].score) == 0) {
            end++;
        }
        rate_entries(candidates + start, end - start, now);
    }
    const size_t excess = count > SCORES_MAX ? count - SCORES_MAX : 0;
    if (excess > 0) {
        qsort(candidates, count, sizeof *candidates, compare_first_to_go);
    }
    bool *const is_unwanted = memory_zeroed(count, sizeof *is_unwanted);
    for (size_t i = 0; i < count; i++) {
        is_unwanted[candidates[i].score - scores->items] =
            i < excess || candidates[i].worth == WORTH_NOTHING;
    }
    free(candidates);
    return is_unwanted;
}

Scores scores_prune(Scores *scores, Timestamp now)
{
    bool *const is_unwanted = choose_unwanted(scores, now);
    Scores dropped = {memory_resize(NULL, scores->count, sizeof(Score)), 0};
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++) {
        if (is_unwanted[i]) {
            dropped.items[dropped.count++] = scores->items[i];
        } else {
            scores->items[kept++] = scores->items[i];
        }
    }
    scores->count = kept;
    free(is_unwanted);
    return dropped;
}

Scores scores_of_pack(const Scores *scores, const Contest *contest, const Pack *pack)
{
    const ScoreRun run = scores_in_series(scores, contest);
    Score *const items = memory_resize(NULL, run.count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < run.count; i++) {
        items[count] = run.items[i];
        items[count].level = pack_find_key(pack, run.items[i].level);
        count += items[count].level != 0;
    }
    Scores chosen = {0};
    scores_add(&chosen, items, count);
    free(items);
    return chosen;
}

int scores_next_speed(const Scores *scores, const char *game, int speed)
{
    int next = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const Score *const score = &scores->items[i];
        if (score->speed > speed && (next == 0 || score->speed < next) &&
            strcmp(score->game, game) == 0) {
            next = score->speed;
        }
    }
    return next;
}

void scores_release(Scores *scores)
{
    free(scores->items);
    *scores = (Scores){0};
}

#include "store/results/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

_Static_assert((int)PACK_KEY_MAX <= (int)LEVEL_NUMBER_MAX, "a score can name any level of a pack");

const char *const PERIOD_NAMES[PERIOD_COUNT] = {"all time", "this week", "daily"};

/* Entries that lie side by side. */
typedef struct {
    const Score *items;
    size_t count;
} Run;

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
    return order != 0 ? order : a->level - b->level;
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

static int compare_newest_first(const void *first, const void *second)
{
    const int order = compare_numbers(((const Score *)second)->time, ((const Score *)first)->time);
    return order != 0 ? order : compare_scores(first, second);
}

static int compare_by_player(const void *first, const void *second)
{
    const int order =
        strcasecmp(((const Score *)first)->player.text, ((const Score *)second)->player.text);
    return order != 0 ? order : compare_scores(first, second);
}

static int compare_standings(const void *first, const void *second)
{
    const Standing *const a = first;
    const Standing *const b = second;
    int order = b->stars - a->stars;
    order = order != 0 ? order : b->levels - a->levels;
    order = order != 0 ? order : compare_numbers(a->length, b->length);
    return order != 0 ? order : strcmp(a->player.text, b->player.text);
}

/* An entry with no result, to compare others with. */
static Score blank_score(const Contest *contest)
{
    Score score = {
        .speed = contest->speed,
        .kind = contest->kind,
        .level = contest->kind == CONTEST_CAMPAIGN ? contest->level : 0,
        .daily = contest->daily,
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
    score.player = *player;
    score.replay = hash_text(hash_integer(HASH_START, score.time), player->text);
    score.replay = hash_text(score.replay, outcome->replay);
    return score;
}

/* It points into `score`. */
static Contest score_contest(const Score *score)
{
    return (Contest){
        .game = score->game,
        .mode = score->mode,
        .speed = score->speed,
        .kind = score->kind,
        .level = score->level,
        .daily = score->daily,
    };
}

void scores_add(Scores *scores, const Score *items, size_t count)
{
    if (count == 0) {
        return;
    }
    const size_t total = scores->count + count;
    scores->items = memory_resize(scores->items, total, sizeof *items);
    memcpy(scores->items + scores->count, items, count * sizeof *items);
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

/* The entries, from index `start` on, that `compare` finds equal to `like`. */
static Run find_run(const Scores *scores, size_t start, const Score *like,
                    int (*compare)(const Score *, const Score *))
{
    while (start < scores->count && compare(&scores->items[start], like) != 0) {
        start++;
    }
    size_t end = start;
    while (end < scores->count && compare(&scores->items[end], like) == 0) {
        end++;
    }
    return end > start ? (Run){scores->items + start, end - start} : (Run){NULL, 0};
}

static bool is_in_period(const Score *score, Period period, Timestamp now)
{
    const Day today = calendar_day(now);
    if (period == PERIOD_DAILY) {
        return score->daily == today;
    }
    if (score->kind == CONTEST_DAILY) {
        return false; /* the levels of different days do not compare */
    }
    return period == PERIOD_ALL_TIME ||
           calendar_week(calendar_day(score->time)) == calendar_week(today);
}

/* Finds up to `limit` of the best entries in a contest's run, and returns how many. */
static int choose_best(Run run, Period period, Timestamp now, const Score **chosen, int limit)
{
    int count = 0;
    for (size_t i = 0; i < run.count && count < limit; i++) {
        const Score *const score = &run.items[i];
        bool is_chosen = is_in_period(score, period, now);
        for (int j = 0; j < count && is_chosen && score->kind != CONTEST_SCORE; j++) {
            is_chosen = !text_matches(chosen[j]->player.text, score->player.text);
        }
        if (is_chosen) {
            chosen[count++] = score;
        }
    }
    return count;
}

static void mark_shown(const Scores *scores, Timestamp now, bool *is_shown)
{
    for (size_t start = 0; start < scores->count;) {
        const Score *const first = &scores->items[start];
        const Run run = find_run(scores, start, first, compare_contests);
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            const bool feeds_standings =
                first->kind == CONTEST_CAMPAIGN && period == PERIOD_ALL_TIME;
            const Score *chosen[LEVEL_PLAYERS_MAX];
            const int count = choose_best(run, period, now, chosen,
                                          feeds_standings ? LEVEL_PLAYERS_MAX : TOP_COUNT);
            for (int i = 0; i < count; i++) {
                is_shown[chosen[i] - scores->items] = true;
            }
        }
        start += run.count;
    }
}

Scores scores_prune(Scores *scores, Timestamp now)
{
    bool *const is_shown = memory_zeroed(scores->count, sizeof *is_shown);
    mark_shown(scores, now, is_shown);

    Scores dropped = {0};
    Score *const unwanted = memory_resize(NULL, scores->count, sizeof *unwanted);
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++) {
        /* Another process may have passed midnight while this one waited for its turn. */
        if (is_shown[i] || calendar_day(scores->items[i].time) > calendar_day(now)) {
            scores->items[kept++] = scores->items[i];
        } else {
            unwanted[i - kept] = scores->items[i];
        }
    }
    scores_add(&dropped, unwanted, scores->count - kept);
    scores->count = kept;
    free(unwanted);
    free(is_shown);

    if (scores->count > SCORES_MAX) {
        qsort(scores->items, scores->count, sizeof *scores->items, compare_newest_first);
        scores_add(&dropped, scores->items + SCORES_MAX, scores->count - SCORES_MAX);
        scores->count = SCORES_MAX;
        qsort(scores->items, scores->count, sizeof *scores->items, compare_scores);
    }
    return dropped;
}

TopTen scores_top(const Scores *scores, const Contest *contest, Period period, Timestamp now)
{
    const Score like = blank_score(contest);
    const Run run = find_run(scores, 0, &like, compare_contests);
    const Score *chosen[TOP_COUNT];
    TopTen top = {.count = choose_best(run, period, now, chosen, TOP_COUNT)};
    for (int i = 0; i < top.count; i++) {
        top.items[i] = *chosen[i];
    }
    return top;
}

const Score *scores_best(const Scores *scores, const Contest *contest, const PlayerName *player)
{
    const Score like = blank_score(contest);
    const Run run = find_run(scores, 0, &like, compare_contests);
    for (size_t i = 0; i < run.count; i++) {
        if (player == NULL || text_matches(run.items[i].player.text, player->text)) {
            return &run.items[i];
        }
    }
    return NULL;
}

const Score *scores_just_ahead(const Scores *scores, const Contest *contest, Merit merit,
                               const char *player)
{
    const Score like = blank_score(contest);
    const Run run = find_run(scores, 0, &like, compare_contests);
    const Score *ahead = NULL;
    for (size_t i = 0; i < run.count && merit_compare(run.items[i].merit, merit) > 0; i++) {
        const Score *const score = &run.items[i];
        if (score->daily == contest->daily && !text_matches(score->player.text, player)) {
            ahead = score;
        }
    }
    return ahead;
}

int scores_rank(const Scores *scores, const Score *score, Period period, Timestamp now)
{
    const Contest contest = score_contest(score);
    const TopTen top = scores_top(scores, &contest, period, now);
    for (int i = 0; i < top.count; i++) {
        if (compare_scores(&top.items[i], score) == 0) {
            return i + 1;
        }
    }
    return 0;
}

/* Adds up each player's best on each level, given entries in the order of compare_by_player.
 * Returns the number of players. */
static size_t add_up(const Score *items, size_t count, Standing *totals)
{
    size_t players = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !text_matches(items[i].player.text, items[i - 1].player.text)) {
            totals[players++].player = items[i].player;
        } else if (items[i].level == items[i - 1].level) {
            continue;
        }
        totals[players - 1].stars += items[i].merit.stars;
        totals[players - 1].levels++;
        totals[players - 1].length += items[i].merit.length;
    }
    return players;
}

Standings scores_standings(const Scores *scores, const Contest *contest)
{
    Standings standings = {0};
    const Score like = blank_score(contest);
    const Run run = find_run(scores, 0, &like, compare_series);
    if (run.count == 0) {
        return standings;
    }
    Score *const items = memory_resize(NULL, run.count, sizeof *items);
    memcpy(items, run.items, run.count * sizeof *items);
    qsort(items, run.count, sizeof *items, compare_by_player);

    Standing *const totals = memory_zeroed(run.count, sizeof *totals);
    const size_t players = add_up(items, run.count, totals);
    qsort(totals, players, sizeof *totals, compare_standings);
    standings.count = players < TOP_COUNT ? (int)players : TOP_COUNT;
    memcpy(standings.items, totals, (size_t)standings.count * sizeof *totals);
    free(totals);
    free(items);
    return standings;
}

Scores scores_of_pack(const Scores *scores, const Contest *contest, const Pack *pack)
{
    const Score like = blank_score(contest);
    const Run run = find_run(scores, 0, &like, compare_series);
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

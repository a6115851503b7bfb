#include "store/scores/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A Standing, and the entries that it is made from. */
typedef struct {
    Standing standing;
    const Score **flights;
    size_t count;
    bool is_judged;
} PlayerTotal;

Verdict ranking_judge(const Viewpoint *view, const Score *score)
{
    return view->judge != NULL ? view->judge(view->context, score) : VERDICT_TRUE;
}

/* An entry to compare the players of others with. */
static Score entry_by(const PlayerName *player)
{
    Score score = {0};
    score_set_player(&score, player);
    return score;
}

/* Entries then lie together by player, in the order that they had. */
static int compare_by_player(const void *first, const void *second)
{
    const Score *const a = *(const Score *const *)first;
    const Score *const b = *(const Score *const *)second;
    const int order = score_compare_players(a, b);
    return order != 0 ? order : (a > b) - (a < b);
}

static bool is_listed(const Ranking *ranking, const Score *score)
{
    for (const RankedScore *row = ranking->items; row < ranking->items + ranking->count; row++) {
        if (row->rank > 0 && score_compare_players(row->score, score) == 0) {
            return true;
        }
    }
    return false;
}

/* The players with entries from `first` up to `end` who have no row in `ranking`. */
static int count_unlisted(const Viewpoint *view, const Ranking *ranking, Period period,
                          const Score *first, const Score *end)
{
    const Score **const ahead =
        (const Score **)memory_zeroed((size_t)(end - first), sizeof(Score *));
    size_t count = 0;
    for (const Score *score = first; score < end; score++) {
        if (score_is_in_period(score, period, view->now) && !is_listed(ranking, score) &&
            score_compare_players(score, end) != 0) {
            ahead[count++] = score;
        }
    }
    qsort((void *)ahead, count, sizeof(Score *), compare_by_player);
    int players = 0;
    for (size_t i = 0; i < count; i++) {
        players += i == 0 || score_compare_players(ahead[i - 1], ahead[i]) != 0;
    }
    free((void *)ahead);
    return players;
}

/* Adds the player's best from among `rest`, which follows a full top ten. */
static void add_own_row(const Viewpoint *view, Period period, ScoreRun rest, Ranking *ranking)
{
    const Score own = entry_by(&view->player);
    if (is_listed(ranking, &own)) {
        return;
    }
    for (const Score *score = rest.items; score < rest.items + rest.count; score++) {
        const Verdict verdict =
            score_compare_players(score, &own) == 0 && score_is_in_period(score, period, view->now)
                ? ranking_judge(view, score)
                : VERDICT_FALSE;
        if (verdict != VERDICT_FALSE) {
            const int between = count_unlisted(view, ranking, period, rest.items, score);
            ranking->items[ranking->count++] =
                (RankedScore){score, TOP_COUNT + between + 1, verdict};
            return;
        }
    }
}

Ranking ranking_of(const Viewpoint *view, const Contest *contest, Period period)
{
    const bool lists_once = view->is_shared || contest->kind != CONTEST_SCORE;
    ScoreRun run = scores_in_contest(view->scores, contest);
    Ranking ranking = {0};
    int rank = 0;
    for (; run.count > 0 && rank < TOP_COUNT; run.items++, run.count--) {
        if (!score_is_in_period(run.items, period, view->now) ||
            (lists_once && is_listed(&ranking, run.items))) {
            continue;
        }
        const Verdict verdict = ranking_judge(view, run.items);
        if (verdict != VERDICT_FALSE) {
            ranking.items[ranking.count++] = (RankedScore){run.items, ++rank, verdict};
        } else if (ranking.count - rank < FALSE_ROWS_MAX) {
            ranking.items[ranking.count++] = (RankedScore){run.items, 0, verdict};
        }
    }
    if (lists_once && run.count > 0) {
        add_own_row(view, period, run, &ranking);
    }
    return ranking;
}

int ranking_place(const Viewpoint *view, const Score *score, Period period)
{
    const Contest contest = score_contest(score);
    const Ranking ranking = ranking_of(view, &contest, period);
    for (const RankedScore *row = ranking.items; row < ranking.items + ranking.count; row++) {
        if (row->score->replay == score->replay &&
            merit_compare(row->score->merit, score->merit) == 0) {
            return row->rank;
        }
    }
    return 0;
}

RankedScore ranking_best(const Viewpoint *view, const Contest *contest, const PlayerName *player)
{
    const ScoreRun run = scores_in_contest(view->scores, contest);
    const Score wanted = entry_by(player != NULL ? player : &view->player);
    RankedScore best = {.verdict = VERDICT_FALSE};
    for (size_t i = 0; i < run.count && best.verdict == VERDICT_FALSE; i++) {
        const Score *const score = &run.items[i];
        if (player == NULL || score_compare_players(score, &wanted) == 0) {
            const Verdict verdict = ranking_judge(view, score);
            if (best.score == NULL || verdict != VERDICT_FALSE) {
                best = (RankedScore){score, verdict != VERDICT_FALSE, verdict};
            }
        }
    }
    return best;
}

const Score *ranking_just_ahead(const Viewpoint *view, const Contest *contest, Merit merit)
{
    const ScoreRun run = scores_in_contest(view->scores, contest);
    const Score own = entry_by(&view->player);
    for (size_t i = run.count; i-- > 0;) {
        const Score *const score = &run.items[i];
        if (merit_compare(score->merit, merit) > 0 && score->daily == contest->daily &&
            score_compare_players(score, &own) != 0 && ranking_judge(view, score) == VERDICT_TRUE) {
            return score;
        }
    }
    return NULL;
}

static int compare_totals(const void *first, const void *second)
{
    const Standing *const a = &((const PlayerTotal *)first)->standing;
    const Standing *const b = &((const PlayerTotal *)second)->standing;
    int order = b->stars - a->stars;
    order = order != 0 ? order : b->levels - a->levels;
    order = order != 0 ? order : (a->length > b->length) - (a->length < b->length);
    return order != 0 ? order : strcmp(a->player.text, b->player.text);
}

/* Adds up the best flight on each level that `view` does not find false. */
static void add_up(const Viewpoint *view, PlayerTotal *total)
{
    Standing standing = {.player = total->flights[0]->player};
    int counted_level = -1;
    for (size_t i = 0; i < total->count; i++) {
        const Score *const flight = total->flights[i];
        if (flight->level == counted_level) {
            continue;
        }
        const Verdict verdict = ranking_judge(view, flight);
        standing.verdict = verdict > standing.verdict ? verdict : standing.verdict;
        if (verdict != VERDICT_FALSE) {
            counted_level = flight->level;
            standing.stars += flight->merit.stars;
            standing.levels++;
            standing.length += flight->merit.length;
        }
    }
    total->standing = standing;
}

/* Only those who are shown are judged. One who loses by it moves down, and lets another in. */
static Standings choose_standings(const Viewpoint *view, PlayerTotal *totals, size_t count)
{
    qsort(totals, count, sizeof *totals, compare_totals);
    Standings standings = {0};
    for (size_t i = 0; i < count;) {
        PlayerTotal *const total = &totals[i];
        const bool is_shown =
            i < TOP_COUNT || player_is_same(total->standing.player.text, view->player.text);
        if (is_shown && !total->is_judged) {
            const int levels = total->standing.levels;
            add_up(view, total);
            total->is_judged = true;
            if (total->standing.levels != levels || total->standing.verdict == VERDICT_FALSE) {
                qsort(total, count - i, sizeof *totals, compare_totals);
            }
            continue;
        }
        total->standing.rank = (int)++i;
        if (is_shown) {
            standings.items[standings.count++] = total->standing;
        }
    }
    return standings;
}

Standings ranking_standings(const Viewpoint *view, const Contest *contest)
{
    const ScoreRun run = scores_in_series(view->scores, contest);
    const Score **const flights = (const Score **)memory_zeroed(run.count, sizeof(Score *));
    for (size_t i = 0; i < run.count; i++) {
        flights[i] = &run.items[i];
    }
    qsort((void *)flights, run.count, sizeof(Score *), compare_by_player);

    PlayerTotal *const totals = memory_zeroed(run.count, sizeof *totals);
    size_t players = 0;
    for (size_t i = 0; i < run.count; i++) {
        if (i == 0 || score_compare_players(flights[i - 1], flights[i]) != 0) {
            totals[players++].flights = &flights[i];
        }
        totals[players - 1].count++;
    }
    for (size_t i = 0; i < players; i++) {
        add_up(&(Viewpoint){0}, &totals[i]);
    }
    const Standings standings = choose_standings(view, totals, players);
    free(totals);
    free((void *)flights);
    return standings;
}

static int compare_latest_first(const void *first, const void *second)
{
    const Score *const a = ((const Overtaking *)first)->theirs;
    const Score *const b = ((const Overtaking *)second)->theirs;
    return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : (a > b) - (a < b);
}

/* Adds to a list that holds at most `most`, of which the latest stay. Returns its new count. */
static int keep_latest(Overtaking *list, int count, int most, Overtaking item)
{
    if (count < most) {
        list[count++] = item;
    } else if (compare_latest_first(&item, &list[count - 1]) < 0) {
        list[count - 1] = item;
    }
    qsort(list, (size_t)count, sizeof *list, compare_latest_first);
    return count;
}

int ranking_latest_seeds(const Viewpoint *view, const char *game, Contest *found, int most)
{
    Overtaking *const latest = memory_zeroed((size_t)most, sizeof *latest);
    int count = 0;
    for (ScoreRun run = {0}; (run = scores_next_contest(view->scores, run)).count > 0;) {
        if (run.items->kind == CONTEST_SEEDED && strcmp(run.items->game, game) == 0) {
            const Score *last = run.items;
            for (const Score *score = run.items; score < run.items + run.count; score++) {
                last = score->time > last->time ? score : last;
            }
            count = keep_latest(latest, count, most, (Overtaking){.theirs = last});
        }
    }
    for (int i = 0; i < count; i++) {
        found[i] = score_contest(latest[i].theirs);
    }
    free(latest);
    return count;
}

/* Of those who have got ahead, the nearest makes the best race. `theirs` is NULL if none has. */
static Overtaking find_overtaking(const Viewpoint *view, ScoreRun run, Period period,
                                  Timestamp since)
{
    const Score player = entry_by(&view->player);
    size_t place = 0;
    while (place < run.count && (score_compare_players(&run.items[place], &player) != 0 ||
                                 !score_is_in_period(&run.items[place], period, view->now))) {
        place++;
    }
    const Score *const own = place < run.count ? &run.items[place] : NULL;
    while (own != NULL && place-- > 0) {
        const Score *const theirs = &run.items[place];
        if (theirs->time > since && theirs->time >= own->time &&
            merit_compare(theirs->merit, own->merit) > 0 &&
            score_is_in_period(theirs, period, view->now) &&
            ranking_judge(view, theirs) == VERDICT_TRUE) {
            return (Overtaking){theirs, own};
        }
    }
    return (Overtaking){NULL, NULL};
}

int ranking_overtakings(const Viewpoint *view, int speed, Timestamp since, Overtaking *found,
                        int most)
{
    int count = 0;
    for (ScoreRun run = {0}; (run = scores_next_contest(view->scores, run)).count > 0;) {
        if (run.items->speed != speed) {
            continue;
        }
        const Overtaking today = find_overtaking(view, run, PERIOD_DAILY, since);
        const Overtaking ever = find_overtaking(view, run, PERIOD_ALL_TIME, since);
        if (today.theirs != NULL) {
            count = keep_latest(found, count, most, today);
        }
        if (ever.theirs != NULL && ever.theirs != today.theirs) {
            count = keep_latest(found, count, most, ever);
        }
    }
    return count;
}

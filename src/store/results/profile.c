#include "store/results/profile.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/results/results.h"

static Hash best_id(const Contest *contest)
{
    const Contest kept = results_best_contest(contest);
    return contest_id(&kept);
}

/* The player's next waiting save, or their first for NULL. */
static const WaitingSave *next_waiting(Profile profile, const WaitingSave *waiting)
{
    waiting = waiting != NULL ? waiting->next : profile.outbox->first;
    while (waiting != NULL &&
           (waiting->save.is_at_home ||
            (waiting->save.is_guest ? waiting->save.player : HOME_OWNER) != profile.owner)) {
        waiting = waiting->next;
    }
    return waiting;
}

static bool counts_for(const Outcome *outcome, const Contest *contest)
{
    const Contest random = contest_beside(&outcome->contest, CONTEST_RANDOM, 0);
    return best_id(&outcome->contest) == best_id(contest) ||
           (outcome->contest.kind == CONTEST_DAILY && best_id(&random) == best_id(contest));
}

/* Improves `best` from the waiting saves, and returns the replay of that improvement or NULL. */
static const char *heed_waiting(Profile profile, const Contest *contest, Score *best)
{
    const char *replay = NULL;
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        for (int i = 0; i < at->save.outcome_count; i++) {
            const Outcome *const outcome = &at->save.outcomes[i];
            if (counts_for(outcome, contest) && score_compare(outcome->score, *best) > 0) {
                *best = outcome->score;
                replay = at->save.replay;
            }
        }
    }
    return replay;
}

/* A row may hold anything, and stars index tables. */
static Score best_from_worth(int64_t worth)
{
    Score best = score_from_worth(worth);
    best.stars = int_min(best.stars, STARS_MAX);
    return best;
}

static Score stored_best(Profile profile, const Contest *contest)
{
    return best_from_worth(database_integer(
        profile.database, "SELECT worth FROM bests WHERE owner = ?1 AND contest = ?2",
        VALUES(INTEGER(profile.owner), INTEGER(best_id(contest)))));
}

bool profile_is_empty(Profile profile)
{
    return next_waiting(profile, NULL) == NULL &&
           database_integer(profile.database, "SELECT 1 FROM bests WHERE owner = ?1 LIMIT 1",
                            VALUES(INTEGER(profile.owner))) == 0;
}

const Game *profile_latest_game(Profile profile)
{
    SqlQuery query = database_query(profile.database,
                                    "SELECT game FROM results r JOIN contests c ON c.id = r.contest"
                                    " WHERE owner = ?1 ORDER BY r.id DESC LIMIT 1",
                                    VALUES(INTEGER(profile.owner)));
    const Game *const game = query_next(&query) ? registry_find(query_text(&query, 0)) : NULL;
    query_end(&query);
    return game;
}

Score profile_best(Profile profile, const Contest *contest)
{
    Score best = stored_best(profile, contest);
    heed_waiting(profile, contest, &best);
    return best;
}

int profile_pack(Profile profile, const Pack *pack, Score bests[PACK_LEVELS_MAX])
{
    const Contest any_level = contest_of(pack->game, CONTEST_LEVEL, 0);
    Contest level = results_best_contest(&any_level);
    Buffer levels = contest_list_levels(&level, pack);
    SqlQuery query = database_query(profile.database,
                                    "SELECT key, worth FROM json_each(?2)"
                                    " CROSS JOIN bests ON owner = ?1 AND contest = value",
                                    VALUES(INTEGER(profile.owner), TEXT(levels.bytes)));
    memset(bests, 0, (size_t)pack->count * sizeof *bests);
    while (query_next(&query)) {
        bests[query_int(&query, 0, pack->count - 1)] = best_from_worth(query_integer(&query, 1));
    }
    buffer_release(&levels);
    int stars = 0;
    for (int i = 0; i < pack->count; i++) {
        level.key = pack->identities[i];
        heed_waiting(profile, &level, &bests[i]);
        stars += bests[i].stars;
    }
    return stars;
}

Tries profile_tries(Profile profile, const Contest *contest)
{
    Tries tries = tries_find(profile.database, profile.owner, tries_id(contest));
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        if (at->save.tried.game != NULL && tries_id(&at->save.tried) == tries_id(contest)) {
            tries_merge(&tries, &at->save.tries);
        }
    }
    return tries;
}

bool profile_has_ace(Profile profile, const Pack *pack, int number)
{
    const Contest level = contest_of_level(pack, number);
    return profile_tries(profile, &level).is_ace;
}

/* The day whose daily a save has a result for, or 0. */
static Day day_played(const Save *save)
{
    const Contest *const contest = &save->outcomes[0].contest;
    return save->outcome_count > 0 && contest->kind == CONTEST_DAILY ? contest_day(contest) : 0;
}

bool profile_has_played(Profile profile, const Game *game, Day day)
{
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        if (at->save.outcomes[0].contest.game == game && day_played(&at->save) == day) {
            return true;
        }
    }
    return database_integer(profile.database,
                            "SELECT last >= ?3 FROM streaks WHERE owner = ?1 AND game = ?2"
                            " AND first BETWEEN 1 AND ?3 ORDER BY first DESC LIMIT 1",
                            VALUES(INTEGER(profile.owner), TEXT(game->name), INTEGER(day))) != 0;
}

/* Stretches of days, of any game and in order, that are being joined where they meet. */
typedef struct {
    Streak streak;
    Day first; /* of the latest, so far */
    Day last;
} Stretches;

static void add_stretch(Stretches *joined, Day first, Day last)
{
    if (last <= joined->last || first == 0 || first > last) {
        return;
    }
    joined->streak.days += last - int_max(first - 1, joined->last);
    joined->first = joined->first != 0 && first <= joined->last + 1 ? joined->first : first;
    joined->last = last;
    joined->streak.longest = int_max(joined->streak.longest, last - joined->first + 1);
}

/* Adds the days before `end` whose results are still waiting to be saved. */
static void add_waiting_days(Profile profile, Stretches *joined, Day end)
{
    for (Day next = 0; next != end;) {
        next = end;
        for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
            const Day day = day_played(&at->save);
            next = day > joined->last && day < next ? day : next;
        }
        if (next != end) {
            add_stretch(joined, next, next);
        }
    }
}

Streak profile_streak(Profile profile, Day today)
{
    Stretches joined = {0};
    SqlQuery query = database_query(
        profile.database,
        "SELECT first, last FROM streaks WHERE owner = ?1 AND first <= ?2 ORDER BY first",
        VALUES(INTEGER(profile.owner), INTEGER(today)));
    while (query_next(&query)) {
        const Day first = query_int(&query, 0, today);
        add_waiting_days(profile, &joined, first);
        add_stretch(&joined, first, query_int(&query, 1, today));
    }
    add_waiting_days(profile, &joined, today + 1);
    const bool is_alive = joined.first != 0 && joined.last >= today - 1;
    joined.streak.current = is_alive ? joined.last - joined.first + 1 : 0;
    return joined.streak;
}

void profile_visit_scores(Profile profile, ScoreVisitor *visit, void *context)
{
    /* Taking the contests in the order of their ids reads each of their pages once. Without a
     * LIMIT, SQLite may ignore the order of a subquery. */
    SqlQuery query = database_query(
        profile.database,
        "SELECT " CONTEST_COLUMNS ", points, stars, time"
        " FROM (SELECT id, contest, points, stars, time FROM results WHERE owner = ?1 AND ?1"
        "  ORDER BY contest LIMIT -1) r"
        " CROSS JOIN contests c ON c.id = r.contest ORDER BY time, r.id",
        VALUES(INTEGER(profile.owner)));
    for (Contest contest; query_next(&query);) {
        if (contest_from_row(&query, 0, &contest)) {
            const Score score = {query_int(&query, 1, INT_MAX), query_int(&query, 2, STARS_MAX), 0};
            visit(context, &contest, score, time_from_row(&query, 3));
        }
    }
}

static bool take_replay(const char *replay, Buffer *text)
{
    buffer_clear(text);
    buffer_append(text, replay, strlen(replay));
    return true;
}

static void heed_waiting_round(UnfinishedList *list, const Unfinished *round)
{
    int place = 0;
    while (place < list->count && list->items[place].id != round->id) {
        place++;
    }
    if (place == list->count && place < (int)COUNT_OF(list->items)) {
        list->items[list->count++] = *round;
    } else if (place < list->count && list->items[place].version < round->version) {
        list->items[place] = *round;
    }
}

static int compare_latest_first(const void *first, const void *second)
{
    const Unfinished *const a = first;
    const Unfinished *const b = second;
    return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : b->ticks - a->ticks;
}

UnfinishedList profile_unfinished(Profile profile, const Game *game)
{
    UnfinishedList list = unfinished_list(profile.database, profile.owner, game);
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        const Unfinished *const round = &at->save.unfinished;
        if (round->id != 0 && (game == NULL || round->contest.game == game) &&
            round->version > unfinished_version(profile.database, round->id)) {
            heed_waiting_round(&list, round);
        }
    }
    int kept = 0;
    for (const Unfinished *round = list.items; round < list.items + list.count; round++) {
        if (round->is_open && !outbox_is_running(profile.outbox, round->holder)) {
            list.items[kept++] = *round;
        }
    }
    list.count = kept;
    qsort(list.items, (size_t)kept, sizeof list.items[0], compare_latest_first);
    return list;
}

void profile_unfinished_replay(Profile profile, const Unfinished *round, Buffer *text)
{
    unfinished_replay(profile.database, round->id, text);
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        if (at->save.unfinished.id == round->id && at->save.version == round->version) {
            take_replay(at->save.replay, text);
        }
    }
}

bool profile_best_replay(Profile profile, const Contest *contest, Buffer *text, Error *error)
{
    Score best = stored_best(profile, contest);
    const char *const waiting = heed_waiting(profile, contest, &best);
    if (waiting != NULL) {
        return take_replay(waiting, text);
    }
    const ResultId id = database_integer(
        profile.database, "SELECT result FROM bests WHERE owner = ?1 AND contest = ?2",
        VALUES(INTEGER(profile.owner), INTEGER(best_id(contest))));
    return result_replay(profile.database, id, text, error);
}

bool profile_latest_replay(Profile profile, Buffer *text, Error *error)
{
    const Save *latest = NULL;
    for (const WaitingSave *at = NULL; (at = next_waiting(profile, at)) != NULL;) {
        if (at->save.is_latest && (latest == NULL || at->save.time >= latest->time)) {
            latest = &at->save;
        }
    }
    return latest != NULL
               ? take_replay(latest->replay, text)
               : database_text(profile.database,
                               "SELECT replay FROM recent WHERE owner = ?1 ORDER BY rowid DESC",
                               VALUES(INTEGER(profile.owner)), text) ||
                     error_set(error, 0, "no round has been played yet");
}

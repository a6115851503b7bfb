#include "store/results/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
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

/* The first day of an unbroken stretch of days played that holds `day`; 0 if there is none. */
static Day stretch_start(Profile profile, const Game *game, Day day)
{
    const int64_t first =
        database_integer(profile.database,
                         "SELECT first * (last >= ?3) FROM streaks WHERE owner = ?1 AND game = ?2"
                         " AND first BETWEEN 1 AND ?3 ORDER BY first DESC LIMIT 1",
                         VALUES(INTEGER(profile.owner), TEXT(game->name), INTEGER(day)));
    for (const WaitingSave *at = NULL; first == 0 && (at = next_waiting(profile, at)) != NULL;) {
        const Contest *const contest = &at->save.outcomes[0].contest;
        if (contest->game == game && contest->kind == CONTEST_DAILY &&
            contest_day(contest) == day) {
            return day;
        }
    }
    return (Day)first;
}

bool profile_has_played(Profile profile, const Game *game, Day day)
{
    return stretch_start(profile, game, day) != 0;
}

int profile_streak(Profile profile, const Game *game, Day today)
{
    const Day last = profile_has_played(profile, game, today) ? today : today - 1;
    Day before = last;
    for (Day first; (first = stretch_start(profile, game, before)) != 0;) {
        before = first - 1;
    }
    return last - before;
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

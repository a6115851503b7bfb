#include "store/results/results.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/local_time.h"
#include "store/results/places.h"

Contest results_best_contest(const Contest *contest)
{
    Contest kept = *contest;
    if (kept.kind == CONTEST_RUN_WITHOUT_LIVES) {
        kept.kind = CONTEST_RUN;
    }
    if (kept.kind == CONTEST_LEVEL || kept.kind == CONTEST_RUN) {
        kept.speed = SPEED_NORMAL;
    }
    if (kept.kind == CONTEST_LEVEL || kept.kind == CONTEST_RUN || kept.kind == CONTEST_DAILY) {
        kept.rules = 1;
    }
    return kept;
}

/* Of equal results the first stays, unless only the other has a replay. */
static void offer_best(Database *database, const Result *result, const Contest *contest)
{
    const Contest kept = results_best_contest(contest);
    const ResultId former =
        database_integer(database, "SELECT result FROM bests WHERE owner = ?1 AND contest = ?2",
                         VALUES(INTEGER(result->owner), INTEGER(contest_id(&kept))));
    const int changed = database_run(
        database,
        "INSERT INTO bests VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (owner, contest) DO UPDATE SET result = ?3, worth = ?4 WHERE worth < ?4"
        " OR worth = ?4 AND ?3 IN (SELECT result FROM replays)"
        " AND bests.result NOT IN (SELECT result FROM replays)",
        VALUES(INTEGER(result->owner), INTEGER(contest_id(&kept)), INTEGER(result->id),
               INTEGER(score_to_worth(result->score))));
    if (changed > 0 && former != 0) {
        result_release_replay(database, former);
    }
}

/* The stretches of days that overlap or touch those from ?3 to ?4. */
#define TOUCHING                                                                                 \
    " FROM streaks WHERE owner = ?1 AND game = ?2 AND last >= ?3 - 1 AND first BETWEEN"          \
    " (SELECT coalesce(max(first), 0) FROM streaks WHERE owner = ?1 AND game = ?2 AND first <= " \
    "?3)"                                                                                        \
    " AND ?4 + 1"

void results_add_streak(Database *database, PlayerId owner, const Game *game, Day first, Day last)
{
    const SqlValue *const values =
        VALUES(INTEGER(owner), TEXT(game->name), INTEGER(first), INTEGER(last));
    database_run(database,
                 "INSERT INTO streaks SELECT ?1, ?2, min(?3, coalesce(min(first), ?3)),"
                 " max(?4, coalesce(max(last), ?4))" TOUCHING
                 " ON CONFLICT (owner, game, first) DO UPDATE SET last = excluded.last",
                 values);
    database_run(database,
                 "DELETE FROM streaks WHERE owner = ?1 AND game = ?2 AND first > ?3"
                 " AND first <= ?4 + 1",
                 values);
}

static void add_to_progress(Database *database, const Result *result)
{
    const Contest *const contest = &result->contest;
    offer_best(database, result, contest);
    if (contest->kind == CONTEST_DAILY) {
        /* Old results are filed under the date in UTC. East of there, that can be the day before
         * the one on which they were played, which must not then count as missed. */
        const Day day = contest_day(contest);
        const bool was_next_day = !result->is_from_afar && calendar_day(result->time) == day &&
                                  local_day(result->time) > day;
        results_add_streak(database, result->owner, contest->game, day, day + was_next_day);
    }
    if (contest->kind == CONTEST_DAILY && contest->game->levels == NULL) {
        const Contest random = contest_beside(contest, CONTEST_RANDOM, 0);
        offer_best(database, result, &random);
    }
}

static void rebuild_bests(Database *database, PlayerId owner)
{
    database_run(database, "DELETE FROM bests WHERE owner = ?1", VALUES(INTEGER(owner)));
    /* The best come first, so that no replay is released on the way. */
    SqlQuery query =
        database_query(database,
                       SELECT_RESULTS "WHERE r.owner = ?1"
                                      " ORDER BY points DESC, stars DESC, length, r.id",
                       VALUES(INTEGER(owner)));
    for (Result result; query_next(&query);) {
        if (result_from_row(&query, &result)) {
            add_to_progress(database, &result);
        }
    }
}

/* Returns its id. */
static ResultId write_row(Database *database, const Result *result, const char *replay)
{
    contest_store(database, &result->contest, result->player != 0 ? result->time : 0);
    database_run(
        database,
        "REPLACE INTO results"
        " VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
        VALUES(INTEGER(result->id), INTEGER(result->round), INTEGER(result->version),
               INTEGER(contest_id(&result->contest)), INTEGER(result->owner),
               INTEGER(result->player), TEXT(result->name.text), INTEGER(result->score.points),
               INTEGER(result->score.stars), INTEGER(result->score.length), INTEGER(result->time),
               INTEGER(result->generator), INTEGER(result->proof), INTEGER(result->launch)));
    const ResultId id = database_integer(database, "SELECT last_insert_rowid()", NULL);
    if (replay[0] != '\0') {
        database_run(database, "REPLACE INTO replays VALUES (?1, ?2)",
                     VALUES(INTEGER(id), TEXT(replay)));
    }
    return id;
}

/* Whether what followed from `former` can stand, with `result` simply put in its place. */
static bool only_improves(const Result *result, const Result *former)
{
    return score_compare(result->score, former->score) >= 0 &&
           contest_id(&result->contest) == contest_id(&former->contest);
}

void results_add(Database *database, const Result *result, const char *replay)
{
    Result former = {0};
    Result row = *result;
    const ResultId id = database_integer(database, "SELECT id FROM results WHERE round = ?1",
                                         VALUES(INTEGER(result->round)));
    const bool is_known = id != 0 && result_find(database, id, &former);
    if (is_known && former.version >= result->version) {
        row = former;
        row.is_from_afar = result->is_from_afar;
        row.proof = former.player != 0 ? former.proof : result->proof;
        row.owner = former.owner != 0 ? former.owner : result->owner;
        row.player = former.player != 0 ? former.player : result->player;
        if (former.version > result->version ||
            (row.owner == former.owner && row.player == former.player)) {
            return;
        }
    } else if (is_known && score_compare(result->score, former.score) == 0) {
        row.time = former.time; /* of equal scores, the one that was made first ranks higher */
    }
    row.id = id;
    row.player = row.player != 0 ? row.player : former.player;
    row.id = write_row(database, &row, replay);
    const bool stands = is_known && only_improves(&row, &former);
    if (row.owner != 0) {
        add_to_progress(database, &row);
    }
    if (row.player != 0) {
        places_add(database, &row);
    }
    if (former.owner != 0 && (!stands || former.owner != row.owner)) {
        rebuild_bests(database, former.owner);
    }
    if (former.player != 0 && (!stands || former.player != row.player)) {
        places_rebuild(database, former.player);
    }
    result_release_replay(database, row.id);
}

/* The id under which a version of a round is kept beside another. */
static RoundId round_apart(const Result *result)
{
    return hash_integer(hash_integer(result->round, result->version),
                        score_to_worth(result->score));
}

/* Whether `later` is the same as `earlier`, or can be what became of it. */
static bool follows_from(const Result *later, const Result *earlier)
{
    return only_improves(later, earlier) &&
           (later->version > earlier->version ||
            (later->version == earlier->version && only_improves(earlier, later)));
}

void results_merge(Database *database, const Result *result, const char *replay)
{
    Result row = *result;
    Result own;
    row.is_from_afar = true;
    if (result_find_round(database, row.round, &own) && !follows_from(&row, &own) &&
        !follows_from(&own, &row)) {
        /* Both machines must agree on which of the two keeps the round's id. */
        if (row.version != own.version ? row.version < own.version
                                       : round_apart(&row) < round_apart(&own)) {
            row.round = round_apart(&row);
        } else {
            database_run(database, "UPDATE OR IGNORE results SET round = ?2 WHERE id = ?1",
                         VALUES(INTEGER(own.id), INTEGER(round_apart(&own))));
        }
    }
    results_add(database, &row, replay);
}

static int compare_ids(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

void results_note_findings(Database *database, const Finding *findings, size_t count)
{
    PlayerId *const moved = memory_zeroed(count + 1, sizeof *moved);
    size_t moved_count = 0;
    for (const Finding *finding = findings; finding < findings + count; finding++) {
        Result result;
        if (!result_find(database, finding->result, &result) || result.proof == finding->proof) {
            continue;
        }
        database_run(database, "UPDATE results SET proof = ?2 WHERE id = ?1",
                     VALUES(INTEGER(result.id), INTEGER(finding->proof)));
        if (result.player != 0 &&
            (result.proof == PROOF_FAILED || finding->proof == PROOF_FAILED)) {
            moved[moved_count++] = result.player;
        }
    }
    qsort(moved, moved_count, sizeof *moved, compare_ids);
    for (size_t i = 0; i < moved_count; i++) {
        if (moved[i] != moved[i + 1]) {
            places_rebuild(database, moved[i]);
        }
    }
    free(moved);
}

/* Lets go of results that have lost their owner or their player. */
static void release_all(Database *database, Ids ids)
{
    for (size_t i = 0; i < ids.count; i++) {
        database_run(database, "DELETE FROM results WHERE id = ?1 AND NOT owner AND NOT player",
                     VALUES(INTEGER(ids.items[i])));
        result_release_replay(database, ids.items[i]);
    }
    free(ids.items);
}

int results_move_entries(Database *database, PlayerId from, PlayerId to)
{
    const Ids ids =
        database_ids(database, "SELECT id FROM results WHERE player = ?1", VALUES(INTEGER(from)));
    database_run(database, "UPDATE results SET player = ?2 WHERE player = ?1",
                 VALUES(INTEGER(from), INTEGER(to)));
    database_run(database, "UPDATE matches SET player = ?2 WHERE player = ?1",
                 VALUES(INTEGER(from), INTEGER(to)));
    places_rebuild(database, from);
    if (to != 0) {
        places_rebuild(database, to);
    }
    release_all(database, ids);
    return (int)ids.count;
}

int results_count(Database *database)
{
    return (int)database_integer(database, "SELECT count(*) FROM results", NULL);
}

void results_forget_owner(Database *database, PlayerId owner)
{
    static const char *const STATEMENTS[] = {
        "UPDATE results SET owner = 0 WHERE owner = ?1", "DELETE FROM bests WHERE owner = ?1",
        "DELETE FROM streaks WHERE owner = ?1",          "DELETE FROM tries WHERE owner = ?1",
        "DELETE FROM unfinished WHERE owner = ?1",       "DELETE FROM recent WHERE owner = ?1",
    };
    const Ids ids =
        database_ids(database, "SELECT id FROM results WHERE owner = ?1", VALUES(INTEGER(owner)));
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        database_run(database, STATEMENTS[i], VALUES(INTEGER(owner)));
    }
    release_all(database, ids);
}

/* The ids of an owner's spare replays or, if ?5, of their unfinished rounds, past the first ?2
 * bytes of both. ?3 is today, and ?4 this week's period. */
#define BEYOND_ROOM                                                                              \
    "(SELECT id FROM (SELECT id, is_unfinished, sum(size) OVER (ORDER BY is_past, time DESC, id" \
    "  DESC) AS used FROM"                                                                       \
    " (SELECT r.id, 0 AS is_unfinished, c.kind GLOB '*daily' AND c.key < ?3 AS is_past, r.time," \
    "   length(CAST(text AS BLOB)) AS size"                                                      \
    "  FROM results r JOIN replays ON result = r.id JOIN contests c ON c.id = r.contest"         \
    "  WHERE r.owner = ?1 AND NOT EXISTS"                                                        \
    "   (SELECT 1 FROM places p WHERE p.result = r.id AND +p.period IN (0, ?3, ?4))"             \
    "  UNION ALL SELECT id, 1, 0, time, length(CAST(replay AS BLOB)) FROM unfinished"            \
    "  WHERE owner = ?1 AND is_open))"                                                           \
    " WHERE used > ?2 AND is_unfinished = ?5)"

void results_trim(Database *database, PlayerId owner, int64_t bytes, Timestamp now)
{
    static const char *const STATEMENTS[] = {
        "DELETE FROM replays WHERE result IN " BEYOND_ROOM,
        "UPDATE unfinished SET is_open = 0, replay = '' WHERE id IN " BEYOND_ROOM,
    };
    const Day today = local_day(now);
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        database_run(database, STATEMENTS[i],
                     VALUES(INTEGER(owner), INTEGER(bytes), INTEGER(today),
                            INTEGER(-calendar_week(today)), INTEGER(i)));
    }
}

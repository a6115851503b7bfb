#include "store/results/scoreboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "store/local_time.h"

enum {
    NEAREST_MAX = 16 /* of the entries just ahead of the viewer, that are searched for a new one */
};

/* The columns of an Entry, from `places` or its like as p. ?1 is the contest, and ?2 the period. */
#define SELECT_ENTRIES(source)                                                                \
    "SELECT p.result, p.player, n.name, p.worth, p.time, r.proof, p.launch FROM " source " p" \
    " CROSS JOIN players n ON n.id = p.player CROSS JOIN results r ON r.id = p.result "
#define SELECT_PLACES SELECT_ENTRIES("places") "WHERE p.contest = ?1 AND p.period = ?2 "
#define WORTH_OF_RESULT "(r.points << 40) + (r.stars << 32) - r.length AS worth"
#define BEST_FIRST " ORDER BY p.worth DESC, p.launch, p.time, p.result"
#define WORST_FIRST " ORDER BY p.worth, p.launch DESC, p.time DESC, p.result DESC"

static Proof heed_findings(Scoreboard board, ResultId result, Proof stored)
{
    for (size_t i = 0; i < board.findings->count && stored == PROOF_PENDING; i++) {
        if (board.findings->items[i].result == result) {
            return board.findings->items[i].proof;
        }
    }
    return stored;
}

static Entry entry_from_row(Scoreboard board, const SqlQuery *query)
{
    const ResultId result = query_integer(query, 0);
    return (Entry){
        .result = result,
        .player = query_integer(query, 1),
        .name = name_from_row(query, 2),
        .score = score_from_worth(query_integer(query, 3)),
        .time = time_from_row(query, 4),
        .proof = heed_findings(board, result, (Proof)query_int(query, 5, PROOF_FAILED)),
        .launch = query_int(query, 6, INT32_MAX),
    };
}

/* One table: a contest in a period. */
typedef struct {
    Scoreboard board;
    Hash contest;
    int period;
} Source;

static Source source_of(Scoreboard board, const Contest *contest, Period period)
{
    return (Source){board, contest_id(contest), places_period(contest, period, board.now)};
}

#define SOURCE_VALUES(source, ...) \
    VALUES(INTEGER((source).contest), INTEGER((source).period), __VA_ARGS__)

/* Returns how many it read. */
static int read_entries(Scoreboard board, const char *sql, const SqlValue *values, Entry *entries,
                        int most)
{
    int count = 0;
    SqlQuery query = database_query(board.database, sql, values);
    while (count < most && query_next(&query)) {
        entries[count++] = entry_from_row(board, &query);
    }
    query_end(&query);
    return count;
}

static Entry read_entry(Scoreboard board, const char *sql, const SqlValue *values)
{
    Entry entry = {0};
    read_entries(board, sql, values, &entry, 1);
    return entry;
}

static Entry listed_for(Source source, PlayerId player, Listing listing)
{
    return read_entry(source.board,
                      SELECT_PLACES "AND p.player = ?3 AND +p.listing = ?4 ORDER BY +p.worth DESC",
                      SOURCE_VALUES(source, INTEGER(player), INTEGER(listing)));
}

static int list(Source source, Listing listing, Entry *entries, int most)
{
    return read_entries(source.board, SELECT_PLACES "AND p.listing = ?3" BEST_FIRST,
                        SOURCE_VALUES(source, INTEGER(listing)), entries, most);
}

#define COUNT_BESTS "SELECT count(*) FROM places WHERE contest = ?1 AND period = ?2 AND listing = 1"

/* The rank of a player's best among the others'. */
static int rank_of(Source source, const Entry *entry)
{
    return 1 + (int)database_integer(source.board.database,
                                     "SELECT (" COUNT_BESTS " AND worth > ?3)"
                                     " + (" COUNT_BESTS
                                     " AND worth = ?3 AND (launch, time, result) < (?6, ?4, ?5))",
                                     SOURCE_VALUES(source, INTEGER(score_to_worth(entry->score)),
                                                   INTEGER(entry->time), INTEGER(entry->result),
                                                   INTEGER(entry->launch)));
}

static int compare_best_first(const void *first, const void *second)
{
    const Entry *const a = first;
    const Entry *const b = second;
    const int by_score = score_compare(b->score, a->score);
    const int order = by_score != 0 ? by_score : a->launch - b->launch;
    if (order != 0 || a->time != b->time) {
        return order != 0 ? order : (a->time > b->time) - (a->time < b->time);
    }
    return (a->result > b->result) - (a->result < b->result);
}

static bool lists_once(Scoreboard board, const Contest *contest)
{
    return board.is_shared || contest->game->levels != NULL || contest->kind == CONTEST_SEED;
}

Ranking scoreboard_top(Scoreboard board, const Contest *contest, Period period)
{
    const Source source = source_of(board, contest, period);
    Entry entries[4 * TOP_COUNT];
    int count = list(source, LISTING_BEST, entries, 2 * TOP_COUNT);
    count += list(source, LISTING_FAILED, entries + count, TOP_COUNT);
    count +=
        lists_once(board, contest) ? 0 : list(source, LISTING_SPARE, entries + count, TOP_COUNT);
    qsort(entries, (size_t)count, sizeof *entries, compare_best_first);

    Ranking ranking = {0};
    int rank = 0;
    bool has_viewer = false;
    for (Entry *entry = entries; entry < entries + count && rank < TOP_COUNT; entry++) {
        entry->rank = entry->proof != PROOF_FAILED ? ++rank : 0;
        has_viewer |= entry->rank > 0 && entry->player == board.viewer;
        if (entry->rank > 0 || ranking.count - rank < TOP_COUNT) {
            ranking.items[ranking.count++] = *entry;
        }
    }
    if (!has_viewer && rank == TOP_COUNT && lists_once(board, contest)) {
        Entry own = listed_for(source, board.viewer, LISTING_BEST);
        if (own.player != 0 && own.proof != PROOF_FAILED) {
            own.rank = rank_of(source, &own);
            ranking.items[ranking.count++] = own;
        }
    }
    return ranking;
}

int scoreboard_leaders(Scoreboard board, const Contest *contest, Period period, Entry *found,
                       int most)
{
    return list(source_of(board, contest, period), LISTING_BEST, found, most);
}

bool entries_have_rival(const Entry *entries, int count, PlayerId viewer)
{
    for (int i = 0; i < count; i++) {
        if (entries[i].rank > 0 && entries[i].player != viewer) {
            return true;
        }
    }
    return false;
}

int entries_own_rank(const Entry *entries, int count, PlayerId viewer)
{
    for (int i = 0; i < count; i++) {
        if (entries[i].rank > 0 && entries[i].player == viewer) {
            return entries_have_rival(entries, count, viewer) ? entries[i].rank : 0;
        }
    }
    return 0;
}

static Ranking read_standings(Scoreboard board, const char *sql, const SqlValue *values)
{
    Ranking ranking = {0};
    SqlQuery query = database_query(board.database, sql, values);
    for (int rank = 1; query_next(&query); rank++) {
        Entry entry = entry_from_row(board, &query);
        entry.rank = rank;
        if (rank <= TOP_COUNT || (entry.player == board.viewer && ranking.count == TOP_COUNT)) {
            ranking.items[ranking.count++] = entry;
        }
    }
    return ranking;
}

/* A standing is as doubtful as the most doubtful of the player's flights in the pack. */
static Proof proof_of_standing(Scoreboard board, const char *levels, PlayerId player)
{
    Proof worst = PROOF_PASSED;
    SqlQuery query =
        database_query(board.database,
                       "SELECT id, proof FROM results WHERE player = ?2 AND proof IN (0, 2)"
                       " AND contest IN (SELECT value FROM json_each(?1))",
                       VALUES(TEXT(levels), INTEGER(player)));
    while (query_next(&query)) {
        const Proof proof = heed_findings(board, query_integer(&query, 0),
                                          (Proof)query_int(&query, 1, PROOF_FAILED));
        worst = worst == PROOF_PENDING || proof == PROOF_PASSED ? worst : proof;
    }
    return worst;
}

/* Those whose every flight in the pack has failed have no standing, but must still be seen. */
static int list_unproven(Scoreboard board, const char *levels, Entry *entries, int most)
{
    return read_entries(
        board,
        "WITH levels AS (SELECT value FROM json_each(?1))"
        " SELECT DISTINCT 0, player, name, 0, 0, ?2, 0 FROM places p CROSS JOIN players ON id = "
        "player"
        " WHERE contest IN levels AND period = 0 AND listing = -1 AND NOT EXISTS (SELECT 1"
        "  FROM places WHERE player = p.player AND period = 0 AND listing = 1 AND +contest IN "
        "levels)",
        VALUES(TEXT(levels), INTEGER(PROOF_FAILED)), entries, most);
}

Ranking scoreboard_standings(Scoreboard board, const Contest *contest, const Pack *pack)
{
    Findings none = {0};
    Scoreboard as_stored = board;
    as_stored.findings = &none;
    const Contest whole = contest_beside(contest, CONTEST_PACK, contest_of_pack(pack).key);
    Buffer levels = contest_list_levels(contest, pack);
    /* A pack from a file has few players, so its standings are added up when they are wanted. */
    Ranking ranking =
        places_has_standings(board.database, contest, pack)
            ? scoreboard_top(as_stored, &whole, PERIOD_WHOLE)
            : read_standings(as_stored,
                             SELECT_ENTRIES("(" SELECT_STANDINGS "GROUP BY p.player)") BEST_FIRST,
                             VALUES(TEXT(levels.bytes)));
    for (Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        entry->result = 0;
        entry->proof = proof_of_standing(board, levels.bytes, entry->player);
    }
    ranking.count += list_unproven(board, levels.bytes, ranking.items + ranking.count,
                                   int_min(TOP_COUNT, RANKING_ROWS_MAX - ranking.count));
    buffer_release(&levels);
    return ranking;
}

/* As SELECT_STANDINGS, from the flights between ?2 and ?3. */
#define SELECT_STANDINGS_BETWEEN                                                          \
    "SELECT player, max(id) AS result, sum((stars << 40) + (1 << 32) - length) AS worth," \
    " max(time) AS time, 0 AS launch FROM (SELECT player, id, stars, length, time,"       \
    "  max((stars << 32) - length) FROM results INDEXED BY flights_by_contest"            \
    "  WHERE contest IN (SELECT value FROM json_each(?1)) AND time >= ?2 AND time < ?3"   \
    "  AND stars AND player AND proof != 2 GROUP BY player, contest) GROUP BY player"

Ranking scoreboard_standings_between(Scoreboard board, const Pack *pack, Timestamp start,
                                     Timestamp end)
{
    const Contest contest = contest_of_pack(pack);
    Buffer levels = contest_list_levels(&contest, pack);
    Ranking ranking =
        read_standings(board, SELECT_ENTRIES("(" SELECT_STANDINGS_BETWEEN ")") BEST_FIRST,
                       VALUES(TEXT(levels.bytes), INTEGER(start), INTEGER(end)));
    for (Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        entry->result = 0;
        entry->proof = proof_of_standing(board, levels.bytes, entry->player);
    }
    buffer_release(&levels);
    return ranking;
}

Entry scoreboard_best(Scoreboard board, const Contest *contest, PlayerId player)
{
    const Source source = source_of(board, contest, PERIOD_WHOLE);
    Entry best = {0};
    if (player != 0) {
        best = listed_for(source, player, LISTING_BEST);
        return best.player != 0 ? best : listed_for(source, player, LISTING_FAILED);
    }
    if (list(source, LISTING_BEST, &best, 1) == 0) {
        list(source, LISTING_FAILED, &best, 1);
    }
    return best;
}

int scoreboard_rank(Scoreboard board, const Contest *contest, Period period, RoundId round)
{
    const ResultId result = database_integer(
        board.database, "SELECT id FROM results WHERE round = ?1", VALUES(INTEGER(round)));
    if (result == 0) {
        return 0;
    }
    if (lists_once(board, contest)) {
        const Source source = source_of(board, contest, period);
        const Entry own = listed_for(source, board.viewer, LISTING_BEST);
        return own.result == result ? rank_of(source, &own) : 0;
    }
    const Ranking ranking = scoreboard_top(board, contest, period);
    for (const Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        if (entry->result == result) {
            return entry->rank;
        }
    }
    return 0;
}

Entry scoreboard_just_ahead(Scoreboard board, const Contest *contest, Score score)
{
    const Source source = source_of(board, contest, PERIOD_WHOLE);
    return read_entry(
        board, SELECT_PLACES "AND p.listing = 1 AND p.worth > ?3 AND +p.player != ?4" WORST_FIRST,
        SOURCE_VALUES(source, INTEGER(score_to_worth(score)), INTEGER(board.viewer)));
}

int scoreboard_newest(Scoreboard board, const Contest *contest, Entry *found, int most)
{
    const Source source = source_of(board, contest, PERIOD_WHOLE);
    return read_entries(board,
                        SELECT_PLACES "AND p.listing = 1 AND n.is_banned = ?3 ORDER BY p.time DESC",
                        SOURCE_VALUES(source, INTEGER(false)), found, most);
}

int scoreboard_seeds(Scoreboard board, const Game *game, Contest *found, int most)
{
    int count = 0;
    SqlQuery query =
        database_query(board.database,
                       "SELECT " CONTEST_COLUMNS " FROM contests c INDEXED BY ranked_seeds"
                       " WHERE kind = 'seed' AND game = ?1 AND last_ranked > 0"
                       " ORDER BY last_ranked DESC LIMIT ?2",
                       VALUES(TEXT(game->name), INTEGER(most)));
    while (query_next(&query)) {
        count += contest_from_row(&query, 0, &found[count]);
    }
    return count;
}

/* The nearest of those who have got ahead makes the best race. If none of the nearest is new, the
 * latest will do. Both searches are short, wherever the viewer stands in a long table. */
#define AHEAD "FROM places a WHERE a.contest = o.contest AND a.period = o.period AND a.listing = 1"
#define OVERTAKER                                                                           \
    "coalesce((SELECT result FROM (SELECT a.result, a.time " AHEAD " AND a.worth > o.worth" \
    "  ORDER BY a.worth LIMIT ?5) WHERE time > ?3 AND time >= o.time LIMIT 1),"             \
    " CASE WHEN EXISTS (SELECT 1 " AHEAD " AND a.worth > o.worth LIMIT 1 OFFSET ?5) THEN"   \
    "  (SELECT a.result " AHEAD " AND +a.worth > o.worth AND a.time > max(?3, o.time - 1)"  \
    "   ORDER BY a.time DESC LIMIT 1) END)"

int scoreboard_overtakings(Scoreboard board, int speed, Timestamp since, Overtaking *found,
                           int most)
{
    int count = 0;
    SqlQuery query = database_query(
        board.database,
        "SELECT f.id, player, n.name, worth, time, proof, launch, own, " CONTEST_COLUMNS
        " FROM (SELECT r.id, r.player, " WORTH_OF_RESULT
        ", r.time, proof, r.launch, o.worth AS own, o.contest, o.period"
        "  FROM places o INDEXED BY places_by_player CROSS JOIN contests c ON c.id = o.contest"
        "  CROSS JOIN results r ON r.id = " OVERTAKER
        "  WHERE o.player = ?1 AND o.period IN (0, ?2) AND o.listing = 1 AND c.speed = ?4"
        "  AND c.kind NOT IN ('pack', 'sprint', 'room') ORDER BY r.time DESC, r.id LIMIT ?6) f"
        " CROSS JOIN players n ON n.id = player CROSS JOIN contests c ON c.id = contest"
        " ORDER BY time DESC, f.id, period DESC",
        VALUES(INTEGER(board.viewer), INTEGER(local_day(board.now)), INTEGER(since), INTEGER(speed),
               INTEGER(NEAREST_MAX), INTEGER(2 * most)));
    while (count < most && query_next(&query)) {
        Overtaking *const news = &found[count];
        news->theirs = entry_from_row(board, &query);
        news->own = score_from_worth(query_integer(&query, 7));
        /* A daily round can beat the viewer twice over, and is news once. */
        const bool is_repeated = count > 0 && found[count - 1].theirs.result == news->theirs.result;
        count += contest_from_row(&query, 8, &news->contest) && !is_repeated &&
                 news->theirs.proof != PROOF_FAILED;
    }
    query_end(&query);
    return count;
}

static bool has_entries(Scoreboard board, const Contest *like, ContestKind kind, uint64_t key)
{
    const Contest contest = contest_beside(like, kind, key);
    return database_integer(board.database, "SELECT last_ranked FROM contests WHERE id = ?1",
                            VALUES(INTEGER(contest_id(&contest)))) != 0;
}

bool scoreboard_next_variant(Scoreboard board, Contest *contest)
{
    const Game *const game = contest->game;
    Contest foreseen = *contest;
    foreseen.is_foreseen = true;
    if (!contest->is_foreseen &&
        (has_entries(board, &foreseen, CONTEST_RUN, 0) ||
         has_entries(board, &foreseen, CONTEST_DAILY, (uint64_t)local_day(board.now)))) {
        *contest = foreseen;
        return true;
    }
    SqlQuery query = database_query(
        board.database,
        "SELECT rules, speed FROM contests WHERE last_ranked AND game = ?1 AND mode = ?2"
        " AND +kind NOT IN ('seed', 'sprint') AND (rules, speed) >= (?3, ?4 + 1)"
        " AND +rules BETWEEN 1 AND ?5 AND +speed BETWEEN ?6 AND ?7"
        " AND typeof(rules + speed) = 'integer' ORDER BY rules, speed LIMIT 1",
        VALUES(TEXT(game->name), TEXT(game->modes[contest->mode].name), INTEGER(contest->rules),
               INTEGER(contest->speed), INTEGER(game->rules), INTEGER(SPEED_MIN),
               INTEGER(SPEED_MAX)));
    const bool is_found = query_next(&query);
    if (is_found) {
        contest->rules = query_int(&query, 0, game->rules);
        contest->speed = query_int(&query, 1, SPEED_MAX);
        contest->is_foreseen = false;
    }
    query_end(&query);
    return is_found;
}

void scoreboard_visit_all(Scoreboard board, const Game *game, EntryVisitor *visit, void *context)
{
    /* Daily rounds for points are listed among the random ones, with which they compete. The
     * game's contests are gathered first, which spares a lookup for each result of another game. */
    SqlQuery query = database_query(
        board.database,
        "SELECT r.id, r.player, n.name, " WORTH_OF_RESULT ","
        " r.time, r.proof, r.launch, " CONTEST_COLUMNS
        ", ?2 AND c.kind IN ('random', 'daily') AS is_open"
        " FROM results r CROSS JOIN contests c ON c.id = r.contest"
        " CROSS JOIN players n ON n.id = r.player"
        " WHERE +r.contest IN (SELECT id FROM contests WHERE game = ?1 AND kind != 'sprint')"
        " ORDER BY c.mode, c.rules DESC, c.speed, CASE WHEN NOT is_open THEN"
        "  printf('%s %s %3d %s %d', c.kind, rtrim(c.name, '0123456789'), length(c.name),"
        "   c.name, c.key)"
        " END, worth DESC, r.launch, r.time, r.id",
        VALUES(TEXT(game->name), INTEGER(game->levels == NULL)));
    for (Contest contest; query_next(&query);) {
        const Entry entry = entry_from_row(board, &query);
        if (contest_from_row(&query, 7, &contest)) {
            contest = query_integer(&query, 8) != 0 ? contest_beside(&contest, CONTEST_RANDOM, 0)
                                                    : contest;
            visit(context, &contest, &entry);
        }
    }
}

Ids scoreboard_unchecked(Scoreboard board, const Entry *entry)
{
    Ids ids =
        entry->result != 0
            ? database_ids(board.database, "SELECT id FROM results WHERE id = ?1 AND proof = 0",
                           VALUES(INTEGER(entry->result)))
            : database_ids(board.database,
                           "SELECT r.id FROM results r JOIN contests c ON c.id = r.contest"
                           " WHERE player = ?1 AND proof = 0 AND kind = 'level'",
                           VALUES(INTEGER(entry->player)));
    size_t kept = 0;
    for (size_t i = 0; i < ids.count; i++) {
        if (heed_findings(board, ids.items[i], PROOF_PENDING) == PROOF_PENDING) {
            ids.items[kept++] = ids.items[i];
        }
    }
    ids.count = kept;
    return ids;
}

Ids scoreboard_unchecked_in(Scoreboard board, const Game *game)
{
    return database_ids(board.database,
                        "SELECT r.id FROM results r JOIN contests c ON c.id = r.contest"
                        " WHERE player AND proof = 0 AND game = ?1",
                        VALUES(TEXT(game->name)));
}

#define SELECT_CHECKABLE                                   \
    "SELECT id FROM results WHERE player AND (proof != 1"  \
    " OR EXISTS (SELECT 1 FROM replays WHERE result = id)" \
    " OR EXISTS (SELECT 1 FROM places WHERE result = id AND +period IN (0, ?1, ?2)))"

Ids scoreboard_checkable(Scoreboard board)
{
    const Day today = local_day(board.now);
    return database_ids(board.database, SELECT_CHECKABLE,
                        VALUES(INTEGER(today), INTEGER(-calendar_week(today))));
}

bool scoreboard_is_checkable(Scoreboard board, const Result *result)
{
    const Day today = local_day(board.now);
    return database_integer(board.database, SELECT_CHECKABLE " AND id = ?3 AND version = ?4",
                            VALUES(INTEGER(today), INTEGER(-calendar_week(today)),
                                   INTEGER(result->id), INTEGER(result->version))) != 0;
}

void scoreboard_note_findings(Scoreboard board, const Finding *findings, size_t count)
{
    Error error; /* a reader need not be able to write */
    if (count == 0) {
        return;
    }
    if (database_begin(board.database, &error)) {
        results_note_findings(board.database, findings, count);
        if (database_commit(board.database, &error)) {
            return;
        }
    }
    Findings *const kept = board.findings;
    kept->items = memory_resize(kept->items, kept->count + count, sizeof *findings);
    memcpy(kept->items + kept->count, findings, count * sizeof *findings);
    kept->count += count;
}

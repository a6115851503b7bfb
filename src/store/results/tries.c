#include "store/results/tries.h"

#include <string.h>

#include "core/scalar.h"
#include "round/record.h"
#include "store/results/results.h"

Hash tries_id(const Contest *contest)
{
    Contest plain = results_best_contest(contest);
    plain.speed = SPEED_NORMAL;
    plain.is_foreseen = false;
    return contest_id(&plain);
}

bool tries_have_clear(const Tries *tries)
{
    bool has_clear = false;
    for (int i = 0; i < DAILY_LAUNCHES; i++) {
        has_clear |= tries->story[i] >= ENDING_ONE_STAR && tries->story[i] <= ENDING_MEDAL;
    }
    return has_clear;
}

/* A crash is stored as the highest ending, but any clear is better. */
static int worth_of(char ending)
{
    return ending == ENDING_CRASH ? 2 * ENDING_NOTHING + 1 : 2 * ending;
}

void tries_merge(Tries *tries, const Tries *other)
{
    tries->count = int_max(tries->count, other->count);
    tries->longest = int_max(tries->longest, other->longest);
    tries->is_hinted |= other->is_hinted;
    tries->is_foreseen |= other->is_foreseen;
    tries->is_ace |= other->is_ace;
    for (int i = 0; i < DAILY_LAUNCHES; i++) {
        if (worth_of(other->story[i]) > worth_of(tries->story[i])) {
            tries->story[i] = other->story[i];
        }
    }
}

void tries_set_story(Tries *tries, Span text)
{
    memset(tries->story, 0, sizeof tries->story);
    for (size_t i = 0; i < text.length && i < DAILY_LAUNCHES && text.start[i] >= ENDING_NOTHING &&
                       text.start[i] <= ENDING_CRASH;
         i++) {
        tries->story[i] = text.start[i];
    }
}

Tries tries_from_row(const SqlQuery *query)
{
    Tries tries = {
        .count = query_int(query, 1, INT32_MAX - 1),
        .longest = query_int(query, 2, RECORD_TICKS_MAX),
        .is_hinted = query_integer(query, 3) != 0,
        .is_foreseen = query_integer(query, 4) != 0,
        .is_ace = query_integer(query, 5) != 0,
    };
    const char *const story = query_text(query, 6);
    tries_set_story(&tries, (Span){story, strlen(story)});
    return tries;
}

Tries tries_find(Database *database, PlayerId owner, Hash id)
{
    SqlQuery query = database_query(database, SELECT_TRIES "WHERE owner = ?1 AND contest = ?2",
                                    VALUES(INTEGER(owner), INTEGER(id)));
    const Tries tries = query_next(&query) ? tries_from_row(&query) : (Tries){0};
    query_end(&query);
    return tries;
}

void tries_store(Database *database, PlayerId owner, Hash id, Tries tries)
{
    const Tries stored = tries_find(database, owner, id);
    tries_merge(&tries, &stored);
    database_run(database,
                 "INSERT INTO tries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
                 " ON CONFLICT (owner, contest) DO UPDATE SET count = ?3, longest = ?4,"
                 " is_hinted = ?5, is_foreseen = ?6, is_ace = ?7, story = ?8",
                 VALUES(INTEGER(owner), INTEGER(id), INTEGER(tries.count), INTEGER(tries.longest),
                        INTEGER(tries.is_hinted), INTEGER(tries.is_foreseen), INTEGER(tries.is_ace),
                        TEXT(tries.story)));
}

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

void tries_merge(Tries *tries, const Tries *other)
{
    tries->count = int_max(tries->count, other->count);
    tries->longest = int_max(tries->longest, other->longest);
    tries->is_hinted |= other->is_hinted;
    tries->is_foreseen |= other->is_foreseen;
    tries->is_ace |= other->is_ace;
    for (int i = 0; i < DAILY_LAUNCHES; i++) {
        tries->story[i] = (char)int_max(tries->story[i], other->story[i]);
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

Tries tries_find(Database *database, PlayerId owner, const Contest *contest)
{
    Tries tries = {0};
    SqlQuery query = database_query(database,
                                    "SELECT count, longest, is_hinted, is_foreseen, is_ace, story"
                                    " FROM tries WHERE owner = ?1 AND contest = ?2",
                                    VALUES(INTEGER(owner), INTEGER(tries_id(contest))));
    while (query_next(&query)) {
        tries.count = query_int(&query, 0, INT32_MAX - 1);
        tries.longest = query_int(&query, 1, RECORD_TICKS_MAX);
        tries.is_hinted = query_integer(&query, 2) != 0;
        tries.is_foreseen = query_integer(&query, 3) != 0;
        tries.is_ace = query_integer(&query, 4) != 0;
        const char *const story = query_text(&query, 5);
        tries_set_story(&tries, (Span){story, strlen(story)});
    }
    return tries;
}

void tries_store(Database *database, PlayerId owner, const Contest *contest, Tries tries)
{
    const Tries stored = tries_find(database, owner, contest);
    tries_merge(&tries, &stored);
    database_run(database, "REPLACE INTO tries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
                 VALUES(INTEGER(owner), INTEGER(tries_id(contest)), INTEGER(tries.count),
                        INTEGER(tries.longest), INTEGER(tries.is_hinted),
                        INTEGER(tries.is_foreseen), INTEGER(tries.is_ace), TEXT(tries.story)));
}

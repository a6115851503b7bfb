#include "store/accounts/expiry.h"

#define SILENCE_MAX (INT64_C(62) * DAY_SECONDS)

/* The times of visits and results before ?1, the latest first. A few thousand results, evenly
 * spread, are enough to show when nobody came. */
static const char TIMES[] =
    "WITH RECURSIVE sample (id) AS (SELECT max(id) FROM results UNION ALL"
    "  SELECT id - 1 - (SELECT max(id) FROM results) / 4096 FROM sample WHERE id > 0)"
    " SELECT max(time) FROM (SELECT time FROM results WHERE id IN sample"
    "  UNION ALL SELECT visited FROM players)"
    " WHERE time > 0 AND time <= ?1 GROUP BY time / 86400 ORDER BY 1 DESC";

Timestamp expiry_limit(Database *database, int days, Timestamp now)
{
    const Timestamp needed = (Timestamp)days * DAY_SECONDS;
    if (database_integer(database, "SELECT 1 FROM players WHERE is_guest AND visited <= ?1",
                         VALUES(INTEGER(now - needed))) == 0) {
        return -1;
    }
    Timestamp later = now;
    Timestamp total = 0;
    Timestamp longest = 0;
    SqlQuery query = database_query(database, TIMES, VALUES(INTEGER(now)));
    while (query_next(&query)) {
        const Timestamp time = query_integer(&query, 0);
        const Timestamp silence = later - time <= SILENCE_MAX ? later - time : 0;
        total += silence;
        longest = silence > longest ? silence : longest;
        if (total - longest >= needed) {
            query_end(&query);
            return time;
        }
        later = time;
    }
    return -1;
}

#include "support/random_plan.h"

#include "games/kit/sketch.h"

static Vector random_offset(Random *random, double most)
{
    const double x = random_between(random, -most, most);
    const double y = random_between(random, -most, most);
    return (Vector){x, y};
}

static void wander(Path *path, Random *random)
{
    path_truncate(path, 1);
    for (int left = 1 + random_below(random, 8); left > 0; left--) {
        const Vector last = path->points[path->count - 1];
        (void)path_add(path, plan_round(vector_add(last, random_offset(random, 50))));
    }
}

static void bend(Path *path, Random *random)
{
    const double most = random_chance(random, 0.3) ? 2 : 20;
    Bends bends = {.count = 1 + random_below(random, 3)};
    for (int i = 0; i < bends.count; i++) {
        bends.items[i].point = 1 + random_below(random, path->count - 1);
        bends.items[i].offset = random_offset(random, most);
    }
    bends_apply(&bends, path);
    if (random_chance(random, 0.2)) {
        path_truncate(path, 2 + random_below(random, path->count - 1));
    }
}

void random_plan(Plan *plan, const Level *level, Random *random)
{
    plan_from_solution(plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        if (random_chance(random, 0.3)) {
            wander(&plan->paths[arrow], random);
        } else {
            bend(&plan->paths[arrow], random);
        }
    }
}

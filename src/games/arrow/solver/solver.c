#include "games/arrow/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/solver/coast.h"
#include "games/arrow/solver/distances.h"

enum {
    STARS_MAX = 3,
    STATIC_WIDTH = 10, /* enough of a beam where the map tells the whole way */
};
#define SPARE 1.0 /* units between the shortest way and a wall */

/* From quick and roomy to thorough and tight. Their work adds up to the solver's bound. */
static const Effort EFFORTS[] = {
    {.caution = {1.8, 4.5}, .width = 24, .work = 600000},
    {.caution = {1.8, 4}, .width = 200, .work = 5000000, .leader = 1},
    {.caution = {1.1, 2.5}, .width = 300, .work = 8000000, .leader = 2},
    {.caution = {0.5, 1}, .width = 1000, .work = 24000000},
    {.caution = {1.5, 4}, .width = 100, .work = 3000000, .leader = 1, .skips_gems = true},
    {.caution = {0.4, 2}, .width = 600, .work = 12000000, .leader = 2, .skips_gems = true},
};

/* Whether a level holds nothing that the map leaves out or only sketches. */
static bool is_static(const Level *level)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_type(element->kind)->hazard == HAZARD_TIMED || coast_is_caused_by(element)) {
            return false;
        }
    }
    return !level->forbids_crossing;
}

Status solver_steady_search(const Level *level, Plan *plan)
{
    const Effort effort = {.caution = {1.8, 5.5},
                           .width = is_static(level) ? STATIC_WIDTH : 18,
                           .work = 250000,
                           .is_steady = true};
    return multi_arrow_search(level, &effort, plan);
}

/* The best plan so far, and room for the next. */
typedef struct {
    Status status;
    Plan *plan;
    Plan *next;
} BestPlan;

/* Among equals the earlier stays, as it has more room. */
static void consider(BestPlan *best, Status next)
{
    if (next.stars > best->status.stars) {
        best->status = next;
        *best->plan = *best->next;
    }
}

/* False only where walls plainly shut a goal off. It spoils `scratch`. */
static bool could_be_reached(const Level *level, Plan *scratch)
{
    return level_count(level, ELEMENT_PORTAL) > 0 || solver_shortest(level, scratch);
}

Status solver_search(const Level *level, Plan *plan)
{
    BestPlan best = {{.phase = PHASE_LOST}, plan, memory_zeroed(1, sizeof *plan)};
    plan_begin(plan, level);
    for (size_t i = 0; i < COUNT_OF(EFFORTS) && best.status.stars < STARS_MAX; i++) {
        const bool could_help = best.status.stars == 0 && level_count(level, ELEMENT_GEM) > 0;
        if (!EFFORTS[i].skips_gems || could_help) {
            consider(&best, multi_arrow_search(level, &EFFORTS[i], best.next));
        }
    }
    if (level->echoes && best.status.stars < STARS_MAX && could_be_reached(level, best.next)) {
        consider(&best, echo_search(level, best.next));
    }
    free(best.next);
    return best.status;
}

Status solver_answer(const Level *level, Plan *plan)
{
    Flight flight;
    plan_from_solution(plan, level);
    const Status stored = flight_run(&flight, level, plan);
    return stored.phase == PHASE_WON ? stored : solver_search(level, plan);
}

bool solver_shortest(const Level *level, Plan *plan)
{
    struct {
        Level walls;
        CostMap map;
        Distances distances;
    } *const work = memory_zeroed(1, sizeof *work);
    work->walls = *level;
    level_remove(&work->walls, ~element_kinds(HAZARD_FIXED));
    cost_map_begin(&work->map, &work->walls, (Caution){SPARE, SPARE});
    cost_map_finish(&work->map);

    const Obstacles walls = level_walls(level);
    bool is_open = true;
    plan_begin(plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Element *const goal = level_goal(level, arrow);
        distances_clear(&work->distances);
        distances_measure(&work->distances, &work->map, goal, 0);
        is_open &= distances_draw_taut(&work->distances, &work->map, &walls, &plan->paths[arrow]);
    }
    free(work);
    return is_open;
}

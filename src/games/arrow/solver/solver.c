#include "games/arrow/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight.h"
#include "games/arrow/solver/coast.h"
#include "games/arrow/solver/flock.h"
#include "games/arrow/solver/pattern.h"

enum {
    STARS_MAX = 3,
    STILL_WIDTH = 10, /* enough of a beam where the chart tells the whole way */
};

/* From quick and roomy to thorough and tight. Their work adds up to the solver's bound. */
static const Effort EFFORTS[] = {
    {.caution = {1.8, 4.5}, .width = 24, .work = 600000},
    {.caution = {1.8, 4}, .width = 200, .work = 5000000, .leader = 1},
    {.caution = {1.1, 2.5}, .width = 300, .work = 8000000, .leader = 2},
    {.caution = {0.5, 1}, .width = 1000, .work = 24000000},
    {.caution = {1.5, 4}, .width = 100, .work = 3000000, .leader = 1, .skips_gems = true},
    {.caution = {0.4, 2}, .width = 600, .work = 12000000, .leader = 2, .skips_gems = true},
};

/* Whether a level holds nothing that the chart leaves out or only sketches. */
static bool is_still(const Level *level)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_type(element->kind)->hazard == HAZARD_TIMED || coast_is_caused_by(element)) {
            return false;
        }
    }
    return !level->forbids_crossing;
}

Status solver_glance(const Level *level, Plan *plan)
{
    Effort effort = EFFORTS[0];
    effort.width = is_still(level) ? STILL_WIDTH : effort.width;
    return flock_search(level, &effort, plan);
}

/* The best plan so far, and room for the next. */
typedef struct {
    Status status;
    Plan *plan;
    Plan *rival;
} Contest;

/* Among equals the earlier stays, as it has more room. */
static void consider(Contest *contest, Status rival)
{
    if (rival.stars > contest->status.stars) {
        contest->status = rival;
        *contest->plan = *contest->rival;
    }
}

/* False only where walls plainly shut a goal off. It spoils `scratch`. */
static bool could_be_reached(const Level *level, Plan *scratch)
{
    return level_count(level, ELEMENT_PORTAL) > 0 || solver_shortest(level, scratch);
}

Status solver_search(const Level *level, Plan *plan)
{
    Contest contest = {{.phase = PHASE_LOST}, plan, memory_zeroed(1, sizeof *plan)};
    plan_begin(plan, level);
    for (size_t i = 0; i < COUNT_OF(EFFORTS) && contest.status.stars < STARS_MAX; i++) {
        const bool could_help = contest.status.stars == 0 && level_count(level, ELEMENT_GEM) > 0;
        if (!EFFORTS[i].skips_gems || could_help) {
            consider(&contest, flock_search(level, &EFFORTS[i], contest.rival));
        }
    }
    if (level->echoes && contest.status.stars < STARS_MAX &&
        could_be_reached(level, contest.rival)) {
        consider(&contest, pattern_search(level, contest.rival));
    }
    free(contest.rival);
    return contest.status;
}

Status solver_answer(const Level *level, Plan *plan)
{
    Flight *const flight = memory_zeroed(1, sizeof *flight);
    plan_from_solution(plan, level);
    const Status stored = flight_run(flight, level, plan);
    free(flight);
    return stored.phase == PHASE_WON ? stored : solver_search(level, plan);
}

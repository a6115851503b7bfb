/* The way that takes no thought: solver_shortest. */
#include "games/arrow/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/solver/distances.h"
#include "games/arrow/solver/flock.h"

#define SPARE 1.0 /* units */

/* Pulls the chart's way taut: a corner goes in only where the next node would be out of sight. */
static bool draw_taut(const Chart *chart, const Distances *distances, Path *path)
{
    Vector corner = path->points[0];
    Vector seen = corner;
    for (Vector next = corner; distances_descend(distances, chart, &next); seen = next) {
        if (level_wall_clearance(chart->level, (Segment){corner, next}) < SPARE &&
            vector_distance(corner, seen) > 0) {
            corner = seen;
            path_add(path, corner);
            path_add(path, corner);
        }
    }
    path_add(path, seen);
    return distances_at(distances, seen) < HUGE_VAL;
}

bool solver_shortest(const Level *level, Plan *plan)
{
    struct {
        Level walls;
        Chart chart;
        Distances distances;
    } *const work = memory_zeroed(1, sizeof *work);
    work->walls = *level;
    for (ElementKind kind = 0; kind < ELEMENT_KINDS; kind++) {
        if (element_type(kind)->hazard != HAZARD_FIXED) {
            flock_strip(&work->walls, kind);
        }
    }
    chart_begin(&work->chart, &work->walls, (Caution){SPARE, SPARE});
    chart_finish(&work->chart);

    bool is_open = true;
    plan_begin(plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Element *const goal = level_goal(level, arrow);
        distances_clear(&work->distances);
        distances_measure(&work->distances, &work->chart, goal, 0);
        is_open &= draw_taut(&work->chart, &work->distances, &plan->paths[arrow]);
    }
    free(work);
    return is_open;
}

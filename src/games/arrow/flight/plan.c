#include "games/arrow/flight/plan.h"

#include "core/scalar.h"

static Vector point_of(int x, int y)
{
    const Vector point = {(double)x / SOLUTION_PRECISION, (double)y / SOLUTION_PRECISION};
    return box_nearest(PLANE_BOX, point);
}

void plan_begin(Plan *plan, const Level *level)
{
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        path_clear(&plan->paths[arrow]);
    }
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        path_add(&plan->paths[arrow], level_start(level, arrow));
    }
}

Vector plan_round(Vector point)
{
    const SolutionPoint rounded = solution_point(point);
    return point_of(rounded.x, rounded.y);
}

void plan_send_path(const Path *path, int arrow, Commands *commands)
{
    for (int i = 1; i < path->count; i++) {
        const SolutionPoint point = solution_point(path->points[i]);
        commands_add(commands, ARROW_COMMAND_POINT + arrow, point.x, point.y);
    }
}

void plan_launch(const Plan *plan, const Level *level, Commands *commands)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        plan_send_path(&plan->paths[arrow], arrow, commands);
    }
    commands_add(commands, ARROW_COMMAND_LAUNCH, 0, 0);
}

void plan_receive(Plan *plan, const Level *level, Command command)
{
    const int arrow = command.kind - ARROW_COMMAND_POINT;
    if (arrow >= 0 && arrow < level_count(level, ELEMENT_START)) {
        path_add(&plan->paths[arrow], point_of(command.x, command.y));
    }
}

void plan_from_commands(Plan *plan, const Level *level, const Commands *launch)
{
    plan_begin(plan, level);
    for (size_t i = 0; i < launch->count && launch->items[i].kind != ARROW_COMMAND_LAUNCH; i++) {
        plan_receive(plan, level, launch->items[i]);
    }
}

Command plan_renumber(Command command, const Level *flown, const Level *level)
{
    const Element *const start =
        level_find(flown, ELEMENT_START, command.kind - ARROW_COMMAND_POINT);
    for (int arrow = 0; start != NULL && arrow < level_count(level, ELEMENT_START); arrow++) {
        if (vector_distance(element_position(start), level_start(level, arrow)) == 0) {
            command.kind = ARROW_COMMAND_POINT + arrow;
        }
    }
    return command;
}

void plan_from_solution(Plan *plan, const Level *level)
{
    plan_begin(plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Solution *const solution = &level->solutions[arrow];
        for (int i = 0; i < solution->count; i++) {
            path_add(&plan->paths[arrow], point_of(solution->points[i].x, solution->points[i].y));
        }
    }
}

bool plan_to_solution(const Plan *plan, Level *level)
{
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        if (plan->paths[arrow].count - 1 > SOLUTION_POINTS_MAX) {
            return false;
        }
    }
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        const Path *const path = &plan->paths[arrow];
        Solution *const solution = &level->solutions[arrow];
        *solution = (Solution){.count = int_max(path->count - 1, 0)};
        for (int i = 0; i < solution->count; i++) {
            solution->points[i] = solution_point(path->points[i + 1]);
        }
    }
    return true;
}

#include "games/arrow/level/level.h"

#include "core/angle.h"
#include "core/scalar.h"

Element *level_add(Level *level, const Element *element)
{
    const int route_points = level_route_points(level) + element->route_count;
    const bool is_extra_arrow =
        element->kind == ELEMENT_START && level_count(level, ELEMENT_START) >= LEVEL_ARROWS_MAX;
    if (level->element_count == LEVEL_ELEMENTS_MAX || route_points > LEVEL_ROUTE_POINTS_MAX ||
        is_extra_arrow) {
        return NULL;
    }
    level->elements[level->element_count] = *element;
    return &level->elements[level->element_count++];
}

void level_remove(Level *level, KindSet kinds)
{
    int kept = 0;
    for (int i = 0; i < level->element_count; i++) {
        if ((kinds >> level->elements[i].kind & 1) == 0) {
            level->elements[kept++] = level->elements[i];
        }
    }
    level->element_count = kept;
}

int level_route_points(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->element_count; i++) {
        count += level->elements[i].route_count;
    }
    return count;
}

int level_count(const Level *level, ElementKind kind)
{
    int count = 0;
    for (int i = 0; i < level->element_count; i++) {
        count += level->elements[i].kind == kind;
    }
    return count;
}

const Element *level_find(const Level *level, ElementKind kind, int index)
{
    for (int i = 0; i < level->element_count; i++) {
        if (level->elements[i].kind == kind && index-- == 0) {
            return &level->elements[i];
        }
    }
    return NULL;
}

Vector level_start(const Level *level, int arrow)
{
    const Element *const start = level_find(level, ELEMENT_START, arrow);
    return start != NULL ? element_position(start) : (Vector){0, 0};
}

double level_start_heading(const Level *level, int arrow)
{
    const Element *const start = level_find(level, ELEMENT_START, arrow);
    return start != NULL ? angle_wrap(start->values[START_HEADING] * ANGLE_DEGREE) : 0;
}

int level_arrow_letter(const Level *level, int arrow)
{
    const Element *const start = level_find(level, ELEMENT_START, arrow);
    return start != NULL ? element_letter(start) : 0;
}

const Element *level_goal(const Level *level, int arrow)
{
    const int letter = level_arrow_letter(level, arrow);
    for (int i = 0; i < level->element_count; i++) {
        const Element *const goal = &level->elements[i];
        if (goal->kind == ELEMENT_GOAL &&
            (element_letter(goal) == 0 || element_letter(goal) == letter)) {
            return goal;
        }
    }
    return NULL;
}

bool level_has_coasts(const Level *level)
{
    return level_count(level, ELEMENT_NODRAW) > 0 || level_count(level, ELEMENT_MIRROR) > 0 ||
           level_count(level, ELEMENT_PORTAL) > 0;
}

bool level_has_solution(const Level *level)
{
    const int arrows = level_count(level, ELEMENT_START);
    for (int arrow = 0; arrow < arrows; arrow++) {
        if (level->solutions[arrow].count == 0) {
            return false;
        }
    }
    return arrows > 0;
}

double level_edge_clearance(Segment sweep)
{
    const Vector a = sweep.from;
    const Vector b = sweep.to;
    const double across = real_min(real_min(a.x, b.x), PLANE_WIDTH - real_max(a.x, b.x));
    const double down = real_min(real_min(a.y, b.y), PLANE_HEIGHT - real_max(a.y, b.y));
    return real_min(across, down) - ARROW_RADIUS;
}

static double clearance_of(const Level *level, Segment sweep, Moment moment, bool is_fixed_only)
{
    double least = level_edge_clearance(sweep);
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const ElementType *const type = element_type(element->kind);
        if (is_fixed_only ? type->hazard == HAZARD_FIXED : type->hazard != HAZARD_NONE) {
            least = real_min(least, type->distance(element, sweep, moment) - ARROW_RADIUS);
        }
    }
    return least;
}

double level_wall_clearance(const Level *level, Segment sweep)
{
    return clearance_of(level, sweep, (Moment){0}, true);
}

static double room_between_walls(const void *level, Segment segment)
{
    return level_wall_clearance(level, segment);
}

Obstacles level_walls(const Level *level)
{
    return (Obstacles){room_between_walls, level};
}

double level_clearance(const Level *level, Segment sweep, Moment moment)
{
    return clearance_of(level, sweep, moment, false);
}

bool level_takes_ink(const Level *level, Vector point)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const zone = &level->elements[i];
        if (zone->kind == ELEMENT_NODRAW && box_contains(shape_box(zone), point)) {
            return false;
        }
    }
    return true;
}

SolutionPoint solution_point(Vector point)
{
    const Vector held = box_nearest(PLANE_BOX, point);
    return (SolutionPoint){(int16_t)real_round(held.x * SOLUTION_PRECISION),
                           (int16_t)real_round(held.y * SOLUTION_PRECISION)};
}

/* What makes a level playable, whether it came from a file, a share code or the editor. */
#include "games/arrow/level/level.h"

static bool check_values(const Element *element, Error *error)
{
    const ElementType *const type = element_type(element->kind);
    for (int i = 0; i < element_field_count(element->kind); i++) {
        const Field *const field = &type->fields[i];
        if (!(element->values[i] >= field->least && element->values[i] <= field->most)) {
            return error_set(error, element->line, "a %s's %s must be from %g to %g", type->keyword,
                             field->name, field->least, field->most);
        }
    }
    if (type->has_route && element->route_count == 0) {
        return error_set(error, element->line, "a %s needs a route of at least one more x and y",
                         type->keyword);
    }
    for (int i = 0; i < element->route_count; i++) {
        if (!box_contains(PLANE_BOX, element->route[i])) {
            return error_set(error, element->line, "a %s's route leaves the plane", type->keyword);
        }
    }
    return true;
}

static bool check_limits(const Level *level, Error *error)
{
    for (int i = 0; i < level->element_count; i++) {
        if (!check_values(&level->elements[i], error)) {
            return false;
        }
    }
    if (level_route_points(level) > LEVEL_ROUTE_POINTS_MAX) {
        return error_set(error, 0, "routes hold at most %d points in all", LEVEL_ROUTE_POINTS_MAX);
    }
    if (!(level->ink >= 0 && level->ink <= LEVEL_LENGTH_MAX && level->par >= 0 &&
          level->par <= LEVEL_LENGTH_MAX)) {
        return error_set(error, 0, "ink and par must be at most %d", LEVEL_LENGTH_MAX);
    }
    if (level_count(level, ELEMENT_START) > LEVEL_ARROWS_MAX) {
        return error_set(error, 0, "a level has at most %d starts", LEVEL_ARROWS_MAX);
    }
    return true;
}

static bool check_room(const Level *level, const Element *start, Error *error)
{
    const Vector at = element_position(start);
    if (level_edge_clearance((Segment){at, at}) < 0) {
        return error_set(error, start->line, "the start touches the edge of the plane");
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const Hazard hazard = element_type(element->kind)->hazard;
        if (hazard != HAZARD_NONE && element_distance(element, at, (Moment){0}) < ARROW_RADIUS) {
            return error_set(error, start->line, "the start is inside a %s",
                             element_type(element->kind)->keyword);
        }
    }
    return true;
}

static bool check_arrows(const Level *level, Error *error)
{
    const int arrows = level_count(level, ELEMENT_START);
    if (arrows == 0 || level_count(level, ELEMENT_GOAL) == 0) {
        return error_set(error, 0, "the level has no %s", arrows == 0 ? "start" : "goal");
    }
    Letters seen = 0;
    for (int arrow = 0; arrow < arrows; arrow++) {
        const Element *const start = level_find(level, ELEMENT_START, arrow);
        const int letter = element_letter(start);
        if (arrows > 1 && (letter == 0 || (seen >> letter & 1) != 0)) {
            return error_set(error, start->line, "each of several starts needs its own letter");
        }
        seen |= 1U << letter;
        if (level_goal(level, arrow) == NULL) {
            return error_set(error, start->line, "no goal matches this start's letter");
        }
        if (!check_room(level, start, error)) {
            return false;
        }
    }
    return true;
}

static bool check_doors(const Level *level, Error *error)
{
    Letters keys = 0;
    for (int i = 0; i < level->element_count; i++) {
        keys |= element_keys(&level->elements[i]);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const door = &level->elements[i];
        if (door->kind == ELEMENT_DOOR && (keys >> element_letter(door) & 1) == 0) {
            return error_set(error, door->line, "there is no key %c for this door",
                             letter_capital(element_letter(door)));
        }
    }
    return true;
}

bool level_validate(const Level *level, Error *error)
{
    return check_limits(level, error) && check_arrows(level, error) && check_doors(level, error);
}

#include "games/arrow/elements/kinds.h"

#include "core/scalar.h"

const ElementType *element_type(ElementKind kind)
{
    static const ElementType *const TYPES[ELEMENT_KINDS] = {
        [ELEMENT_START] = &START_TYPE,   [ELEMENT_GOAL] = &GOAL_TYPE,
        [ELEMENT_WALL] = &WALL_TYPE,     [ELEMENT_DISC] = &DISC_TYPE,
        [ELEMENT_BAR] = &BAR_TYPE,       [ELEMENT_GEM] = &GEM_TYPE,
        [ELEMENT_PATROL] = &PATROL_TYPE, [ELEMENT_ROTOR] = &ROTOR_TYPE,
        [ELEMENT_GATE] = &GATE_TYPE,     [ELEMENT_KEY] = &KEY_TYPE,
        [ELEMENT_DOOR] = &DOOR_TYPE,     [ELEMENT_ONEWAY] = &ONEWAY_TYPE,
        [ELEMENT_FAST] = &FAST_TYPE,     [ELEMENT_SLOW] = &SLOW_TYPE,
        [ELEMENT_NODRAW] = &NODRAW_TYPE, [ELEMENT_MIRROR] = &MIRROR_TYPE,
        [ELEMENT_PORTAL] = &PORTAL_TYPE,
    };
    return TYPES[kind];
}

int element_field_count(ElementKind kind)
{
    const Field *const fields = element_type(kind)->fields;
    int count = 0;
    while (count < ELEMENT_VALUES_MAX && fields[count].name != NULL) {
        count++;
    }
    return count;
}

KindSet element_kinds(Hazard hazard)
{
    KindSet kinds = 0;
    for (ElementKind kind = 0; kind < ELEMENT_KINDS; kind++) {
        kinds |= (KindSet)(element_type(kind)->hazard == hazard) << kind;
    }
    return kinds;
}

Element element_create(ElementKind kind, Vector at)
{
    const ElementType *const type = element_type(kind);
    Element element = {.kind = kind};
    for (int i = 0; i < element_field_count(kind); i++) {
        element.values[i] = type->fields[i].usual;
    }
    if (type->has_route) {
        element.route[element.route_count++] = (Vector){USUAL_SPAN, 0};
    }
    element_move(&element, at);
    return element;
}

double element_round(double value)
{
    return real_floor(value * ELEMENT_PRECISION + 0.5) / ELEMENT_PRECISION;
}

void element_set(Element *element, int index, double value)
{
    const Field *const field = &element_type(element->kind)->fields[index];
    const bool is_whole = field->role == FIELD_COUNT || field->role == FIELD_LETTER;
    const double held = real_clamp(value, field->least, field->most);
    element->values[index] = is_whole ? real_floor(held + 0.5) : element_round(held);
}

/* As much of `offset` as keeps `point` on the plane. */
static Vector offset_allowed(Vector offset, Vector point)
{
    return (Vector){real_clamp(offset.x, -point.x, PLANE_WIDTH - point.x),
                    real_clamp(offset.y, -point.y, PLANE_HEIGHT - point.y)};
}

void element_move(Element *element, Vector offset)
{
    const Field *const fields = element_type(element->kind)->fields;
    const int count = element_field_count(element->kind);
    for (int i = 0; i < count; i++) {
        if (fields[i].role == FIELD_X) {
            offset = offset_allowed(offset, element_point(element, i));
        }
    }
    for (int i = 0; i < element->route_count; i++) {
        offset = offset_allowed(offset, element->route[i]);
    }

    offset = (Vector){element_round(offset.x), element_round(offset.y)};
    for (int i = 0; i < count; i++) {
        if (fields[i].role == FIELD_X) {
            element_set(element, i, element->values[i] + offset.x);
            element_set(element, i + 1, element->values[i + 1] + offset.y);
        }
    }
    for (int i = 0; i < element->route_count; i++) {
        const Vector moved = vector_add(element->route[i], offset);
        element->route[i] = (Vector){element_round(moved.x), element_round(moved.y)};
    }
}

int element_letter(const Element *element)
{
    const int last = element_field_count(element->kind) - 1;
    const bool has_letter = element_type(element->kind)->fields[last].role == FIELD_LETTER;
    return has_letter ? (int)element->values[last] : 0;
}

double element_distance(const Element *element, Vector point, Moment moment)
{
    return element_type(element->kind)->distance(element, (Segment){point, point}, moment);
}

double element_range(const Element *element, Segment sweep)
{
    const ElementType *const type = element_type(element->kind);
    return type->range != NULL ? type->range(element, sweep)
                               : type->distance(element, sweep, (Moment){0});
}

#include "games/arrow/editor/editor.h"

#include "core/angle.h"
#include "core/scalar.h"

#define HEADING_REACH 10.0 /* how far from its element the grip for a heading stands */
#define HEADING_STEP 15.0  /* degrees */
#define SIDE_MIN 1.0

typedef enum {
    GRIP_ROUTE,
    GRIP_POINT,
    GRIP_FAR_CORNER,
    GRIP_NEAR_CORNER,
    GRIP_RADIUS,
    GRIP_HEADING,
} GripKind;

typedef struct {
    GripKind kind;
    int index; /* of the field, or of the point in the route */
} Grip;

typedef struct {
    int count;
    Grip items[ELEMENT_ROUTE_MAX + ELEMENT_VALUES_MAX];
} Grips;

static Grips grips_of(const Element *element)
{
    Grips grips = {0};
    for (int i = 0; i < element->route_count; i++) {
        grips.items[grips.count++] = (Grip){GRIP_ROUTE, i};
    }
    const Field *const fields = element_type(element->kind)->fields;
    for (int i = 2; i < element_field_count(element->kind); i++) {
        const FieldRole role = fields[i].role;
        if (role == FIELD_X) {
            grips.items[grips.count++] = (Grip){GRIP_POINT, i};
            grips.items[grips.count++] = (Grip){GRIP_POINT, 0};
        } else if (role == FIELD_WIDTH) {
            grips.items[grips.count++] = (Grip){GRIP_FAR_CORNER, i};
            grips.items[grips.count++] = (Grip){GRIP_NEAR_CORNER, i};
        } else if (role == FIELD_RADIUS || role == FIELD_ANGLE) {
            grips.items[grips.count++] =
                (Grip){role == FIELD_RADIUS ? GRIP_RADIUS : GRIP_HEADING, i};
        }
    }
    return grips;
}

int grip_count(const Element *element)
{
    return grips_of(element).count;
}

static void set_pair(Element *element, int index, Vector pair)
{
    element_set(element, index, pair.x);
    element_set(element, index + 1, pair.y);
}

static Vector free_position(const Element *element, Grip grip)
{
    const Vector origin = element_position(element);
    switch (grip.kind) {
    case GRIP_ROUTE:
        return element->route[grip.index];
    case GRIP_POINT:
        return element_point(element, grip.index);
    case GRIP_FAR_CORNER:
        return vector_add(origin, element_point(element, grip.index));
    case GRIP_RADIUS: {
        const double radius = element->values[grip.index];
        return (Vector){origin.x + (origin.x + radius < PLANE_WIDTH ? radius : -radius), origin.y};
    }
    case GRIP_HEADING:
        return vector_advance(origin, angle_direction(element->values[grip.index] * ANGLE_DEGREE),
                              HEADING_REACH);
    default:
        return origin;
    }
}

Vector grip_position(const Element *element, int grip)
{
    return box_nearest(PLANE_BOX, free_position(element, grips_of(element).items[grip]));
}

/* Makes the element a box from `near` to `far`, keeping whichever of them `holds_near` says. */
static void span_box(Element *element, int index, Vector near, Vector far, bool holds_near)
{
    const Vector size = {real_max(far.x - near.x, SIDE_MIN), real_max(far.y - near.y, SIDE_MIN)};
    set_pair(element, 0, holds_near ? near : vector_subtract(far, size));
    set_pair(element, index, size);
}

void grip_move(Element *element, int grip, Vector to)
{
    const Grip held = grips_of(element).items[grip];
    const Vector origin = element_position(element);
    const Vector way = vector_subtract(to, origin);
    switch (held.kind) {
    case GRIP_ROUTE:
        element->route[held.index] = (Vector){element_round(to.x), element_round(to.y)};
        break;
    case GRIP_POINT:
        set_pair(element, held.index, to);
        break;
    case GRIP_FAR_CORNER:
        span_box(element, held.index, origin, to, true);
        break;
    case GRIP_NEAR_CORNER:
        span_box(element, held.index, to, vector_add(origin, element_point(element, held.index)),
                 false);
        break;
    case GRIP_RADIUS:
        element_set(element, held.index, real_round(vector_length(way)));
        break;
    case GRIP_HEADING:
        element_set(element, held.index,
                    HEADING_STEP * real_round(angle_of(way) / ANGLE_DEGREE / HEADING_STEP));
        break;
    }
}

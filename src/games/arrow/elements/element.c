#include "games/arrow/elements/element.h"

Vector element_point(const Element *element, int index)
{
    return (Vector){element->values[index], element->values[index + 1]};
}

Vector element_position(const Element *element)
{
    return element_point(element, 0);
}

Segment shape_line(const Element *element)
{
    return (Segment){element_point(element, 0), element_point(element, 2)};
}

Box shape_box(const Element *element)
{
    return (Box){element->values[0], element->values[1], element->values[2], element->values[3]};
}

double shape_radius(const Element *element)
{
    return element->values[2];
}

/* A solver asks about single points by the million, and they need much less arithmetic. */
static bool is_point(Segment sweep)
{
    return sweep.from.x == sweep.to.x && sweep.from.y == sweep.to.y;
}

double shape_line_distance(const Element *element, Segment sweep, Moment moment)
{
    (void)moment;
    const Segment line = shape_line(element);
    return is_point(sweep) ? segment_distance_to_point(line, sweep.to)
                           : segment_distance_to_segment(line, sweep);
}

double shape_box_distance(const Element *element, Segment sweep, Moment moment)
{
    (void)moment;
    const Box box = shape_box(element);
    return is_point(sweep) ? vector_distance(box_nearest(box, sweep.to), sweep.to)
                           : segment_distance_to_box(sweep, box);
}

double shape_circle_distance(const Element *element, Segment sweep, Moment moment)
{
    (void)moment;
    return segment_distance_to_point(sweep, element_position(element)) - shape_radius(element);
}

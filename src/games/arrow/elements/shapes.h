/* The fields and shapes that several types of element share. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_SHAPES_H
#define SWERVE_GAMES_ARROW_ELEMENTS_SHAPES_H

#include "games/arrow/elements/element.h"

enum {
    START_HEADING = 2 /* the index of that value */
};

/* clang-format off */
#define POINT_FIELDS \
    {"x", FIELD_X, 0, PLANE_WIDTH, 0, false}, \
    {"y", FIELD_Y, 0, PLANE_HEIGHT, 0, false}
#define LINE_FIELDS \
    POINT_FIELDS, \
    {"x2", FIELD_X, 0, PLANE_WIDTH, USUAL_SPAN, false}, \
    {"y2", FIELD_Y, 0, PLANE_HEIGHT, 0, false}
#define BOX_FIELDS(width, height) \
    POINT_FIELDS, \
    {"width", FIELD_WIDTH, 0.1, PLANE_WIDTH, width, false}, \
    {"height", FIELD_HEIGHT, 0.1, PLANE_HEIGHT, height, false}
#define CIRCLE_FIELDS(least, most, usual) \
    POINT_FIELDS, \
    {"radius", FIELD_RADIUS, least, most, usual, false}
#define ANGLE_FIELD(name) {name, FIELD_ANGLE, -360, 360, 0, false}

/* A letter is always the last field. */
#define LETTER_FIELD {"letter", FIELD_LETTER, 1, ELEMENT_LETTERS, 1, false}
#define OPTIONAL_LETTER_FIELD {"letter", FIELD_LETTER, 0, ELEMENT_LETTERS, 0, true}
/* clang-format on */

/* The shapes that LINE_FIELDS, BOX_FIELDS and CIRCLE_FIELDS describe. */
Segment shape_line(const Element *element);
Box shape_box(const Element *element);
double shape_radius(const Element *element);

/* An ElementType's `distance` for each of those, where the shape is always there. */
double shape_line_distance(const Element *element, Segment sweep, Moment moment);
double shape_box_distance(const Element *element, Segment sweep, Moment moment);
double shape_circle_distance(const Element *element, Segment sweep, Moment moment);

#endif

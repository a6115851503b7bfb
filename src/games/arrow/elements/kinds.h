/* The table of every kind of element, and what can be done to any element by way of it. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_KINDS_H
#define SWERVE_GAMES_ARROW_ELEMENTS_KINDS_H

#include "games/arrow/elements/element.h"

const ElementType *element_type(ElementKind kind);

int element_field_count(ElementKind kind);

/* The kinds that are that sort of hazard. */
KindSet element_kinds(Hazard hazard);

/* An element of the usual size, with its x and y at `at` as nearly as the plane allows. */
Element element_create(ElementKind kind, Vector at);

/* `value` at the precision of a level's text. */
double element_round(double value);

/* Stores `value` in field `index`, rounded and held within the field's range. */
void element_set(Element *element, int index, double value);

/* Moves all its points by `offset`, or as far as keeps them on the plane. */
void element_move(Element *element, Vector offset);

/* From 1 for A; 0 if it has none. */
int element_letter(const Element *element);

/* The doors that taking it opens. */
static inline Letters element_keys(const Element *element)
{
    return element->kind == ELEMENT_KEY ? 1U << element_letter(element) : 0;
}

/* From `point` to the element's edge, as its type's `distance` gives it. */
double element_distance(const Element *element, Vector point, Moment moment);

/* From `sweep` to anywhere that the element can ever be. */
double element_range(const Element *element, Segment sweep);

#endif

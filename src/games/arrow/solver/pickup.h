/* Gems and keys, which the solver and the generator treat alike: as things to be fetched. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_PICKUP_H
#define SWERVE_GAMES_ARROW_SOLVER_PICKUP_H

#include "games/arrow/elements/element.h"

static inline bool is_pickup(const Element *element)
{
    return element->kind == ELEMENT_GEM || element->kind == ELEMENT_KEY;
}

/* The doors that taking `pickup` opens. */
static inline Letters pickup_keys(const Element *pickup)
{
    return pickup->kind == ELEMENT_KEY ? 1U << element_letter(pickup) : 0;
}

#endif

/* Gems and keys, which the solver and the generator treat alike: as things to be fetched. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_TOKEN_H
#define SWERVE_GAMES_ARROW_SOLVER_TOKEN_H

#include "games/arrow/elements/element.h"

static inline bool is_token(const Element *element)
{
    return element->kind == ELEMENT_GEM || element->kind == ELEMENT_KEY;
}

/* The doors that taking `token` opens. */
static inline Letters token_keys(const Element *token)
{
    return token->kind == ELEMENT_KEY ? 1U << element_letter(token) : 0;
}

#endif

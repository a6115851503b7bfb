/* Seeded plans for a level, such as a player might try. */
#ifndef SWERVE_SUPPORT_RANDOM_PLAN_H
#define SWERVE_SUPPORT_RANDOM_PLAN_H

#include "core/random.h"
#include "games/arrow/flight/plan.h"

/* Gives every arrow a line: a wild one, or its stored solution bent a little or a lot, and
 * sometimes cut short. The level must have a solution. */
void random_plan(Plan *plan, const Level *level, Random *random);

#endif

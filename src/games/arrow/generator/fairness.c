#include "games/arrow/generator/fairness.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/arrow/flight.h"
#include "games/arrow/players/shaky_hand.h"

enum {
    WOBBLES = 4, /* of which one may crash */
    DRAGS_LEAST = 38,
    DRAGS_FOR_CRASH = 20, /* more that it takes to make up for one */
    DRAG_CRASHES_MOST = 3,
};
#define WOBBLE_SIZE 1.4   /* units */
#define WOBBLE_LENGTH 9.0 /* units along a line, for a radian of its cycle */
#define SHAKE_HARSH (1.3 * SHAKE_USUAL)

/* Moves each point after the start a little, to one side and another by turns. */
static void wobble(const Path *path, double angle, Path *wobbled)
{
    for (int i = 1; i < path->count; i++) {
        angle += vector_distance(path->points[i - 1], path->points[i]) / WOBBLE_LENGTH;
        path_add(wobbled, vector_advance(path->points[i], angle_direction(angle), WOBBLE_SIZE));
    }
}

bool fairness_survives_wobbles(const Level *level, const Plan *plan)
{
    Plan *const wobbled = memory_zeroed(1, sizeof *wobbled);
    Flight flight;
    int crashes = 0;
    for (int i = 0; i < WOBBLES && crashes <= 1; i++) {
        plan_begin(wobbled, level);
        for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
            wobble(&plan->paths[arrow], i * ANGLE_FULL_TURN / WOBBLES, &wobbled->paths[arrow]);
        }
        crashes += flight_run(&flight, level, wobbled).phase != PHASE_WON;
    }
    free(wobbled);
    return crashes <= 1;
}

/* Hundreds of usual drags would take too long. A harsher shake makes crashes several times as
 * common, so a few dozen tell as much. */
bool fairness_suits_hand(const Level *level, const Plan *plan)
{
    ShakyHand *const hand = shaky_hand_create(level, plan);
    Random random = random_seeded(level_identity(level));
    int crashes = 0;
    for (int i = 0; i < DRAGS_LEAST + crashes * DRAGS_FOR_CRASH && crashes <= DRAG_CRASHES_MOST;
         i++) {
        crashes += !shaky_hand_clears(hand, SHAKE_HARSH, &random);
    }
    shaky_hand_destroy(hand);
    return crashes <= DRAG_CRASHES_MOST;
}

#include "support/random_stroke.h"

#include "core/angle.h"
#include "support/arrow_player.h"

enum {
    MOVES_MAX = 80
};

void random_stroke(Stroke *stroke, Vector start, const Obstacles *obstacles, Random *random)
{
    const int moves = random_below(random, MOVES_MAX);
    const double pace = random_between(random, 0.5, 6);
    double heading = random_between(random, 0, ANGLE_FULL_TURN);
    double curl = 0;
    Vector hand = start;
    stroke_clear(stroke);
    (void)stroke_add(stroke, arrow_player_cell_centre(hand), ARROW_PLAYER_CELL);
    for (int move = 0; move < moves; move++) {
        curl = 0.8 * curl + 0.1 * random_bell(random);
        heading += curl;
        if (random_chance(random, 0.05)) {
            heading += ANGLE_QUARTER_TURN * random_below(random, 4);
        }
        const Vector next = vector_advance(hand, angle_direction(heading), pace);
        const Segment step = {arrow_player_cell_centre(hand), arrow_player_cell_centre(next)};
        if (obstacles != NULL && obstacles->room(obstacles->context, step) < 0) {
            heading += 0.5; /* and so it slides along the obstacle */
        } else {
            hand = next;
            (void)stroke_add(stroke, step.to, ARROW_PLAYER_CELL);
        }
    }
}

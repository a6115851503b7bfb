#include "games/arrow/players/players.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/solver/solver.h"

typedef struct {
    double insight; /* the chance that it sees the answer */
    double greed;   /* failing that, the chance that it goes for the gems and not just the goal */
    double shake;   /* in units */
    int tries;      /* a person is shown where a line will crash, and may draw another */
} Grade;

static const Grade GRADES[BOT_GRADES] = {
    {0.1, 0.2, 1.6, 2},
    {0.25, 0.5, 2.2, 2},
    {0.4, 0.7, 2.3, 3},
    {0.7, 1, 1.8, 4},
};

static void choose_way(const Level *level, const Grade *grade, Random *random, Plan *plan)
{
    const bool sees_answer = random_chance(random, grade->insight);
    const bool is_greedy = random_chance(random, grade->greed);
    if (sees_answer ||
        !(is_greedy ? naive_player_draw(level, NAIVE_ROOMY, plan) : solver_shortest(level, plan))) {
        solver_answer(level, plan);
    }
}

void graded_player_draw(const Level *level, int grade, uint64_t seed, Commands *launch)
{
    Random random = random_seeded(seed);
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    bool is_content = false;
    for (int tries = 1; !is_content; tries++) {
        choose_way(level, &GRADES[grade], &random, plan);
        ShakyHand *const hand = shaky_hand_create(level, plan);
        is_content =
            shaky_hand_clears(hand, GRADES[grade].shake, &random) || tries == GRADES[grade].tries;
        if (is_content) {
            plan_launch(shaky_hand_drawn(hand), level, launch);
        }
        shaky_hand_destroy(hand);
    }
    free(plan);
}

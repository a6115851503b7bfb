#include "games/snake/arena/arena.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/bot.h"
#include "games/snake/arena/habits.h"

#define AIM_ERROR 0.12 /* a fair player's standard deviation, in radians */
#define PRECISION 100  /* the length of the direction that it sends */

/* Where its own commands will have taken it by the time that a new one is given. */
static Serpent foresee(const Bot *bot, Serpent self)
{
    for (int tick = 0; tick < bot->skill.reaction; tick++) {
        for (const PendingCommand *due = bot->pending; due < bot->pending + bot->pending_count;
             due++) {
            if (due->wait == tick && due->command.kind == ARENA_HOLD) {
                self.wanted_heading = angle_of((Vector){due->command.x, due->command.y});
            }
        }
        serpent_advance(&self);
    }
    return self;
}

void arena_bot(Bot *bot, const void *state, Commands *commands)
{
    const Arena *const arena = state;
    const Habit *const habit = habit_of(arena, bot->seat);
    if (arena->ticks % habit->glance_ticks != 0 || !arena->serpents[bot->seat].is_alive) {
        return;
    }
    const Serpent self = foresee(bot, arena->serpents[bot->seat]);
    const bool is_lapse = random_chance(&bot->random, habit->lapse * bot->skill.error);
    const Intent intent = habit_decide(arena, bot->seat, &self, is_lapse);
    const double slip = random_bell(&bot->random) * AIM_ERROR * bot->skill.error;
    const Vector way = vector_scale(angle_direction(intent.heading + slip), PRECISION);
    commands_add(commands, ARENA_HOLD, real_round(way.x), real_round(way.y));
    if (intent.bursts) {
        commands_add(commands, ARENA_BURST, 0, 0);
    }
}

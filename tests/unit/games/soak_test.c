/* An hour of each game, played by its bots and drawn now and then in every size and look. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/registry.h"
#include "support/allocations.h"
#include "support/bot_round.h"
#include "support/offscreen.h"
#include "support/suite.h"

enum {
    HOUR = 3600 * TICKS_PER_SECOND,
    LONGEST_ROUND = 300 * TICKS_PER_SECOND, /* a perfect bot might never stop */
    SIZES = 7,                              /* it shares no factor with OFFSCREEN_LOOKS */
    TICKS_A_FRAME = HOUR / (SIZES * OFFSCREEN_LOOKS),
};

typedef struct {
    Offscreen offscreens[SIZES];
    int ticks;
    int frames;
    int rounds_ended;
    unsigned long allocations;
} Soak;

static void draw_frame(Soak *soak, const BotRound *round)
{
    Offscreen *const offscreen = &soak->offscreens[soak->frames % SIZES];
    offscreen->grid.look = offscreen_look(soak->frames++);
    offscreen_draw(offscreen, round->mode, round->state);
}

/* The bot's thinking is no part of a tick: solving a level may allocate. */
static void run_tick(Soak *soak, BotRound *round)
{
    bot_play(round->bot, round->state, round->commands);
    const unsigned long before = allocations_count();
    bot_round_apply(round, round->commands->items, round->commands->count);
    const bool is_over = phase_is_over(bot_round_status(round).phase);
    if (++soak->ticks % TICKS_A_FRAME == 0 || is_over) {
        draw_frame(soak, round);
    }
    soak->rounds_ended += is_over;
    soak->allocations += allocations_count() - before;
}

static void run_round(Soak *soak, const Game *game, int number)
{
    const Skill skill = number % 3 == 2 ? SKILL_PERFECT : SKILL_FAIR;
    BotRound round = bot_round_begin(game, number % game_mode_count(game), (uint64_t)number, skill);
    const int end = soak->ticks + LONGEST_ROUND;
    while (soak->ticks < end && soak->ticks < HOUR &&
           !phase_is_over(bot_round_status(&round).phase)) {
        run_tick(soak, &round);
    }
    ck_assert_msg(round.ticks > 0 || soak->ticks == HOUR, "%s: the bot never started", game->name);
    bot_round_end(&round);
}

START_TEST(an_hour_of_play_allocates_nothing_in_a_tick_or_a_frame)
{
    const Game *const game = registry_game(_i);
    Soak soak = {.offscreens = {offscreen_create(60, 17), offscreen_create(80, 22),
                                offscreen_create(133, 31), offscreen_create(200, 58),
                                offscreen_create(300, 98), offscreen_create(40, 12),
                                offscreen_create(100, 28)}};
    if (!allocations_watch()) {
        fprintf(stderr, "%s: allocations cannot be counted on this system\n", game->name);
    }
    for (int number = 0; soak.ticks < HOUR; number++) {
        run_round(&soak, game, number);
    }
    ck_assert_msg(soak.allocations == 0, "%s: %lu allocations", game->name, soak.allocations);
    ck_assert_int_ge(soak.frames, (intmax_t)SIZES * OFFSCREEN_LOOKS);
    ck_assert_int_ge(soak.rounds_ended, 3);
    for (int i = 0; i < SIZES; i++) {
        offscreen_destroy(&soak.offscreens[i]);
    }
}
END_TEST

START_TEST(every_way_to_allocate_is_counted)
{
    const bool counts = allocations_watch();
    const unsigned long at_first = allocations_count();
    void *block = memory_zeroed(1, 1);
    const unsigned long once_zeroed = allocations_count();
    block = memory_resize(block, 4096, 1);
    const unsigned long once_resized = allocations_count();
    char *const copy = memory_copy_text("inside the C library");
    const unsigned long once_copied = allocations_count();
    free(block);
    free(copy);
    ck_assert(counts ==
              (at_first < once_zeroed && once_zeroed < once_resized && once_resized < once_copied));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_way_to_allocate_is_counted);
    tcase_add_loop_test(tests, an_hour_of_play_allocates_nothing_in_a_tick_or_a_frame, 0,
                        registry_count());
}

#include "games/bot.h"

#include "games/flap/flap.h"
#include "support/bot_round.h"
#include "support/suite.h"

START_TEST(what_a_slow_bot_foresees_comes_true)
{
    enum {
        TICKS = 600,
        REACTION = 12
    };
    Hash foreseen[TICKS];
    BotRound round = bot_round_begin(&FLAP_GAME, 0, 1, (Skill){REACTION, 0});
    bot_round_play_until(&round, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        Flap future = *(const Flap *)round.state;
        bot_look_ahead(round.bot, &future);
        foreseen[tick] = flap_hash(&future);
        if (tick >= REACTION) {
            ck_assert_uint_eq(flap_hash(round.state), foreseen[tick - REACTION]);
        }
        bot_round_play(&round);
    }
    ck_assert_int_eq(bot_round_status(&round).phase, PHASE_PLAYING);
    bot_round_end(&round);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_a_slow_bot_foresees_comes_true);
}

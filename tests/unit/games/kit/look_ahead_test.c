#include "games/kit/look_ahead.h"

#include "games/flap/flap.h"
#include "games/flap/rules.h"
#include "support/suite.h"
#include "support/trial.h"

START_TEST(what_a_slow_bot_foresees_comes_true)
{
    enum {
        TICKS = 600,
        REACTION = 12
    };
    Hash foreseen[TICKS];
    Trial trial = trial_begin(&FLAP_GAME, 0, 1, (Skill){REACTION, 0});
    trial_play_until(&trial, 1);
    for (int tick = 0; tick < TICKS; tick++) {
        Flap future = *(const Flap *)trial.state;
        bot_look_ahead(trial.bot, &future);
        foreseen[tick] = flap_hash(&future);
        if (tick >= REACTION) {
            ck_assert_uint_eq(flap_hash(trial.state), foreseen[tick - REACTION]);
        }
        trial_play(&trial);
    }
    ck_assert_int_eq(trial_status(&trial).phase, PHASE_PLAYING);
    trial_end(&trial);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_a_slow_bot_foresees_comes_true);
}

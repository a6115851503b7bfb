#include "games/kit/steering_keys.h"

#include <string.h>

#include "base/memory.h"
#include "support/suite.h"

/* In `keys`, u, d, l and r go down, and their capitals go up. A dot is three ticks, ! loses the
 * focus. In `ways` each digit points as on a keypad; 5 lets go. */
static const struct {
    bool reports_release;
    const char *keys;
    const char *ways;
} CASES[] = {
    {false, "r.u", "69"},
    {false, "r..u", "68"},
    {false, "rl", "64"},
    {true, "r.....u.....R.....U", "6985"},
    {true, "d..l..D..u..L..r..U..d", "21478963"},
    {true, "r..l..L", "646"},
    {true, "r.R..u.U", "68"},
    {true, "ru.RU", "6989"},
    {true, "ru.....R.U", "69895"},
    {true, "r.....r.R", "665"},
    {true, "r!u", "658"},
    {true, "r!R", "65"},
};

static Input input_for(char letter)
{
    static const char letters[] = "udlrUDLR";
    const char *const found = strchr(letters, letter);
    if (found == NULL) {
        return (Input){.kind = letter == '!' ? EVENT_AWAY : EVENT_MOVE};
    }
    const int index = (int)(found - letters);
    return (Input){.kind = index < 4 ? EVENT_KEY : EVENT_KEY_UP,
                   .action = (Action)(ACTION_UP + index % 4)};
}

START_TEST(keys_give_ways)
{
    SteeringKeys keys = {0};
    Buffer ways = {0};
    int tick = 0;
    for (const char *letter = CASES[_i].keys; *letter != '\0'; letter++) {
        tick += *letter == '.' ? 3 : 0;
        Input input = input_for(*letter);
        input.tick = tick;
        input.reports_release = CASES[_i].reports_release;
        const KeySteer steer = steering_keys_read(&keys, &input);
        if (vector_length(steer.way) > 0) {
            buffer_print(&ways, "%d", (int)(5 + steer.way.x - 3 * steer.way.y));
        }
        buffer_print(&ways, "%s", steer.lets_go ? "5" : "");
    }
    ck_assert_str_eq(buffer_text(&ways), CASES[_i].ways);
    buffer_release(&ways);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, keys_give_ways, 0, COUNT_OF(CASES));
}

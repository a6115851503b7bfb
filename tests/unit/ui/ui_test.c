/* Which keys reach a screen, from their bytes and the times that those came at. */
#include "ui/ui.h"

#include <string.h>

#include "base/memory.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "term/input/decoder.h"

typedef struct {
    Screen screen;
    Activity activities[2]; /* before the first key, and after it */
    int keys;
} Counter;

static Transition count_key(Screen *screen, const Message *message)
{
    ((Counter *)screen)->keys += message->event.kind == EVENT_KEY;
    return STAY;
}

static void draw_nothing(Screen *screen, Frame *frame)
{
    (void)screen;
    (void)frame;
}

static Activity activity(const Screen *screen)
{
    const Counter *const counter = (const Counter *)screen;
    return counter->activities[counter->keys > 0];
}

static Counter *open_counter(UiDriver *driver, Activity before, Activity after)
{
    static const ScreenType type = {
        .handle = count_key, .draw = draw_nothing, .activity = activity};
    Counter *const counter = memory_zeroed(1, sizeof *counter);
    *counter = (Counter){.screen.type = &type, .activities = {before, after}};
    driver_start(driver, 80, 24);
    driver_open(driver, &counter->screen);
    return counter;
}

/* Milliseconds from each arrival to the next, until a 0. */
static const int HELD[] = {660, 40, 40, 40, 40, 40, 40, 0};
static const int HELD_ON_A_MAC[] = {500, 90, 90, 90, 90, 90, 90, 0};
static const int HELD_OVER_A_BAD_LINK[] = {800, 1, 1, 300, 1, 60, 20, 0};
static const int PRESSED[] = {660, 300, 150, 500, 120, 900, 250, 0};
static const int DRUMMED[] = {400, 70, 80, 300, 30, 110, 1, 0};

enum {
    EVERY = 8
};

#define IDLE \
    {        \
        0    \
    }
#define PLAYING            \
    {                      \
        .is_playing = true \
    }
#define TYPING             \
    {                      \
        .takes_text = true \
    }

static const struct {
    const char *key;
    const int *gaps;
    Activity before;
    Activity after;
    int acts;
} CASES[] = {
    {"\r", HELD, IDLE, PLAYING, 1},
    {"\r", HELD_ON_A_MAC, IDLE, PLAYING, 1},
    {"\r", HELD_OVER_A_BAD_LINK, IDLE, PLAYING, 1},
    {"p", HELD, PLAYING, IDLE, 1},
    {"\033", HELD, PLAYING, IDLE, 1},
    {"\033", PRESSED, IDLE, IDLE, EVERY},
    {"q", PRESSED, IDLE, IDLE, EVERY},
    {" ", HELD, PLAYING, IDLE, 1},
    {" ", HELD, PLAYING, PLAYING, 3}, /* the first two repeats might be taps */
    {" ", PRESSED, PLAYING, PLAYING, EVERY},
    {" ", DRUMMED, PLAYING, PLAYING, EVERY},
    {"\033[A", HELD, IDLE, IDLE, EVERY},
    {"\033[6~", HELD, IDLE, IDLE, EVERY},
    {"d", HELD, PLAYING, PLAYING, EVERY},
    {"d", PRESSED, IDLE, IDLE, EVERY},
    {"q", HELD, TYPING, TYPING, EVERY},
    {"\177", HELD, TYPING, TYPING, EVERY},
    {"\r", HELD, TYPING, TYPING, 1},
    {" ", HELD, IDLE, TYPING, 1},
    {"d", HELD, TYPING, IDLE, 1},
};

static void deliver(Decoder *decoder, Microseconds now, Ui *ui)
{
    for (Arrival arrival; decoder_next(decoder, now, &arrival);) {
        ui_handle(ui, arrival.event);
    }
}

START_TEST(a_key_acts_as_often_as_was_meant)
{
    UiDriver driver;
    const Counter *const counter = open_counter(&driver, CASES[_i].before, CASES[_i].after);
    Decoder decoder = {0};
    Microseconds now = ONE_SECOND;
    for (int i = 0; i < EVERY; i++) {
        decoder_feed(&decoder, CASES[_i].key, strlen(CASES[_i].key), now);
        deliver(&decoder, now, driver.ui);
        now += CASES[_i].gaps[i] > 0 ? CASES[_i].gaps[i] * ONE_MILLISECOND : ONE_SECOND;
        deliver(&decoder, now, driver.ui);
    }
    ck_assert_int_eq(counter->keys, CASES[_i].acts);
    driver_finish(&driver);
}
END_TEST

START_TEST(caps_lock_is_queried_until_a_small_letter_shows_that_shift_was_meant)
{
    UiDriver driver;
    open_counter(&driver, (Activity){0}, (Activity){0});
    driver_type(&driver, "uU");
    driver_expect(&driver, "Caps Lock");
    driver_type(&driver, "uU");
    ck_assert(!driver_shows(&driver, "Caps Lock"));
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_key_acts_as_often_as_was_meant, 0, COUNT_OF(CASES));
    tcase_add_test(tests, caps_lock_is_queried_until_a_small_letter_shows_that_shift_was_meant);
}

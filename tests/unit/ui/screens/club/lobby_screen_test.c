#include "ui/screens/club/lobby_screen.h"

#include <stdlib.h>
#include <string.h>

#include "games/registry.h"
#include "play/chat.h"
#include "store/calendar_clock.h"
#include "support/club_fixture.h"
#include "support/suite.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/watch_screen.h"

static void open_lobby(UiDriver *driver)
{
    driver_open(driver, lobby_screen_create(&driver->services));
    club_pass(1);
}

/* What the event loop would whisper to them; empty for nothing. */
static const char *whisper_to(UiDriver *driver)
{
    const Remark *const remark = chat_catch_up(&driver->services, false);
    return remark != NULL ? remark->text : "";
}

static bool hears(UiDriver *driver, const char *text)
{
    whisper_to(driver);
    return driver_shows(driver, text);
}

START_TEST(everyone_is_listed_one_key_from_being_joined_or_watched)
{
    driver_play(&bob, course_of_mode(registry_find("fish"), 0));
    driver_open(&cat, room_screen_create(&cat.services, registry_find("traffic"), 1));
    ck_assert_str_eq(whisper_to(&bob), "opened a traffic team (ridge)");
    open_lobby(&ann);
    driver_expect(&ann, "playing Fish");
    driver_type(&ann, "\r");
    club_pass(1);
    driver_expect(&cat, "2 players");
    driver_type(&ann, "qk\r");
    club_pass(1);
    driver_expect(&ann, "bob is about to start");
}
END_TEST

START_TEST(talk_stays_text_and_is_bounded_in_length_and_rate)
{
    open_lobby(&ann);
    open_lobby(&bob);
    ck_assert(chat_say(&ann.services, "a\033[2J\nsay 1 1 0 bob\tb # c"));
    ck_assert(hears(&bob, "ann: a?[2J?say 1 1 0 bob b # c"));
    driver_type(&ann, "/");
    for (int i = 0; i < 2 * REMARK_SIZE; i++) {
        driver_type(&ann, "q");
    }
    driver_type(&ann, "\r1234");
    driver_expect(&ann, "wait a few seconds");
    whisper_to(&bob);
    ck_assert_int_eq(chat_remarks(&bob.services)->count, REMARK_BURST);
    ck_assert_uint_eq(strlen(chat_remarks(&bob.services)->items[1].text), REMARK_SIZE - 1);
}
END_TEST

START_TEST(a_flood_that_is_written_straight_to_the_file_is_dropped_and_cut_back)
{
    Remark remark = {.time = calendar_now(), .name = {"eve"}};
    Error error;
    memset(remark.text, 'x', REMARK_SIZE - 1);
    for (remark.id = 1; remark.id < 1000; remark.id++) {
        ck_assert(talk_append(presence_folder(cat.services.presence), &remark, &error));
    }
    ck_assert(chat_say(&ann.services, "still here"));
    ck_assert_int_eq(chat_remarks(&bob.services)->count, REMARK_BURST + 1);
    char *const text = scratch_read(&shared, "live/talk");
    ck_assert_uint_lt(strlen(text), 100000);
    free(text);
}
END_TEST

START_TEST(a_guest_without_a_key_has_the_phrases_and_the_host_can_allow_less)
{
    open_lobby(&ann);
    open_lobby(&cat);
    ck_assert(!chat_say(&cat.services, "anything"));
    driver_type(&cat, "/quiz 2");
    ck_assert(hears(&ann, "cat: Well played!") && chat_say(&ann.services, "free words"));

    scratch_write(&shared, "arcade.conf", "talk phrases\n");
    ck_assert(!chat_say(&ann.services, "more words") && chat_say(&ann.services, PHRASES[0]));
    ck_assert(hears(&cat, "ann: Hello!") && !hears(&cat, "free words"));
    scratch_write(&shared, "arcade.conf", _i == 0 ? "\xEF\xBB\xBFTalk = Off\r\n" : "talk of\n");
    driver_type(&ann, "1");
    driver_expect(&ann, "Talk is off");
    ck_assert(!hears(&cat, "Hello!") && !driver_shows(&cat, "/ talk"));
}
END_TEST

START_TEST(a_mute_lasts_and_is_only_the_listeners)
{
    open_lobby(&ann);
    open_lobby(&cat);
    driver_type(&ann, "m");
    ck_assert(chat_say(&bob.services, "psst"));
    driver_open(&ann, NULL);
    club_join(&ann, "ann");
    open_lobby(&ann);
    ck_assert(!hears(&ann, "psst") && hears(&cat, "psst"));
    driver_click(&ann, "unmute");
    driver_expect(&ann, "bob: psst");
}
END_TEST

START_TEST(a_reaction_reaches_the_player_who_is_watched_and_nobody_else_at_play)
{
    driver_play(&ann, course_of_mode(registry_find("flap"), 0));
    driver_play(&bob, course_of_mode(registry_find("flap"), 0));
    driver_open(&cat, watch_screen_create(&cat.services, "ann"));
    club_pass(1);
    driver_type(&cat, "3");
    ck_assert_str_eq(whisper_to(&ann), "So close!");
    ck_assert_str_eq(whisper_to(&ann), "");
    ck_assert_str_eq(whisper_to(&bob), "");
}
END_TEST

START_TEST(the_sample_of_talk_is_read)
{
    static Remarks remarks;
    char *const text = scratch_read(&(Scratch){TEST_DATA "/live"}, "talk-1");
    talk_parse(&remarks, text, 1799082900);
    ck_assert_int_eq(remarks.count, 2);
    ck_assert_str_eq(remarks.items[0].text, "good luck # all");
    talk_parse(&remarks, text, 1799082900 + DAY_SECONDS);
    ck_assert_int_eq(remarks.count, 0);
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, club_set_up, club_tear_down);
    tcase_add_test(tests, everyone_is_listed_one_key_from_being_joined_or_watched);
    tcase_add_test(tests, talk_stays_text_and_is_bounded_in_length_and_rate);
    tcase_add_test(tests, a_flood_that_is_written_straight_to_the_file_is_dropped_and_cut_back);
    tcase_add_loop_test(tests, a_guest_without_a_key_has_the_phrases_and_the_host_can_allow_less, 0,
                        2);
    tcase_add_test(tests, a_mute_lasts_and_is_only_the_listeners);
    tcase_add_test(tests, a_reaction_reaches_the_player_who_is_watched_and_nobody_else_at_play);
    tcase_add_test(tests, the_sample_of_talk_is_read);
}

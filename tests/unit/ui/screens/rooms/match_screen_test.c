#include <string.h>

#include "games/bot.h"
#include "games/registry.h"
#include "games/snake/arena/arena.h"
#include "play/referee.h"
#include "play/together/room_play.h"
#include "support/club_fixture.h"
#include "support/home.h"
#include "support/suite.h"
#include "ui/screens/club/league_screen.h"
#include "ui/screens/rooms/room_screen.h"

enum {
    COUNT_TICKS = 3 * TICKS_PER_SECOND + 2,
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND,
};

/* How the screen's own struct begins. */
typedef struct {
    Screen screen;
    RoomPlay play;
} MatchScreen;

static RoomPlay *show(UiDriver *driver, Screen *screen)
{
    driver_open(driver, screen);
    return &((MatchScreen *)screen)->play;
}

static RoomPlay *enter(UiDriver *driver, const char *game)
{
    return show(driver, room_screen_create(&driver->services, registry_find(game), ANY_MODE));
}

static void start_ann_and_bob(void)
{
    driver_type(&ann, " ");
    driver_type(&bob, " ");
    club_pass(COUNT_TICKS);
}

/* The game's bot has the player's hands, for so long or until the round is over. */
static void play_well(RoomPlay *play, int ticks)
{
    static Commands commands;
    const Record *const record = &play->round.settled.replay.record;
    Bot *const bot = bot_create_seated(record->game, &record->setup, play->own_seat, SKILL_PERFECT);
    for (int i = 0; i < ticks && play->stage == ROOM_PLAYING; i++) {
        bot_play(bot, play->round.shown, &commands);
        room_give(&play->room, &commands, 0);
        club_pass(1);
    }
    bot_destroy(bot);
}

static void await(const UiDriver *driver, const char *text)
{
    for (int i = 0; i < PATIENCE_TICKS && !driver_shows(driver, text); i += 10) {
        club_pass(10);
    }
    driver_expect(driver, text);
}

START_TEST(a_race_has_a_count_a_winner_one_replay_and_a_rematch)
{
    RoomPlay *const first = enter(&ann, "flap");
    const RoomPlay *const second = enter(&bob, "flap");
    const RoomPlay *const watcher =
        show(&cat, room_screen_visit(&cat.services, first->room.log.id, true));
    driver_type(&ann, " ");
    club_pass(1);
    driver_expect(&ann, "Waiting for 1 more");
    driver_click(&bob, "Space ready");
    club_pass(2);
    driver_expect(&ann, "Ready");
    club_pass(COUNT_TICKS - 2);
    play_well(first, 3 * TICKS_PER_SECOND);
    driver_expect(&bob, "You are out");
    driver_expect(&cat, "Watching ann");
    play_well(first, PATIENCE_TICKS);
    await(&cat, "to join");
    driver_expect(&ann, "ann wins with");
    driver_expect(&bob, "You have won 0 of 1");
    ck_assert_str_eq(first->last.replay.bytes, second->last.replay.bytes);
    ck_assert_str_eq(first->last.replay.bytes, watcher->last.replay.bytes);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM matches"), 2);

    driver_type(&bob, "v");
    driver_expect(&bob, "Flap · bob");
    driver_type(&bob, "\tq");
    driver_type(&cat, " ");
    start_ann_and_bob();
    ck_assert_int_eq(seating_rank(room_play_seating(first)).people, 3);

    driver_open(&bob, league_screen_create(&bob.services, NULL));
    driver_expect(&bob, "ann");
    driver_click(&bob, "Head to head");
    driver_expect(&bob, "0      1");
}
END_TEST

START_TEST(one_who_is_alone_has_bots_and_wins_nothing)
{
    RoomPlay *const play = enter(&ann, "flap");
    driver_type(&ann, " ");
    club_pass(COUNT_TICKS);
    driver_expect(&ann, "bot");
    play_well(play, 5 * TICKS_PER_SECOND);
    await(&ann, "ann scored");
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM matches"), 0);
}
END_TEST

START_TEST(a_turn_applies_at_the_tick_that_was_seen_and_shows_on_the_next)
{
    RoomPlay *const play = enter(&ann, "snake");
    enter(&bob, "snake");
    start_ann_and_bob();
    club_pass(20);
    const int lag = 4 * _i;
    const Serpent *const own = &((const Arena *)play->round.shown)->serpents[play->own_seat];
    const double before = own->heading;
    const Input key = {.kind = EVENT_KEY,
                       .action = own->forward.x > 0 ? ACTION_LEFT : ACTION_RIGHT};
    room_play_give(play, key, lag);
    club_pass(1);
    ck_assert_double_eq_tol(
        own->heading, serpent_turn(before, own->wanted_heading, (lag + 1) * TICK_SECONDS), 1e-9);
    ck_assert(own->heading != before);
}
END_TEST

START_TEST(a_team_sees_each_others_routes_and_keeps_its_score_on_leaving)
{
    RoomPlay *const play = enter(&ann, "traffic");
    enter(&bob, "traffic");
    start_ann_and_bob();
    driver_type(&bob, "\tk");
    club_pass(2);
    driver_expect(&ann, "bob");
    driver_type(&bob, "\r");
    play_well(play, 25 * TICKS_PER_SECOND);
    driver_open(&bob, NULL);
    driver_open(&ann, NULL);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM results WHERE points"), 2);

    const Scoreboard board = store_scoreboard(cat.services.store);
    for (ResultId id = 1; id <= 2; id++) {
        Result result;
        Error error;
        ck_assert(result_find(board.database, id, &result));
        ck_assert_msg(referee_check(cat.services.store, &result, &error), "%s", error.cause);
        result.contest.kind = CONTEST_RANDOM;
        ck_assert(!referee_check(cat.services.store, &result, &error));
    }
    driver_open(&cat, league_screen_create(&cat.services, NULL));
    driver_click(&cat, "Traffic");
    driver_click(&cat, "ann, bob");
    driver_expect(&cat, "Replay");
}
END_TEST

START_TEST(the_help_neither_stops_a_member_nor_hides_the_start)
{
    const RoomPlay *const play = enter(&ann, "snake");
    const RoomPlay *const reader = enter(&bob, "snake");
    driver_type(&bob, " ?");
    club_pass(2 * ROOM_SILENCE);
    ck_assert(ui_activity(bob.ui).is_moving && roster_count_ready(&play->room.roster) == 1);
    driver_expect(&bob, "Space says");
    driver_type(&ann, " ");
    club_pass(2);
    ck_assert(room_play_is_in_control(reader) && !driver_shows(&bob, "Space says"));
}
END_TEST

START_TEST(one_who_was_away_when_the_leader_left_can_still_win)
{
    RoomPlay *const leader = enter(&ann, "snake");
    RoomPlay *const away = enter(&bob, "snake");
    start_ann_and_bob();
    play_well(leader, 5 * TICKS_PER_SECOND);
    driver_pass(&ann, ROOM_SILENCE + TICKS_PER_SECOND);
    ck_assert_int_eq(seating_rank(room_play_seating(leader)).items[0].seat, 0);
    driver_type(&ann, "q");
    club_pass(5);
    play_well(away, 2 * PATIENCE_TICKS);
    await(&bob, "You have won 1 of 1");
}
END_TEST

START_TEST(a_watcher_is_told_when_everyone_has_left)
{
    const RoomPlay *const play = enter(&ann, "snake");
    show(&cat, room_screen_visit(&cat.services, play->room.log.id, true));
    driver_open(&ann, NULL);
    club_pass(ROOM_SILENCE + 2);
    ck_assert(ui_is_finished(cat.ui) && strstr(cat.services.notice, "has left") != NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, club_set_up, club_tear_down);
    tcase_add_test(tests, a_race_has_a_count_a_winner_one_replay_and_a_rematch);
    tcase_add_test(tests, one_who_is_alone_has_bots_and_wins_nothing);
    tcase_add_loop_test(tests, a_turn_applies_at_the_tick_that_was_seen_and_shows_on_the_next, 0,
                        4);
    tcase_add_test(tests, a_team_sees_each_others_routes_and_keeps_its_score_on_leaving);
    tcase_add_test(tests, the_help_neither_stops_a_member_nor_hides_the_start);
    tcase_add_test(tests, one_who_was_away_when_the_leader_left_can_still_win);
    tcase_add_test(tests, a_watcher_is_told_when_everyone_has_left);
}

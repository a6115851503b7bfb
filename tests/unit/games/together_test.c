/* The rules of rounds that are played together. */
#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/bot.h"
#include "games/kit/race.h"
#include "games/kit/tap.h"
#include "games/registry.h"
#include "games/snake/arena/arena.h"
#include "games/traffic/sky.h"
#include "support/suite.h"

static const Together *together;
static const Game *game;
static Setup setup;
static void *state;
static Effects effects;

static void step(const Command *commands, size_t count)
{
    effects.count = 0;
    together->mode.step(state, commands, count, &effects);
}

static void give(int seat, int kind, int x, int y)
{
    step(&(Command){kind, x, y, seat}, 1);
}

static void pass(int ticks)
{
    for (int i = 0; i < ticks && !phase_is_over(together->mode.status(state).phase); i++) {
        step(NULL, 0);
    }
}

/* The first `people` seats are taken by people, and the next `bots` by bots. */
static void begin(const char *name, int people, int bots)
{
    Command seats[SEATS_MAX];
    Error error;
    game = registry_find(name);
    setup = (Setup){game->rules, game_mode_together(game), 7, NULL, true};
    together = game->modes[setup.mode].together;
    free(state);
    state = memory_zeroed(1, together->state_size);
    ck_assert(together->mode.create(state, &setup, &error));
    for (int seat = 0; seat < people + bots; seat++) {
        seats[seat] = seating_command(seat, seat < people ? SITTER_PERSON : SITTER_BOT, true);
    }
    step(seats, (size_t)people + (size_t)bots);
}

static void tear_down(void)
{
    free(state);
}

/* The game's bot plays in one seat. */
static void let_bot_play(int seat, int ticks)
{
    static Commands commands;
    Bot *const bot = bot_create_seated(game, &setup, seat, SKILL_PERFECT);
    for (int i = 0; i < ticks && !phase_is_over(together->mode.status(state).phase); i++) {
        bot_play(bot, state, &commands);
        step(commands.items, commands.count);
    }
    bot_destroy(bot);
}

static int points(int seat, Sitter sitter)
{
    return together->seating(state)->points[seat][sitter];
}

/* Seat 0 lies along y = 90 with its head at x = 160, and seat 1 is about to cross it from above. */
static Arena *cross_behind_head(double back)
{
    begin("snake", 2, 0);
    Arena *const arena = state;
    arena->serpents[0] = serpent_create((Vector){160, 90}, 0, 20);
    arena->serpents[1] = serpent_create((Vector){160 - back, 87}, ANGLE_FULL_TURN / 4, 14);
    for (int i = 0; i < ARENA_MORSELS; i++) {
        arena->morsels[i] = (Morsel){{20, 20}, 1};
    }
    return arena;
}

START_TEST(a_snake_that_is_cut_off_scores_for_the_other_and_hatches_again)
{
    const Arena *const arena = cross_behind_head(25);
    const int before = points(0, SITTER_PERSON);
    pass(1);
    ck_assert(arena->serpents[0].is_alive && !arena->serpents[1].is_alive);
    ck_assert_int_eq(points(0, SITTER_PERSON), before + ARENA_KILL_BONUS);
    effects_keep_for(&effects, 1);
    ck_assert(effects.count == 1 && effects.items[0].cue == CUE_CRASH);
    pass(2 * TICKS_PER_SECOND + 1);
    ck_assert(arena->serpents[1].is_alive);
}
END_TEST

START_TEST(a_trail_that_was_laid_a_moment_ago_is_harmless)
{
    const Arena *const arena = cross_behind_head(2);
    pass(2);
    ck_assert(arena->serpents[0].is_alive && arena->serpents[1].is_alive);
}
END_TEST

START_TEST(an_arena_ends_on_time_and_a_bot_scores_for_nobody)
{
    begin("snake", 2, 0);
    let_bot_play(1, MELEE_TICKS / 3);
    const int own = points(1, SITTER_PERSON);
    give(1, COMMAND_SEAT, SITTER_BOT, 0);
    let_bot_play(1, MELEE_TICKS);
    const Placings placings = seating_rank(together->seating(state));
    ck_assert(together->mode.status(state).phase == PHASE_WON &&
              ((Arena *)state)->ticks == MELEE_TICKS);
    ck_assert(own > 0 && points(1, SITTER_PERSON) == own && points(1, SITTER_BOT) > 0);
    ck_assert(placings.people == 2 && placings.count == 3 && placings.items[2].place == 0);
}
END_TEST

START_TEST(a_controller_who_picks_an_aircraft_takes_it_from_the_other)
{
    begin("traffic", 2, 0);
    const Sky *const sky = state;
    give(0, TRAFFIC_PICK, 0, 0);
    give(1, TRAFFIC_PICK, 0, 0);
    give(0, TRAFFIC_POINT, 800, 100);
    ck_assert(sky_holder(sky, 0) == 1 && sky->aircraft[0].route.count == 0);
    give(1, TRAFFIC_POINT, 800, 100);
    give(2, TRAFFIC_PICK, 0, 0);
    ck_assert(sky_holder(sky, 0) == 1 && sky->aircraft[0].route.count == 1);
}
END_TEST

START_TEST(a_team_scores_what_its_people_land)
{
    begin("traffic", 1, 1);
    let_bot_play(_i, 30 * TICKS_PER_SECOND);
    const int landed = points(0, SITTER_PERSON) + points(1, SITTER_BOT);
    ck_assert_int_gt(landed, 0);
    ck_assert_int_eq(together->mode.status(state).score, _i == 0 ? landed : 0);
    give(0, COMMAND_SEAT, SITTER_PERSON, 1);
    ck_assert_int_eq(together->mode.status(state).score, _i == 0 ? landed : 0);
}
END_TEST

START_TEST(more_controllers_get_more_aircraft)
{
    int arrivals[2];
    for (int i = 0; i < 2; i++) {
        begin("traffic", i == 0 ? 1 : 4, 0);
        let_bot_play(0, 30 * TICKS_PER_SECOND);
        arrivals[i] = ((const Sky *)state)->arrivals;
    }
    ck_assert_int_gt(arrivals[1], arrivals[0] + 1);
}
END_TEST

START_TEST(a_race_starts_by_itself_and_ends_soon_after_it_is_decided)
{
    begin("flap", 2, 0);
    let_bot_play(1, 60 * TICKS_PER_SECOND);
    const Race *const race = state;
    const Placings placings = seating_rank(&race->seating);
    ck_assert(race->phase == PHASE_WON && race->ticks < 10 * TICKS_PER_SECOND);
    ck_assert(placings.items[0].seat == 1 && placings.items[1].place == 2);
    ck_assert(race->seating.is_out[0] && !race->seating.is_out[1]);
}
END_TEST

START_TEST(nobody_holds_up_a_race_by_waiting_or_joins_it_late)
{
    begin("track", 2, 0);
    step((Command[]){seating_command(2, SITTER_PERSON, true), {TAP_COMMAND, 0, 0, 2}}, 2);
    pass(15 * TICKS_PER_SECOND);
    ck_assert_int_eq(together->mode.status(state).phase, PHASE_WON);
    ck_assert_int_eq(game->modes->status(race_racer(state, 2)).phase, PHASE_READY);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, a_snake_that_is_cut_off_scores_for_the_other_and_hatches_again);
    tcase_add_test(tests, a_trail_that_was_laid_a_moment_ago_is_harmless);
    tcase_add_test(tests, an_arena_ends_on_time_and_a_bot_scores_for_nobody);
    tcase_add_test(tests, a_controller_who_picks_an_aircraft_takes_it_from_the_other);
    tcase_add_loop_test(tests, a_team_scores_what_its_people_land, 0, 2);
    tcase_add_test(tests, more_controllers_get_more_aircraft);
    tcase_add_test(tests, a_race_starts_by_itself_and_ends_soon_after_it_is_decided);
    tcase_add_test(tests, nobody_holds_up_a_race_by_waiting_or_joins_it_late);
}

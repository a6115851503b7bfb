/* What game.h promises of every game. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"
#include "support/bot_round.h"
#include "support/figures.h"
#include "support/offscreen.h"
#include "support/suite.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static Hash hash_of(const BotRound *round)
{
    return round->mode->hash(round->state);
}

static bool is_over(const BotRound *round)
{
    return phase_is_over(bot_round_status(round).phase);
}

static void assert_fits(const Game *game, const char *text, int cells)
{
    ck_assert_msg(text_width(text) <= cells, "%s: \"%s\" is over %d cells", game->name, text,
                  cells);
}

START_TEST(the_tagline_fits_and_the_help_ends_its_paragraph)
{
    const Game *const game = registry_game(_i);
    assert_fits(game, game->tagline, 50);
    ck_assert_int_ge(game_mode_count(game), 1);

    ck_assert_uint_gt(strlen(game->help), 0);
    ck_assert_int_eq(game->help[strlen(game->help) - 1], '\n');
}
END_TEST

static void check_caption(const BotRound *round)
{
    const Caption caption = offscreen_caption(round->mode, &(Scene){.state = round->state});
    assert_fits(round->game, figures_line(caption.figures).text, 46);
    assert_fits(round->game, caption.advice, 56);

    const Phase phase = bot_round_status(round).phase;
    if (phase == PHASE_WON || phase == PHASE_LOST) {
        ck_assert_ptr_nonnull(caption.verdict);
        ck_assert(strcmp(caption.verdict, "Cleared") == 0 ||
                  strcmp(caption.verdict, "Crashed") == 0 ||
                  strcmp(caption.verdict, "Game over") == 0);
    }
}

START_TEST(captions_fit_from_start_to_end)
{
    const Game *const game = registry_game(_i);
    for (int seed = 0; seed < 8; seed++) {
        BotRound round =
            bot_round_begin(game, seed % game_mode_count(game), (uint64_t)seed, SKILL_FAIR);
        for (; !is_over(&round) && round.ticks < 5 * MINUTE;
             bot_round_play_until(&round, round.ticks + 50)) {
            check_caption(&round);
        }
        check_caption(&round);
        bot_round_end(&round);
    }
}
END_TEST

START_TEST(nothing_happens_until_the_first_command)
{
    BotRound round = bot_round_begin(registry_game(_i), 0, 1, SKILL_PERFECT);
    const Hash before = hash_of(&round);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        ck_assert_uint_eq(bot_round_apply(&round, NULL, 0).count, 0);
    }
    ck_assert_int_eq(bot_round_status(&round).phase, PHASE_READY);
    ck_assert_uint_eq(hash_of(&round), before);
    bot_round_end(&round);
}
END_TEST

START_TEST(the_same_seed_and_commands_give_the_same_hash_at_any_size)
{
    const Game *const game = registry_game(_i);
    Offscreen small = offscreen_create(60, 17);
    Offscreen large = offscreen_create(100, 98);
    BotRound leader = bot_round_begin(game, 0, 7, SKILL_FAIR);
    BotRound follower = bot_round_begin(game, 0, 7, SKILL_FAIR);
    large.fitting = follower.mode->scrolls ? FITTING_RESHAPE : FITTING_TURN;
    const Hash at_first = hash_of(&leader);
    for (int tick = 0; tick < MINUTE && !is_over(&leader); tick++) {
        bot_round_play(&leader);
        bot_round_apply(&follower, leader.commands->items, leader.commands->count);
        if (tick % 30 == 0) {
            offscreen_draw(&small, leader.mode, leader.state);
            const GlyphSet glyphs = (GlyphSet)(tick / 30 % GLYPHS_COUNT);
            large.grid.look = look_choose(&OFFSCREEN_DISPLAY, glyphs, THEME_DARK, CUTBACK_NONE);
            offscreen_draw(&large, follower.mode, follower.state);
        }
        ck_assert_uint_eq(hash_of(&follower), hash_of(&leader));
    }
    ck_assert_uint_ne(hash_of(&leader), at_first);
    bot_round_end(&leader);
    bot_round_end(&follower);
    offscreen_destroy(&small);
    offscreen_destroy(&large);
}
END_TEST

/* The original is wiped, so a copy that still pointed into it would go astray. */
START_TEST(a_copy_of_the_state_plays_on_as_the_original_would)
{
    const Game *const game = registry_game(_i);
    BotRound steady = bot_round_begin(game, 0, 3, SKILL_PERFECT);
    BotRound moved = bot_round_begin(game, 0, 3, SKILL_PERFECT);
    for (int ticks = 40; ticks < MINUTE / 4; ticks += 40) {
        void *const copy =
            memcpy(memory_zeroed(1, game->state_size), moved.state, game->state_size);
        void *const original = memset(moved.state, 0, game->state_size);
        moved.state = copy;
        bot_round_play_until(&steady, ticks);
        bot_round_play_until(&moved, ticks);
        free(original);
        ck_assert_uint_eq(hash_of(&moved), hash_of(&steady));
    }
    bot_round_end(&steady);
    bot_round_end(&moved);
}
END_TEST

static int wild_value(Random *random)
{
    static const int ranges[] = {1, 8, 200, 20000, COMMAND_VALUE_MAX};
    const int range = ranges[random_below(random, (int)COUNT_OF(ranges))];
    if (random_chance(random, 0.1)) {
        return random_chance(random, 0.5) ? range : -range;
    }
    return random_below(random, 2 * range + 1) - range;
}

static void choose_wild_commands(Random *random, Commands *commands)
{
    const int count = random_chance(random, 0.002) ? COMMANDS_MAX : random_below(random, 12) - 6;
    commands->count = 0;
    for (int i = 0; i < count; i++) {
        const int kind = random_chance(random, 0.8) ? random_below(random, 8) : wild_value(random);
        const int x = wild_value(random);
        commands_add(commands, kind, x, wild_value(random));
    }
}

static bool are_sound(const Effects *effects)
{
    for (size_t i = 0; i < effects->count; i++) {
        const Effect effect = effects->items[i];
        if (!isfinite(effect.at.x) || !isfinite(effect.at.y) || effect.cue >= CUE_COUNT) {
            return false;
        }
    }
    return true;
}

/* Most of its force comes from running under the sanitizers. */
START_TEST(no_command_breaks_a_round)
{
    const Game *const game = registry_game(_i);
    Offscreen offscreen = offscreen_create(80, 22);
    Random random = random_seeded(1);
    for (int seed = 0; seed < 100; seed++) {
        BotRound round =
            bot_round_begin(game, seed % game_mode_count(game), (uint64_t)seed, SKILL_FAIR);
        bool is_sound = true;
        for (int tick = 0; tick < 400 && !is_over(&round); tick++) {
            choose_wild_commands(&random, round.commands);
            const Effects effects =
                bot_round_apply(&round, round.commands->items, round.commands->count);
            is_sound = is_sound && are_sound(&effects);
        }
        const Status status = bot_round_status(&round);
        ck_assert(is_sound && status.phase <= PHASE_VOID && status.score >= 0 &&
                  status.length >= 0);
        check_caption(&round);
        offscreen_draw(&offscreen, round.mode, round.state);
        ck_assert_int_gt(offscreen_marked_cells(&offscreen, (Area){0, 0, 80, 22}), 0);
        bot_round_end(&round);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_picture_shows_in_every_look_at_its_smallest)
{
    Offscreen offscreen = offscreen_create(14, 4);
    for (int look = 0; look < OFFSCREEN_LOOKS; look++) {
        offscreen.grid.look = offscreen_look(look);
        registry_game(_i)->modes[0].picture(offscreen_begin(&offscreen));
        offscreen_finish(&offscreen);
        ck_assert_int_ge(offscreen_marked_cells(&offscreen, (Area){0, 0, 14, 4}), 6);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_picture_is_not_only_dots)
{
    Offscreen offscreen = offscreen_create(29, 8);
    registry_game(_i)->modes[0].picture(offscreen_begin(&offscreen));
    offscreen_finish(&offscreen);
    int bright_cells = 0;
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 29; column++) {
            const Colour paper = grid_cell(&offscreen.grid, column, row)->paper;
            bright_cells += paper != COLOUR_DEFAULT && paper != ROLE_FAINT.dark;
        }
    }
    ck_assert_int_ge(bright_cells, 4);
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    const int games = registry_count();
    tcase_add_loop_test(tests, the_tagline_fits_and_the_help_ends_its_paragraph, 0, games);
    tcase_add_loop_test(tests, captions_fit_from_start_to_end, 0, games);
    tcase_add_loop_test(tests, nothing_happens_until_the_first_command, 0, games);
    tcase_add_loop_test(tests, the_same_seed_and_commands_give_the_same_hash_at_any_size, 0, games);
    tcase_add_loop_test(tests, a_copy_of_the_state_plays_on_as_the_original_would, 0, games);
    tcase_add_loop_test(tests, no_command_breaks_a_round, 0, games);
    tcase_add_loop_test(tests, the_picture_is_not_only_dots, 0, games);
    tcase_add_loop_test(tests, the_picture_shows_in_every_look_at_its_smallest, 0, games);
}


#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "games/arrow/arrow.h"
#include "games/arrow/levels/built_in.h"
#include "round/contest.h"
#include "support/audit.h"
#include "support/medal_drag.h"
#include "support/suite.h"

#define MEDAL_SHARE_MAX 0.97 /* of par */

/* Counts from 0 through every built-in pack, with each level only once; NULL after the last. */
static const char *built_in_level(int index)
{
    for (int i = 0; i < ARROW_GAME.levels->pack_count; i++) {
        const Pack *const pack = &ARROW_GAME.levels->packs[i];
        for (int number = 1; number <= pack->count; number++) {
            const Contest contest = contest_of_level(pack, number);
            if (contest_built_in_pack(&contest) == pack && index-- == 0) {
                return pack_level(pack, number);
            }
        }
    }
    return NULL;
}

static int medal_of(const char *text)
{
    return game_level_facts(&ARROW_GAME, text).medal;
}

START_TEST(the_author_flies_three_stars_in_exactly_the_medals_length)
{
    const char *const text = built_in_level(_i);
    ArrowPlayer *const player = arrow_player_create(text);
    ARROW_GAME.levels->author(text, &player->commands);
    arrow_step(&player->state, player->commands.items, player->commands.count, &(Effects){0});
    player->commands.count = 0;
    const Status status = arrow_player_finish(player);
    ck_assert_int_eq(status.stars, 3);
    ck_assert_int_eq(status.length, medal_of(text));
    free(player);
}
END_TEST

START_TEST(a_mouse_can_earn_the_medal)
{
    const char *const text = built_in_level(_i);
    ArrowPlayer *const player = arrow_player_create(text);
    MedalDrag drag;
    Error error;
    ck_assert_msg(medal_drag_load(player->state.level.name, &drag, &error), "%s", error.cause);
    medal_drag_make(&drag, player);
    const Status status = arrow_player_finish(player);
    ck_assert_int_eq(status.stars, 3);
    ck_assert_int_le(status.length, medal_of(text));
    free(player);
}
END_TEST

START_TEST(a_medal_is_clearly_harder_than_par_and_than_the_hint)
{
    const char *const text = built_in_level(_i);
    Level level;
    Error error;
    ck_assert(level_parse(&level, text, &error));
    ck_assert(level.par == 0 || medal_of(text) <= flight_tenths(MEDAL_SHARE_MAX * level.par));
    ck_assert_int_lt(medal_of(text), audit_solution(&level).length);
}
END_TEST

START_TEST(every_level_has_an_idea_that_fits_and_is_not_in_its_text)
{
    const char *text;
    for (int i = 0; (text = built_in_level(i)) != NULL; i++) {
        const LevelFacts facts = game_level_facts(&ARROW_GAME, text);
        const char *const idea = level_idea(facts.identity);
        ck_assert_msg(idea != NULL && text_width(idea) <= IDEA_WIDTH_MAX &&
                          strstr(text, idea) == NULL,
                      "%s", facts.name);
    }
}
END_TEST

START_TEST(a_medal_goes_with_its_level_however_that_is_written)
{
    Buffer code = {0};
    Buffer text = {0};
    Error error;
    ck_assert(ARROW_GAME.levels->encode(campaign_text(2), &code, &error));
    ck_assert(ARROW_GAME.levels->decode(buffer_text(&code), &text, &error));
    ck_assert_int_gt(medal_of(buffer_text(&text)), 0);
    ck_assert_int_eq(medal_of(buffer_text(&text)), medal_of(campaign_text(2)));
    buffer_release(&code);
    buffer_release(&text);
}
END_TEST

START_TEST(a_changed_level_has_no_medal_no_author_and_no_idea)
{
    static Commands launch;
    Buffer text = {0};
    buffer_print(&text, "%sgem 9 9\n", campaign_text(2));
    ARROW_GAME.levels->author(buffer_text(&text), &launch);
    ck_assert_int_eq(medal_of(buffer_text(&text)), 0);
    ck_assert_uint_eq(launch.count, 0);
    ck_assert_ptr_null(level_idea(game_level_facts(&ARROW_GAME, buffer_text(&text)).identity));
    buffer_release(&text);
}
END_TEST

START_TEST(a_pack_is_found_by_its_name)
{
    ck_assert_ptr_eq(game_find_pack(&ARROW_GAME, "Campaign"), game_map(&ARROW_GAME));
    ck_assert_ptr_null(game_find_pack(&ARROW_GAME, "camp"));
    ck_assert_ptr_null(game_find_pack(&(Game){0}, "campaign"));
}
END_TEST

void add_tests(TCase *tests)
{
    int count = 0;
    while (built_in_level(count) != NULL) {
        count++;
    }
    tcase_add_loop_test(tests, the_author_flies_three_stars_in_exactly_the_medals_length, 0, count);
    tcase_add_loop_test(tests, a_mouse_can_earn_the_medal, 0, count);
    tcase_add_loop_test(tests, a_medal_is_clearly_harder_than_par_and_than_the_hint, 0, count);
    tcase_add_test(tests, every_level_has_an_idea_that_fits_and_is_not_in_its_text);
    tcase_add_test(tests, a_medal_goes_with_its_level_however_that_is_written);
    tcase_add_test(tests, a_changed_level_has_no_medal_no_author_and_no_idea);
    tcase_add_test(tests, a_pack_is_found_by_its_name);
}

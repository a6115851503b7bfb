#include "support/play_driver.h"

#include <check.h>
#include <string.h>

#include "games/bot.h"
#include "games/registry.h"

enum {
    WILD_TAP_TICKS = 7
};

Services services_open(StoreOptions options)
{
    return (Services){.store = store_open(&options),
                      .puzzle = registry_game_with_levels(),
                      .settings = settings_default()};
}

void services_close(Services *services)
{
    presence_close(services->presence);
    store_close(services->store);
    services_release(services);
}

void playing_start_as(PlayDriver *driver, StoreOptions options)
{
    *driver = (PlayDriver){.services = services_open(options)};
}

void playing_start(PlayDriver *driver)
{
    playing_start_as(driver, (StoreOptions){.name = "Ada"});
}

void playing_finish(PlayDriver *driver)
{
    playing_leave(driver);
    services_close(&driver->services);
}

void playing_leave(PlayDriver *driver)
{
    if (driver->play.services != NULL) {
        play_close(&driver->play);
        driver->play = (Play){0};
    }
}

void playing_open(PlayDriver *driver, Course course)
{
    playing_leave(driver);
    play_open(&driver->play, &driver->services, course, NULL);
}

void playing_open_on_first_level(PlayDriver *driver, Course course)
{
    buffer_print(&course.level, "%s", pack_level(game_map(course.contest.game), 1));
    playing_open(driver, course);
}

void playing_open_without_third_star(PlayDriver *driver, Course course)
{
    buffer_print(&course.level, "%spar 1\n", pack_level(game_map(course.contest.game), 1));
    playing_open(driver, course);
}

void playing_continue(PlayDriver *driver)
{
    Course course;
    bool is_claimed = false;
    if (driver->play.services != NULL) {
        ck_assert_ptr_nonnull(play_offer(&driver->play));
        is_claimed = play_take_offer(&driver->play, &course);
    } else {
        const UnfinishedList kept = playing_kept(driver);
        ck_assert_int_gt(kept.count, 0);
        is_claimed = keeping_claim(&driver->services, &kept.items[0], NULL, &course);
    }
    ck_assert_msg(is_claimed, "%s", driver->services.notice);
    playing_open(driver, course);
}

void playing_type(PlayDriver *driver, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        Event event = {.kind = EVENT_KEY, .key = (Keycode)*keys};
        bindings_apply(&driver->services.settings.bindings, &event);
        const Input input = {EVENT_KEY, event.action, event.is_shifted, .cell = {2, 4}};
        play_give(&driver->play, &input, 0);
    }
}

void playing_pass(PlayDriver *driver, int ticks)
{
    for (int i = 0; i < ticks && play_is_busy(&driver->play); i++) {
        play_tick(&driver->play, 0);
    }
}

void playing_fly(PlayDriver *driver, const char *keys)
{
    playing_type(driver, keys);
    while (play_is_busy(&driver->play)) {
        play_tick(&driver->play, 0);
    }
}

void playing_resume(PlayDriver *driver)
{
    play_resume(&driver->play);
    playing_pass(driver, driver->play.try.count_left);
}

void playing_score(PlayDriver *driver, int points)
{
    static Commands commands;
    if (!round_is_running(driver->play.try.round)) {
        playing_type(driver, " ");
    }
    Round *const round = driver->play.try.round;
    const Record *const record = round_record(round);
    Bot *const bot = bot_create(record->game, record->setup.mode, SKILL_PERFECT, 1);
    while (record->result.score < points && round_is_running(round)) {
        Effects unseen;
        playing_pass(driver, 1);
        bot_play(bot, round_state(round), &commands);
        round_give(round, &commands, round_clock(round), &unseen);
    }
    bot_destroy(bot);
    ck_assert(round_is_running(round));
}

void playing_lose(PlayDriver *driver)
{
    while (round_is_running(driver->play.try.round)) {
        playing_type(driver, " ");
        playing_pass(driver, WILD_TAP_TICKS);
    }
}

Tick playing_clock(const PlayDriver *driver)
{
    return round_clock(driver->play.try.round);
}

UnfinishedList playing_kept(const PlayDriver *driver)
{
    return store_unfinished(driver->services.store, NULL);
}

void playing_expect_notice(PlayDriver *driver, const char *words)
{
    const char *const notice = services_notice(&driver->services);
    ck_assert_msg(strstr(notice, words) != NULL, "no '%s' in '%s'", words, notice);
}

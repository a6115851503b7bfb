#include "support/entries.h"

#include <check.h>

#include "games/registry.h"
#include "round/autoplay.h"
#include "store/calendar_clock.h"
#include "support/home.h"

static Round *begin(Course *course)
{
    Error error;
    course_level(course, NULL);
    const Setup setup = course_setup(course);
    Round *const round = round_create(course->contest.game, &setup, &error);
    ck_assert_msg(round != NULL, "%s", error.cause);
    return round;
}

static BotEntry finish(Course *course, Round *round, const char *pilot)
{
    const Record *const record = round_record(round);
    BotEntry entry = {course->contest, score_of(record->game, record->result), calendar_now(), {0}};
    if (course->contest.kind == CONTEST_RUN) {
        entry.score.points = course->number;
    }
    replay_write(record, pilot, &entry.replay);
    round_destroy(round);
    course_release(course);
    return entry;
}

BotEntry entry_play(Course course, const char *pilot)
{
    Round *const round = begin(&course);
    autoplay(round, course.level.length > 0 ? SKILL_PERFECT : SKILL_FAIR);
    return finish(&course, round, pilot);
}

BotEntry entry_play_long(Tick ticks, const char *pilot)
{
    static Commands commands;
    Course course = course_of(contest_of(registry_find("track"), CONTEST_RANDOM, 0));
    Round *const round = begin(&course);
    Bot *const bot = bot_create(course.contest.game, 0, SKILL_PERFECT, 1);
    while (round_clock(round) < ticks && !round_is_final(round)) {
        Effects unseen;
        commands.count = 0;
        if (round_record(round)->result.score == 0) {
            bot_play(bot, round_state(round), &commands);
        }
        round_tick_at_once(round, &commands, &unseen);
    }
    bot_destroy(bot);
    round_stop(round);
    ck_assert_int_eq(round_record(round)->ticks, ticks);
    return finish(&course, round, pilot);
}

void entry_save(Store *store, BotEntry entry)
{
    store_save(store,
               (Save){.version = 1,
                      .time = entry.time,
                      .outcome_count = 1,
                      .outcomes = {{calendar_unique() | 1, entry.contest, entry.score, true, 0}},
                      .is_latest = true,
                      .replay = buffer_text(&entry.replay)},
               false);
    buffer_release(&entry.replay);
}

void entry_save_as(StoreOptions options, BotEntry entry)
{
    Store *const store = store_open(&options);
    entry_save(store, entry);
    store_close(store);
}

void entries_doubt(const Scratch *folder)
{
    home_sql(folder, "UPDATE results SET proof = 0 WHERE proof = 1");
}

void entries_ban(const Scratch *shared, const char *name)
{
    Store *const host = store_open(&(StoreOptions){.scores_folder = shared->path, .is_host = true});
    Database *const tables = store_scoreboard(host).database;
    Error error;
    ck_assert_msg(database_begin(tables, &error), "%s", error.cause);
    accounts_set_banned(tables, accounts_add(tables, name, 0), true);
    ck_assert_msg(database_commit(tables, &error), "%s", error.cause);
    store_close(host);
}

#include "play/demo.h"

#include "play/daily.h"

enum {
    OPENING_TICKS = TICKS_PER_SECOND / 2, /* to take in a level before it is flown */
    CLOSING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

void demo_begin(Demo *demo)
{
    const Game *const game = demo->course.contest.game;
    const Setup setup = course_setup(&demo->course);
    Error error;
    runner_release(&demo->runner);
    bot_destroy(demo->bot);
    error_insist(runner_begin(&demo->runner, game, &setup, &error), &error);
    demo->runner.chapter = course_chapter(&demo->course);
    /* A perfect player would never finish a round that is played for a score. */
    const Skill skill = game->traits.judging == JUDGED_BY_SCORE ? SKILL_FAIR : SKILL_PERFECT;
    demo->bot = bot_create(game, setup.mode, skill, setup.seed);
    /* A pack may hold today's level. */
    demo->is_stuck = daily_is_secret_in(demo->services->store, &demo->course);
    if (demo->is_stuck) {
        services_notify(demo->services, "No demo: " DAILY_SECRET);
    } else if (game->traits.is_planned) {
        search_begin(&demo->opening, search_by_bot, &demo->runner.replay.record);
    }
    demo->wait = game->traits.is_planned ? OPENING_TICKS : 0;
}

static void play_one_tick(Demo *demo, Effects *effects)
{
    Runner *const runner = &demo->runner;
    Error error;
    if (demo->opening.job == NULL || runner->tick > 0) {
        bot_play(demo->bot, runner->state, &demo->commands);
    } else if (!search_result(&demo->opening, &demo->commands, &error)) {
        services_notify(demo->services, "Cannot look for a way: %s", error.cause);
    }
    runner_extend(runner, &demo->commands, effects);
    demo->is_stuck = runner->tick == 0;
    demo->wait = runner->is_whole ? CLOSING_TICKS : 0;
    if (runner->is_whole && runner_status(runner).phase != PHASE_VOID &&
        demo->services->record_path != NULL) {
        Buffer replay = {0};
        replay_write(&runner->replay.record, store_name(demo->services->store), &replay);
        services_record(demo->services, buffer_text(&replay));
        buffer_release(&replay);
    }
}

bool demo_tick(Demo *demo, Effects *effects)
{
    effects->count = 0;
    search_tick(&demo->opening);
    if (demo->wait > 0) {
        demo->wait--;
    } else if (demo->runner.is_whole) {
        return false;
    } else if (!demo->opening.is_running && !demo->is_stuck) {
        play_one_tick(demo, effects);
    }
    return true;
}

bool demo_advance(Demo *demo)
{
    Course *const course = &demo->course;
    if (course->pack != NULL && !course_has_next_level(course)) {
        course->number = 0;
    }
    const bool has_next = course_has_next_level(course);
    if (has_next) {
        course_advance(course);
    }
    return has_next;
}

void demo_release(Demo *demo)
{
    search_release(&demo->opening);
    bot_destroy(demo->bot);
    runner_release(&demo->runner);
    course_release(&demo->course);
}

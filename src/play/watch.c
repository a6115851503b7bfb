#include "play/watch.h"

#include "core/scalar.h"
#include "play/daily.h"
#include "round/round.h"
#include "store/calendar_clock.h"

enum {
    /* With more of a backlog than this, a watcher hurries; with more than that, skips ahead. */
    EASY_BACKLOG = 4,
    SKIPPED_BACKLOG = 2 * TICKS_PER_SECOND,
};

static const Visitors *others(const Watch *watch)
{
    return presence_others(watch->services->presence);
}

static bool is_todays(const Record *record)
{
    const Contest daily = contest_of(record->game, CONTEST_DAILY, (uint64_t)calendar_today());
    return record->setup.seed == contest_seed(&daily);
}

/* A level from a code or a file has no seed to tell it by. */
static bool is_custom(const Record *record)
{
    if (record->level == NULL || record->setup.seed != 0) {
        return false;
    }
    const Contest level = contest_of(record->game, CONTEST_LEVEL,
                                     game_level_facts(record->game, record->level).identity);
    return contest_built_in_pack(&level) == NULL;
}

static Spoiler compare_with_daily(Watch *watch, const Record *record)
{
    Course *const daily = &watch->daily;
    if (daily->contest.game != record->game || contest_day(&daily->contest) != calendar_today()) {
        course_release(daily);
        *daily = course_of_day(record->game, calendar_today());
    }
    if (!course_await_level(daily, watch->services->store, 0)) {
        return SPOILER_PENDING;
    }
    const Hash todays = game_level_facts(record->game, daily->level.bytes).identity;
    return game_level_facts(record->game, record->level).identity == todays ? SPOILER_YES
                                                                            : SPOILER_NO;
}

/* A line gives a level's answer away, which a round of reflexes does not. */
static Spoiler judge_spoiler(Watch *watch, const Record *record)
{
    const Contest daily = contest_of(record->game, CONTEST_DAILY, (uint64_t)calendar_today());
    if (watch->spoiler == SPOILER_NO || !daily_is_secret(watch->services->store, &daily)) {
        return SPOILER_NO;
    }
    if (is_todays(record) || watch->spoiler == SPOILER_YES) {
        return SPOILER_YES;
    }
    return watch->spoiler == SPOILER_PENDING || is_custom(record)
               ? compare_with_daily(watch, record)
               : SPOILER_NO;
}

static void announce(Watch *watch)
{
    const Visitor *const visitor = &watch->round.visitor;
    Occupation occupation = {0};
    if (visitor->id != 0 && visitor->occupation.doing != DOING_UNSEEN &&
        watch->spoiler != SPOILER_YES) {
        occupation = (Occupation){.doing = DOING_WATCHING, .subject = visitor->id};
        text_format(occupation.title, sizeof occupation.title, "%s", visitor->name.text);
    }
    if (occupation.subject != watch->announced) {
        watch->announced = occupation.subject;
        watch->announcement =
            presence_announce(watch->services->presence,
                              store_identity(watch->services->store)->name.text, occupation);
    }
}

static bool turn_to(Watch *watch, VisitorId id)
{
    live_round_close(&watch->round);
    watch->rounds_begun++;
    watch->spoiler = SPOILER_UNKNOWN;
    return live_round_open(&watch->round, watch->services->presence, id);
}

const Visitor *watch_neighbour(const Watch *watch, int way)
{
    const Visitors *const all = others(watch);
    const Visitor *const present = visitors_find(all, watch->round.visitor.id);
    const int from = present != NULL ? (int)(present - all->items) : all->count - (way > 0);
    int idle = -1;
    for (int step = 1; step <= all->count - (present != NULL); step++) {
        const int index = (from + all->count + way * step) % all->count;
        if (visitor_is_playing(&all->items[index])) {
            return &all->items[index];
        }
        idle = idle < 0 ? index : idle;
    }
    return idle >= 0 ? &all->items[idle] : NULL;
}

/* Whom to turn to unasked, or NULL. */
static const Visitor *better_choice(const Watch *watch)
{
    const Visitor *const present = &watch->round.visitor;
    if (present->id != 0 && (watch->is_chosen || visitor_is_playing(present))) {
        return NULL;
    }
    if (watch->wanted.text[0] == '\0') {
        const Visitor *const next = watch_neighbour(watch, 1);
        return next != NULL && visitor_is_playing(next) ? next : NULL;
    }
    const Visitor *found = NULL;
    for (int i = 0; i < others(watch)->count; i++) {
        const Visitor *const visitor = &others(watch)->items[i];
        if (player_is_same(visitor->name.text, watch->wanted.text) &&
            (visitor_is_playing(visitor) || (found == NULL && present->id == 0))) {
            found = visitor;
        }
    }
    return found;
}

static void run_round(Runner *runner, Effects *effects)
{
    const Tick backlog = runner_backlog(runner);
    if (backlog > SKIPPED_BACKLOG) {
        runner_seek(runner, runner->tick + backlog);
        return;
    }
    /* The last quarter of a second of a round comes all at once, and is not to be hurried. */
    const Tick easy = EASY_BACKLOG + (runner->is_whole ? ROUND_REWIND_MAX : 0);
    for (int steps = 1 + int_max(backlog - easy + 1, 0) / 2; steps > 0; steps--) {
        Effects more;
        runner_step(runner, &more);
        effects_add_all(effects, &more);
    }
}

void watch_tick(Watch *watch, Effects *effects)
{
    LiveRound *const round = &watch->round;
    const Visitor *const choice = better_choice(watch);
    const bool is_spent =
        round->is_left && (watch->spoiler == SPOILER_YES || runner_backlog(&round->runner) == 0);
    const bool is_new = choice != NULL || is_spent;
    effects->count = 0;
    if (is_new && !turn_to(watch, choice != NULL ? choice->id : round->visitor.id)) {
        watch->is_chosen = false;
        presence_look(watch->services->presence);
    } else if (!is_new && round->visitor.id != 0) {
        live_round_read(round);
    }
    if (round->runner.state != NULL) {
        watch->spoiler = judge_spoiler(watch, &round->runner.replay.record);
    }
    if (watch->spoiler == SPOILER_NO) {
        run_round(&round->runner, effects);
    }
    announce(watch);
}

bool watch_is_busy(const Watch *watch)
{
    return watch->round.visitor.id != 0 || better_choice(watch) != NULL;
}

void watch_choose(Watch *watch, VisitorId id)
{
    Effects unseen;
    watch->wanted.text[0] = '\0';
    watch->is_chosen = turn_to(watch, id);
    watch_tick(watch, &unseen);
}

void watch_come_back(Watch *watch)
{
    watch->announced = 0;
}

Course watch_course(const Watch *watch)
{
    const Record *const record = &watch->round.runner.replay.record;
    Contest contest = contest_of(record->game, CONTEST_DAILY, (uint64_t)calendar_today());
    if (watch->spoiler != SPOILER_YES && !is_todays(record)) {
        contest = contest_of(record->game, CONTEST_SEED, record->setup.seed);
        contest.rules = record->setup.rules;
        text_format(contest.name, sizeof contest.name, "of %s's round",
                    watch->round.visitor.name.text);
    }
    contest.mode = record->setup.mode;
    return course_of(contest);
}

void watch_release(Watch *watch)
{
    presence_withdraw(watch->services->presence, watch->announcement);
    live_round_close(&watch->round);
    course_release(&watch->daily);
}

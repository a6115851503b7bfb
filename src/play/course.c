#include "play/course.h"

#include "round/challenge.h"
#include "store/calendar_clock.h"

enum {
    LEVELS_OPENED = 2 /* by each clear, so that one hard level stops nobody */
};

Course course_of(Contest contest)
{
    const bool is_run = contest.kind == CONTEST_RUN;
    const bool is_chosen_level = contest.kind == CONTEST_SEED && contest.game->levels != NULL;
    const bool is_practice = contest.kind == CONTEST_PRACTICE || contest.kind == CONTEST_BOARD;
    const uint64_t seed = contest_seed(&contest);
    return (Course){
        .contest = contest,
        .is_ranked = is_run ? seed == 0 : !is_practice && !is_chosen_level,
        .seed = is_run && seed == 0 ? calendar_unique() : seed,
        .number = is_run ? 1 : 0,
        .lives = is_run ? RUN_LIVES : 0,
    };
}

Course course_of_day(const Game *game, Day day)
{
    const ContestKind kind = day == calendar_today() ? CONTEST_DAILY : CONTEST_PRACTICE;
    return course_of(contest_of(game, kind, (uint64_t)day));
}

Course course_in_pack(const Pack *pack, int number)
{
    Course course = {.contest = contest_of_level(pack, number),
                     .is_ranked = true,
                     .pack = pack,
                     .number = number};
    buffer_print(&course.level, "%s", pack_level(pack, number));
    return course;
}

Course course_of_level(const Game *game, const char *level)
{
    Course course = {.contest =
                         contest_of(game, CONTEST_LEVEL, game_level_facts(game, level).identity)};
    buffer_print(&course.level, "%s", level);
    return course;
}

Course course_built_in(const Contest *contest)
{
    const Pack *const pack = contest_built_in_pack(contest);
    return pack != NULL ? course_in_pack(pack, pack_find(pack, contest->key)) : (Course){0};
}

bool course_is_code(const Game *game, const char *text)
{
    return challenge_is_in(text) || game->levels->is_code(text);
}

bool course_from_code(Course *course, const Game *game, const char *text, Error *error)
{
    Buffer decoded = {0};
    Replay replay;
    if (!challenge_is_in(text) && game->levels->decode(text, &decoded, error)) {
        *course = course_of_level(game, buffer_text(&decoded));
        course->is_from_code = true;
        buffer_release(&decoded);
        return true;
    }
    if (challenge_is_in(text) && challenge_read(text, &decoded, error) &&
        replay_read(&replay, buffer_text(&decoded), error)) {
        *course = course_of_level(game, replay.record.level);
        const Course built_in = course_built_in(&course->contest);
        if (built_in.pack != NULL) {
            course_release(course);
            *course = built_in;
        }
        course->rival = decoded;
        course->is_from_code = true;
        replay_release(&replay);
        return true;
    }
    buffer_release(&decoded);
    return false;
}

static void stop_generating(Course *course)
{
    job_destroy(course->generating);
    course->generating = NULL;
}

void course_release(Course *course)
{
    stop_generating(course);
    buffer_release(&course->level);
    buffer_release(&course->rival);
    buffer_release(&course->resumed);
}

Course course_take(Course *course)
{
    const Course taken = *course;
    *course = (Course){0};
    return taken;
}

static void generate(const void *context, Buffer *level)
{
    const Course *const course = context;
    contest_generate(&course->contest, course->seed, course->number, level);
}

static bool find_level(Course *course, Store *store)
{
    const Game *const game = course->contest.game;
    const Day day = contest_day(&course->contest);
    return game->levels == NULL || course->level.length > 0 ||
           (day != 0 && store != NULL && course->generating == NULL &&
            store_daily_level(store, game, day, &course->level));
}

/* If a job has failed, slowly is better than not at all. */
static void take_generated(Course *course, Store *store, const Buffer *made)
{
    const Day day = contest_day(&course->contest);
    if (made != NULL) {
        buffer_append(&course->level, made->bytes, made->length);
    } else {
        generate(course, &course->level);
    }
    stop_generating(course);
    if (day != 0 && store != NULL) {
        store_keep_daily_level(store, course->contest.game, day, buffer_text(&course->level));
    }
}

static bool await_own_level(Course *course, Store *store, int milliseconds)
{
    if (find_level(course, store)) {
        return true;
    }
    if (course->generating == NULL) {
        course->generating = job_start(generate, course);
    }
    if (!job_wait(course->generating, milliseconds)) {
        return false;
    }
    Error error;
    take_generated(course, store, job_result(course->generating, &error));
    if (course->contest.kind == CONTEST_RUN) {
        Course next = *course;
        next.number++;
        course->generating = job_start(generate, &next);
    }
    return true;
}

/* A code may hold today's level, whose answer it would give away. That can only be told once
 * today's level has been made and kept. */
static bool await_todays_level(Course *course, Store *store, int milliseconds)
{
    Course daily = course_of_day(course->contest.game, calendar_today());
    daily.generating = course->generating;
    const bool is_ready = await_own_level(&daily, store, milliseconds);
    course->generating = daily.generating;
    buffer_release(&daily.level);
    return is_ready;
}

bool course_await_level(Course *course, Store *store, int milliseconds)
{
    const bool may_be_todays = course->is_from_code && course->pack == NULL && store != NULL;
    return (may_be_todays ? await_todays_level : await_own_level)(course, store, milliseconds);
}

const char *course_level(Course *course, Store *store)
{
    if (!find_level(course, store)) {
        take_generated(course, store, NULL);
    }
    return course->level.bytes;
}

Setup course_setup(Course *course)
{
    if (course->contest.kind == CONTEST_RANDOM) {
        course->seed = calendar_unique();
    } else if (course->contest.kind == CONTEST_BOARD) {
        course->seed = seed_at_board(calendar_unique(), (uint8_t)course->contest.key);
    }
    return (Setup){course->contest.rules, course->contest.mode, course->seed, course->level.bytes,
                   false};
}

Contest course_scored_contest(const Course *course)
{
    const Contest *const contest = &course->contest;
    if (course->level.length == 0 || contest->kind == CONTEST_LEVEL ||
        contest->kind == CONTEST_DAILY) {
        return *contest;
    }
    return contest_beside(contest, CONTEST_LEVEL,
                          game_level_facts(contest->game, course->level.bytes).identity);
}

Contest course_tried_contest(const Course *course)
{
    const bool is_counted = course->contest.kind == CONTEST_DAILY || course->level.length > 0;
    return is_counted ? course_scored_contest(course) : (Contest){0};
}

int course_chapter(const Course *course)
{
    return course->pack != NULL ? pack_scenery_of(course->pack, course->number) : 0;
}

bool course_has_next_level(const Course *course)
{
    return course->contest.kind == CONTEST_RUN ||
           (course->pack != NULL && course->number < course->pack->count);
}

void course_advance(Course *course)
{
    const Pack *const pack = course->pack;
    const int number = ++course->number;
    buffer_clear(&course->level);
    buffer_clear(&course->rival);
    if (pack != NULL) {
        course_release(course);
        *course = course_in_pack(pack, number);
    }
}

/* The index of the mode that comes next; after the last, that of none, which is the daily. */
static int next_mode(const Contest *contest)
{
    return contest->kind == CONTEST_DAILY ? 0 : contest->mode + 1;
}

const char *course_next_mode(const Course *course)
{
    const Contest *const contest = &course->contest;
    const Game *const game = contest->game;
    if (game->levels != NULL ||
        (contest->kind != CONTEST_RANDOM && contest->kind != CONTEST_DAILY)) {
        return NULL;
    }
    return next_mode(contest) < game_mode_count(game) ? game->modes[next_mode(contest)].name
                                                      : "daily";
}

Course course_of_mode(const Game *game, int mode)
{
    Contest contest = contest_of(game, CONTEST_RANDOM, 0);
    contest.mode = mode;
    return course_of(contest);
}

void course_change_mode(Course *course)
{
    const Game *const game = course->contest.game;
    const int mode = next_mode(&course->contest);
    course_release(course);
    *course = mode < game_mode_count(game) ? course_of_mode(game, mode)
                                           : course_of_day(game, calendar_today());
}

Title course_title(const Course *course, const char *name)
{
    const Contest *const contest = &course->contest;
    char place[48] = "";
    if (contest->kind == CONTEST_RUN) {
        text_format(place, sizeof place, "Endless %d", course->number);
    } else if (course->number != 0) {
        text_format(place, sizeof place, "%d", course->number);
    } else if (contest->kind == CONTEST_DAILY) {
        text_format(place, sizeof place, "Daily");
    } else if (contest->kind == CONTEST_BOARD) {
        text_format(place, sizeof place, "Practice");
    } else if (contest->kind == CONTEST_PRACTICE) {
        text_format(place, sizeof place, "Practice · %s", calendar_date(contest_day(contest)).text);
    }
    if (contest->mode > 0 && contest->kind != CONTEST_BOARD) {
        const Mode *const mode = &contest->game->modes[contest->mode];
        text_format(place, sizeof place, "%s%s%s", place, *place != '\0' ? " " : "",
                    *place != '\0' ? mode->name : mode_title(mode).text);
    }
    Title title;
    text_format(title.text, sizeof title.text, "%s%s%s", place,
                *place != '\0' && *name != '\0' ? " · " : "", name);
    return title;
}

static void open_after_clears(Profile profile, const Pack *pack, OpenLevels *levels)
{
    Score bests[PACK_LEVELS_MAX];
    profile_pack(profile, pack, bests);
    for (int i = 0; i < pack->count; i++) {
        for (int back = 0; back <= LEVELS_OPENED && back <= i; back++) {
            levels->is_open[i] |= score_counts(bests[i - back]);
        }
    }
}

OpenLevels course_open_levels(Profile profile, const Pack *pack)
{
    OpenLevels levels = {0};
    for (int i = 0; i < pack->count; i++) {
        levels.is_open[i] = i == 0 || pack->is_all_open;
    }
    open_after_clears(profile, pack, &levels);
    if (pack->first_edition != NULL) {
        open_after_clears(profile, pack->first_edition, &levels);
    }
    return levels;
}

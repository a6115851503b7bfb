/* Random histories of rounds, continues, renames, changes of day, failed saves and restarts, held
 * against a plain list of what should have been kept. HISTORIES=N plays more of them. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/random.h"
#include "core/scalar.h"
#include "play/referee.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/play_driver.h"
#include "support/suite.h"

enum {
    HISTORIES = 12,
    STEPS = 60,
};

/* One result that should be kept. */
typedef struct {
    RoundId round;
    Contest contest;
    Score score;
} Kept;

typedef struct {
    Random random;
    Scratch home;
    Scratch tables;
    bool is_guest;
    PlayDriver driver;
    sqlite3 *lock; /* while it is held, every save fails */

    char name[16];
    Kept kept[STEPS];
    int count;
    int open_count; /* of rounds that can be continued */
    int tries;      /* at today's daily */
} History;

/* These take the place of the real clock, which cannot be given a context. */
static Timestamp now;
static int64_t numbers_taken;

Timestamp calendar_now(void)
{
    return now;
}

uint64_t calendar_unique(void)
{
    return hash_integer(hash_integer(HASH_START, numbers_taken++), now);
}

static Store *store_of(const History *history)
{
    return history->driver.services.store;
}

static void start_game(History *history)
{
    const Scratch proof = scratch_at(&history->home, "proof");
    Error error;
    playing_start_as(
        &history->driver,
        (StoreOptions){.name = history->is_guest ? NULL : history->name,
                       .scores_folder = history->is_guest ? history->tables.path : NULL,
                       .is_guest = history->is_guest});
    ck_assert(store_arrive(store_of(history), proof.path, &error));
}

static void expect(History *history, Contest contest, Score score)
{
    const RoundId round = history->driver.play.course.id;
    Kept *kept = history->kept;
    while (kept < history->kept + history->count &&
           (kept->round != round || contest_id(&kept->contest) != contest_id(&contest))) {
        kept++;
    }
    history->count += kept == history->kept + history->count;
    *kept = (Kept){round, contest, score};
}

/* Scores a little more, and then leaves the round or loses it. */
static void play_on(History *history, Contest contest)
{
    PlayDriver *const driver = &history->driver;
    const Record *const record = play_record(&driver->play);
    playing_score(driver, record->result.score + 1 + random_below(&history->random, 2));
    const bool leaves =
        history->open_count < UNFINISHED_MAX && random_chance(&history->random, 0.5);
    if (!leaves) {
        playing_lose(driver);
    }
    history->open_count += leaves;
    expect(history, contest, (Score){record->result.score, 0, 0});
    playing_leave(driver);
}

static void play_round(History *history)
{
    const Game *const flap = home_flap().game;
    const Contest contests[] = {home_flap(), contest_of_seed(flap, CONTEST_SEED, "tuesday"),
                                contest_of(flap, CONTEST_DAILY, (uint64_t)calendar_today())};
    Contest contest = contests[random_below(&history->random, COUNT_OF(contests))];
    contest.speed = random_chance(&history->random, 0.3) ? 75 : SPEED_NORMAL;
    history->driver.services.settings.speed = contest.speed;
    history->tries += contest.kind == CONTEST_DAILY;
    playing_open(&history->driver, course_of(contest));
    play_on(history, contest);
}

static void continue_round(History *history)
{
    if (history->open_count == 0) {
        return;
    }
    const UnfinishedList list = playing_kept(&history->driver);
    const Unfinished *const round = &list.items[random_below(&history->random, list.count)];
    Contest contest = {0};
    for (const Kept *kept = history->kept; kept < history->kept + history->count; kept++) {
        contest = kept->round == round->id ? kept->contest : contest;
    }
    if (contest.kind == CONTEST_DAILY && contest_day(&contest) != calendar_today()) {
        contest.kind = CONTEST_PRACTICE;
    }
    Course course;
    ck_assert(keeping_claim(&history->driver.services, round, NULL, &course));
    history->open_count--;
    playing_open(&history->driver, course);
    playing_pass(&history->driver, RECORD_TICKS_MAX);
    playing_resume(&history->driver);
    play_on(history, contest);
}

static void fly_level(History *history)
{
    static const char *const WAYS[] = {WIDE_WAY, NARROW_WAY, SHORT_LINE};
    const int way = random_below(&history->random, COUNT_OF(WAYS));
    const Contest level = home_level(1);
    history->driver.services.settings.speed = SPEED_NORMAL;
    playing_open(&history->driver, course_in_pack(game_map(level.game), 1));
    playing_fly(&history->driver, WAYS[way]);
    ck_assert(play_is_won(&history->driver.play) == (way < 2));
    if (way < 2) {
        expect(history, level, score_of(level.game, play_record(&history->driver.play)->result));
    }
    playing_leave(&history->driver);
}

static void change_name(History *history)
{
    char name[sizeof history->name];
    Error error;
    text_format(name, sizeof name, "Ann #%d", random_below(&history->random, 3));
    if (history->is_guest) {
        const bool is_renamed = identity_rename(store_identity(store_of(history)), name, &error);
        ck_assert(is_renamed == (history->lock == NULL));
        if (is_renamed) {
            memcpy(history->name, name, sizeof name);
        }
    }
}

static void let_time_pass(History *history)
{
    const Day before = calendar_today();
    now += random_below(&history->random, 3 * DAY_SECONDS / 2);
    history->tries = calendar_today() == before ? history->tries : 0;
}

static void change_lock(History *history)
{
    if (history->lock != NULL) {
        sqlite3_close(history->lock);
        history->lock = NULL;
    } else if (scratch_has(&history->tables, DATABASE_NAME)) {
        history->lock = home_lock(&history->tables);
    }
}

static void restart_game(History *history)
{
    playing_finish(&history->driver);
    start_game(history);
}

static bool competes_in(const Kept *kept, const Contest *contest)
{
    const Contest random = contest_beside(&kept->contest, CONTEST_RANDOM, 0);
    return contest_id(&kept->contest) == contest_id(contest) ||
           (kept->contest.kind == CONTEST_DAILY && contest_id(&random) == contest_id(contest));
}

static Score expected_best(const History *history, const Contest *contest)
{
    Score best = {0};
    for (const Kept *kept = history->kept; kept < history->kept + history->count; kept++) {
        best =
            competes_in(kept, contest) && score_compare(kept->score, best) > 0 ? kept->score : best;
    }
    return best;
}

static bool has_played(const History *history, Day day)
{
    bool is_found = false;
    for (const Kept *kept = history->kept; kept < history->kept + history->count; kept++) {
        is_found |= kept->contest.kind == CONTEST_DAILY && contest_day(&kept->contest) == day;
    }
    return is_found;
}

/* The player's own progress is right at once, even while nothing can be saved. */
static void check_progress(const History *history)
{
    const Profile profile = store_profile(store_of(history));
    Buffer text = {0};
    for (const Kept *kept = history->kept; kept < history->kept + history->count; kept++) {
        const Score best = expected_best(history, &kept->contest);
        Replay replay;
        Error error;
        ck_assert_int_eq(score_compare(profile_best(profile, &kept->contest), best), 0);
        ck_assert(profile_best_replay(profile, &kept->contest, &text, &error) &&
                  replay_read(&replay, buffer_text(&text), &error));
        ck_assert_int_eq(score_compare(score_of(replay.record.game, replay.record.result), best),
                         0);
        replay_release(&replay);
    }
    buffer_release(&text);

    const Day today = calendar_today();
    const Day last = has_played(history, today) ? today : today - 1;
    int streak = 0;
    while (has_played(history, last - streak)) {
        streak++;
    }
    const Contest daily = contest_of(home_flap().game, CONTEST_DAILY, (uint64_t)today);
    ck_assert_int_eq(profile_streak(profile, today).current, streak);
    ck_assert_int_eq(profile_tries(profile, &daily).count, history->tries);
    ck_assert_int_eq(playing_kept(&history->driver).count, history->open_count);
    ck_assert_str_eq(store_name(store_of(history)), history->name);
}

/* And the tables are, as soon as they can be written. */
static void check_tables(const History *history)
{
    store_catch_up(store_of(history));
    const Scoreboard board = store_scoreboard(store_of(history));
    int points = 0;
    for (const Kept *kept = history->kept; kept < history->kept + history->count; kept++) {
        const Entry entry = scoreboard_best(board, &kept->contest, 0);
        Result result;
        Error error;
        points += kept->score.points;
        if (kept->contest.kind == CONTEST_PRACTICE) {
            ck_assert_int_eq(entry.player, 0);
            continue;
        }
        ck_assert_int_eq(score_compare(entry.score, expected_best(history, &kept->contest)), 0);
        ck_assert_str_eq(entry.name.text, history->name);
        ck_assert(result_find(board.database, entry.result, &result));
        ck_assert_msg(referee_check(store_of(history), &result, &error), "%s", error.cause);
    }
    ck_assert_int_eq(database_integer(board.database, "SELECT count(*) FROM results", NULL),
                     history->count);
    ck_assert_int_eq(database_integer(board.database, "SELECT sum(points) FROM results", NULL),
                     points);
}

START_TEST(whatever_happens_each_result_is_kept_once_and_where_it_belongs)
{
    static void (*const EVENTS[])(History *) = {
        play_round, play_round,  play_round,    continue_round, continue_round, continue_round,
        fly_level,  change_name, let_time_pass, let_time_pass,  change_lock,    restart_game};
    History *const history = memory_zeroed(1, sizeof *history);
    now = HOME_NOW;
    history->random = random_seeded((uint64_t)_i);
    history->home = home_enter();
    history->is_guest = _i % 2 == 1;
    history->tables = scratch_at(&history->home, history->is_guest ? "shared" : "data/swerve");
    text_format(history->name, sizeof history->name, "Ann");
    scratch_write(&history->home, "proof", "publickey ssh-ed25519 A");
    start_game(history);
    Error error;
    ck_assert(!history->is_guest ||
              identity_choose_name(store_identity(store_of(history)), history->name, &error));

    for (int step = 0; step < STEPS; step++) {
        now++;
        EVENTS[random_below(&history->random, COUNT_OF(EVENTS))](history);
        check_progress(history);
        if (history->lock == NULL) {
            check_tables(history);
        }
    }
    playing_finish(&history->driver);
    sqlite3_close(history->lock);
    start_game(history);
    check_progress(history);
    check_tables(history);
    playing_finish(&history->driver);
    scratch_remove(&history->home);
    free(history);
}
END_TEST

void add_tests(TCase *tests)
{
    const char *const wanted = getenv("HISTORIES");
    tcase_add_loop_test(tests, whatever_happens_each_result_is_kept_once_and_where_it_belongs, 0,
                        wanted != NULL ? (int)strtol(wanted, NULL, 10) : HISTORIES);
}

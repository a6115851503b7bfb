#include "play/play.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "play/chat.h"
#include "play/daily.h"
#include "play/practice.h"
#include "store/calendar_clock.h"

enum {
    HURRY_FACTOR = 4,
    KEEPING_TICKS = 3 * TICKS_PER_SECOND, /* the most that a kill can cost */
    SHORT_PAUSE_SECONDS = 300,            /* across midnight, after which a daily is practice */
};

const Record *play_record(const Play *play)
{
    return round_record(play->try.round);
}

const Traits *play_traits(const Play *play)
{
    return &play->course.contest.game->traits;
}

bool play_is_won(const Play *play)
{
    return play_record(play)->result.phase == PHASE_WON;
}

bool play_run_is_over(const Play *play)
{
    return play->course.contest.kind == CONTEST_RUN && play->course.lives == 0;
}

bool play_may_have_ghosts(const Play *play)
{
    if (!play_traits(play)->is_planned) {
        return play->course.contest.kind != CONTEST_RANDOM;
    }
    return play->test_flight == NULL &&
           (score_counts(play->attempts.best) || play->attempts.is_cleared ||
            play->course.rival.length > 0);
}

static bool risks_life(const Play *play)
{
    return attempts_risk_life(&play->attempts, &play->course);
}

static bool is_limited(const Play *play)
{
    return daily_is_limited(&play->course.contest);
}

bool play_is_secret(const Play *play)
{
    return risks_life(play) || (is_limited(play) && daily_launches_left(play->attempts.tries) > 0);
}

static bool is_running(const Play *play)
{
    return round_is_running(play->try.round) && play->try.resumed_ticks == 0;
}

static void broadcast(Play *play)
{
    Services *const services = play->services;
    if (play->test_flight == NULL && play->try.resumed_ticks == 0 && services->presence != NULL) {
        Title title = course_title(&play->course, "");
        text_format(title.text, sizeof title.text, "%s%s%s", play->course.contest.game->title,
                    title.text[0] != '\0' ? " " : "", title.text);
        /* A ban may have taken the name since the last round. */
        const char *const name = play->broadcast.has_begun
                                     ? store_name(services->store)
                                     : store_identity(services->store)->name.text;
        broadcast_update(&play->broadcast, services->presence,
                         &(Broadcasting){name, title.text, play->try.round,
                                         course_chapter(&play->course), play->try.is_paused,
                                         !services->settings.refuses_watchers});
    }
}

/* Lets the player take up their best line. Without its replay there is none to take up. */
static void recall_best(Play *play, const Contest *contest)
{
    const Mode *const mode = record_mode(play_record(play));
    Buffer text = {0};
    Replay best = {0};
    Error error;
    if (mode->recall != NULL && score_counts(play->attempts.best) &&
        profile_best_replay(store_profile(play->services->store), contest, &text, &error) &&
        replay_read(&best, buffer_text(&text), &error) && best.record.game == contest->game &&
        game_check_level(contest->game, best.record.level, &error) &&
        record_identity(&best.record) == record_identity(play_record(play))) {
        record_opening(&best.record, &play->commands);
        mode->recall(play->attempts.controls, round_state(play->try.round), best.record.level,
                     &play->commands);
    }
    replay_release(&best);
    buffer_release(&text);
}

/* Finds what there is to beat. In a game of reflexes the seed may be another, and others may have
 * played it since. */
static void find_rivals(Play *play, bool is_retry)
{
    const Contest contest = daily_best_contest(play->services->store, &play->course);
    const Score former = play->attempts.best;
    play->attempts.best = profile_best(store_profile(play->services->store), &contest);
    play->attempts.ladder = ladder_of_course(store_profile(play->services->store), &play->course);
    if (!is_retry || !play_traits(play)->is_planned ||
        score_compare(former, play->attempts.best) != 0) {
        if (play->test_flight == NULL) {
            rivals_choose(&play->ghosts, play->services, &play->course, play_record(play));
        }
        recall_best(play, &contest);
    }
    ghosts_follow(&play->ghosts, play_record(play));
}

static void share_day(Play *play)
{
    const Contest *const contest = &play->course.contest;
    if (is_limited(play) ||
        (play_traits(play)->is_planned && contest_day(contest) == calendar_today())) {
        play->try.share_line =
            summary_share_day(play->services->store, contest, play->attempts.medal);
    }
}

static void brief(Play *play)
{
    attempts_brief(&play->attempts, play->services, &play->course, play_record(play));
    share_day(play);
}

/* On a daily level, the offer of some other round would hide the puzzle before every launch. */
static UnfinishedList find_unfinished(const Play *play)
{
    const Contest *const contest = &play->course.contest;
    const bool is_days_level = play_traits(play)->is_planned && contest_day(contest) != 0;
    UnfinishedList list = store_unfinished(play->services->store, contest->game);
    int kept = 0;
    for (const Unfinished *round = list.items; round < list.items + list.count; round++) {
        if (!is_days_level || contest_day(&round->contest) == contest_day(contest)) {
            list.items[kept++] = *round;
        }
    }
    list.count = kept;
    return list;
}

/* Takes over `round`. Unless it `is_retry`, the controls and the attempts start afresh. */
static void take_round(Play *play, Round *round, bool is_retry)
{
    const Game *const game = play->course.contest.game;
    const Mode *const mode = record_mode(round_record(round));
    if (!is_retry) {
        attempts_release(&play->attempts);
        /* Fresh memory is zero without being touched, so unused parts stay out of RAM. */
        play->attempts = (Attempts){.controls = memory_zeroed(1, game->controls_size),
                                    .medal = rivals_medal(&play->course, round_record(round)),
                                    .is_test = play->test_flight != NULL};
        attempts_refresh(&play->attempts, play->services->store, &play->course);
        play->attempts.earlier_tries = play->attempts.tries.count;
    }
    if (mode->prepare != NULL) {
        mode->prepare(play->attempts.controls, round_state(round),
                      is_retry ? round_state(play->try.round) : NULL);
    }
    round_destroy(play->try.round);
    play->try = (Try){.round = round};
    play->rounds_begun++;
    play->effects.count = 0;
    play->broadcast.has_begun = false;
    if (play->test_flight == NULL) {
        play->try.unfinished = find_unfinished(play);
    }
    find_rivals(play, is_retry);
    brief(play);
}

static void begin_round(Play *play, bool is_retry)
{
    Course *const course = &play->course;
    Contest *const contest = &course->contest;
    /* A round that was continued from an earlier release is the last under its rules. */
    if (contest->kind == CONTEST_RANDOM && contest->rules != contest->game->rules) {
        contest->rules = contest->game->rules;
        is_retry = false;
    }
    daily_lapse(play->services, course, false);
    course_level(course, play->services->store);
    if (contest->kind != CONTEST_RUN || course->id == 0) {
        contest->speed = play->services->settings.speed;
        contest->is_foreseen =
            is_limited(play) ? daily_choose_forecast(play->services, course)
                             : course->lives > 0 && play->services->settings.has_full_forecast;
        course->id = calendar_unique() | 1;
        course->version = 0;
        course->is_kept = false;
    }
    const Setup setup = course_setup(course);
    Error error;
    Round *const round = round_create(contest->game, &setup, &error);
    error_insist(round != NULL, &error);
    take_round(play, round, is_retry);
    broadcast(play);
}

/* Since the round was set up, the day may have ended; or another game may have spent its launches,
 * or shown it with the full forecast. */
static void check_day(Play *play)
{
    Course *const course = &play->course;
    Store *const store = play->services->store;
    const Hash former = contest_id(&course->contest);
    daily_lapse(play->services, course, play->try.number > 0);
    if (is_limited(play) && play->try.number == 0) {
        course->contest = daily_as_played(store, &course->contest);
    }
    if (contest_id(&course->contest) != former) {
        const Contest contest = daily_best_contest(store, course);
        play->attempts.best = profile_best(store_profile(store), &contest);
        brief(play);
    }
}

/* A break may be a pause, or a machine that slept and told nobody. */
static void note_running(Play *play)
{
    const Timestamp now = calendar_now();
    if (now - play->try.last_ran > SHORT_PAUSE_SECONDS) {
        check_day(play);
    }
    play->try.last_ran = now;
}

/* Runs a continued round again, a part at a time, so that a long one holds up no key. */
static void catch_up(Play *play)
{
    Try *const try = &play->try;
    if (!round_catch_up(try->round, try->resumed_ticks)) {
        return;
    }
    const bool is_true =
        play_record(play)->ticks == try->resumed_ticks &&
        record_mode(play_record(play))->hash(round_state(try->round)) == try->resumed_hash;
    try->kept_ticks = round_clock(try->round);
    try->resumed_ticks = 0;
    for (int i = 0; i < PLAY_MEMORY_TICKS; i++) {
        try->clocks[i] = try->kept_ticks;
    }
    ghosts_follow(&play->ghosts, play_record(play));
    if (!is_true) {
        keeping_abandon(play->services->store, &play->course);
        begin_round(play, false);
        services_notify(play->services, "Cannot continue that round: its replay does not run");
    }
    broadcast(play);
}

void play_open(Play *play, Services *services, Course course, TestFlight *test_flight)
{
    play->services = services;
    play->course = course;
    play->test_flight = test_flight;
    if (test_flight == NULL && course.contest.kind == CONTEST_LEVEL &&
        daily_is_secret_in(services->store, &course)) {
        course_release(&play->course);
        course = play->course = course_of_day(course.contest.game, calendar_today());
        services_notify(services, "That is today's level, so this is your daily");
    }
    Replay replay;
    Error error;
    if (course.resumed.length == 0 || !replay_read(&replay, course.resumed.bytes, &error)) {
        begin_round(play, false);
        return;
    }
    const Record *const record = &replay.record;
    buffer_release(&play->course.resumed);
    take_round(play, round_resume(record), false);
    play->try.resumed_ticks = record->ticks;
    play->try.resumed_hash = record->checkpoints[record_checkpoint_index(record->ticks)];
    play->try.number = course.launch > 0 ? course.launch : int_max(play->attempts.tries.count, 1);
    play->try.is_paused = true;
    replay_release(&replay);
    check_day(play);
    catch_up(play);
}

/* If another game has continued the round or the run, begins a new one and returns true. */
static bool yield_if_taken(Play *play)
{
    Course *const course = &play->course;
    if (!keeping_is_taken(play->services->store, course)) {
        return false;
    }
    if (course->contest.kind == CONTEST_RUN) {
        course_release(course);
        *course = course_of(course->contest);
    }
    begin_round(play, false);
    services_notify(play->services, "That round has been continued elsewhere");
    return true;
}

/* How the round stands. The try is counted now, as whoever continues it will not know of it. */
static Progress progress_of(Play *play, bool is_a_try)
{
    Attempts *const attempts = &play->attempts;
    attempts_refresh(attempts, play->services->store, &play->course);
    if (is_a_try && play->try.number == 0) {
        play->try.number = attempts->tries.count + 1;
    }
    attempts->tries.count = int_max(attempts->tries.count, play->try.number);
    if (is_a_try && play_traits(play)->is_planned) {
        attempts_note_flight(attempts, play->services, &play->course, play_record(play),
                             play->try.number);
    }
    return (Progress){play_record(play), is_a_try ? buffer_text(&play->replay) : "",
                      attempts->is_cleared, attempts->tries, play->try.number};
}

static void write_replay(Play *play)
{
    round_checkpoint(play->try.round);
    buffer_clear(&play->replay);
    replay_write(play_record(play), store_identity(play->services->store)->name.text,
                 &play->replay);
}

static bool is_worth_keeping(const Play *play)
{
    const Progress progress = {.record = play_record(play),
                               .is_cleared = play->attempts.is_cleared};
    return play->test_flight == NULL && keeping_is_worthwhile(&play->course, progress);
}

/* Keeps a round that is under way, unless it is taken or not yet worth that. */
static void keep(Play *play, Occasion occasion)
{
    if (play->try.resumed_ticks > 0 || yield_if_taken(play) || !is_running(play)) {
        return;
    }
    play->try.kept_ticks = round_clock(play->try.round);
    play->try.is_kept_lost = phase_is_over(play_record(play)->result.phase);
    if (is_limited(play) && play->try.number == 0) {
        /* The launch is spent now, or killing the game would be a way to save it. */
        keeping_note_tries(play->services->store, &play->course, progress_of(play, true).tries);
    }
    if (is_worth_keeping(play) && play_record(play)->ticks > 0) {
        write_replay(play);
        keeping_save(play->services->store, &play->course, progress_of(play, true), occasion);
    }
}

static void report_test_flight(TestFlight *test_flight, const Record *record)
{
    const Score score = score_of(record->game, record->result);
    if (score_compare(score, score_of(record->game, test_flight->status)) > 0) {
        test_flight->is_cleared = true;
        test_flight->status = record->result;
        record_opening(record, &test_flight->commands);
    }
}

/* In a run, the stars of a level's first clear are added up, and three without a hint win back a
 * life. Returns whether they did. */
static bool reward_clear(Play *play)
{
    Course *const course = &play->course;
    const int stars = play_is_won(play) && risks_life(play) ? play_record(play)->result.stars : 0;
    const bool wins_life =
        stars == STARS_MAX && course->lives < RUN_LIVES && !play->attempts.tries.is_hinted;
    course->stars += stars;
    course->lives += wins_life;
    return wins_life;
}

/* Counts a try that has ended or been given up, against a run's lives and the daily's tries. */
static void end_try(Play *play, bool has_result)
{
    Store *const store = play->services->store;
    const bool wins_life = reward_clear(play);
    play->attempts.is_cleared |= play_is_won(play);
    play->course.lives -= risks_life(play);
    buffer_clear(&play->replay);
    if (has_result) {
        write_replay(play);
        services_record(play->services, buffer_text(&play->replay));
    }
    if (play->test_flight != NULL) {
        report_test_flight(play->test_flight, play_record(play));
        return;
    }
    const Progress progress = progress_of(play, true);
    const RoundId round = keeping_save(store, &play->course, progress, OCCASION_ENDED);
    if (has_result) {
        play->try.summary = summary_of(store, &play->course, progress, round, &play->attempts);
        play->try.summary.wins_life = wins_life;
        play->try.summary.is_hinted =
            play->attempts.has_peeked ||
            (progress.tries.is_hinted && !score_counts(play->attempts.best));
    }
    const char *const outdone = play->try.summary.outdone.text;
    if (*outdone != '\0') {
        chat_tell_news(play->services, outdone, "beat %s at %s", outdone,
                       contest_title(&play->course.contest, "").text);
    }
    share_day(play);
    if (play_run_is_over(play)) {
        play->try.share_line = summary_share_run(&play->course);
    } else if (has_result && play->course.contest.kind == CONTEST_DAILY && !is_limited(play)) {
        play->try.share_line = summary_share_round(store, &play->course.contest, progress, round);
    }
}

/* The summary tells how the player stands against their own best, and against the medal. */
static bool is_race_worth_telling(const Play *play)
{
    const LiveRound *const rival = &play->ghosts.rounds[0];
    return play->ghosts.count > play->ghosts.live_count &&
           (play->course.rival.length > 0 ||
            (rivals_score(rival).length != play->attempts.medal &&
             !player_is_same(rival->visitor.name.text, store_name(play->services->store))));
}

static void end_round(Play *play)
{
    const Record *const record = play_record(play);
    const LiveRound *const rival = &play->ghosts.rounds[0];
    const bool is_void = record->result.phase == PHASE_VOID;
    broadcast(play);
    if (yield_if_taken(play)) {
        return;
    }
    end_try(play, !is_void);
    if (is_void && !play_run_is_over(play)) {
        begin_round(play, true);
    } else if (play_is_won(play) && is_race_worth_telling(play)) {
        play->try.race = rivals_compare(rival, score_of(record->game, record->result));
    }
}

/* Stops a round that is under way, and keeps it with its score. */
static void leave_round(Play *play)
{
    Services *const services = play->services;
    if (!is_running(play) || play_record(play)->ticks == 0 ||
        keeping_is_taken(services->store, &play->course)) {
        return;
    }
    round_stop(play->try.round);
    if (phase_is_over(play_record(play)->result.phase)) {
        end_try(play, play_record(play)->result.phase != PHASE_VOID);
        return;
    }
    write_replay(play);
    if (is_worth_keeping(play) || !services->has_recorded) {
        services_record(services, buffer_text(&play->replay));
    }
    if (play->test_flight == NULL) {
        keeping_save(services->store, &play->course, progress_of(play, true), OCCASION_LEFT);
    }
}

void play_close(Play *play)
{
    leave_round(play);
    broadcast_end(&play->broadcast, play->services->presence);
    ghosts_release(&play->ghosts);
    attempts_release(&play->attempts);
    round_destroy(play->try.round);
    course_release(&play->course);
    buffer_release(&play->replay);
}

void play_restart(Play *play)
{
    if (play->try.resumed_ticks > 0 || play_run_is_over(play)) {
        return;
    }
    if (play->course.lives == 0) {
        leave_round(play);
    } else if (!yield_if_taken(play) && is_running(play)) {
        round_stop(play->try.round);
        end_try(play, false); /* in a run, a flight that is given up has failed */
    }
    if (!play_run_is_over(play)) {
        begin_round(play, true);
    }
}

static Tick clock_seen(const Play *play, int lag)
{
    return play->try.clocks[int_min(lag, PLAY_MEMORY_TICKS - 1)];
}

static void add_effects(Play *play, const Effects *effects)
{
    for (const Effect *effect = effects->items; effect < effects->items + effects->count;
         effect++) {
        effects_add(&play->effects, effect->cue, effect->at, effect->points);
        /* A warning is no use at a pace that leaves no time to act on it. */
        play->try.is_hurried &= effect->cue != CUE_WARNING;
    }
}

void play_take_effects(Play *play, Effects *effects)
{
    *effects = play->effects;
    play->effects.count = 0;
}

/* A loss must be kept at once, as must its undoing. */
static bool is_keeping_due(const Play *play)
{
    const Try *const try = &play->try;
    return round_clock(try->round) >= try->kept_ticks + KEEPING_TICKS ||
           phase_is_over(play_record(play)->result.phase) != try->is_kept_lost;
}

static void note_board(Play *play)
{
    const int board = play_record(play)->result.board;
    if (board > play->try.board) {
        play->try.board = board;
        practice_note_board(play->services->store, &play->course.contest, board);
    }
}

static void run_round(Play *play, int lag)
{
    Try *const try = &play->try;
    note_running(play);
    try->time_owed += play->course.contest.speed * (try->is_hurried ? HURRY_FACTOR : 1);
    for (; try->time_owed >= SPEED_NORMAL && is_running(play); try->time_owed -= SPEED_NORMAL) {
        Effects effects;
        round_tick(try->round, clock_seen(play, lag), &effects);
        add_effects(play, &effects);
    }
    ghosts_follow(&play->ghosts, play_record(play));
    broadcast(play);
    memmove(try->clocks + 1, try->clocks, sizeof try->clocks - sizeof try->clocks[0]);
    try->clocks[0] = round_clock(try->round);
    note_board(play);
    if (round_is_final(try->round)) {
        end_round(play);
    } else if (try->kept_ticks == 0 && (risks_life(play) || is_limited(play))) {
        /* Something is now at stake, so no other game may go on from how things stood before. */
        keep(play, OCCASION_RESUMED);
    } else if (is_keeping_due(play)) {
        keep(play, OCCASION_RUNNING);
    }
}

static void give(Play *play, const Input *input, int lag)
{
    Round *const round = play->try.round;
    const Tick seen = clock_seen(play, lag);
    const void *const state = round_state_seen(round, seen);
    if (state == NULL || play->try.resumed_ticks > 0) {
        return;
    }
    Effects effects;
    Input timed = *input;
    timed.tick = round_clock(round);
    play->commands.count = 0;
    record_mode(play_record(play))
        ->interpret(play->attempts.controls, state, &timed, &play->commands);
    if (!round_is_running(round) && !round_is_final(round)) {
        check_day(play);
    }
    round_give(round, &play->commands, seen, &effects);
    add_effects(play, &effects);
    if (round_is_final(round)) {
        end_round(play);
    }
}

static bool starts_try(const Play *play, const Input *input)
{
    const Action action = input->kind == EVENT_KEY ? input->action : ACTION_NONE;
    return input->kind == EVENT_PRESS || action == ACTION_TAP || action == ACTION_CONFIRM ||
           (play_traits(play)->is_planned && action >= ACTION_UP && action <= ACTION_CYCLE);
}

static bool steers(const Play *play, const Input *input)
{
    const bool is_key = input->kind == EVENT_KEY || input->kind == EVENT_KEY_UP;
    return input->kind == EVENT_MOVE ||
           (is_key && play_traits(play)->is_steered && action_is_direction(input->action));
}

void play_give(Play *play, const Input *input, int lag)
{
    const bool is_start = starts_try(play, input);
    if (play->try.count_left > 0 && !steers(play, input)) {
        return; /* a tap that is early must not cost the round */
    }
    if (is_start && round_is_final(play->try.round)) {
        play_restart(play);
    }
    play->try.has_prepared |= is_start && play_traits(play)->is_planned;
    give(play, input, lag);
}

void play_pause(Play *play)
{
    Try *const try = &play->try;
    give(play, &(Input){.kind = EVENT_AWAY}, 0);
    try->is_paused = !round_is_final(try->round);
    try->count_left = 0;
    keep(play, OCCASION_PAUSED);
    broadcast(play);
}

void play_interrupt(Play *play)
{
    if (round_is_running(play->try.round) && (!play->try.is_paused || play->try.count_left > 0)) {
        play_pause(play);
    } else {
        give(play, &(Input){.kind = EVENT_AWAY}, 0);
    }
}

void play_resume(Play *play)
{
    Try *const try = &play->try;
    if (try->resumed_ticks > 0) {
        return;
    }
    note_running(play);
    try->is_paused = is_running(play) && !play_traits(play)->is_planned;
    try->count_left = try->is_paused ? PLAY_COUNT_FROM * PLAY_COUNT_TICKS : 0;
    keep(play, OCCASION_RESUMED);
    broadcast(play);
}

static void pay_for_hint(Play *play)
{
    const bool costs_life = risks_life(play);
    play->attempts.has_peeked = true;
    play->course.lives -= costs_life;
    check_day(play);
    Progress progress = progress_of(play, false);
    progress.tries.is_hinted = true;
    if (play->test_flight == NULL) {
        keeping_save(play->services->store, &play->course, progress, OCCASION_BETWEEN);
    }
    if (costs_life) {
        services_notify(play->services, "That hint cost a life");
    }
}

static void show_hint(Play *play)
{
    Error error;
    if (yield_if_taken(play)) {
        return;
    }
    if (!search_result(&play->attempts.hint, &play->commands, &error)) {
        services_notify(play->services, "Cannot look for a hint: %s", error.cause);
        search_release(&play->attempts.hint);
        return;
    }
    if (play->commands.count > 0 && !play->attempts.has_peeked) {
        pay_for_hint(play);
    }
    record_mode(play_record(play))
        ->hint(play->attempts.controls, round_state(play->try.round), &play->commands);
}

void play_ask_for_hint(Play *play)
{
    if (daily_is_secret_in(play->services->store, &play->course)) {
        services_notify(play->services,
                        "No hint: " DAILY_SECRET ". To give them up, pause and choose more");
        return;
    }
    if (play_run_is_over(play) ||
        (risks_life(play) && play->course.lives == 1 && !play->attempts.has_peeked)) {
        services_notify(play->services, "A hint costs a life, and there is none to spare");
        return;
    }
    if (round_is_final(play->try.round)) {
        begin_round(play, true);
    }
    play->try.is_paused = false;
    search_begin(&play->attempts.hint, search_by_bot, play_record(play));
    if (!play->attempts.hint.is_running) {
        show_hint(play);
    }
}

void play_call_off_hint(Play *play)
{
    search_release(&play->attempts.hint);
}

bool play_is_busy(const Play *play)
{
    const Try *const try = &play->try;
    return try->resumed_ticks > 0 || try->count_left > 0 || play->attempts.hint.is_running ||
           (is_running(play) && !try->is_paused);
}

void play_tick(Play *play, int lag)
{
    Try *const try = &play->try;
    Search *const hint = &play->attempts.hint;
    if (hint->is_running && is_running(play)) {
        /* The player would pay for it unseen, perhaps with a life that is no longer to spare. */
        play_call_off_hint(play);
    } else if (search_tick(hint)) {
        show_hint(play);
    }
    if (try->resumed_ticks > 0) {
        catch_up(play);
    } else if (try->count_left > 0) {
        try->is_paused = --try->count_left > 0;
    } else if (is_running(play) && !try->is_paused) {
        run_round(play, lag);
    }
}

void play_change_pace(Play *play)
{
    play->try.is_hurried = round_is_running(play->try.round) && !play->try.is_hurried;
}

void play_change_ghost(Play *play)
{
    Services *const services = play->services;
    const bool is_planned = play_traits(play)->is_planned;
    if (is_planned && !play_may_have_ghosts(play)) {
        services_notify(services, "Clear this level to get a ghost");
        return;
    }
    const GhostChoice next = is_planned ? services->ghost + 1 : GHOST_NONE;
    services->ghost = services->ghost == GHOST_NONE ? GHOST_RIVAL : next;
    rivals_choose(&play->ghosts, services, &play->course, play_record(play));
    if (!is_planned) {
        services_notify(services, "Ghosts %s", services->ghost == GHOST_NONE ? "off" : "on");
    } else if (play->ghosts.count == 0) {
        services->ghost = GHOST_NONE;
        services_notify(services, "Ghost off");
    } else if (services->ghost == GHOST_OWN_BEST) {
        services_notify(services, "Your best flight will fly beside you");
    } else {
        services_notify(services, "You are racing %s", play->ghosts.rounds[0].visitor.name.text);
    }
}

void play_change_mode(Play *play)
{
    services_remember(play->services, play->course.contest.game, course_next_mode(&play->course));
    course_change_mode(&play->course);
    begin_round(play, false);
}

void play_change_watchers(Play *play)
{
    Services *const services = play->services;
    const bool refuses = !services->settings.refuses_watchers;
    services_choose(services, SETTING_WATCHERS, refuses);
    services_notify(services, "%s can watch you", refuses ? "Nobody" : "Others");
    broadcast(play);
}

void play_finish_day(Play *play)
{
    /* A daily that has been hinted has no launches left. */
    keeping_note_tries(play->services->store, &play->course, (Tries){.is_hinted = true});
    play_restart(play);
}

const Unfinished *play_offer(const Play *play)
{
    const Try *const try = &play->try;
    const bool has_begun =
        play_record(play)->command_count > 0 || try->has_prepared ||
        (play->course.lives > 0 && (play->course.number > 1 || play->attempts.is_cleared));
    return try->unfinished.count > 0 && !has_begun
               ? &try->unfinished.items[try->offered % try->unfinished.count]
               : NULL;
}

void play_offer_another(Play *play)
{
    play->try.offered++;
}

bool play_take_offer(Play *play, Course *course)
{
    const bool is_claimed =
        keeping_claim(play->services, play_offer(play), play->course.pack, course);
    if (!is_claimed) {
        begin_round(play, true);
    }
    return is_claimed;
}

Course play_take_next_level(Play *play)
{
    course_advance(&play->course);
    return course_take(&play->course);
}

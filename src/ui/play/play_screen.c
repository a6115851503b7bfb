#include "ui/play/play_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/play/generating_screen.h"
#include "ui/play/play.h"
#include "ui/play/replay_screen.h"

enum {
    HURRY_FACTOR = 4,
    GUARD_TICKS_MAX = 2 * TICKS_PER_SECOND, /* for a player who never stops tapping */
};

static const Traits *traits_of(const Play *play)
{
    return &play->source.game->traits;
}

static void add_best_as_ghost(Play *play)
{
    Buffer replay = {0};
    Error error;
    if (merit_counts(play->summary.best) &&
        !(summary_best_replay(play->services, &play->source, &replay, &error) &&
          ghosts_add(&play->ghosts, buffer_text(&replay), round_record(play->round)->ticks,
                     &error))) {
        services_notify(play->services, "Cannot show your best round: %s", error.cause);
    }
    buffer_release(&replay);
}

/* Starts a round. Unless it `is_retry`, the controls and the count of attempts start afresh. */
static void begin_round(Play *play, bool is_retry)
{
    const Game *const game = play->source.game;
    Round *const previous = play->round;
    play->round = source_create_round(&play->source);
    if (!is_retry) {
        /* Fresh memory is zero without being touched, so unused parts stay out of RAM. */
        free(play->controls);
        play->controls = memory_zeroed(1, game->controls_size);
        play->attempts = 0;
        play->has_peeked = false;
        search_release(&play->hint);
    }
    if (game->prepare != NULL) {
        game->prepare(play->controls, round_state(play->round),
                      is_retry ? round_state(previous) : NULL);
    }
    round_destroy(previous);

    memset(play->clocks, 0, sizeof play->clocks);
    play->particles.count = 0;
    play->is_paused = play->is_hurried = play->hides_card = false;
    play->time_owed = play->result_age = play->tap_guard = 0;
    buffer_clear(&play->help);
    buffer_print(&play->help, "%s", game->help);
    if (game->legend != NULL) {
        buffer_print(&play->help, "\n");
        game->legend(round_state(play->round), &play->help);
    }
    summary_begin(&play->summary, play->services, &play->source);
    ghosts_release(&play->ghosts);
    if (play->services->shows_ghosts && traits_of(play)->shows_ghosts) {
        add_best_as_ghost(play);
    }
}

static void report_test_flight(TestFlight *test_flight, const Record *record)
{
    const Status result = record->result;
    const Status best = test_flight->status;
    const bool is_better = !test_flight->is_cleared || result.stars > best.stars ||
                           (result.stars == best.stars && result.length < best.length);
    if (result.phase != PHASE_WON || !is_better) {
        return;
    }
    test_flight->is_cleared = true;
    test_flight->status = result;
    test_flight->commands.count = 0;
    for (size_t i = 0; i < record->command_count && record->command_ticks[i] == 0; i++) {
        test_flight->commands.items[test_flight->commands.count++] = record->commands[i];
    }
}

static void end_round(Play *play)
{
    const Record *const record = round_record(play->round);
    play->attempts++;
    if (record->result.phase == PHASE_VOID) {
        begin_round(play, true);
        return;
    }
    play->tap_guard = traits_of(play)->is_planned ? 0 : PLAY_LULL_TICKS;
    summary_write_replay(&play->summary, play->services, record);
    summary_export_replay(&play->summary, play->services);
    if (play->test_flight != NULL) {
        report_test_flight(play->test_flight, record);
    } else {
        summary_keep(&play->summary, play->services, &play->source, record);
        summary_write_share_line(&play->summary, &play->source, record->result, play->attempts,
                                 play->has_peeked);
    }
}

/* A slip onto the wrong key, or a link that drops, must not cost a score. */
static void keep_unfinished(Play *play)
{
    const Record *const record = round_record(play->round);
    if (round_is_running(play->round) && record->result.score > 0) {
        round_stop(play->round);
        summary_write_replay(&play->summary, play->services, record);
        summary_keep(&play->summary, play->services, &play->source, record);
    }
}

static Tick clock_seen(const Play *play, int lag)
{
    return play->clocks[int_min(lag, PLAY_MEMORY_TICKS - 1)];
}

static void run_round(Play *play, int lag)
{
    play->time_owed += play->services->settings.speed * (play->is_hurried ? HURRY_FACTOR : 1);
    while (play->time_owed >= SPEED_NORMAL && round_is_running(play->round)) {
        Effects effects;
        play->time_owed -= SPEED_NORMAL;
        round_tick(play->round, clock_seen(play, lag), &effects);
        layout_show_effects(&effects, &play->particles, play->services);
    }
    ghosts_seek(&play->ghosts, round_record(play->round)->ticks);
    memmove(play->clocks + 1, play->clocks, sizeof play->clocks - sizeof play->clocks[0]);
    play->clocks[0] = round_clock(play->round);
    if (round_is_final(play->round)) {
        end_round(play);
    }
}

static void show_hint(Play *play)
{
    Error error;
    if (search_result(&play->hint, &play->commands, &error)) {
        play->has_peeked |= play->commands.count > 0;
        play->source.game->hint(play->controls, round_state(play->round), &play->commands);
    } else {
        services_notify(play->services, "Cannot look for a hint: %s", error.cause);
        search_release(&play->hint);
    }
}

static void ask_for_hint(Play *play)
{
    if (round_is_final(play->round)) {
        begin_round(play, true);
    }
    play->is_paused = false;
    search_begin(&play->hint, search_by_bot, round_record(play->round));
    if (!play->hint.is_running) {
        show_hint(play);
    }
}

static Transition tick(Screen *screen, int lag)
{
    Play *const play = (Play *)screen;
    particles_tick(&play->particles);
    if (search_tick(&play->hint)) {
        show_hint(play);
    }
    if (round_is_running(play->round)) {
        run_round(play, lag);
    } else if (play->tap_guard > 0) {
        play->tap_guard--;
        play->result_age++;
    }
    return STAY;
}

/* Hands a message to the game, as of the tick that the player was looking at. */
static void forward(Play *play, const Message *message)
{
    const Event *const event = &message->event;
    const Tick seen = clock_seen(play, message->lag);
    const void *const state = round_state_seen(play->round, seen);
    if (state == NULL) {
        return;
    }
    const Input input = {
        .kind = event->kind,
        .action = event->action,
        .is_shifted = event->is_shifted,
        .button = event->button,
        .at = layout_point(play->layout, event->column, event->row),
        .cell = viewport_cell_size(play->layout.viewport),
    };
    Effects effects;
    play->commands.count = 0;
    play->source.game->interpret(play->controls, state, &input, &play->commands);
    round_give(play->round, &play->commands, seen, &effects);
    layout_show_effects(&effects, &play->particles, play->services);
    if (round_is_final(play->round)) {
        end_round(play);
    }
}

static bool is_go(const Message *message)
{
    const Action action = message_action(message);
    return message->event.kind == EVENT_PRESS || action == ACTION_TAP || action == ACTION_CONFIRM;
}

static void pause_play(Play *play)
{
    forward(play, &(Message){.event.kind = EVENT_AWAY, .item = NO_ITEM});
    play->is_paused = !round_is_final(play->round);
}

static void handle_paused(Play *play, const Message *message)
{
    const Action action = message_action(message);
    const bool resumes = is_go(message) || action == ACTION_PAUSE || action == ACTION_CLOSE;
    /* Before a round starts nothing is at stake, so the input that resumes also counts. */
    const bool counts = !round_is_running(play->round) && action != ACTION_PAUSE &&
                        action != ACTION_CLOSE &&
                        (message->event.kind == EVENT_PRESS || action != ACTION_NONE);
    play->is_paused = !resumes && !counts;
    if (counts) {
        forward(play, message);
    }
}

static void handle_live(Play *play, const Message *message)
{
    const Action action = message_action(message);
    const EventKind kind = message->event.kind;
    const bool is_running = round_is_running(play->round);
    if (action == ACTION_PAUSE || action == ACTION_CLOSE || kind == EVENT_AWAY ||
        (kind == EVENT_RESIZE && is_running)) {
        pause_play(play);
    } else if (action == ACTION_HURRY && traits_of(play)->can_hurry) {
        play->is_hurried = is_running && !play->is_hurried;
    } else if (kind != EVENT_RESIZE && kind != EVENT_WHEEL && kind != EVENT_PASTE) {
        forward(play, message);
    }
}

/* Whether, on a level that has been flown, `message` is the start of another try. */
static bool starts_planning(const Message *message)
{
    const Action action = message_action(message);
    return is_go(message) || (action >= ACTION_UP && action <= ACTION_CYCLE);
}

static Transition handle_result(Play *play, const Message *message)
{
    const Action action = message_action(message);
    const bool is_won = round_record(play->round)->result.phase == PHASE_WON;
    const bool moves_on =
        traits_of(play)->judging == JUDGED_BY_STARS && is_won &&
        (action == ACTION_NEXT || action == ACTION_TAP || action == ACTION_CONFIRM);
    if (action == ACTION_WATCH) {
        return PUSH(replay_screen_open(play->services, buffer_text(&play->summary.replay)));
    }
    if (action == ACTION_SHARE && play->summary.share_line[0] != '\0') {
        services_copy(play->services, play->summary.share_line);
        services_notify(play->services, "Offered to your clipboard");
    } else if (action == ACTION_CLOSE) {
        play->hides_card = !play->hides_card;
    } else if (moves_on && !source_has_next_level(&play->source)) {
        return POP;
    } else if (moves_on) {
        source_advance(&play->source);
        return REPLACE(play_screen_create(play->services, source_take(&play->source)));
    } else if (traits_of(play)->is_planned ? starts_planning(message) : is_go(message)) {
        begin_round(play, true);
        forward(play, message);
    }
    return STAY;
}

static void toggle_ghost(Play *play)
{
    if (play->ghosts.count > 0) {
        ghosts_release(&play->ghosts);
        play->services->shows_ghosts = false;
        services_notify(play->services, "Ghost off");
        return;
    }
    services_notify(play->services, merit_counts(play->summary.best)
                                        ? "Your best flight will fly beside you"
                                        : "Clear this level to get a ghost");
    add_best_as_ghost(play);
    play->services->shows_ghosts = play->ghosts.count > 0;
}

/* Whether `message` may be a tap meant for the round that has just ended. */
static bool is_stray_tap(const Play *play, const Message *message)
{
    const bool is_clicked_offer = message->event.kind == EVENT_KEY && message->event.key == 0;
    return play->tap_guard > 0 && (is_go(message) || is_clicked_offer);
}

static Transition handle(Screen *screen, const Message *message)
{
    Play *const play = (Play *)screen;
    const Action action = message_action(message);
    if (is_stray_tap(play, message)) {
        play->tap_guard = int_min(PLAY_LULL_TICKS, GUARD_TICKS_MAX - play->result_age);
        return STAY;
    }
    if (action == ACTION_BACK) {
        return POP;
    }
    if (action == ACTION_REVEAL && play->source.game->hint != NULL &&
        !round_is_running(play->round)) {
        ask_for_hint(play);
    } else if (action == ACTION_CLOSE && play->hint.is_running) {
        search_release(&play->hint);
    } else if (action == ACTION_RESTART) {
        keep_unfinished(play);
        begin_round(play, true);
    } else if (action == ACTION_GHOST && traits_of(play)->shows_ghosts) {
        toggle_ghost(play);
    } else if (action == ACTION_MODE && source_next_mode(&play->source) != NULL &&
               !round_is_running(play->round)) {
        source_change_mode(&play->source);
        begin_round(play, false);
    } else if (round_is_final(play->round)) {
        return handle_result(play, message);
    } else if (play->is_paused) {
        handle_paused(play, message);
    } else {
        handle_live(play, message);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    const Play *const play = (const Play *)screen;
    const bool is_playing = !play->is_paused && round_is_running(play->round);
    const bool is_settling = play->particles.count > 0 || play->tap_guard > 0;
    return (Activity){
        .is_moving = is_playing || play->hint.is_running || (is_settling && !play->is_paused),
        .is_playing = is_playing,
        .is_paused = play->is_paused,
        .follows_pointer = is_playing && traits_of(play)->follows_pointer,
        .round_clock = round_clock(play->round),
    };
}

static const char *help(const Screen *screen)
{
    return buffer_text(&((const Play *)screen)->help);
}

static void set_covered(Screen *screen, bool is_covered)
{
    Play *const play = (Play *)screen;
    if (is_covered && !play->is_paused) {
        pause_play(play);
        play->is_paused = round_is_running(play->round);
    }
}

static void release(Screen *screen)
{
    Play *const play = (Play *)screen;
    keep_unfinished(play);
    ghosts_release(&play->ghosts);
    search_release(&play->hint);
    buffer_release(&play->help);
    summary_release(&play->summary);
    round_destroy(play->round);
    source_release(&play->source);
    free(play->controls);
}

static const ScreenType PLAY_SCREEN = {
    .handle = handle,
    .draw = play_draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
    .has_rounds = true,
};

Screen *play_screen_create_test(Services *services, RoundSource source, TestFlight *test_flight)
{
    Play *const play = memory_zeroed(1, sizeof *play);
    play->screen.type = &PLAY_SCREEN;
    play->services = services;
    play->source = source;
    play->test_flight = test_flight;
    play->layout = layout_for(SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    begin_round(play, false);
    return &play->screen;
}

static Screen *open_round(Services *services, RoundSource source)
{
    return play_screen_create_test(services, source, NULL);
}

Screen *play_screen_create(Services *services, RoundSource source)
{
    return generating_screen_create(services, source, open_round);
}

#include "ui/screens/round/play_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/live/company.h"
#include "ui/play/play.h"
#include "ui/screens/round/generating_screen.h"
#include "ui/screens/round/replay_screen.h"

enum {
    GUARD_TICKS_MAX = 2 * TICKS_PER_SECOND, /* for a player who never stops tapping */
};

static void pay_for_hint(Play *play)
{
    const Contest *const contest = &play->summary.contest;
    play->has_peeked = true;
    if (play_risks_life(play)) {
        play->source.lives--;
        play_keep_between_tries(play);
        services_notify(play->services, "That hint cost a life");
    } else if (contest->daily != 0) {
        store_count_daily(play->services->store, contest, DAILY_HINTS);
        services_notify(play->services, "With the hint, today's flights from now on do not rank");
    }
}

static void show_hint(Play *play)
{
    Error error;
    if (play_yield_if_taken(play)) {
        return;
    }
    if (search_result(&play->hint, &play->commands, &error)) {
        if (play->commands.count > 0 && !play->has_peeked) {
            pay_for_hint(play);
        }
        play_mode(play)->hint(play->controls, round_state(play->round), &play->commands);
    } else {
        services_notify(play->services, "Cannot look for a hint: %s", error.cause);
        search_release(&play->hint);
    }
}

static void ask_for_hint(Play *play)
{
    if (play_run_is_over(play) ||
        (play_risks_life(play) && play->source.lives == 1 && !play->has_peeked)) {
        services_notify(play->services, "A hint costs a life, and there is none to spare");
        return;
    }
    if (round_is_final(play->round)) {
        play_begin_round(play, true);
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
    if (play->hint.is_running && round_is_running(play->round)) {
        /* The player would pay for it unseen, perhaps with a life that is no longer to spare. */
        search_release(&play->hint);
    } else if (search_tick(&play->hint)) {
        show_hint(play);
    }
    if (play->count_left > 0) {
        play->is_paused = --play->count_left > 0;
    } else if (round_is_running(play->round)) {
        play_run_round(play, lag);
    } else if (play->tap_guard > 0) {
        play->tap_guard--;
        play->result_age++;
    }
    return STAY;
}

static bool is_go(const Message *message)
{
    const Action action = message_action(message);
    return message->event.kind == EVENT_PRESS || action_chooses(action);
}

/* Whether, on a level that has been flown, `message` is the start of another try. */
static bool starts_planning(const Message *message)
{
    const Action action = message_action(message);
    return is_go(message) || (action >= ACTION_UP && action <= ACTION_CYCLE);
}

static void pause_play(Play *play)
{
    play_forward(play, &(Message){.event.kind = EVENT_AWAY, .item = NO_ITEM});
    play->is_paused = !round_is_final(play->round);
    play->count_left = 0;
    play_keep(play);
    play_broadcast(play);
}

static void resume(Play *play)
{
    const bool needs_count = round_is_running(play->round) && !play_traits(play)->is_planned;
    play->count_left = needs_count ? PLAY_COUNT_FROM * PLAY_COUNT_TICKS : 0;
    play->is_paused = needs_count;
    play_keep(play);
    play_broadcast(play);
}

static void handle_paused(Play *play, const Message *message)
{
    const Action action = message_action(message);
    const bool resumes = is_go(message) || action == ACTION_PAUSE || action == ACTION_CLOSE;
    /* Before a round starts nothing is at stake, so the input that resumes also counts. */
    const bool counts = !round_is_running(play->round) && action != ACTION_PAUSE &&
                        action != ACTION_CLOSE &&
                        (message->event.kind == EVENT_PRESS || action != ACTION_NONE);
    if (resumes || counts) {
        resume(play);
    }
    if (counts) {
        play_forward(play, message);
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
    } else if (action == ACTION_HURRY && play_traits(play)->can_hurry) {
        play->is_hurried = is_running && !play->is_hurried;
    } else if (play_offers_unfinished(play) && action == ACTION_NEXT) {
        play->offered = (play->offered + 1) % play->unfinished.count;
    } else if (play->count_left > 0 && kind != EVENT_MOVE) {
        /* A tap that is early must not cost the round. */
    } else if (kind != EVENT_RESIZE && kind != EVENT_WHEEL && kind != EVENT_PASTE) {
        play->has_prepared |= starts_planning(message) && play_traits(play)->is_planned;
        play_forward(play, message);
    }
}

static Transition restart(Play *play)
{
    if (play_run_is_over(play)) {
        return REPLACE(play_screen_create(play->services, source_next_run(&play->source)));
    }
    if (play->source.lives == 0) {
        play_leave_round(play);
    } else if (!play_yield_if_taken(play) && round_is_running(play->round)) {
        /* In a run, a flight that is given up has failed. */
        round_stop(play->round);
        play_end_try(play);
    }
    if (!play_run_is_over(play)) {
        play_begin_round(play, true);
    }
    return STAY;
}

static Transition handle_result(Play *play, const Message *message)
{
    const Action action = message_action(message);
    const bool is_won = round_record(play->round)->result.phase == PHASE_WON;
    const bool moves_on = play_traits(play)->judging == JUDGED_BY_STARS && is_won &&
                          (action == ACTION_NEXT || action_chooses(action));
    if (action == ACTION_WATCH && play->summary.replay.length > 0) {
        return PUSH(replay_screen_open(play->services, buffer_text(&play->summary.replay)));
    }
    if (action == ACTION_SHARE) {
        return play_share(play, NO_ITEM);
    }
    if (play_run_is_over(play) && action != ACTION_CLOSE) {
        return action_chooses(action) ? restart(play) : STAY;
    }
    if (action == ACTION_CLOSE) {
        play->hides_card = !play->hides_card;
    } else if (moves_on && !source_has_next_level(&play->source)) {
        return POP;
    } else if (moves_on) {
        source_advance(&play->source);
        return REPLACE(play_screen_create(play->services, source_take(&play->source)));
    } else if (play_traits(play)->is_planned ? starts_planning(message) : is_go(message)) {
        play_begin_round(play, true);
        play->has_prepared = true;
        play_forward(play, message);
    }
    return STAY;
}

static void change_ghost(Play *play)
{
    Services *const services = play->services;
    if (!play_traits(play)->is_planned) {
        services->ghost = services->ghost == GHOST_NONE ? GHOST_RIVAL : GHOST_NONE;
        play_show_ghosts(play);
        services_notify(services, "Ghosts %s", services->ghost == GHOST_NONE ? "off" : "on");
        return;
    }
    if (play->source.rival.length == 0 && !merit_counts(play->summary.best)) {
        services_notify(services, "Clear this level to get a ghost");
        return;
    }
    services->ghost = services->ghost == GHOST_NONE ? GHOST_RIVAL : services->ghost + 1;
    play_show_ghosts(play);
    if (services->ghost == GHOST_OWN_BEST && play->ghosts.count > 0) {
        services_notify(services, "Your best flight will fly beside you");
    } else if (play->ghosts.count > 0) {
        services_notify(services, "You are racing %s", play->ghosts.shown[0].name);
    } else {
        services->ghost = GHOST_NONE;
        services_notify(services, "Ghost off");
    }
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
    if (message->item != NO_ITEM) {
        return play_share(play, message->item);
    }
    if (action == ACTION_MODE && play_can_share(play) &&
        (play->is_paused || round_is_final(play->round))) {
        return PUSH(play_list_sharing(play));
    }
    if (action == ACTION_CONFIRM && play_offers_unfinished(play) && !play->is_paused) {
        return play_continue(play, play->unfinished.items[play->offered]);
    }
    if (action == ACTION_REVEAL && play_mode(play)->hint != NULL &&
        !round_is_running(play->round)) {
        ask_for_hint(play);
    } else if (action == ACTION_CLOSE && play->hint.is_running) {
        search_release(&play->hint);
    } else if (action == ACTION_WATCH && play->is_paused && play->broadcast.announcement != 0) {
        company_toggle_watchers(play->services);
        play_broadcast(play);
    } else if (action == ACTION_RESTART) {
        return restart(play);
    } else if (action == ACTION_GHOST && play_traits(play)->shows_ghosts) {
        change_ghost(play);
    } else if (action == ACTION_MODE && source_next_mode(&play->source) != NULL &&
               !round_is_running(play->round)) {
        source_change_mode(&play->source);
        play_begin_round(play, false);
    } else if (round_is_final(play->round)) {
        return handle_result(play, message);
    } else if (play->is_paused && play->count_left == 0) {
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
        .is_moving = is_playing || play->count_left > 0 || play->hint.is_running ||
                     (is_settling && !play->is_paused),
        .is_playing = is_playing,
        .is_paused = play->is_paused,
        .follows_pointer = is_playing && play_mode(play)->follows_pointer,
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
    if (is_covered && (!play->is_paused || play->count_left > 0)) {
        pause_play(play);
        play->is_paused = round_is_running(play->round);
    }
}

static void release(Screen *screen)
{
    Play *const play = (Play *)screen;
    play_leave_round(play);
    broadcast_end(&play->broadcast, play->services);
    live_ghosts_release(&play->live_ghosts);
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
    play_begin_round(play, false);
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

Screen *play_screen_continue(Services *services, const Unfinished *round)
{
    const Game *const game = registry_find(round->game);
    if (game == NULL) {
        services_notify(services, "Cannot continue that round: there is no game '%s'", round->game);
        return NULL;
    }
    const Pack *const map = game_map(game);
    Screen *const screen =
        open_round(services, map != NULL ? source_pack(map, 1) : source_random(game));
    const Transition transition = play_continue((Play *)screen, *round);
    if (transition.kind == TRANSITION_REPLACE) {
        screen_destroy(screen);
        return transition.screen;
    }
    return screen;
}

#include "ui/screens/round/play_screen.h"

#include "base/memory.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/screens/round/play_view.h"
#include "ui/screens/round/replay_screen.h"

/* The items of the list of what can be done with a level. */
enum {
    SHARING_CHALLENGE,
    SHARING_LEVEL,
    SHARING_KEEP,
    SHARING_EDIT,
    SHARING_REPLAY,
    SHARING_RESULT,
    SHARING_FINISH_DAY,
};

typedef struct {
    Screen screen;
    const PlayLinks *links; /* NULL in a test flight */
    Play play;
    PlayView view;
    int rounds_shown;
    bool has_ended; /* the round that is shown */
    int tap_guard;  /* ticks without play that must pass before play can dismiss a result */
    Buffer help;
} PlayScreen;

static bool is_final(const Play *play)
{
    return round_is_final(play->try.round);
}

/* Catches up with whatever the Play has just done. */
static void follow_play(PlayScreen *self)
{
    Play *const play = &self->play;
    if (self->rounds_shown != play->rounds_begun) {
        const Mode *const mode = record_mode(play_record(play));
        self->rounds_shown = play->rounds_begun;
        self->view.particles.count = 0;
        self->view.hides_card = self->has_ended = false;
        self->view.result_age = self->tap_guard = 0;
        buffer_clear(&self->help);
        if (mode->legend != NULL) {
            mode->legend(round_state(play->try.round), &self->help);
        }
        buffer_print(&self->help, "%s%s", self->help.length > 0 ? "\n" : "",
                     play->course.contest.game->help);
    }
    if (is_final(play) && !self->has_ended) {
        self->has_ended = true;
        self->tap_guard = play_traits(play)->is_planned ? self->tap_guard : PLAY_LULL_TICKS;
    }
    Effects effects;
    play_take_effects(play, &effects);
    layout_show_effects(&effects, &self->view.particles, play->services);
}

/* Whether a round has ended so lately that time still matters. */
static bool is_settling(const PlayScreen *self)
{
    return self->has_ended && (self->tap_guard > 0 || self->view.result_age < SCENE_SETTLING_TICKS);
}

static Transition tick(Screen *screen, int lag)
{
    PlayScreen *const self = (PlayScreen *)screen;
    particles_tick(&self->view.particles);
    self->view.result_age += is_settling(self);
    self->tap_guard -= self->tap_guard > 0;
    play_tick(&self->play, lag);
    follow_play(self);
    return STAY;
}

static void forward(PlayScreen *self, const Message *message)
{
    if (message_is_for_game(message)) {
        const Input input = layout_input(self->view.layout, &message->event);
        play_give(&self->play, &input, message->lag);
    }
}

static bool can_challenge(const Play *play)
{
    return play_can_share(play) && is_final(play) && play_is_won(play) && !play_is_secret(play);
}

static Screen *list_sharing(const Play *play)
{
    Choices choices = {.title = "This level"};
    if (is_final(play) && play->replay.length > 0) {
        choices_add(&choices, "Watch the replay", "", SHARING_REPLAY);
    }
    if (play->try.share_line.text[0] != '\0') {
        choices_add(&choices, "Copy your result", "", SHARING_RESULT);
    }
    if (play_is_secret(play) && play->course.contest.kind == CONTEST_DAILY) {
        text_format(choices.question, sizeof choices.question, "%s",
                    "Hints, rivals and codes wait until your launches are spent.");
        choices_add(&choices, "Give up my other launches", "", SHARING_FINISH_DAY);
    }
    if (can_challenge(play)) {
        choices_add(&choices, "Challenge a friend", "", SHARING_CHALLENGE);
    }
    if (!play_is_secret(play)) {
        choices_add(&choices, "Show its share code", "", SHARING_LEVEL);
        choices_add(&choices, "Keep it in My levels", "", SHARING_KEEP);
        choices_add(&choices, "Edit a copy", "", SHARING_EDIT);
    }
    if (choices.count == 0) {
        services_notify(play->services, "Clear this level, and you can share or keep it");
        return NULL;
    }
    return choice_screen_create(&choices);
}

/* Does what was chosen from that list, or for NO_ITEM what ACTION_SHARE means. */
static Transition share(PlayScreen *self, int item)
{
    Play *const play = &self->play;
    Services *const services = play->services;
    const Record *const record = play_record(play);
    Error error;
    if ((item == NO_ITEM || item == SHARING_RESULT) && play->try.share_line.text[0] != '\0') {
        services_copy(services, play->try.share_line.text);
        services_notify(services, "Your result: %s", play->try.share_line.text);
    } else if (item == SHARING_REPLAY) {
        return PUSH(replay_screen_open(services, buffer_text(&play->replay), NULL));
    } else if (item == SHARING_FINISH_DAY) {
        play_finish_day(play);
    } else if ((item == NO_ITEM || item == SHARING_CHALLENGE) && can_challenge(play)) {
        return PUSH(code_screen_create_challenge(services, record));
    } else if (item == SHARING_LEVEL) {
        return PUSH(code_screen_create(services, record->game, record->level));
    } else if (item == SHARING_EDIT) {
        return PUSH(self->links->edit_copy(services, record->game, record->level));
    } else if (item == SHARING_KEEP &&
               !services_keep_level(services, record->game, record->level, &error)) {
        services_notify(services, "Cannot keep it: %s", error.cause);
    }
    return STAY;
}

static void handle_paused(PlayScreen *self, const Message *message)
{
    const Action action = message_action(message);
    const bool toggles = action == ACTION_PAUSE || action == ACTION_CLOSE;
    /* Before a round starts nothing is at stake, so the input that resumes also counts. */
    const bool counts = !round_is_running(self->play.try.round) && !toggles &&
                        (message->event.kind == EVENT_PRESS || action != ACTION_NONE);
    if (message_says_go(message) || toggles || counts) {
        play_resume(&self->play);
    }
    if (counts) {
        forward(self, message);
    }
}

static void handle_live(PlayScreen *self, const Message *message)
{
    Play *const play = &self->play;
    const Action action = message_action(message);
    const EventKind kind = message->event.kind;
    const bool is_running = round_is_running(play->try.round);
    if (action == ACTION_PAUSE || action == ACTION_CLOSE || kind == EVENT_AWAY ||
        (kind == EVENT_RESIZE && is_running)) {
        play_pause(play);
    } else if (action == ACTION_HURRY && play_traits(play)->can_hurry) {
        play_change_pace(play);
    } else if (action == ACTION_NEXT && play_offer(play) != NULL) {
        play_offer_another(play);
    } else {
        forward(self, message);
    }
}

static Transition restart(PlayScreen *self)
{
    Play *const play = &self->play;
    if (play_run_is_over(play)) {
        return REPLACE(self->links->open_course(play->services, course_of(play->course.contest)));
    }
    play_restart(play);
    return STAY;
}

static Transition continue_offer(PlayScreen *self)
{
    Play *const play = &self->play;
    Course course;
    return play_take_offer(play, &course)
               ? REPLACE(self->links->open_course(play->services, course))
               : STAY;
}

static Transition handle_result(PlayScreen *self, const Message *message)
{
    Play *const play = &self->play;
    const Action action = message_action(message);
    const bool moves_on = play_traits(play)->judging == JUDGED_BY_STARS && play_is_won(play) &&
                          (action == ACTION_NEXT || action_chooses(action));
    if (action == ACTION_WATCH && play->replay.length > 0) {
        return share(self, SHARING_REPLAY);
    }
    if (play_run_is_over(play) && action != ACTION_CLOSE) {
        return action_chooses(action) ? restart(self) : STAY;
    }
    if (action == ACTION_CLOSE) {
        self->view.hides_card = !self->view.hides_card;
    } else if (moves_on && !course_has_next_level(&play->course)) {
        return POP;
    } else if (moves_on) {
        return REPLACE(self->links->open_course(play->services, play_take_next_level(play)));
    } else {
        forward(self, message);
    }
    return STAY;
}

/* Deals with the keys that work at more than one moment. Returns whether this was one. */
static bool handle_command(Play *play, Action action)
{
    const bool is_running = round_is_running(play->try.round);
    if (action == ACTION_REVEAL && record_mode(play_record(play))->hint != NULL && !is_running) {
        play_ask_for_hint(play);
    } else if (action == ACTION_CLOSE && play->attempts.hint.is_running) {
        play_call_off_hint(play);
    } else if (action == ACTION_WATCH && play->try.is_paused && play->broadcast.announcement != 0) {
        play_change_watchers(play);
    } else if (action == ACTION_GHOST && play_traits(play)->shows_ghosts) {
        play_change_ghost(play);
    } else if (action == ACTION_MODE && course_next_mode(&play->course) != NULL && !is_running) {
        play_change_mode(play);
    } else {
        return false;
    }
    return true;
}

static Transition act(PlayScreen *self, const Message *message)
{
    Play *const play = &self->play;
    const Action action = message_action(message);
    if (action == ACTION_BACK) {
        return POP;
    }
    if (message->item != NO_ITEM ||
        (action == ACTION_SHARE && !round_is_running(play->try.round))) {
        return share(self, message->item);
    }
    if (action == ACTION_MODE && play_can_share(play) && (play->try.is_paused || is_final(play))) {
        return PUSH(list_sharing(play));
    }
    if (action == ACTION_CONFIRM && play_offer(play) != NULL && !play->try.is_paused) {
        return continue_offer(self);
    }
    if (action == ACTION_RESTART) {
        return restart(self);
    }
    if (handle_command(play, action)) {
        return STAY;
    }
    if (is_final(play)) {
        return handle_result(self, message);
    }
    (play->try.is_paused && play->try.count_left == 0 ? handle_paused : handle_live)(self, message);
    return STAY;
}

/* Whether a message may have been meant for a round that is under way. In a planned round that is
 * only the key that launched it, since any other is a wish to start again. */
static bool is_play(const Play *play, const Message *message)
{
    const Action action = message_action(message);
    if (play_traits(play)->is_planned) {
        return action == ACTION_CONFIRM && message->event.key != 0;
    }
    const bool is_clicked_offer = action != ACTION_NONE && message->event.key == 0;
    return message_says_go(message) || is_clicked_offer || action_is_direction(action);
}

/* Play that runs on past the end of a round keeps its result on the screen. */
static void note_play(Screen *screen, const Message *message)
{
    PlayScreen *const self = (PlayScreen *)screen;
    if (is_play(&self->play, message) &&
        (self->tap_guard > 0 || round_is_running(self->play.try.round))) {
        self->tap_guard = PLAY_LULL_TICKS;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    PlayScreen *const self = (PlayScreen *)screen;
    note_play(screen, message);
    if (self->has_ended && self->tap_guard > 0 && is_play(&self->play, message)) {
        return STAY;
    }
    const Transition transition = act(self, message);
    if (transition.kind != TRANSITION_REPLACE) {
        follow_play(self);
    }
    return transition;
}

static void draw(Screen *screen, Frame *frame)
{
    play_view_draw(&((PlayScreen *)screen)->view, frame);
}

static Activity activity(const Screen *screen)
{
    const PlayScreen *const self = (const PlayScreen *)screen;
    const Play *const play = &self->play;
    const bool is_playing = !play->try.is_paused && round_is_running(play->try.round);
    const bool is_stirring = self->view.particles.count > 0 || is_settling(self);
    return (Activity){
        .is_moving = play_is_busy(play) || (is_stirring && !play->try.is_paused),
        .is_playing = is_playing,
        .is_paused = play->try.is_paused,
        .follows_pointer = is_playing && record_mode(play_record(play))->follows_pointer,
        .follows_keys = is_playing && record_mode(play_record(play))->follows_keys,
        .round_clock = round_clock(play->try.round),
    };
}

static const char *help(const Screen *screen)
{
    return buffer_text(&((const PlayScreen *)screen)->help);
}

static void set_covered(Screen *screen, bool is_covered)
{
    PlayScreen *const self = (PlayScreen *)screen;
    if (is_covered) {
        play_interrupt(&self->play);
        follow_play(self);
    }
}

static void release(Screen *screen)
{
    PlayScreen *const self = (PlayScreen *)screen;
    play_close(&self->play);
    buffer_release(&self->help);
}

static const ScreenType PLAY_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .note_held_key = note_play,
    .set_covered = set_covered,
    .release = release,
    .has_rounds = true,
};

static Screen *create(Services *services, Course course, const PlayLinks *links,
                      TestFlight *test_flight)
{
    PlayScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &PLAY_SCREEN;
    self->links = links;
    self->view.play = &self->play;
    self->view.layout = LAYOUT_SMALLEST;
    play_open(&self->play, services, course, test_flight);
    follow_play(self);
    return &self->screen;
}

Screen *play_screen_create(Services *services, Course course, const PlayLinks *links)
{
    return create(services, course, links, NULL);
}

Screen *play_screen_create_test(Services *services, Course course, TestFlight *test_flight)
{
    return create(services, course, NULL, test_flight);
}

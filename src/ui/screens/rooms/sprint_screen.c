#include "ui/screens/rooms/sprint_screen.h"

#include "base/memory.h"
#include "ui/screens/rooms/gathering.h"
#include "ui/screens/rooms/sprint_results.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/plane_layout.h"
#include "ui/widgets/talk_bar.h"
#include "ui/widgets/widgets.h"

enum {
    /* A tap that was meant for the stage before must not dismiss a result unseen. */
    GUARD_TICKS = TICKS_PER_SECOND / 3,
    CLOCK_WIDTH = 6,
    RULES_TICKS = 6 * TICKS_PER_SECOND, /* for which the first level says what counts */
};

typedef struct {
    Screen screen;
    Sprint sprint;
    Services *services;
    PlaneLayout layout;
    Particles particles;
    TalkBar talk;
    int tap_guard; /* ticks without a tap that must pass before one can dismiss a result */
} SprintScreen;

#define AIM "One line on each level. Most gems wins, then least ink."

static bool is_alone(const Sprint *sprint)
{
    return room_others(&sprint->room) == 0 && !sprint->room.only_watches;
}

static bool is_guarded(const SprintScreen *self)
{
    return self->sprint.age < GUARD_TICKS || self->tap_guard > 0;
}

static void note_tap(Screen *screen, const Message *message)
{
    SprintScreen *const self = (SprintScreen *)screen;
    if (message_says_go(message) &&
        ((self->sprint.stage > SPRINT_PODIUM && self->sprint.stage < SPRINT_TABLE) ||
         is_guarded(self))) {
        self->tap_guard = GUARD_TICKS;
    }
}

static Screen *start_again(SprintScreen *self)
{
    Sprint *const sprint = &self->sprint;
    RoomPlan plan = sprint_plan(sprint->game, sprint->seed, NULL);
    Room room;
    if (sprint->pack != NULL) {
        plan.contest = sprint->room.log.plan.contest;
        buffer_print(&plan.pack, "%s", sprint->room.log.plan.pack.bytes);
    }
    room_leave(&sprint->room); /* or it would be found again */
    rooms_enter(self->services, &room, &plan);
    buffer_release(&plan.pack);
    return sprint_screen_create(self->services, &room);
}

static void handle_level(SprintScreen *self, const Message *message)
{
    Sprint *const sprint = &self->sprint;
    const Action action = message_action(message);
    const bool toggles = action == ACTION_PAUSE || action == ACTION_CLOSE;
    if (sprint->is_paused) {
        if (toggles || message_says_go(message)) {
            sprint_resume(sprint);
        }
        return;
    }
    if (sprint->stage == SPRINT_DRAWING && message_is_for_game(message)) {
        const Input input = layout_input(self->layout, &message->event);
        sprint_forward(sprint, &input);
    } else if (sprint->room.only_watches && action_chooses(action)) {
        room_get_ready(&sprint->room);
    } else if (sprint->stage == SPRINT_TABLE && message_says_go(message) && is_alone(sprint) &&
               !is_guarded(self)) {
        sprint_leave_table(sprint);
    }
    if ((toggles || action == ACTION_RESTART) && !is_alone(sprint)) {
        services_notify(self->services, "Others are racing too, so the clock runs on");
    } else if (toggles || message->event.kind == EVENT_AWAY) {
        sprint_pause(sprint);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    SprintScreen *const self = (SprintScreen *)screen;
    Sprint *const sprint = &self->sprint;
    const Action action = message_action(message);
    if (sprint->stage != SPRINT_DRAWING && talk_bar_handle(&self->talk, self->services, message)) {
        return STAY;
    }
    note_tap(screen, message);
    if (action == ACTION_BACK || (action == ACTION_CLOSE && sprint->stage <= SPRINT_MAKING &&
                                  sprint->stage != SPRINT_PODIUM)) {
        return POP;
    }
    if (action == ACTION_RESTART && sprint->stage != SPRINT_GATHERING &&
        (is_alone(sprint) || sprint->stage == SPRINT_PODIUM)) {
        return REPLACE(start_again(self));
    }
    if (sprint->stage > SPRINT_PODIUM) {
        handle_level(self, message);
    } else if ((action_chooses(action) || action == ACTION_NEXT) &&
               (sprint->stage == SPRINT_GATHERING || !is_guarded(self))) {
        room_get_ready(&sprint->room);
    }
    return sprint->stage == SPRINT_CLOSED ? POP : STAY;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    SprintScreen *const self = (SprintScreen *)screen;
    Sprint *const sprint = &self->sprint;
    const SprintStage stage = sprint->stage;
    particles_tick(&self->particles);
    self->tap_guard -= self->tap_guard > 0;
    sprint_tick(sprint);
    if (sprint->stage == SPRINT_MAKING || sprint->stage == SPRINT_DRAWING) {
        self->particles.count = 0;
        talk_bar_close(&self->talk);
    }
    layout_show_effects(&sprint->effects, &self->particles, self->services);
    sprint->effects.count = 0;
    const bool is_called = sprint->stage != stage && sprint->stage == SPRINT_DRAWING;
    return sprint->stage == SPRINT_CLOSED ? POP : is_called ? UNCOVER : STAY;
}

static Caption draw_plane(const SprintScreen *self, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const Runner *const flights = &sprint->heat.flights;
    const Entrant *const shown = sprint_shown(sprint);
    if (shown != NULL) {
        const Scene race = {.state = flights->state,
                            .seat = shown->racer.seat,
                            .names = &flights->replay.record.names};
        return layout_draw(self->layout, frame, record_mode(&flights->replay.record), &race,
                           &self->particles);
    }
    const Scene scene = {.state = round_state(sprint->round),
                         .controls = sprint->stage == SPRINT_DRAWING ? sprint->controls : NULL};
    return layout_draw(self->layout, frame, sprint->game->modes, &scene, &self->particles);
}

static void draw_status_line(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const int people = roster_count(&sprint->room.roster);
    const bool has_clock = sprint->stage == SPRINT_DRAWING;
    char words[128];
    text_format(words, sizeof words, "%s",
                sprint->stage == SPRINT_PODIUM ? "Result" : sprint->room.log.plan.contest.name);
    Figures figures = sprint->stage < SPRINT_TABLE ? caption->figures : (Figures){0};
    if (people > 1) {
        figures_add(&figures, IMPORTANCE_MIDDLING, "%d players", people);
    }
    if (sprint->stage > SPRINT_PODIUM) {
        const char *const title = frame_is_narrow(frame) ? "" : caption->title;
        text_format(words, sizeof words, "%d of %d%s%s", sprint->level, sprint->schedule.count,
                    *title != '\0' ? " · " : "", title);
    }
    widget_status_line(frame, "Sprint", words, &figures, 1 + (has_clock ? CLOCK_WIDTH : 0));
    if (has_clock) {
        const int seconds = sprint_seconds_left(sprint);
        const Role *const role = seconds <= SPRINT_URGENT_SECONDS ? &ROLE_DANGER : &ROLE_PRIZE;
        text_format(words, sizeof words, " %2d s ", seconds);
        grid_write(&frame->grid, frame->grid.columns - CLOCK_WIDTH, 0, words,
                   (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
}

static void draw_keys(const SprintScreen *self, const Caption *caption, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    Flow keys = {0};
    for (int i = 0; i < OFFERS_MAX && sprint->stage == SPRINT_DRAWING && !sprint->is_paused; i++) {
        /* There are no hints in a race. */
        if (caption->offers[i].action != ACTION_NONE &&
            caption->offers[i].action != ACTION_REVEAL) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    }
    if (sprint->stage <= SPRINT_PODIUM || sprint->room.only_watches) {
        gathering_offer(&sprint->room, frame,
                        sprint->stage == SPRINT_PODIUM ? "new sprint" : "ready", &keys);
    }
    if (sprint->stage == SPRINT_PODIUM) {
        flow_add_offer(&keys, frame, (Offer){ACTION_RESTART, "same again"});
    } else if (is_alone(sprint) && sprint->stage != SPRINT_GATHERING) {
        if (sprint->stage == SPRINT_TABLE) {
            flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "go on"});
        }
        flow_add_offer(&keys, frame, (Offer){ACTION_PAUSE, "pause"});
    }
    const int rows = layout_key_rows(self->layout, frame);
    if (sprint->stage == SPRINT_DRAWING) {
        widget_key_rows(frame, &keys, rows);
    } else {
        talk_bar_draw(&self->talk, self->services, frame, &keys, rows);
    }
}

static void advise_drawing(const SprintScreen *self, const Caption *caption, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const int seconds = sprint_seconds_left(sprint);
    if (seconds <= SPRINT_URGENT_SECONDS) {
        char words[32];
        text_format(words, sizeof words, "Hurry: %d", seconds);
        layout_advise(self->layout, frame, words,
                      (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    } else if ((sprint_leg(sprint)->awaited & 1U << sprint->self.seat) == 0) {
        layout_advise(self->layout, frame, "Be quick, or join at the next level.", STYLE_ACCENT);
    } else if (sprint->level == 1 && sprint->age < RULES_TICKS) {
        layout_advise(
            self->layout, frame,
            frame_is_narrow(frame)
                ? "Draw to the goal: most gems, least ink"
                : "Draw to the goal, by mouse or arrow keys. Most gems wins, then least ink.",
            STYLE_ACCENT);
    } else if (sprint->level == 1 && *caption->advice != '\0') {
        layout_advise(self->layout, frame, caption->advice, STYLE_MUTED);
    }
}

static void advise(const SprintScreen *self, const Caption *caption, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const char *name = NULL;
    const int awaited = sprint_awaited(sprint, &name);
    const Entrant *const shown = sprint_shown(sprint);
    char words[160] = "";
    if (sprint->stage == SPRINT_DRAWING) {
        advise_drawing(self, caption, frame);
    } else if (sprint->stage == SPRINT_WAITING && awaited > 0) {
        text_format(words, sizeof words,
                    awaited > 1 ? "%s and %d more are drawing" : "%s is drawing", name,
                    awaited - 1);
    } else if (shown != NULL && !racer_is(&shown->racer, &sprint->self)) {
        racer_label(&shown->racer, words, sizeof words);
        text_format(words, sizeof words,
                    sprint->room.only_watches ? "Following %s" : "No line in time: this is %s",
                    words);
    }
    if (words[0] != '\0') {
        layout_advise(self->layout, frame, words, STYLE_SELECTED);
    }
}

/* The level is hidden, or a pause would be time to think. */
static void draw_pause(Frame *frame)
{
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "go on");
    card_offer(&card, ACTION_RESTART, "start again");
    card_draw(&card, frame, frame_body(frame));
}

/* Under the podium, a row says who is ready for the next, and another has the talk. */
static void draw_podium(const SprintScreen *self, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const Area body = frame_body(frame);
    const int rows = self->services->presence == NULL ? 0 : body.height > SCREEN_ROWS_MIN ? 3 : 1;
    const Area foot = {0, body.row + body.height - rows, body.width, rows};
    sprint_draw_podium(sprint, frame, (Area){0, body.row, body.width, body.height - rows});
    if (rows > 0) {
        grid_write_centred(&frame->grid, foot, gathering_prompt(&sprint->room, frame).text,
                           STYLE_ACCENT);
        talk_draw_remarks(self->services, frame,
                          (Area){body.width / 4, foot.row + 1, body.width / 2, rows - 1}, 0);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    SprintScreen *const self = (SprintScreen *)screen;
    const Sprint *const sprint = &self->sprint;
    const SprintStage stage = sprint->stage;
    Caption caption = {0};
    self->layout = layout_with_key_row(frame, FITTING_TURN);
    if (stage == SPRINT_PODIUM) {
        canvas_begin(frame->canvas, &frame->grid, self->layout.viewport);
        particles_draw(&self->particles, frame->canvas);
        canvas_finish(frame->canvas);
    } else if (stage > SPRINT_MAKING && !sprint->is_paused) {
        caption = draw_plane(self, frame);
    }
    draw_status_line(sprint, &caption, frame);
    draw_keys(self, &caption, frame);
    if (frame->is_covered) {
        return;
    }
    if (sprint->is_paused) {
        draw_pause(frame);
    } else if (stage == SPRINT_MAKING) {
        notices_draw_working(frame, frame->grid.rows / 2, "Making a level", sprint->age);
    } else if (stage == SPRINT_TABLE) {
        sprint_draw_table(sprint, frame);
    } else if (stage == SPRINT_PODIUM) {
        draw_podium(self, frame);
    } else if (stage == SPRINT_GATHERING) {
        gathering_draw(self->services, &sprint->room, AIM, &(RoomResult){0}, frame);
    } else {
        advise(self, &caption, frame);
    }
}

static Activity activity(const Screen *screen)
{
    const SprintScreen *const self = (const SprintScreen *)screen;
    const Sprint *const sprint = &self->sprint;
    const bool is_settled = sprint->stage == SPRINT_PODIUM && !is_guarded(self) &&
                            self->particles.count == 0 && !room_is_busy(&sprint->room);
    return (Activity){.is_moving = !sprint->is_paused && !is_settled,
                      .is_playing = !sprint->is_paused && sprint->stage > SPRINT_PODIUM,
                      .is_watched = sprint->room.only_watches && sprint->stage > SPRINT_PODIUM,
                      .takes_text = self->talk.is_typing,
                      .shows_talk = sprint->stage <= SPRINT_PODIUM,
                      .is_paused = sprint->is_paused,
                      .round_clock = sprint->heat.flights.tick};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Five short levels. Draw one line on each within 20 seconds, or 30 by keyboard. Then "
           "all the arrows fly at once, through each other.\n"
           "Reach the goal, with the most gems, by the shortest way, for 5, 3, 2 or 1 points.\n"
           "\n"
           "Drag from the arrow, and let go. Or click, or move the pen and press Space, to pin "
           "points; then press Enter.\n"
           "Alone, you race past attempts and bots. The points start afresh when someone joins.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (is_covered) {
        sprint_pause(&((SprintScreen *)screen)->sprint);
    }
}

static void release(Screen *screen)
{
    sprint_close(&((SprintScreen *)screen)->sprint);
}

static const ScreenType SPRINT_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .note_held_key = note_tap,
    .set_covered = set_covered,
    .release = release,
    .is_live = true,
    .has_rounds = true,
};

Screen *sprint_screen_create(Services *services, const Room *room)
{
    SprintScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &SPRINT_SCREEN;
    self->services = services;
    self->layout = LAYOUT_SMALLEST;
    sprint_open(&self->sprint, services, room);
    return &self->screen;
}

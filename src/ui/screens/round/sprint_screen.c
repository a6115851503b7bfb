#include "ui/screens/round/sprint_screen.h"

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "ui/screens/round/sprint_results.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/plane_layout.h"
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
    int tap_guard; /* ticks without a tap that must pass before one can dismiss a result */
} SprintScreen;

static Screen *create(Services *services, uint64_t seed, bool takes_any);

static bool is_guarded(const SprintScreen *self)
{
    return self->sprint.age < GUARD_TICKS || self->tap_guard > 0;
}

static void note_tap(Screen *screen, const Message *message)
{
    SprintScreen *const self = (SprintScreen *)screen;
    if (message_says_go(message) && (self->sprint.stage < SPRINT_TABLE || is_guarded(self))) {
        self->tap_guard = GUARD_TICKS;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    SprintScreen *const self = (SprintScreen *)screen;
    Sprint *const sprint = &self->sprint;
    note_tap(screen, message);
    const Action action = message_action(message);
    const bool is_alone = party_others(sprint->party) == 0;
    const bool is_over = sprint->stage == SPRINT_PODIUM;
    const bool toggles = action == ACTION_PAUSE || action == ACTION_CLOSE;
    if (action == ACTION_BACK || (action == ACTION_CLOSE && sprint->stage == SPRINT_MAKING)) {
        return POP;
    }
    if (action == ACTION_RESTART && (is_alone || is_over)) {
        return REPLACE(create(self->services, party_seed(sprint->party), false));
    }
    if (is_over) {
        const bool goes_on = action == ACTION_CONFIRM || action == ACTION_NEXT;
        return goes_on && !is_guarded(self) ? REPLACE(sprint_screen_create(self->services, NULL))
                                            : STAY;
    }
    if (sprint->is_paused) {
        if (toggles || message_says_go(message)) {
            sprint_resume(sprint);
        }
        return STAY;
    }
    if (sprint->stage == SPRINT_DRAWING && message_is_for_game(message)) {
        const Input input = layout_input(self->layout, &message->event);
        sprint_forward(sprint, &input);
    } else if (sprint->stage == SPRINT_TABLE && message_says_go(message) && is_alone &&
               !is_guarded(self)) {
        sprint_leave_table(sprint);
    }
    if ((toggles || action == ACTION_RESTART) && !is_alone) {
        services_notify(self->services, "Others are racing too, so the clock runs on");
    } else if (toggles || message->event.kind == EVENT_AWAY) {
        sprint_pause(sprint);
    }
    return STAY;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    SprintScreen *const self = (SprintScreen *)screen;
    Sprint *const sprint = &self->sprint;
    particles_tick(&self->particles);
    self->tap_guard -= self->tap_guard > 0;
    sprint_tick(sprint);
    if (sprint->stage == SPRINT_MAKING || sprint->stage == SPRINT_DRAWING) {
        self->particles.count = 0;
    }
    layout_show_effects(&sprint->effects, &self->particles, self->services);
    self->services->cues |= sprint->cues;
    sprint->effects.count = 0;
    sprint->cues = 0;
    return STAY;
}

static Caption draw_plane(const SprintScreen *self, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const Heat *const heat = &sprint->heat;
    const Entrant *const shown = sprint_shown(sprint);
    Ghost ghosts[COUNT_OF(heat->entrants)];
    Scene scene = {
        .state = shown != NULL ? shown->flight.state : round_state(sprint->round),
        .controls = sprint->stage == SPRINT_DRAWING ? sprint->controls : NULL,
        .ghosts = ghosts,
    };
    for (const Entrant *other = heat->entrants; other < heat->entrants + heat->count; other++) {
        if (other != shown && other->flight.state != NULL) {
            ghosts[scene.ghost_count++] = (Ghost){other->flight.state, other->label};
        }
    }
    return layout_draw(self->layout, frame, sprint->game->modes, &scene, &self->particles);
}

static void draw_status_line(const Sprint *sprint, const Caption *caption, Frame *frame)
{
    const int others = party_others(sprint->party);
    const bool has_clock = sprint->stage == SPRINT_DRAWING;
    char words[128] = "Result";
    Figures figures = sprint->stage < SPRINT_TABLE ? caption->figures : (Figures){0};
    if (others > 0) {
        figures_add(&figures, IMPORTANCE_MIDDLING, "%d players", others + 1);
    }
    if (sprint->stage != SPRINT_PODIUM) {
        const char *const title = frame_is_narrow(frame) ? "" : caption->title;
        text_format(words, sizeof words, "%d of %d%s%s", party_level(sprint->party), SPRINT_LEVELS,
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
    const bool is_alone = party_others(sprint->party) == 0;
    Flow keys = {0};
    for (int i = 0; i < OFFERS_MAX && sprint->stage == SPRINT_DRAWING && !sprint->is_paused; i++) {
        /* There are no hints in a race. */
        if (caption->offers[i].action != ACTION_NONE &&
            caption->offers[i].action != ACTION_REVEAL) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    }
    if (sprint->stage == SPRINT_PODIUM) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "new sprint"});
        flow_add_offer(&keys, frame, (Offer){ACTION_RESTART, "same again"});
    } else if (is_alone) {
        if (sprint->stage == SPRINT_TABLE) {
            flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "go on"});
        }
        flow_add_offer(&keys, frame, (Offer){ACTION_PAUSE, "pause"});
    }
    widget_key_rows(frame, &keys, layout_key_rows(self->layout, frame));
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
    } else if (party_is_late(sprint->party)) {
        layout_advise(self->layout, frame, "Be quick, or join at the next level.", STYLE_ACCENT);
    } else if (party_level(sprint->party) == 1 && sprint->age < RULES_TICKS) {
        layout_advise(
            self->layout, frame,
            frame_is_narrow(frame)
                ? "Draw to the goal: most gems, least ink"
                : "Draw to the goal, by mouse or arrow keys. Most gems wins, then least ink.",
            STYLE_ACCENT);
    } else if (party_level(sprint->party) == 1 && *caption->advice != '\0') {
        layout_advise(self->layout, frame, caption->advice, STYLE_MUTED);
    }
}

static void advise(const SprintScreen *self, const Caption *caption, Frame *frame)
{
    const Sprint *const sprint = &self->sprint;
    const char *name = NULL;
    const int awaited = party_awaited(sprint->party, &name);
    const Entrant *const shown = sprint_shown(sprint);
    char words[160] = "";
    if (sprint->stage == SPRINT_DRAWING) {
        advise_drawing(self, caption, frame);
    } else if (sprint->stage == SPRINT_WAITING && awaited > 0) {
        text_format(words, sizeof words,
                    awaited > 1 ? "%s and %d more are drawing" : "%s is drawing", name,
                    awaited - 1);
    } else if (sprint->stage == SPRINT_READY && party_others(sprint->party) > 0) {
        text_format(words, sizeof words, "All lines are in");
    } else if (shown != NULL && !racer_is(&shown->racer, party_self(sprint->party))) {
        text_format(words, sizeof words, "No line in time: this is %s", shown->label);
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
    } else if (stage != SPRINT_MAKING && !sprint->is_paused) {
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
        sprint_draw_podium(sprint, frame);
    } else {
        advise(self, &caption, frame);
    }
}

static Activity activity(const Screen *screen)
{
    const SprintScreen *const self = (const SprintScreen *)screen;
    const Sprint *const sprint = &self->sprint;
    const bool is_settled =
        sprint->stage == SPRINT_PODIUM && !is_guarded(self) && self->particles.count == 0;
    return (Activity){.is_moving = !sprint->is_paused && !is_settled,
                      .is_playing = !sprint->is_paused && sprint->stage != SPRINT_PODIUM,
                      .is_paused = sprint->is_paused,
                      .round_clock = sprint->heat.tick};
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
           "Past attempts and bots fill the empty seats.\n";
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
    .has_rounds = true,
};

static Screen *create(Services *services, uint64_t seed, bool takes_any)
{
    SprintScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &SPRINT_SCREEN;
    self->services = services;
    self->layout = LAYOUT_SMALLEST;
    sprint_open(&self->sprint, services->store, services->presence, services->puzzle, seed,
                takes_any);
    return &self->screen;
}

Screen *sprint_screen_create(Services *services, const char *seed)
{
    return create(services, seed != NULL ? hash_text(HASH_START, seed) : calendar_unique(),
                  seed == NULL);
}

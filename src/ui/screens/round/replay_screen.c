#include "ui/screens/round/replay_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/screens/round/viewer.h"
#include "ui/widgets/bars.h"

enum {
    QUARTERS = 4,
    NORMAL_PACE = 2,
    SEEK_TICKS_MAX = 5 * TICKS_PER_SECOND,
    ITEM_TIMELINE = 0,
    KEYS_WIDTH = 38, /* of the key row; on a wide screen the timeline has the rest */
};

typedef struct {
    int quarters; /* of a tick, run on each */
    const char *name;
} Pace;

static const Pace PACES[] = {{1, "0.25×"}, {2, "0.5×"}, {4, "1×"},
                             {8, "2×"},    {16, "4×"},  {32, "8×"}};

typedef struct {
    Viewer viewer;
    Runner runner;
    int pace;
    int quarters_owed;
    bool is_scrubbing;
    bool is_seeking; /* a long way, which takes several ticks */
    Tick sought;
    Area timeline;
} ReplayScreen;

static void seek(ReplayScreen *self, Tick tick)
{
    self->sought = tick;
    self->is_seeking = !runner_seek(&self->runner, tick);
    self->viewer.particles.count = 0;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ReplayScreen *const self = (ReplayScreen *)screen;
    if (self->is_seeking) {
        seek(self, self->sought);
        return STAY;
    }
    Effects effects = {0};
    self->quarters_owed += PACES[self->pace].quarters;
    for (; self->quarters_owed >= QUARTERS; self->quarters_owed -= QUARTERS) {
        Effects more;
        runner_step(&self->runner, &more);
        effects_add_all(&effects, &more);
    }
    viewer_tick(&self->viewer, &effects);
    return STAY;
}

static void handle_pointer(ReplayScreen *self, const Message *message)
{
    const EventKind kind = message->event.kind;
    if (kind == EVENT_PRESS || kind == EVENT_RELEASE || kind == EVENT_AWAY ||
        kind == EVENT_RESIZE) {
        self->is_scrubbing = kind == EVENT_PRESS && message->item == ITEM_TIMELINE;
    }
    if (self->is_scrubbing && (kind == EVENT_PRESS || kind == EVENT_DRAG)) {
        const Area bar = self->timeline;
        const double share = (double)(message->event.column - bar.column) / (bar.width - 1);
        seek(self, real_round(real_clamp(share, 0, 1) * self->runner.replay.record.ticks));
    }
}

/* Has the picture follow the next seat that has a name, if there is one. */
static void follow_next(ReplayScreen *self)
{
    const SeatNames *const names = &self->runner.replay.record.names;
    int seat = (self->viewer.seat + 1) % SEATS_MAX;
    while (seat != self->viewer.seat && names->of[seat][0] == '\0') {
        seat = (seat + 1) % SEATS_MAX;
    }
    self->viewer.seat = seat;
}

static Transition handle(Screen *screen, const Message *message)
{
    ReplayScreen *const self = (ReplayScreen *)screen;
    const Action action = message_action(message);
    const Vector way = action_direction(action);
    const bool toggles = action == ACTION_PAUSE || action == ACTION_TAP || action == ACTION_CLOSE;
    if (action == ACTION_RESTART || (action == ACTION_TAP && runner_backlog(&self->runner) == 0)) {
        seek(self, 0);
        self->viewer.is_paused = false;
    } else if (toggles || message->event.kind == EVENT_AWAY) {
        self->viewer.is_paused = !toggles || !self->viewer.is_paused;
    } else if (action == ACTION_HURRY) {
        self->pace = (self->pace + 1) % (int)COUNT_OF(PACES);
    } else if (action == ACTION_CYCLE) {
        follow_next(self);
    } else if (way.x != 0) {
        const int stride = int_clamp(self->runner.replay.record.ticks / 10, 1, SEEK_TICKS_MAX);
        seek(self, self->runner.tick + (int)way.x * (message->event.is_shifted ? 1 : stride));
    }
    self->pace = int_clamp(self->pace - (int)way.y, 0, (int)COUNT_OF(PACES) - 1);
    handle_pointer(self, message);
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_timeline(ReplayScreen *self, Frame *frame)
{
    Grid *const grid = &frame->grid;
    const int row = grid->rows - (frame_is_narrow(frame) ? 2 : 1);
    const int margin = frame_is_narrow(frame) ? 1 : KEYS_WIDTH / 2;
    const Tick now = self->runner.tick;
    const Offer offers[] = {{ACTION_PAUSE, self->viewer.is_paused ? "play" : "pause"},
                            {ACTION_HURRY, PACES[self->pace].name},
                            {0}};
    widget_key_row(frame, offers);
    if (frame_is_narrow(frame)) {
        frame->key_rows++;
        grid_fill(grid, (Area){0, row, grid->columns, 1}, ' ', (Style){.paper = &ROLE_PANEL});
    }

    const int seconds = now / TICKS_PER_SECOND;
    char time[16];
    text_format(time, sizeof time, "%d:%02d ", seconds / 60, seconds % 60);
    const int left = grid_write(grid, margin, row, time, (Style){NULL, &ROLE_PANEL, 0});
    const Area bar = {left, row, grid->columns - margin - left, 1};
    const int done = (int)((int64_t)(bar.width - 1) * now / self->runner.replay.record.ticks);
    grid_fill(grid, bar, U'─', (Style){&ROLE_FAINT, &ROLE_PANEL, 0});
    grid_fill(grid, (Area){left, row, done, 1}, U'━', (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    grid_write(grid, left + done, row, "●", (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    frame_mark_item(frame, bar, ITEM_TIMELINE);
    self->timeline = bar;
}

static void draw(Screen *screen, Frame *frame)
{
    ReplayScreen *const self = (ReplayScreen *)screen;
    const Replay *const replay = &self->runner.replay;
    const Caption caption = viewer_draw(&self->viewer, frame);
    char title[200];
    text_format(title, sizeof title, "%s · %s",
                *caption.title != '\0' ? caption.title : replay->record.game->title,
                replay->record.setup.is_together ? replay->record.names.of[self->viewer.seat]
                                                 : replay->player);
    widget_status_line(frame, "Replay", title, &caption.figures, 1);
    draw_timeline(self, frame);
    viewer_advise(&self->viewer, frame, &caption,
                  runner_backlog(&self->runner) == 0 ? "The round was left here" : NULL);
}

static Activity activity(const Screen *screen)
{
    const ReplayScreen *const self = (const ReplayScreen *)screen;
    Activity activity =
        viewer_activity(&self->viewer, runner_backlog(&self->runner) > 0 && !self->is_scrubbing);
    activity.is_moving |= self->is_seeking;
    activity.is_watched = activity.is_moving;
    return activity;
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "A replay runs the round again, exactly as it went.\n"
           "\n"
           "Space\tpause, or play\n"
           "← →\tgo back or forward; with Shift, a tick\n"
           "↑ ↓ or f\tfaster or slower\n"
           "Tab\tin a room's round, follow the next player\n"
           "The mouse\tclick or drag along the timeline\n";
}

static void release(Screen *screen)
{
    runner_release(&((ReplayScreen *)screen)->runner);
}

static const ScreenType REPLAY_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
    .has_rounds = true,
};

static Screen *create(Services *services, Runner runner)
{
    ReplayScreen *const self = memory_zeroed(1, sizeof *self);
    self->viewer =
        (Viewer){.screen = {&REPLAY_SCREEN}, .services = services, .runner = &self->runner};
    self->runner = runner;
    self->pace = NORMAL_PACE;
    const SeatNames *const names = &runner.replay.record.names;
    for (int seat = SEATS_MAX - 1; seat >= 0; seat--) {
        const char *const shown = names->of[self->viewer.seat];
        if (names->of[seat][0] != '\0' && !player_is_same(shown, store_name(services->store))) {
            self->viewer.seat = seat;
        }
    }
    return &self->viewer.screen;
}

Screen *replay_screen_create(Services *services, Replay replay)
{
    Runner runner = {0};
    Error error;
    error_insist(runner_adopt(&runner, replay, &error), &error);
    return create(services, runner);
}

Screen *replay_screen_open(Services *services, const char *text, const char *name)
{
    Runner runner = {0};
    Error error;
    if (!runner_open(&runner, text, &error)) {
        services_notify(services, "Cannot show it: %s", error.cause);
        return NULL;
    }
    if (name != NULL) {
        text_format(runner.replay.player, sizeof runner.replay.player, "%s", name);
    }
    return create(services, runner);
}

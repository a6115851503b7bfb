#include "ui/screens/round/replay_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "round/playback.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/plane_layout.h"
#include "ui/widgets/widgets.h"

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
    Screen screen;
    Services *services;
    Replay replay;
    Playback *playback;
    Particles particles;
    int pace;
    int quarters_owed;
    bool is_paused;
    bool is_scrubbing;
    Area timeline;
} Viewer;

static bool is_at_end(const Viewer *viewer)
{
    return playback_tick(viewer->playback) == viewer->replay.record.ticks;
}

static void seek(Viewer *viewer, Tick tick)
{
    playback_seek(viewer->playback, tick);
    viewer->particles.count = 0;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    Viewer *const viewer = (Viewer *)screen;
    particles_tick(&viewer->particles);
    for (viewer->quarters_owed += PACES[viewer->pace].quarters; viewer->quarters_owed >= QUARTERS;
         viewer->quarters_owed -= QUARTERS) {
        Effects effects;
        playback_step(viewer->playback, &effects);
        layout_show_effects(&effects, &viewer->particles, viewer->services);
    }
    return STAY;
}

static void handle_pointer(Viewer *viewer, const Message *message)
{
    const EventKind kind = message->event.kind;
    if (kind == EVENT_PRESS || kind == EVENT_RELEASE || kind == EVENT_AWAY) {
        viewer->is_scrubbing = kind == EVENT_PRESS && message->item == ITEM_TIMELINE;
    }
    if (viewer->is_scrubbing && (kind == EVENT_PRESS || kind == EVENT_DRAG)) {
        const Area bar = viewer->timeline;
        const double share = (double)(message->event.column - bar.column) / (bar.width - 1);
        seek(viewer, real_round(real_clamp(share, 0, 1) * viewer->replay.record.ticks));
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Viewer *const viewer = (Viewer *)screen;
    const Action action = message_action(message);
    const Vector way = action_direction(action);
    const bool toggles = action == ACTION_PAUSE || action == ACTION_TAP || action == ACTION_CLOSE;
    if (action == ACTION_RESTART || (action == ACTION_TAP && is_at_end(viewer))) {
        seek(viewer, 0);
        viewer->is_paused = false;
    } else if (toggles || message->event.kind == EVENT_AWAY) {
        viewer->is_paused = !toggles || !viewer->is_paused;
    } else if (action == ACTION_HURRY) {
        viewer->pace = (viewer->pace + 1) % (int)COUNT_OF(PACES);
    } else if (way.x != 0) {
        const int stride = int_clamp(viewer->replay.record.ticks / 10, 1, SEEK_TICKS_MAX);
        seek(viewer, playback_tick(viewer->playback) +
                         (int)way.x * (message->event.is_shifted ? 1 : stride));
    }
    viewer->pace = int_clamp(viewer->pace - (int)way.y, 0, (int)COUNT_OF(PACES) - 1);
    handle_pointer(viewer, message);
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_timeline(Viewer *viewer, Frame *frame)
{
    Grid *const grid = &frame->grid;
    const int row = grid->rows - (frame_is_narrow(frame) ? 2 : 1);
    const int margin = frame_is_narrow(frame) ? 1 : KEYS_WIDTH / 2;
    const Tick now = playback_tick(viewer->playback);
    const Offer offers[] = {{ACTION_PAUSE, viewer->is_paused ? "play" : "pause"},
                            {ACTION_HURRY, PACES[viewer->pace].name},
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
    const int done = (int)((int64_t)(bar.width - 1) * now / viewer->replay.record.ticks);
    grid_fill(grid, bar, U'─', (Style){&ROLE_FAINT, &ROLE_PANEL, 0});
    grid_fill(grid, (Area){left, row, done, 1}, U'━', (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    grid_write(grid, left + done, row, "●", (Style){&ROLE_ACCENT, &ROLE_PANEL, 0});
    frame_mark_item(frame, bar, ITEM_TIMELINE);
    viewer->timeline = bar;
}

static void draw(Screen *screen, Frame *frame)
{
    Viewer *const viewer = (Viewer *)screen;
    const Record *const record = &viewer->replay.record;
    const PlaneLayout layout = layout_with_key_row(frame);
    const Scene scene = {.state = playback_state(viewer->playback)};
    const Caption caption =
        layout_draw(layout, frame, record_mode(record), &scene, &viewer->particles);

    char title[200];
    text_format(title, sizeof title, "%s · %s",
                *caption.title != '\0' ? caption.title : record->game->title,
                viewer->replay.player);
    widget_status_line(frame, "Replay", title, &caption.figures, 1);
    draw_timeline(viewer, frame);
    if (is_at_end(viewer)) {
        layout_announce(layout, frame, &caption, record->result.phase == PHASE_WON);
    } else if (viewer->is_paused) {
        layout_advise(layout, frame, "Paused", STYLE_SELECTED);
    }
}

static Activity activity(const Screen *screen)
{
    const Viewer *const viewer = (const Viewer *)screen;
    const bool is_paused = viewer->is_paused || viewer->is_scrubbing;
    const bool is_playing = !is_paused && !is_at_end(viewer);
    return (Activity){.is_moving = is_playing || (!is_paused && viewer->particles.count > 0),
                      .is_playing = is_playing,
                      .is_paused = is_paused,
                      .round_clock = playback_tick(viewer->playback)};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "A replay runs the round again, exactly as it went.\n"
           "\n"
           "Space\tpause, or play\n"
           "← →\tgo back or forward; with Shift, a tick\n"
           "↑ ↓ or f\tfaster or slower\n"
           "The mouse\tclick or drag along the timeline\n";
}

static void release(Screen *screen)
{
    Viewer *const viewer = (Viewer *)screen;
    playback_destroy(viewer->playback);
    replay_release(&viewer->replay);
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

Screen *replay_screen_create(Services *services, Replay replay)
{
    Viewer *const viewer = memory_zeroed(1, sizeof *viewer);
    viewer->screen.type = &REPLAY_SCREEN;
    viewer->services = services;
    viewer->replay = replay;
    viewer->playback = playback_create(&viewer->replay.record);
    viewer->pace = NORMAL_PACE;
    return &viewer->screen;
}

Screen *replay_screen_open(Services *services, const char *text)
{
    Replay replay;
    Error error;
    if (!replay_open(&replay, text, &error)) {
        services_notify(services, "Cannot show it: %s", error.cause);
        return NULL;
    }
    return replay_screen_create(services, replay);
}

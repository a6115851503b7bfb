#include "ui/screens/round/demo_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/bot.h"
#include "play/search.h"
#include "round/round.h"
#include "ui/play/round_summary.h"
#include "ui/screens/round/generating_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/plane_layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/working.h"

enum {
    OPENING_TICKS = TICKS_PER_SECOND / 2, /* to take in a level before it is flown */
    CLOSING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

typedef struct {
    Screen screen;
    Services *services;
    RoundSource source;
    Round *round;
    Bot *bot;
    Search opening; /* of a planned round */
    Commands commands;
    Particles particles;
    RoundSummary summary;
    int wait; /* ticks until the round starts, or until the next one */
    bool is_paused;
    bool is_stuck; /* the bot found no way to start */
} Demo;

static void begin_round(Demo *demo)
{
    const Game *const game = demo->source.game;
    round_destroy(demo->round);
    bot_destroy(demo->bot);
    demo->round = source_create_round(&demo->source);
    /* A perfect player would never finish a round that is played for a score. */
    demo->bot = bot_create(game, demo->source.mode,
                           game->traits.judging == JUDGED_BY_SCORE ? SKILL_FAIR : SKILL_PERFECT,
                           demo->source.seed);
    if (game->traits.is_planned) {
        search_begin(&demo->opening, search_by_bot, round_record(demo->round));
    }
    demo->particles.count = 0;
    demo->wait = game->traits.is_planned ? OPENING_TICKS : 0;
    demo->is_paused = demo->is_stuck = false;
}

static Transition begin_next_round(Demo *demo)
{
    if (demo->source.kind == SOURCE_PACK && !source_has_next_level(&demo->source)) {
        demo->source.number = 0;
    }
    if (source_has_next_level(&demo->source)) {
        source_advance(&demo->source);
        return REPLACE(demo_screen_create(demo->services, source_take(&demo->source)));
    }
    begin_round(demo);
    return STAY;
}

static void play_tick(Demo *demo)
{
    Round *const round = demo->round;
    Effects effects;
    Error error;
    if (demo->opening.job == NULL || round_is_running(round)) {
        bot_play(demo->bot, round_state(round), &demo->commands);
    } else if (!search_result(&demo->opening, &demo->commands, &error)) {
        services_notify(demo->services, "Cannot look for a way: %s", error.cause);
    }
    round_tick_at_once(round, &demo->commands, &effects);
    layout_show_effects(&effects, &demo->particles, demo->services);
    demo->is_stuck = round_clock(round) == 0;
    if (round_is_final(round)) {
        demo->wait = CLOSING_TICKS;
        if (round_record(round)->result.phase != PHASE_VOID) {
            summary_write_replay(&demo->summary, demo->services, round_record(round));
            summary_export_replay(&demo->summary, demo->services);
        }
    }
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    Demo *const demo = (Demo *)screen;
    particles_tick(&demo->particles);
    search_tick(&demo->opening);
    if (demo->wait > 0) {
        demo->wait--;
    } else if (round_is_final(demo->round)) {
        return begin_next_round(demo);
    } else if (!demo->opening.is_running) {
        play_tick(demo);
    }
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    Demo *const demo = (Demo *)screen;
    const Action action = message_action(message);
    if (action == ACTION_CLOSE && demo->opening.is_running) {
        return POP;
    }
    if (action == ACTION_PAUSE || action == ACTION_CLOSE) {
        demo->is_paused = !demo->is_paused;
    } else if (action == ACTION_RESTART) {
        begin_round(demo);
    } else if (action == ACTION_NEXT) {
        return begin_next_round(demo);
    }
    return action == ACTION_BACK ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    static const Offer offers[] = {
        {ACTION_PAUSE, "pause"}, {ACTION_NEXT, "next"}, {ACTION_RESTART, "restart"}, {0}};
    const Demo *const demo = (Demo *)screen;
    const Game *const game = demo->source.game;
    const Mode *const mode = &game->modes[demo->source.mode];
    const PlaneLayout layout = layout_with_key_row(frame);
    const Scene scene = {.state = round_state(demo->round),
                         .chapter = source_chapter(&demo->source)};
    const Caption caption = layout_draw(layout, frame, mode, &scene, &demo->particles);

    char badge[48];
    char title[160];
    text_format(badge, sizeof badge, "%s demo", game->title);
    source_title(&demo->source, caption.title, title, sizeof title);
    widget_status_line(frame, badge, title, &caption.figures, 1);
    widget_key_row(frame, offers);
    if (demo->is_paused || demo->is_stuck) {
        layout_advise(layout, frame, demo->is_paused ? "Paused" : "No way found", STYLE_SELECTED);
    } else if (demo->opening.is_running) {
        working_draw(frame, frame->grid.rows - 2, "Looking for a way", demo->opening.age);
    } else if (round_is_final(demo->round)) {
        layout_announce(layout, frame, &caption, mode->status(scene.state).phase == PHASE_WON);
    }
}

static Activity activity(const Screen *screen)
{
    const Demo *const demo = (const Demo *)screen;
    const bool is_moving = !demo->is_paused && !demo->is_stuck;
    return (Activity){.is_moving = is_moving,
                      .is_playing = is_moving,
                      .is_paused = !is_moving,
                      .round_clock = round_clock(demo->round)};
}

static const char *help(const Screen *screen)
{
    return ((const Demo *)screen)->source.game->help;
}

static void release(Screen *screen)
{
    Demo *const demo = (Demo *)screen;
    summary_release(&demo->summary);
    search_release(&demo->opening);
    bot_destroy(demo->bot);
    round_destroy(demo->round);
    source_release(&demo->source);
}

static const ScreenType DEMO_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
    .has_rounds = true,
};

static Screen *open_demo(Services *services, RoundSource source)
{
    Demo *const demo = memory_zeroed(1, sizeof *demo);
    demo->screen.type = &DEMO_SCREEN;
    demo->services = services;
    demo->source = source;
    begin_round(demo);
    return &demo->screen;
}

Screen *demo_screen_create(Services *services, RoundSource source)
{
    return generating_screen_create(services, source, open_demo);
}

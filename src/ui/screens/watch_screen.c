#include "ui/screens/watch_screen.h"

#include <string.h>

#include "arcade/live_round.h"
#include "base/memory.h"
#include "core/scalar.h"
#include "ui/screens/round/play_screen.h"
#include "ui/screens/round/sprint_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/plane_layout.h"
#include "ui/widgets/widgets.h"

enum {
    /* With more of a backlog than this, a watcher hurries; with more than that, skips ahead. */
    EASY_BACKLOG = 4,
    SKIPPED_BACKLOG = 2 * TICKS_PER_SECOND,
    SKIP_TICKS = 8000, /* at a time, so that keys are still answered */
};

typedef enum {
    SPOILER_UNKNOWN,
    SPOILER_PENDING, /* until today's level has been generated, to compare with */
    SPOILER_NO,
    SPOILER_YES,
} Spoiler;

typedef struct {
    Screen screen;
    Services *services;
    PlayerName wanted; /* empty for anyone */
    LiveRound round;   /* zeroed while there is nobody to watch */
    Spoiler spoiler;   /* whether that round would give away today's level */
    RoundSource daily; /* zeroed until it is needed */
    bool is_chosen; /* the round's player, so that one who only looks around is not passed over */
    Occupation announced;
    Announcement announcement;
    Particles particles;
} Watch;

static const Visitors *others(const Watch *watch)
{
    return presence_others(watch->services->presence);
}

static const Record *record_of(const Watch *watch)
{
    return watch->round.follower != NULL ? follower_record(watch->round.follower) : NULL;
}

static bool is_playing(const Visitor *visitor)
{
    const Doing doing = visitor->occupation.doing;
    return doing == DOING_ROUND || doing == DOING_SPRINT;
}

static bool is_todays(const Record *record)
{
    return record->setup.seed == source_daily(record->game, calendar_today()).seed;
}

static bool is_hidden(const Watch *watch)
{
    return watch->spoiler == SPOILER_YES;
}

/* A level from a code or a file has no seed to tell it by. */
static bool is_custom(const Record *record)
{
    if (record->level == NULL || record->setup.seed != 0) {
        return false;
    }
    RoundSource source = source_of_level(record->game, record->level);
    const SourceKind kind = source.kind;
    source_release(&source);
    return kind == SOURCE_CUSTOM;
}

static Spoiler compare_with_daily(RoundSource *daily, const Record *record)
{
    if (daily->game != record->game || daily->day != calendar_today()) {
        source_release(daily);
        *daily = source_daily(record->game, calendar_today());
    }
    if (!source_await_level(daily, 0)) {
        return SPOILER_PENDING;
    }
    const Hash todays = game_level_facts(record->game, source_level(daily)).identity;
    return game_level_facts(record->game, record->level).identity == todays ? SPOILER_YES
                                                                            : SPOILER_NO;
}

/* A line gives a level's answer away, which a round of reflexes does not. */
static Spoiler judge_spoiler(Watch *watch, const Record *record)
{
    const Game *const game = record->game;
    if (!game->traits.is_planned ||
        merit_counts(
            store_daily(watch->services->store, game, record->setup.mode, calendar_today()).best)) {
        return SPOILER_NO;
    }
    if (is_todays(record)) {
        return SPOILER_YES;
    }
    if (watch->spoiler == SPOILER_PENDING ||
        (watch->spoiler == SPOILER_UNKNOWN && is_custom(record))) {
        return compare_with_daily(&watch->daily, record);
    }
    return is_hidden(watch) ? SPOILER_YES : SPOILER_NO;
}

static void announce(Watch *watch)
{
    const Visitor *const visitor = &watch->round.visitor;
    Occupation occupation = {0};
    if (visitor->id != 0 && visitor->occupation.doing != DOING_UNSEEN && !is_hidden(watch)) {
        occupation = (Occupation){.doing = DOING_WATCHING, .subject = visitor->id};
        text_format(occupation.title, sizeof occupation.title, "%s", visitor->name.text);
    }
    if (occupation.subject != watch->announced.subject) {
        watch->announced = occupation;
        watch->announcement = presence_announce(
            watch->services->presence, store_confirmed_name(watch->services->store), occupation);
    }
}

static bool turn_to(Watch *watch, VisitorId id)
{
    live_round_close(&watch->round);
    watch->particles.count = 0;
    watch->spoiler = SPOILER_UNKNOWN;
    return live_round_open(&watch->round, watch->services->presence, id);
}

/* The next visitor that way who is playing, or else who is here at all; or NULL. */
static const Visitor *neighbour(const Watch *watch, int way)
{
    const Visitors *const all = others(watch);
    const Visitor *const present = visitors_find(all, watch->round.visitor.id);
    const int from = present != NULL ? (int)(present - all->items) : all->count - (way > 0);
    int idle = -1;
    for (int step = 1; step <= all->count - (present != NULL); step++) {
        const int index = (from + all->count + way * step) % all->count;
        if (is_playing(&all->items[index])) {
            return &all->items[index];
        }
        idle = idle < 0 ? index : idle;
    }
    return idle >= 0 ? &all->items[idle] : NULL;
}

/* Whom to turn to unasked, or NULL. */
static const Visitor *better_choice(const Watch *watch)
{
    const Visitor *const present = &watch->round.visitor;
    if (present->id != 0 && (watch->is_chosen || is_playing(present))) {
        return NULL;
    }
    if (watch->wanted.text[0] == '\0') {
        const Visitor *const next = neighbour(watch, 1);
        return next != NULL && is_playing(next) ? next : NULL;
    }
    const Visitor *found = NULL;
    for (int i = 0; i < others(watch)->count; i++) {
        const Visitor *const visitor = &others(watch)->items[i];
        if (text_matches(visitor->name.text, watch->wanted.text) &&
            (is_playing(visitor) || (found == NULL && present->id == 0))) {
            found = visitor;
        }
    }
    return found;
}

static void run_round(Watch *watch)
{
    Follower *const follower = watch->round.follower;
    const Tick backlog = follower_backlog(follower);
    const bool skips = backlog > SKIPPED_BACKLOG;
    /* The last quarter of a second of a round comes all at once, and is not to be hurried. */
    const Tick easy = EASY_BACKLOG + (follower_has_ended(follower) ? ROUND_REWIND_MAX : 0);
    const int steps = skips ? int_min(backlog, SKIP_TICKS) : 1 + int_max(backlog - easy + 1, 0) / 2;
    for (int i = 0; i < steps; i++) {
        Effects effects;
        follower_step(follower, &effects);
        if (!skips) {
            layout_show_effects(&effects, &watch->particles, watch->services);
        }
    }
}

static void keep_up(Watch *watch)
{
    LiveRound *const round = &watch->round;
    const Visitor *const choice = better_choice(watch);
    const bool is_spent =
        round->is_left && (is_hidden(watch) || follower_backlog(round->follower) == 0);
    const bool is_new = choice != NULL || is_spent;
    if (is_new && !turn_to(watch, choice != NULL ? choice->id : round->visitor.id)) {
        watch->is_chosen = false;
        presence_look(watch->services->presence);
    } else if (!is_new && round->follower != NULL) {
        live_round_read(round);
    }
    if (record_of(watch) != NULL) {
        watch->spoiler = judge_spoiler(watch, record_of(watch));
        if (watch->spoiler == SPOILER_NO) {
            run_round(watch);
        }
    }
    announce(watch);
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    Watch *const watch = (Watch *)screen;
    particles_tick(&watch->particles);
    keep_up(watch);
    return STAY;
}

/* What Enter does, or NULL. */
static const char *invitation(const Watch *watch)
{
    const Record *const record = record_of(watch);
    if (watch->round.visitor.occupation.doing == DOING_SPRINT) {
        return "join";
    }
    if (is_hidden(watch)) {
        return "play it";
    }
    return record != NULL && record->game->traits.shows_ghosts && !record->game->traits.is_planned
               ? "race"
               : NULL;
}

static Screen *accept_invitation(const Watch *watch)
{
    const Record *const record = record_of(watch);
    if (record == NULL) {
        return sprint_screen_create(watch->services, NULL);
    }
    RoundSource source = source_daily(record->game, calendar_today());
    if (!is_hidden(watch) && !is_todays(record)) {
        source = source_seeded(record->game, "");
        source.seed = record->setup.seed;
    }
    source.mode = record->setup.mode;
    return play_screen_create(watch->services, source);
}

static Transition handle(Screen *screen, const Message *message)
{
    Watch *const watch = (Watch *)screen;
    const Action action = message_action(message);
    const Vector direction = action_direction(action);
    const bool is_next = action == ACTION_CYCLE || action == ACTION_NEXT || action == ACTION_TAP;
    const int way = is_next ? 1 : (int)(direction.x + direction.y);
    const Visitor *const next = way != 0 ? neighbour(watch, way) : NULL;
    if (next != NULL) {
        watch->wanted.text[0] = '\0';
        watch->is_chosen = turn_to(watch, next->id);
        keep_up(watch);
    }
    if (action == ACTION_CONFIRM && invitation(watch) != NULL) {
        return PUSH(accept_invitation(watch));
    }
    return action == ACTION_BACK || action == ACTION_CLOSE ? POP : STAY;
}

static void draw_notice(const Watch *watch, Frame *frame)
{
    const Visitor *const visitor = &watch->round.visitor;
    Card card = {.title = visitor->id != 0 ? visitor->name.text : "Watch", .role = &ROLE_ACCENT};
    char words[200];
    if (visitor->id != 0) {
        visitor_describe(visitor, words, sizeof words);
        card_say(&card, STYLE_STRONG, "%s", words);
    } else if (watch->wanted.text[0] != '\0') {
        card_say(&card, STYLE_STRONG, "%s is not here", watch->wanted.text);
    } else {
        card_say(&card, STYLE_STRONG, "Nobody is playing just now");
    }
    if (watch->round.error.cause[0] != '\0') {
        card_say(&card, STYLE_MUTED, "It cannot be shown: %s", watch->round.error.cause);
    } else if (is_hidden(watch)) {
        card_say(&card, STYLE_MUTED, "Clear today's level, and you can watch others on it.");
    } else if (visitor->occupation.doing == DOING_UNSEEN) {
        card_say(&card, STYLE_MUTED, "and would rather not be watched.");
    } else if (!is_playing(visitor)) {
        card_say(&card, STYLE_MUTED, "The next round will appear here.");
    }
    if (invitation(watch) != NULL) {
        card_offer(&card, ACTION_CONFIRM, invitation(watch));
    }
    card_draw(&card, frame, frame_body(frame));
}

static void draw_keys(const Watch *watch, Frame *frame)
{
    Flow keys = {0};
    if (neighbour(watch, 1) != NULL) {
        flow_add_offer(&keys, frame, (Offer){ACTION_LEFT, "previous"});
        flow_add_offer(&keys, frame, (Offer){ACTION_RIGHT, "next"});
    }
    if (invitation(watch) != NULL) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, invitation(watch)});
    }
    widget_key_rows(frame, &keys, frame_is_narrow(frame) ? 2 : 1);
}

static void draw_round(const Watch *watch, const Record *record, Frame *frame)
{
    const Visitor *const visitor = &watch->round.visitor;
    const Follower *const follower = watch->round.follower;
    const PlaneLayout layout = layout_with_key_row(frame);
    const Scene scene = follower_scene(follower);
    const Caption caption =
        layout_draw(layout, frame, record_mode(record), &scene, &watch->particles);
    const Phase phase = record->result.phase;
    char words[200];
    text_format(words, sizeof words, "%s · %s", visitor->name.text, visitor->occupation.title);
    widget_status_line(frame, "Live", words, &caption.figures, 1);
    draw_keys(watch, frame);
    if (phase == PHASE_WON || phase == PHASE_LOST) {
        layout_announce(layout, frame, &caption, phase == PHASE_WON);
    } else if (phase == PHASE_READY || follower_is_paused(follower)) {
        text_format(words, sizeof words, "%s %s", visitor->name.text,
                    phase != PHASE_READY              ? "has paused"
                    : record->game->traits.is_planned ? "is drawing"
                                                      : "is about to start");
        layout_advise(layout, frame, words, STYLE_SELECTED);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    const Watch *const watch = (Watch *)screen;
    if (record_of(watch) != NULL && !is_hidden(watch) && watch->round.error.cause[0] == '\0') {
        draw_round(watch, record_of(watch), frame);
    } else {
        widget_status_line(frame, "Live", watch->round.visitor.name.text, NULL, 1);
        draw_keys(watch, frame);
        draw_notice(watch, frame);
    }
}

static Activity activity(const Screen *screen)
{
    const Watch *const watch = (const Watch *)screen;
    const Follower *const follower = watch->round.follower;
    return (Activity){.is_moving = follower != NULL || better_choice(watch) != NULL,
                      .round_clock = follower != NULL ? follower_tick(follower) : 0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "You see each round a quarter of a second after it is played, and its player sees that "
           "you are watching.\n"
           "\n"
           "← →\twatch somebody else\n"
           "Enter\trace them on the same seed, or join their sprint\n";
}

/* A screen on top may have announced something else. */
static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        ((Watch *)screen)->announced.subject = 0;
    }
}

static void release(Screen *screen)
{
    Watch *const watch = (Watch *)screen;
    presence_withdraw(watch->services->presence, watch->announcement);
    live_round_close(&watch->round);
    source_release(&watch->daily);
}

static const ScreenType WATCH_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *watch_screen_create(Services *services, const char *name)
{
    Watch *const watch = memory_zeroed(1, sizeof *watch);
    watch->screen.type = &WATCH_SCREEN;
    watch->services = services;
    watch->wanted = name != NULL ? player_name(name, strlen(name)) : (PlayerName){""};
    presence_look(services->presence);
    keep_up(watch);
    return &watch->screen;
}

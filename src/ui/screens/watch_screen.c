#include "ui/screens/watch_screen.h"

#include <string.h>

#include "base/memory.h"
#include "play/watch.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/round/viewer.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/talk_bar.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Viewer viewer;
    Watch watch;
    int rounds_shown;
    bool has_moved;     /* the round, in the last tick */
    VisitorId followed; /* into a room, which is then not gone into again unasked */
    TalkBar talk;
} WatchScreen;

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    WatchScreen *const self = (WatchScreen *)screen;
    Effects effects;
    const Tick before = self->watch.round.runner.tick;
    watch_tick(&self->watch, &effects);
    self->has_moved = self->watch.round.runner.tick != before;
    if (self->rounds_shown != self->watch.rounds_begun) {
        self->rounds_shown = self->watch.rounds_begun;
        self->viewer.particles.count = 0;
    }
    viewer_tick(&self->viewer, &effects);
    const Visitor *const visitor = &self->watch.round.visitor;
    const VisitorId followed = self->followed;
    self->followed = visitor->occupation.doing == DOING_ROOM ? visitor->id : 0;
    return self->followed != 0 && self->followed != followed
               ? PUSH(room_screen_visit(self->watch.services, visitor->occupation.subject, true))
               : STAY;
}

/* What Enter does, or NULL. */
static const char *invitation(const Watch *watch)
{
    const Game *const game = watch->round.runner.replay.record.game;
    if (watch->round.visitor.occupation.doing == DOING_ROOM) {
        return "join";
    }
    if (watch->spoiler == SPOILER_YES) {
        return "play it";
    }
    return game != NULL && game->traits.shows_ghosts && !game->traits.is_planned ? "race" : NULL;
}

static Transition handle(Screen *screen, const Message *message)
{
    Watch *const watch = &((WatchScreen *)screen)->watch;
    if (talk_bar_handle(&((WatchScreen *)screen)->talk, watch->services, message)) {
        return STAY;
    }
    const Action action = message_action(message);
    const Vector direction = action_direction(action);
    const bool is_next = action == ACTION_CYCLE || action == ACTION_NEXT || action == ACTION_TAP;
    const int way = is_next ? 1 : (int)(direction.x + direction.y);
    const Visitor *const next = way != 0 ? watch_neighbour(watch, way) : NULL;
    if (next != NULL) {
        watch_choose(watch, next->id);
    }
    const Occupation occupation = watch->round.visitor.occupation;
    if (occupation.doing == DOING_ROOM && (action == ACTION_CONFIRM || action == ACTION_WATCH)) {
        return PUSH(room_screen_visit(watch->services, occupation.subject, action == ACTION_WATCH));
    }
    if (action == ACTION_CONFIRM && invitation(watch) != NULL) {
        return PUSH(course_screen_create(watch->services, watch_course(watch)));
    }
    return action_dismisses(action) ? POP : STAY;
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
    } else if (watch->spoiler == SPOILER_YES) {
        card_say(&card, STYLE_MUTED, "Spend your six launches, and you can watch others on it.");
    } else if (visitor->occupation.doing == DOING_UNSEEN) {
        card_say(&card, STYLE_MUTED, "and would rather not be watched.");
    } else if (!visitor_is_playing(visitor)) {
        card_say(&card, STYLE_MUTED, "The next round will appear here.");
    }
    if (invitation(watch) != NULL) {
        card_offer(&card, ACTION_CONFIRM, invitation(watch));
    }
    if (visitor->occupation.doing == DOING_ROOM) {
        card_offer(&card, ACTION_WATCH, "watch");
    }
    card_draw(&card, frame, frame_body(frame));
}

static void draw_keys(const WatchScreen *self, Frame *frame)
{
    const Watch *const watch = &self->watch;
    Flow keys = {0};
    if (watch_neighbour(watch, 1) != NULL) {
        flow_add_offer(&keys, frame, (Offer){ACTION_LEFT, "previous"});
        flow_add_offer(&keys, frame, (Offer){ACTION_RIGHT, "next"});
    }
    if (invitation(watch) != NULL) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, invitation(watch)});
    }
    talk_bar_draw(&self->talk, watch->services, frame, &keys, frame_is_narrow(frame) ? 2 : 1);
}

static void draw(Screen *screen, Frame *frame)
{
    const WatchScreen *const self = (WatchScreen *)screen;
    const Watch *const watch = &self->watch;
    const Visitor *const visitor = &watch->round.visitor;
    const Runner *const runner = &watch->round.runner;
    if (runner->state == NULL || watch->spoiler == SPOILER_YES ||
        watch->round.error.cause[0] != '\0') {
        widget_status_line(frame, "Live", visitor->name.text, NULL, 1);
        draw_keys(self, frame);
        draw_notice(watch, frame);
        return;
    }
    const Caption caption = viewer_draw(&self->viewer, frame);
    const bool is_ready = runner_status(runner).phase == PHASE_READY;
    char words[200];
    text_format(words, sizeof words, "%s · %s", visitor->name.text, visitor->occupation.title);
    widget_status_line(frame, "Live", words, &caption.figures, 1);
    draw_keys(self, frame);
    text_format(words, sizeof words, "%s %s", visitor->name.text,
                !is_ready                                       ? "has paused"
                : runner->replay.record.game->traits.is_planned ? "is drawing"
                                                                : "is about to start");
    viewer_advise(&self->viewer, frame, &caption, is_ready || runner->is_paused ? words : NULL);
}

static Activity activity(const Screen *screen)
{
    const WatchScreen *const self = (const WatchScreen *)screen;
    return (Activity){.is_moving = watch_is_busy(&self->watch),
                      .is_watched = self->has_moved,
                      .takes_text = self->talk.is_typing,
                      .round_clock = self->watch.round.runner.tick};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "You see each round a quarter of a second after it is played, and its player sees that "
           "you are watching.\n"
           "\n"
           "← →\twatch somebody else\n"
           "Enter\trace them on the same seed, or join their room\n"
           "1 to 6\tsend them a set phrase; / shows which\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        watch_come_back(&((WatchScreen *)screen)->watch);
    }
}

static void release(Screen *screen)
{
    watch_release(&((WatchScreen *)screen)->watch);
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

static WatchScreen *create(Services *services)
{
    WatchScreen *const self = memory_zeroed(1, sizeof *self);
    self->viewer = (Viewer){
        .screen = {&WATCH_SCREEN}, .services = services, .runner = &self->watch.round.runner};
    self->watch.services = services;
    return self;
}

Screen *watch_screen_create(Services *services, const char *name)
{
    WatchScreen *const self = create(services);
    self->watch.wanted = name != NULL ? player_name(name, strlen(name)) : (PlayerName){""};
    presence_look(services->presence);
    watch_tick(&self->watch, &(Effects){0});
    return &self->viewer.screen;
}

Screen *watch_screen_create_for(Services *services, VisitorId id)
{
    WatchScreen *const self = create(services);
    watch_choose(&self->watch, id);
    return &self->viewer.screen;
}

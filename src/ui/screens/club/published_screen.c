#include "ui/screens/club/published_screen.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "play/daily.h"
#include "play/referee.h"
#include "play/together/publishing.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/my_levels_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    PUBLISHED_WIDTH = 76,
    PICTURE_ROWS = 14,
    ITEM_WITHDRAW = INT_MAX, /* the other items are rows */
};

typedef struct {
    Screen screen;
    Services *services;
    Ids numbers;
    List list;
    Published focus;
    Buffer level; /* of that; empty if it cannot be shown */
    Referee referee;
} PublishedScreen;

static Scoreboard board_of(const PublishedScreen *self)
{
    return store_scoreboard(self->services->store);
}

static Entry leader_of(const PublishedScreen *self, const Published *published)
{
    const Contest contest = publishing_contest(self->services->puzzle, published);
    const Entry best = scoreboard_best(board_of(self), &contest, 0);
    return best.proof != PROOF_FAILED ? best : (Entry){0};
}

static void load_focus(PublishedScreen *self)
{
    Store *const store = self->services->store;
    const Game *const game = self->services->puzzle;
    Database *const tables = board_of(self).database;
    Error error; /* it is told to whoever tries to play it */
    self->focus =
        published_find(tables, self->list.count > 0 ? self->numbers.items[self->list.focus] : 0);
    if (!published_read(tables, self->focus.number, game, &self->level, &error) ||
        daily_is_secret_level(store, game, buffer_text(&self->level))) {
        buffer_clear(&self->level);
    }
    const Entry leader = leader_of(self, &self->focus);
    referee_add(&self->referee, store, &leader);
}

static void list_levels(PublishedScreen *self)
{
    free(self->numbers.items);
    self->numbers = published_list(board_of(self).database);
    self->list.count = (int)self->numbers.count;
    self->list.focus = int_clamp(self->list.focus, 0, int_max(self->list.count - 1, 0));
    for (int i = 0; i < self->list.count; i++) {
        self->list.focus = self->numbers.items[i] == self->focus.number ? i : self->list.focus;
    }
    load_focus(self);
}

static bool is_own(const PublishedScreen *self)
{
    return self->focus.author != 0 && self->focus.author == board_of(self).viewer;
}

static Screen *play(PublishedScreen *self)
{
    Services *const services = self->services;
    Course course;
    Error error;
    load_focus(self);
    if (!publishing_course(services->store, services->puzzle, &self->focus, &course, &error)) {
        services_notify(services, "Cannot play it: %s", error.cause);
        return NULL;
    }
    const Entry leader = leader_of(self, &self->focus);
    if (leader.player != 0) {
        services_notify(services, "To beat: %s by %s", score_title(leader.score).text,
                        leader.name.text);
    }
    return course_screen_create(services, course);
}

static Transition handle(Screen *screen, const Message *message)
{
    PublishedScreen *const self = (PublishedScreen *)screen;
    const Action action = message_action(message);
    Error error;
    if (message->item == ITEM_WITHDRAW) {
        if (is_own(self) &&
            !published_remove(board_of(self).database, self->focus.number, false, &error)) {
            services_notify(self->services, "Cannot withdraw it: %s", error.cause);
        }
        list_levels(self);
    } else if (action == ACTION_NEXT) {
        return PUSH(my_levels_screen_create(self->services, self->services->puzzle));
    } else if (action == ACTION_UNDO && is_own(self)) {
        return PUSH(choice_screen_ask("Withdraw", "Take this level off the list?", "Keep it",
                                      NO_ITEM, "Withdraw it", ITEM_WITHDRAW));
    } else if (self->list.count > 0 && list_choose(&self->list, message)) {
        return PUSH(play(self));
    } else if (self->list.count > 0) {
        list_move(&self->list, message);
        load_focus(self);
    }
    return action_dismisses(action) ? POP : STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const PublishedScreen *const self = context;
    const Scoreboard board = board_of(self);
    const Published published = published_find(board.database, self->numbers.items[index]);
    const Entry leader = leader_of(self, &published);
    row_say(row, 0, STYLE_STRONG, "%s", published.title);
    row_say(row, 1, STYLE_MUTED, "%s", published.author_name.text);
    if (leader.player != 0) {
        row_say(row, 2, STYLE_PRIZE, "%s", score_title(leader.score).text);
        row_say(row, 3, leader.player == board.viewer ? STYLE_ACCENT : STYLE_PLAIN, "%s",
                leader.name.text);
    }
}

static void draw_picture(const PublishedScreen *self, Frame *frame, Area area)
{
    if (area.height > 0 && self->level.length > 0) {
        const Area picture = viewport_fit(&frame->grid.look, area_inset(area, 1, 1)).area;
        widget_border_around(frame, picture);
        widget_thumbnail(frame, picture, self->services->puzzle, self->level.bytes, 0);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    static const Column COLUMNS[] = {{"Level", .stretches = true},
                                     {"By", .width = 12, .needs = 56},
                                     {"Best", .width = 9, .is_right = true},
                                     {"", .width = 12}};
    PublishedScreen *const self = (PublishedScreen *)screen;
    const Table table = {COLUMNS, COUNT_OF(COLUMNS), write_row, self, .pitch = 1};
    const Offer offers[] = {{ACTION_NEXT, "my levels"},
                            {self->list.count > 0 ? ACTION_CONFIRM : ACTION_NONE, "play"},
                            {is_own(self) ? ACTION_UNDO : ACTION_NONE, "withdraw"},
                            {0}};
    widget_status_line(frame, "Club levels", "", NULL, 1);
    widget_key_row(frame, offers);
    const Area body = frame_body(frame);
    if (self->list.count == 0) {
        prose_draw_centred(
            frame, area_inset(body, 2, body.height / 2 - 2),
            "Nobody has published a level yet.\nMake one in My levels, clear it, and "
            "publish it there.",
            STYLE_MUTED);
        return;
    }
    const int rows = table_height(&table, self->list.count);
    Band bands[] = {
        {.rows = int_min(PICTURE_ROWS, body.height - int_min(rows, body.height / 2) - 2),
         .least = 6,
         .sacrifice = 1},
        {.rows = int_min(rows, int_max(body.height / 2, body.height - PICTURE_ROWS - 2)),
         .width = PUBLISHED_WIDTH}};
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    draw_picture(self, frame, bands[0].area.height >= bands[0].least ? bands[0].area : (Area){0});
    table_draw(&table, &self->list, frame, bands[1].area);
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    PublishedScreen *const self = (PublishedScreen *)screen;
    referee_work(&self->referee, self->services->store, 0);
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const PublishedScreen *)screen)->referee.count > 0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Levels that the players here have made. Each author has cleared their own, so that is "
           "the first flight to beat.\n"
           "\n"
           "To add yours, make it in My levels, clear it, and publish it there.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        list_levels((PublishedScreen *)screen);
    }
}

static void release(Screen *screen)
{
    PublishedScreen *const self = (PublishedScreen *)screen;
    referee_release(&self->referee);
    free(self->numbers.items);
    buffer_release(&self->level);
}

static const ScreenType PUBLISHED_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *published_screen_create(Services *services)
{
    PublishedScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &PUBLISHED_SCREEN;
    self->services = services;
    list_levels(self);
    return &self->screen;
}

#include "ui/screens/club/league_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "play/together/league.h"
#include "store/calendar_clock.h"
#include "store/levels/pack_library.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/round/replay_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    LEAGUE_WIDTH = 56,
    LEAGUE_PAGES_MAX = 2 + HOST_EVENTS_MAX + REGISTRY_MAX,
    ITEM_TABS = TALLIES_MAX,
};

typedef enum {
    SHEET_WEEK,
    SHEET_EVENT,
    SHEET_WINS,
    SHEET_TEAMS,
    SHEET_RIVALS,
} SheetKind;

/* The heading of the names, and of the two figures. */
static const char *const HEADINGS[][3] = {
    [SHEET_WEEK] = {"Name", "Points", "Leads"},  [SHEET_EVENT] = {"Name", "Stars", "Levels"},
    [SHEET_WINS] = {"Name", "Wins", "Played"},   [SHEET_TEAMS] = {"Team", "Score", ""},
    [SHEET_RIVALS] = {"Against", "Won", "Lost"},
};

typedef struct {
    SheetKind kind;
    char label[24];
    Contest contest; /* of wins or teams */
    ClubEvent event;
    const Pack *pack; /* of that */
} Sheet;

typedef struct {
    Screen screen;
    Services *services;
    PackLibrary library;
    int count;
    Sheet sheets[LEAGUE_PAGES_MAX];
    int shown;
    ClubTable table;
    Title about;
    List list;
    Referee referee;
} LeagueScreen;

static Title describe_event(const ClubEvent *event, const Pack *pack)
{
    const Day today = calendar_today();
    Title title;
    text_format(title.text, sizeof title.text, "%s: flights from %s to %s%s.", pack->title,
                calendar_date(event->first).text, calendar_date(event->last).text,
                today < event->first  ? " will count"
                : today > event->last ? " counted"
                                      : " count");
    return title;
}

static void fill(LeagueScreen *self)
{
    const Sheet *const sheet = &self->sheets[self->shown];
    Store *const store = self->services->store;
    switch (sheet->kind) {
    case SHEET_WEEK:
        league_of_week(&self->table, store, &self->referee);
        self->about = (Title){"Places in this week's tables and dailies, and wins in rooms."};
        break;
    case SHEET_EVENT:
        league_of_event(&self->table, store, &sheet->event, sheet->pack, &self->referee);
        self->about = describe_event(&sheet->event, sheet->pack);
        break;
    case SHEET_WINS:
        league_of_wins(&self->table, store, sheet->contest.game);
        self->about = (Title){"Wins in rooms of two people or more."};
        break;
    case SHEET_TEAMS:
        league_of_teams(&self->table, store, &sheet->contest, &self->referee);
        self->about = contest_title(&sheet->contest, "");
        break;
    case SHEET_RIVALS:
        league_of_rivals(&self->table, store);
        self->about = (Title){"How you have finished against each of the others in rooms."};
        break;
    }
    self->list.count = self->table.count;
    self->list.focus = int_clamp(self->list.focus, 0, int_max(self->table.count - 1, 0));
}

static void turn_to(LeagueScreen *self, int index)
{
    self->shown = int_wrap(index, self->count);
    self->list = (List){0};
    fill(self);
}

static Screen *open_focus(const LeagueScreen *self)
{
    const Sheet *const sheet = &self->sheets[self->shown];
    if (sheet->kind == SHEET_EVENT) {
        return map_screen_create(self->services, sheet->pack);
    }
    Buffer text = {0};
    Error error;
    Screen *screen = NULL;
    if (sheet->kind == SHEET_TEAMS && self->table.count > 0) {
        if (result_replay(store_scoreboard(self->services->store).database,
                          self->table.rows[self->list.focus].result, &text, &error)) {
            screen = replay_screen_open(self->services, buffer_text(&text), NULL);
        } else {
            services_notify(self->services, "Cannot watch: %s", error.cause);
        }
    }
    buffer_release(&text);
    return screen;
}

static Transition handle(Screen *screen, const Message *message)
{
    LeagueScreen *const self = (LeagueScreen *)screen;
    Sheet *const sheet = &self->sheets[self->shown];
    const Action action = message_action(message);
    const int way = action == ACTION_CYCLE ? (message->event.is_shifted ? -1 : 1)
                                           : (int)action_direction(action).x;
    if (message->item >= ITEM_TABS || way != 0) {
        turn_to(self, way != 0 ? self->shown + way : message->item - ITEM_TABS);
    } else if (action == ACTION_MODE && sheet->kind == SHEET_TEAMS) {
        sheet->contest.mode = (sheet->contest.mode + 1) % game_mode_count(sheet->contest.game);
        turn_to(self, self->shown);
    } else if (action_chooses(action) || list_choose(&self->list, message)) {
        return PUSH(open_focus(self));
    } else if (self->list.count > 0) {
        list_move(&self->list, message);
    }
    return action_dismisses(action) ? POP : STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const LeagueScreen *const self = context;
    const SheetKind kind = self->sheets[self->shown].kind;
    const ClubRow *const one = &self->table.rows[index];
    row_say(row, 0, one->rank == 1 ? STYLE_PRIZE : STYLE_MUTED, "%.0d",
            kind != SHEET_RIVALS ? one->rank : 0);
    row_say(row, 1, one->is_own ? STYLE_ACCENT : STYLE_PLAIN, "%s", one->name);
    row_say(row, 2, STYLE_STRONG, "%d", one->figures[0]);
    row_say(row, 3, STYLE_MUTED, kind != SHEET_TEAMS ? "%d" : "%.0d", one->figures[1]);
}

static void draw_keys(const Sheet *sheet, bool is_empty, Frame *frame)
{
    Offer offers[OFFERS_MAX] = {{ACTION_CYCLE, "next table"}};
    if (sheet->kind == SHEET_EVENT) {
        offers[1] = (Offer){ACTION_CONFIRM, "play"};
    } else if (sheet->kind == SHEET_TEAMS) {
        offers[1] = (Offer){ACTION_MODE, "mode"};
        offers[2] = (Offer){is_empty ? ACTION_NONE : ACTION_CONFIRM, "watch"};
    }
    widget_key_row(frame, offers);
}

static void draw(Screen *screen, Frame *frame)
{
    LeagueScreen *const self = (LeagueScreen *)screen;
    const Sheet *const sheet = &self->sheets[self->shown];
    const char *const *const headings = HEADINGS[sheet->kind];
    const Column columns[] = {{"", .width = 3, .is_right = true},
                              {headings[0], .stretches = true},
                              {headings[1], .width = 6, .is_right = true},
                              {headings[2], .width = 6, .is_right = true}};
    const Table table = {columns, COUNT_OF(columns), write_row, self, .pitch = 1};
    widget_status_line(frame, "League", sheet->label, NULL, 1);
    draw_keys(sheet, self->table.count == 0, frame);

    const Area body = frame_body(frame);
    Flow tabs = {0};
    for (int i = 0; i < self->count; i++) {
        flow_add_button(&tabs, self->sheets[i].label, ITEM_TABS + i, i == self->shown);
    }
    Band bands[] = {
        {.rows = 1},
        {.rows = 2 + table_height(&table, TOP_COUNT + 2), .least = 5, .width = LEAGUE_WIDTH},
        {.rows = frame_is_narrow(frame) ? 2 : 1}};
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    flow_draw_tabs(&tabs, frame, bands[0].area);
    widget_border(frame, bands[1].area, STYLE_FAINT);
    const Area inside = area_inset(bands[1].area, 1, 1);
    if (self->table.count > 0) {
        table_draw(&table, &self->list, frame, inside);
    } else {
        grid_write_centred(&frame->grid, area_inset(inside, 0, inside.height / 2),
                           "Nothing here yet", STYLE_MUTED);
    }
    prose_draw_centred(frame, bands[2].area, self->about.text, STYLE_MUTED);
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    LeagueScreen *const self = (LeagueScreen *)screen;
    if (referee_work(&self->referee, self->services->store, 0)) {
        fill(self);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const LeagueScreen *)screen)->referee.count > 0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "The league begins afresh each Monday. Each daily, and each mode's table of the week, "
           "gives its first four 5, 3, 2 and 1 points; or 1 to a player who is alone in it. Each "
           "of your first ten wins in rooms gives 1. Leads are the tables that you head, and break "
           "a tie.\n"
           "\n"
           "In an event, a tie goes to the shorter flights. Sprints do not count there.\n"
           "\n"
           "Bots have no place in any of these tables.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        fill((LeagueScreen *)screen);
    }
}

static void release(Screen *screen)
{
    LeagueScreen *const self = (LeagueScreen *)screen;
    referee_release(&self->referee);
    pack_library_release(&self->library);
}

static const ScreenType LEAGUE_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

static Sheet *add_sheet(LeagueScreen *self, SheetKind kind, const char *label)
{
    Sheet *const sheet = &self->sheets[self->count++];
    sheet->kind = kind;
    text_format(sheet->label, sizeof sheet->label, "%s", label);
    return sheet;
}

static void add_events(LeagueScreen *self, const ClubEvent *wanted)
{
    const HostRules *const rules = store_rules(self->services->store);
    for (const ClubEvent *event = rules->events; event < rules->events + rules->event_count;
         event++) {
        const Pack *const pack = pack_library_named(&self->library, event->pack);
        if (pack != NULL) {
            self->shown = event == wanted ? self->count : self->shown;
            Sheet *const sheet = add_sheet(self, SHEET_EVENT, pack->title);
            sheet->event = *event;
            sheet->pack = pack;
        }
    }
}

static void add_rooms(LeagueScreen *self, const Game *game)
{
    const int mode = game_mode_together(game);
    if (mode >= 0) {
        Sheet *const sheet =
            add_sheet(self, game->modes[mode].together->is_team ? SHEET_TEAMS : SHEET_WINS,
                      game->levels != NULL ? "Sprint" : game->title);
        sheet->contest = contest_of(game, CONTEST_ROOM, 0);
    }
}

Screen *league_screen_create(Services *services, const ClubEvent *event)
{
    LeagueScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &LEAGUE_SCREEN;
    self->services = services;
    self->library = pack_library_open(services->puzzle, store_shared_folder(services->store), true);
    add_sheet(self, SHEET_WEEK, "This week");
    add_events(self, event);
    for (int i = 0; i < registry_count(); i++) {
        add_rooms(self, registry_game(i));
    }
    add_sheet(self, SHEET_RIVALS, "Head to head");
    fill(self);
    return &self->screen;
}

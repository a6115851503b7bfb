#include "ui/screens/daily_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "play/daily.h"
#include "play/summary.h"
#include "store/calendar_clock.h"
#include "ui/screens/course_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    MONTH_DAYS_MAX = 31,
    MONTH_WEEKS_MAX = 6,
    OTHER_ROWS = 4, /* the games, the month, the days' names and a line on the chosen day */
    DAY_WIDTH_MAX = 10,
    DAY_HEIGHT_MAX = 3,
    GAP_MAX = 2, /* rows between the games and the month */

    /* Hotspot items: the days of the month from 0, and then these. */
    ITEM_EARLIER = MONTH_DAYS_MAX,
    ITEM_LATER,
    ITEM_GAMES,
};

typedef struct {
    Screen screen;
    Services *services;
    int game;
    int mode;
    Day day;
} DailyScreen;

static Contest contest_on(const DailyScreen *self, Day day)
{
    Contest contest = contest_of(registry_game(self->game), CONTEST_DAILY, (uint64_t)day);
    contest.mode = self->mode;
    contest.speed = self->services->settings.speed;
    return daily_as_played(self->services->store, &contest);
}

static Score best_on(const DailyScreen *self, Day day)
{
    const Contest contest = contest_on(self, day);
    return profile_best(store_profile(self->services->store), &contest);
}

static Day next_month(Day day)
{
    return calendar_month_start(calendar_month_start(day) + MONTH_DAYS_MAX);
}

static Transition handle(Screen *screen, const Message *message)
{
    DailyScreen *const self = (DailyScreen *)screen;
    const Action action = message_action(message);
    const Vector way = action_direction(action);
    const int months = list_page_turn(message) + list_wheel_turn(message) +
                       (message->item == ITEM_LATER) - (message->item == ITEM_EARLIER);
    const bool is_day_clicked = message->item >= 0 && message->item < MONTH_DAYS_MAX;
    if (message->item >= ITEM_GAMES) {
        self->game = message->item - ITEM_GAMES;
        self->mode = 0;
    } else if (action == ACTION_CYCLE) {
        self->game = int_wrap(self->game + (message->event.is_shifted ? -1 : 1), registry_count());
        self->mode = 0;
    } else if (action == ACTION_MODE) {
        self->mode = (self->mode + 1) % game_mode_count(registry_game(self->game));
    } else if (months != 0) {
        self->day = months > 0 ? next_month(self->day) : calendar_month_start(self->day) - 1;
    } else if (is_day_clicked) {
        self->day = calendar_month_start(self->day) + message->item;
    }
    self->day = int_clamp(self->day + (int)way.x + WEEK_DAYS * (int)way.y, 1, calendar_today());
    if (is_day_clicked || action_chooses(action)) {
        Course course = course_of_day(registry_game(self->game), self->day);
        course.contest.mode = self->mode;
        return PUSH(course_screen_create(self->services, course));
    }
    return action_dismisses(action) ? POP : STAY;
}

/* A day with room for a second row shows its result there, and otherwise only a mark. */
static void draw_day(const DailyScreen *self, Frame *frame, Day day, Area tile)
{
    const Score best = best_on(self, day);
    const int date = day - calendar_month_start(day);
    const bool is_played = score_counts(best);
    const bool is_to_come = day > calendar_today();
    Style style = is_to_come ? STYLE_FAINT : is_played ? STYLE_PRIZE : STYLE_PLAIN;
    style.paper = tile.height > 1 && !is_to_come ? &ROLE_PANEL : NULL;
    style = day == self->day ? STYLE_SELECTED : style;
    grid_fill(&frame->grid, tile, ' ', style);

    char text[32];
    text_format(text, sizeof text, "%2d%s", date + 1, tile.height > 1 ? "" : is_played ? "★" : " ");
    grid_write_centred(&frame->grid, tile, text, style);
    if (day == self->day) {
        grid_put_cursor(&frame->grid, tile.column + (tile.width - text_width(text)) / 2 + 1,
                        tile.row);
    }
    if (tile.height > 1 && (is_played || day == calendar_today())) {
        const char *const today = tile.width >= text_width("today") ? "today" : "now";
        text_format(text, sizeof text, "%.9s", is_played ? score_title(best).text : today);
        grid_write_centred(&frame->grid, (Area){tile.column, tile.row + 1, tile.width, 1}, text,
                           style);
    }
    if (!is_to_come) {
        frame_mark_item(frame, tile, date);
    }
}

/* `first` is the place of the month's first Monday, with the gaps after and under it. */
static void draw_month(const DailyScreen *self, Frame *frame, Area first)
{
    static const char *const names[WEEK_DAYS] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const Day start = calendar_month_start(self->day);
    const Area heading = {first.column, first.row - 2, WEEK_DAYS * first.width - 1, 1};
    grid_write_centred(&frame->grid, heading, calendar_month_name(start).text, STYLE_STRONG);
    widget_button(frame, heading.column, heading.row, "‹", ITEM_EARLIER, false);
    if (next_month(start) <= calendar_today()) {
        widget_button(frame, heading.column + heading.width - 3, heading.row, "›", ITEM_LATER,
                      false);
    }
    for (int i = 0; i < WEEK_DAYS; i++) {
        grid_write_centred(
            &frame->grid, (Area){first.column + i * first.width, first.row - 1, first.width - 1, 1},
            names[i], STYLE_MUTED);
    }
    for (Day day = start; day < next_month(start); day++) {
        const int week = calendar_week(day) - calendar_week(start);
        draw_day(self, frame, day,
                 (Area){first.column + calendar_weekday(day) * first.width,
                        first.row + week * first.height, first.width - 1,
                        int_min(first.height, 2)});
    }
}

static void draw(Screen *screen, Frame *frame)
{
    const DailyScreen *const self = (DailyScreen *)screen;
    const bool is_today = self->day == calendar_today();
    const Game *const game = registry_game(self->game);
    const bool has_modes = game_mode_count(game) > 1;
    const Offer offers[] = {{ACTION_CONFIRM, is_today ? "play" : "practise"},
                            {has_modes ? ACTION_MODE : ACTION_NONE, "mode"},
                            {0}};
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_MIDDLING, "next in %s", daily_countdown().text);
    figures_add(&figures, IMPORTANCE_HIGH, "streak %d",
                profile_streak(store_profile(self->services->store), game, calendar_today()));
    if (self->services->settings.speed != SPEED_NORMAL) {
        figures_add(&figures, IMPORTANCE_HIGH, "at %d%% speed", self->services->settings.speed);
    }
    widget_status_line(frame, "Calendar", has_modes ? game->modes[self->mode].name : "", &figures,
                       1);
    widget_key_row(frame, offers);

    const Area body = frame_body(frame);
    const int weeks = body.height < 2 * MONTH_WEEKS_MAX + OTHER_ROWS
                          ? MONTH_WEEKS_MAX
                          : 1 + calendar_week(next_month(self->day) - 1) -
                                calendar_week(calendar_month_start(self->day));
    const int width = int_min(body.width / WEEK_DAYS, DAY_WIDTH_MAX);
    const int height = int_clamp((body.height - OTHER_ROWS) / weeks, 1, DAY_HEIGHT_MAX);
    Band bands[] = {{.rows = 1},
                    {.rows = OTHER_ROWS - 1 + weeks * height, .width = WEEK_DAYS * width - 1}};
    stack_lay_out(body, bands, COUNT_OF(bands), GAP_MAX);
    const Area month = bands[1].area;
    Flow games = {0};
    for (int i = 0; i < registry_count(); i++) {
        flow_add_button(&games, registry_game(i)->title, ITEM_GAMES + i, i == self->game);
    }
    flow_draw_tabs(&games, frame, bands[0].area);
    draw_month(self, frame, (Area){month.column, month.row + 2, width, height});

    const Contest chosen = contest_on(self, self->day);
    const Tries tries = profile_tries(store_profile(self->services->store), &chosen);
    Title words = is_today || score_counts(best_on(self, self->day))
                      ? summary_of_daily(self->services->store, &chosen)
                      : (Title){"A past day is practice."};
    if (is_today && tries.story[0] != '\0') {
        text_format(words.text, sizeof words.text, "%s   %s", summary_of_launches(tries).text,
                    words.text);
    }
    grid_write_centred(&frame->grid, (Area){0, month.row + month.height - 1, body.width, 1},
                       words.text, STYLE_PLAIN);
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Each game has one round a day, the same for everyone. Days turn over at midnight. "
           "Arrow's levels are easy on Monday and hard by Sunday, and only six launches count.\n"
           "\n"
           "A result on each day keeps your streak going. Past days can be played, but do not "
           "count.\n"
           "\n"
           "Tab\tthe next game\n"
           "The wheel\tanother month\n";
}

static const ScreenType DAILY_SCREEN = {.handle = handle, .draw = draw, .help = help};

Screen *daily_screen_create(Services *services, int game)
{
    DailyScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (DailyScreen){{&DAILY_SCREEN}, services, game, 0, calendar_today()};
    return &self->screen;
}

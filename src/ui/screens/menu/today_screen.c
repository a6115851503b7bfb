#include "ui/screens/menu/today_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "play/daily.h"
#include "play/summary.h"
#include "store/calendar_clock.h"
#include "ui/screens/course_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    MONTH_DAYS_MAX = 31,
    MONTH_WEEKS_MAX = 6,
    HEADING_ROWS = 2, /* the month, and the days' names */
    DAY_WIDTH_MAX = 10,
    DAY_HEIGHT_MAX = 2,
    GAP_MAX = 2, /* rows between the parts */

    /* Hotspot items: the days of the month from 0, and then these. */
    ITEM_EARLIER = MONTH_DAYS_MAX,
    ITEM_LATER,
    ITEM_GAMES,
};

typedef struct {
    Screen screen;
    Services *services;
    int game;
    Day day;
    Day today; /* when the screen was last looked at */
} TodayScreen;

static Contest daily_of(const TodayScreen *self, int game)
{
    return daily_to_play(self->services, registry_game(game), self->day);
}

static bool has_played(const TodayScreen *self, int game, Day day)
{
    return profile_has_played(store_profile(self->services->store), registry_game(game), day);
}

static Day next_month(Day day)
{
    return calendar_month_start(calendar_month_start(day) + MONTH_DAYS_MAX);
}

static Transition handle(Screen *screen, const Message *message)
{
    TodayScreen *const self = (TodayScreen *)screen;
    const Action action = message_action(message);
    const Vector way = action_direction(action);
    const int months = list_page_turn(message) + list_wheel_turn(message) +
                       (message->item == ITEM_LATER) - (message->item == ITEM_EARLIER);
    if (message->item >= ITEM_GAMES) {
        self->game = message->item - ITEM_GAMES;
    } else if (action == ACTION_CYCLE) {
        self->game += message->event.is_shifted ? -1 : 1;
    } else if (months != 0) {
        self->day = months > 0 ? next_month(self->day) : calendar_month_start(self->day) - 1;
    } else if (message->item != NO_ITEM) {
        self->day = calendar_month_start(self->day) + message->item;
    }
    self->game = int_wrap(self->game + (int)way.x, registry_count());
    self->day = int_clamp(self->day + (int)way.y, 1, calendar_today());
    if (message->item >= ITEM_GAMES || action_chooses(action)) {
        return PUSH(course_screen_create(self->services,
                                         course_of_day(registry_game(self->game), self->day)));
    }
    return action_dismisses(action) ? POP : STAY;
}

/* A day that has been played has a tick; and with room, a mark for each game, in their order. */
static void draw_day(const TodayScreen *self, Frame *frame, Day day, Area tile)
{
    const int date = day - calendar_month_start(day);
    const bool is_to_come = day > calendar_today();
    char marks[4 * REGISTRY_MAX + 1] = "";
    bool is_played = false;
    for (int game = 0; game < registry_count() && !is_to_come; game++) {
        const bool has_result = has_played(self, game, day);
        text_format(marks, sizeof marks, "%s%s", marks, has_result ? "✓" : "·");
        is_played |= has_result;
    }
    Style style = is_to_come ? STYLE_FAINT : is_played ? STYLE_PRIZE : STYLE_PLAIN;
    style.paper = !is_to_come ? &ROLE_PANEL : NULL;
    style = day == self->day ? STYLE_SELECTED : style;
    grid_fill(&frame->grid, tile, ' ', style);

    const bool has_marks = tile.height > 1 && tile.width >= registry_count();
    char text[32];
    text_format(text, sizeof text, "%2d%s", date + 1, has_marks ? "" : is_played ? "✓" : " ");
    grid_write_centred(&frame->grid, tile, text, style);
    if (has_marks && is_played) {
        grid_write_centred(&frame->grid, (Area){tile.column, tile.row + 1, tile.width, 1}, marks,
                           style);
    }
    if (!is_to_come) {
        frame_mark_item(frame, tile, date);
    }
}

/* `first` is the place of the month's first Monday, with the gaps after and under it. */
static void draw_month(const TodayScreen *self, Frame *frame, Area first)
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
                        first.row + week * first.height, first.width - 1, first.height});
    }
}

static void draw_bars(const TodayScreen *self, Frame *frame)
{
    const Day today = calendar_today();
    const Offer offers[] = {{ACTION_CONFIRM, self->day == today ? "play" : "practise"},
                            {ACTION_CYCLE, "game"},
                            {ACTION_UP, "day before"},
                            {self->day < today ? ACTION_DOWN : ACTION_NONE, "day after"},
                            {0}};
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_MIDDLING, "New dailies in %s", daily_countdown().text);
    figures_add(&figures, IMPORTANCE_HIGH, "Streak %d",
                profile_streak(store_profile(self->services->store), today).current);
    figures_add_speed(&figures, self->services->settings.speed);
    widget_status_line(frame, "Today", "", &figures, 1);
    widget_key_row(frame, offers);
}

static Gallery list_dailies(const TodayScreen *self)
{
    Gallery gallery = gallery_of_games(self->game, ITEM_GAMES);
    for (int game = 0; game < gallery.count; game++) {
        const Contest daily = daily_of(self, game);
        GalleryTile *const tile = &gallery.tiles[game];
        text_format(tile->note, sizeof tile->note, "%s",
                    summary_mark_daily(self->services->store, &daily).text);
    }
    return gallery;
}

/* How the player stands with the game and the day that are chosen. */
static Title describe_choice(const TodayScreen *self)
{
    Store *const store = self->services->store;
    const Contest daily = daily_of(self, self->game);
    const Tries tries = profile_tries(store_profile(store), &daily);
    const bool is_today = self->day == calendar_today();
    Title words = is_today || has_played(self, self->game, self->day)
                      ? summary_of_daily(store, &daily)
                      : (Title){"a past day is practice"};
    text_format(words.text, sizeof words.text, "%s: %s", daily.game->title, words.text);
    if (is_today && tries.story[0] != '\0') {
        text_format(words.text, sizeof words.text, "%s   %s", words.text,
                    summary_of_launches(tries).text);
    }
    return words;
}

static void draw(Screen *screen, Frame *frame)
{
    const TodayScreen *const self = (TodayScreen *)screen;
    draw_bars(self, frame);
    const Area body = frame_body(frame);
    const Gallery gallery = list_dailies(self);
    const Title words = describe_choice(self);

    /* The month has the same rows whichever it is, so that nothing moves as the months turn. */
    const int free_rows = body.height - 1 - HEADING_ROWS;
    const int games = gallery_height(&gallery, frame,
                                     int_max(free_rows - DAY_HEIGHT_MAX * MONTH_WEEKS_MAX - 1,
                                             int_min(free_rows - MONTH_WEEKS_MAX, 6)));
    const int width = int_min(body.width / WEEK_DAYS, DAY_WIDTH_MAX);
    const int height = int_clamp((free_rows - games) / MONTH_WEEKS_MAX, 1, DAY_HEIGHT_MAX);
    Band bands[] = {
        {.rows = games},
        {.rows = int_clamp(1 + free_rows - games - MONTH_WEEKS_MAX * height, 1, 2)},
        {.rows = HEADING_ROWS + MONTH_WEEKS_MAX * height, .width = WEEK_DAYS * width - 1},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), GAP_MAX);
    gallery_draw(&gallery, frame, bands[0].area);
    prose_draw_centred(frame, bands[1].area, words.text, STYLE_PLAIN);
    const Area month = bands[2].area;
    draw_month(self, frame, (Area){month.column, month.row + HEADING_ROWS, width, height});
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Each game has one round a day, the same for everyone. A point or a star in any of them "
           "keeps your streak going. Days turn over at midnight.\n"
           "\n"
           "Arrow's levels are easy on Monday and hard by Sunday, and only six launches count.\n"
           "\n"
           "Mouse\tClick a game to play it, or a past day first to practise that.\n"
           "Keys\tLeft and Right choose the game, and Up and Down the day.\n"
           "Months\tThe wheel, or Page Up and Page Down.\n";
}

/* Whoever was on today stays on it when the day turns over. */
static void set_covered(Screen *screen, bool is_covered)
{
    TodayScreen *const self = (TodayScreen *)screen;
    if (!is_covered) {
        self->day = self->day == self->today ? calendar_today() : self->day;
        self->today = calendar_today();
    }
}

static const ScreenType TODAY_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .set_covered = set_covered};

Screen *today_screen_create(Services *services)
{
    TodayScreen *const self = memory_zeroed(1, sizeof *self);
    const Day today = calendar_today();
    *self = (TodayScreen){{&TODAY_SCREEN}, services, 0, today, today};
    while (self->game < registry_count() && has_played(self, self->game, today)) {
        self->game++;
    }
    self->game %= registry_count();
    return &self->screen;
}

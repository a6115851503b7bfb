#include "ui/screens/stats_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "play/stats.h"
#include "store/calendar_clock.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    STATS_WIDTH = 96,
    TABLE_ROWS_LEAST = 4,
    CHART_ROWS_LEAST = 4, /* with its caption */
    CHART_ROWS_MOST = 17,
    AXIS_WIDTH = 8, /* for a medal's mark and score */
    PRINTED_CHART_WIDTH = 60,
    PRINTED_CHART_HEIGHT = 3,
};

static const Column COLUMNS[] = {
    {"Mode", .width = 16},
    {"Medal", .width = 5, .padding = 3},
    {"Best", .width = 6, .padding = 3, .is_right = true},
    {"Rounds", .width = 7, .is_right = true},
    {"", .stretches = true, .needs = 74},
};

typedef struct {
    Screen screen;
    Stats *stats;
    int speed;
    List list;
} StatsScreen;

static Title title_of(const ModeStats *mode)
{
    Title title;
    text_format(title.text, sizeof title.text, "%s %s", mode->ladder.contest.game->title,
                ladder_title(&mode->ladder).text);
    return title;
}

static void write_row(const void *stats, int index, TableRow *row)
{
    const ModeStats *const mode = &((const Stats *)stats)->modes[index];
    const Ladder *const ladder = &mode->ladder;
    const Medal won = ladder_medal(ladder);
    row_say(row, 0, STYLE_PLAIN, "%s", title_of(mode).text);
    row_say(row, 1, medal_style(won), "%s", row->is_text ? medal_name(won) : medal_marks(won));
    if (row->is_text && ladder->best > 0) {
        row_say(row, 2, STYLE_STRONG, "%s", ladder_score_title(ladder, ladder->best).text);
    } else {
        row_say(row, 2, STYLE_STRONG, "%.0d", ladder->best);
    }
    row_say(row, 3, STYLE_PLAIN, "%.0d", mode->count);
    if (ladder->best == 0 && mode->earlier_best > 0) {
        row_say(row, 4, STYLE_MUTED, " Under earlier rules: %d", mode->earlier_best);
    } else {
        row_say(row, 4, STYLE_MUTED, " %s", ladder_next(ladder).text);
    }
}

static Table table_of(const Stats *stats)
{
    return (Table){COLUMNS, COUNT_OF(COLUMNS), write_row, stats, .pitch = 1};
}

static Title totals_of(const Stats *stats)
{
    const Streak streak = stats->streak;
    Title title;
    text_format(title.text, sizeof title.text, "%d result%s in all. Dailies on %d day%s.",
                stats->results, text_plural(stats->results), streak.days, text_plural(streak.days));
    if (streak.longest > 1) {
        text_format(title.text, sizeof title.text, "%s Longest streak %d.", title.text,
                    streak.longest);
    }
    return title;
}

static Title caption_of(const ModeStats *mode)
{
    Title title = {"No results here yet"};
    const size_t size = sizeof title.text;
    if (mode->count > 0) {
        text_format(title.text, size, "%s", calendar_date(mode->first_day).text);
    }
    if (mode->last_day != mode->first_day) {
        text_format(title.text, size, "%s to %s", title.text, calendar_date(mode->last_day).text);
    }
    if (mode->earlier_best > 0) {
        text_format(title.text, size, "%s. Under earlier rules: %d", title.text,
                    mode->earlier_best);
    }
    return title;
}

/* It is high enough for every score, and for the next medal. */
static Chart chart_of(const ModeStats *mode, int width, int height, GlyphSet glyphs)
{
    Chart chart = {mode->scores, mode->count, 0, width, height, glyphs};
    chart.top = mode->ladder.scores[int_min((int)ladder_medal(&mode->ladder), MEDAL_COUNT - 1)];
    for (int i = 0; i < mode->count; i++) {
        chart.top = int_max(chart.top, mode->scores[i]);
    }
    return chart;
}

/* The highest medal whose score lies in that row of the chart, or MEDAL_NONE. */
static Medal medal_in_row(const ModeStats *mode, const Chart *chart, int row)
{
    int medal = MEDAL_COUNT;
    while (medal > 0 && (mode->ladder.scores[medal - 1] > chart->top ||
                         chart_row_of(chart, mode->ladder.scores[medal - 1]) != row)) {
        medal--;
    }
    return (Medal)medal;
}

/* Each medal has a line at its height, and the bars take its colour above that. */
static void draw_chart(const ModeStats *mode, Frame *frame, Area area)
{
    Grid *const grid = &frame->grid;
    const Chart chart = chart_of(mode, area.width - AXIS_WIDTH, area.height, grid->look.glyphs);
    const int used = chart_used_width(&chart);
    Style style = STYLE_MUTED;
    for (int row = area.height - 1; row >= 0; row--) {
        const Medal medal = medal_in_row(mode, &chart, row);
        const Area line = {area.column + AXIS_WIDTH, area.row + row, chart.width, 1};
        Buffer text = {0};
        if (medal != MEDAL_NONE) {
            style = medal_style(medal);
            buffer_print(&text, "%s %5d", medal_mark(medal), mode->ladder.scores[medal - 1]);
            grid_write(grid, area.column, line.row, text.bytes, style);
            grid_fill(grid, (Area){line.column + used, line.row, line.width - used, 1}, U'─',
                      STYLE_FAINT);
            buffer_clear(&text);
        }
        chart_write_row(&chart, row, &text);
        grid_write_within(grid, line.column, line.row, line.width, buffer_text(&text), style);
        buffer_release(&text);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    StatsScreen *const self = (StatsScreen *)screen;
    const Stats *const stats = self->stats;
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_HIGH, "Medals %d of %d", stats->medals,
                MEDAL_COUNT * stats->mode_count);
    figures_add(&figures, IMPORTANCE_MIDDLING, "Streak %d", stats->streak.current);
    figures_add_speed(&figures, self->speed);
    widget_status_line(frame, "Statistics", "", &figures, 1);
    widget_key_row(frame, (Offer[]){{ACTION_DOWN, "next mode"}, {0}});

    const Area body = frame_body(frame);
    const int width = int_min(body.width - 2, STATS_WIDTH);
    const Table table = table_of(stats);
    const ModeStats *const mode = &stats->modes[self->list.focus];
    const Title totals = totals_of(stats);
    const Title caption = caption_of(mode);
    const int chart_rows = int_clamp(body.height * 2 / 5, CHART_ROWS_LEAST, CHART_ROWS_MOST);
    Band bands[] = {
        {.rows = prose_height(totals.text, width), .width = width},
        {.rows = table_height(&table, stats->mode_count),
         .least = TABLE_ROWS_LEAST,
         .width = width,
         .margin = frame->grid.rows >= STANDARD_ROWS ? 3 : 0},
        {.rows = chart_rows, .width = width - 2},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    prose_draw_centred(frame, bands[0].area, totals.text, STYLE_PLAIN);
    table_draw(&table, &self->list, frame, bands[1].area);
    Area chart = bands[2].area;
    const int caption_rows = prose_height(caption.text, chart.width);
    chart.height -= caption_rows;
    draw_chart(mode, frame, chart);
    prose_draw_centred(frame,
                       (Area){chart.column, chart.row + chart.height, chart.width, caption_rows},
                       caption.text, STYLE_MUTED);
}

static Transition handle(Screen *screen, const Message *message)
{
    List *const list = &((StatsScreen *)screen)->list;
    if (!list_choose(list, message)) {
        list_move(list, message);
    }
    return action_dismisses(message_action(message)) ? POP : STAY;
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a mode, or choose it with the arrows, to chart its results from the oldest to "
           "the newest. The lines are its medals.\n"
           "\n"
           "The campaign's chart is your stars after each clear.\n";
}

static void release(Screen *screen)
{
    stats_release(((StatsScreen *)screen)->stats);
}

static const ScreenType STATS_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .release = release};

Screen *stats_screen_create(Services *services, const Game *game, int mode)
{
    StatsScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &STATS_SCREEN;
    self->stats =
        stats_gather(store_profile(services->store), &services->settings, calendar_today());
    self->speed = services->settings.speed;
    self->list = (List){.count = self->stats->mode_count};
    while (self->stats->modes[self->list.focus].ladder.contest.game != game) {
        self->list.focus++;
    }
    self->list.focus += mode;
    return &self->screen;
}

static void print_chart(const ModeStats *mode, GlyphSet glyphs, Buffer *text)
{
    const Chart chart = chart_of(mode, PRINTED_CHART_WIDTH, PRINTED_CHART_HEIGHT, glyphs);
    buffer_print(text, "\n%s, %s\n", title_of(mode).text, caption_of(mode).text);
    for (int row = 0; row < chart.height; row++) {
        buffer_print(text, "%6.0d |", row == 0 ? chart.top : 0);
        chart_write_row(&chart, row, text);
        while (text->bytes[text->length - 1] == ' ') {
            text->length--;
        }
        buffer_print(text, "\n");
    }
}

void stats_print(Store *store, const Settings *settings, Buffer *text)
{
    Stats *const stats = stats_gather(store_profile(store), settings, calendar_today());
    const Table table = table_of(stats);
    buffer_print(text, "Medals %d of %d", stats->medals, MEDAL_COUNT * stats->mode_count);
    if (settings->speed != SPEED_NORMAL) {
        buffer_print(text, ", at %d%% speed", settings->speed);
    }
    buffer_print(text, "\nStreak %d\n%s\n\n", stats->streak.current, totals_of(stats).text);
    table_print(&table, stats->mode_count, text);
    for (int i = 0; i < stats->mode_count; i++) {
        if (stats->modes[i].count > 0) {
            print_chart(&stats->modes[i], settings->glyphs, text);
        }
    }
    stats_release(stats);
}

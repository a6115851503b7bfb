#include "ui/screens/news_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/play/round_summary.h"
#include "ui/screens/round/play_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

enum {
    OVERTAKINGS_MAX = 5,
    DAILIES_MAX = 11,
    NEWS_WIDTH = 64,
    NEWS_NAME_WIDTH = 11, /* on a narrow screen */
    MERIT_WIDTH = 10,
    OWN_WIDTH = 15,
    LOGO_ROWS_MIN = 4,
    LOGO_ROWS_MAX = 8,
    LEAST_ROWS = 4, /* of the list, however long the host's message is */
};

/* A contest, and whom to race in it. */
typedef struct {
    const Game *game;
    char subject[48];
    bool has_rival;
    Score rival;
    char own[24]; /* how the player stands */
} NewsItem;

typedef struct {
    Screen screen;
    Services *services;
    const char *message;
    NewsItem items[OVERTAKINGS_MAX + DAILIES_MAX];
    int overtaking_count; /* the first items; the rest are dailies */
    List list;
    int scrolled; /* rows */
} NewsScreen;

bool news_is_offered(const Services *services)
{
    return store_is_shared(services->store);
}

static MeritName name_result(const Score *score)
{
    return summary_name_merit(score->kind == CONTEST_ENDLESS ? (Merit){.score = score->merit.score}
                                                             : score->merit);
}

/* Fails for a contest that cannot be opened here, such as one on a pack from someone's file. */
static bool describe(NewsItem *item, Overtaking overtaking)
{
    const Score *const score = overtaking.theirs;
    const Game *const game = registry_find(score->game);
    if (game == NULL ||
        (score->kind == CONTEST_CAMPAIGN && game_find_pack(game, score->mode) == NULL)) {
        return false;
    }
    char detail[32] = "";
    if (score->kind == CONTEST_CAMPAIGN) {
        const bool is_campaign = game_find_pack(game, score->mode) == game_map(game);
        text_format(detail, sizeof detail, "%s %d", is_campaign ? "level" : score->mode,
                    score->level);
    } else if (score->daily == calendar_today() && score->daily == overtaking.own->daily) {
        text_format(detail, sizeof detail, "daily");
    } else if (score->kind != CONTEST_SCORE) {
        text_format(detail, sizeof detail, score->kind == CONTEST_SEEDED ? "on a seed" : "endless");
    } else if (game_find_mode(game, score->mode) > 0) {
        text_format(detail, sizeof detail, "%s", score->mode);
    }
    *item = (NewsItem){.game = game, .has_rival = true, .rival = *score};
    text_format(item->subject, sizeof item->subject, "%s %s", game->title, detail);
    text_format(item->own, sizeof item->own, "you %s", name_result(overtaking.own).text);
    return true;
}

static NewsItem describe_daily(const Viewpoint *view, const Game *game, int speed)
{
    const Contest contest = {.game = game->name,
                             .mode = game->modes[0].name,
                             .speed = speed,
                             .kind = game->levels != NULL ? CONTEST_DAILY : CONTEST_SCORE};
    NewsItem item = {.game = game};
    text_format(item.subject, sizeof item.subject, "%s", game->title);
    const Ranking ranking = ranking_of(view, &contest, PERIOD_DAILY);
    for (const RankedScore *row = ranking.items; row < ranking.items + ranking.count; row++) {
        if (row->rank == 1) {
            item.has_rival = true;
            item.rival = *row->score;
        }
        if (row->rank > 0 && player_is_same(row->score->player.text, view->player.text)) {
            text_format(item.own, sizeof item.own, row->rank == 1 ? "you lead" : "you are #%d",
                        row->rank);
        }
    }
    return item;
}

static void gather(NewsScreen *news)
{
    Store *const store = news->services->store;
    const Identity *const identity = store_identity(store);
    const Viewpoint view = store_viewpoint(store);
    const int speed = news->services->settings.speed;
    Overtaking found[OVERTAKINGS_MAX];
    const int count =
        ranking_overtakings(&view, speed, identity->visit.previous, found, OVERTAKINGS_MAX);
    int used = 0;
    for (int i = 0; i < count; i++) {
        used += describe(&news->items[used], found[i]);
    }
    news->overtaking_count = used;
    for (int i = 0; i < int_min(registry_count(), DAILIES_MAX); i++) {
        news->items[used++] = describe_daily(&view, registry_game(i), speed);
    }
    news->list.count = used;
    news->list.focus = int_min(news->list.focus, used - 1);
    news->message = identity->rules.message;
}

/* A random round is raced on its own seed only where the rival can be seen, as that does not rank.
 */
static RoundSource source_of_rival(const Game *game, const Score *rival, const Record *record)
{
    if (rival->kind == CONTEST_CAMPAIGN) {
        return source_pack(game_find_pack(game, rival->mode), rival->level);
    }
    if (rival->kind == CONTEST_ENDLESS) {
        return source_endless(game, NULL);
    }
    if (rival->daily == calendar_today()) {
        return source_daily(game, rival->daily);
    }
    RoundSource source = source_random(game);
    source.mode = record->setup.mode;
    if (rival->kind == CONTEST_SEEDED || game->traits.shows_ghosts) {
        source.kind = SOURCE_SEEDED;
        source.seed = record->setup.seed;
    }
    return source;
}

static Screen *open_item(const NewsScreen *news, int index)
{
    Services *const services = news->services;
    const NewsItem *const item = &news->items[index];
    const Score *const rival = &item->rival;
    /* A ghost would give the way away to one who has yet to clear the day's level. */
    const bool is_spoiler = rival->kind == CONTEST_DAILY && item->own[0] == '\0';
    if (!item->has_rival || is_spoiler ||
        player_is_same(rival->player.text, store_name(services->store))) {
        return play_screen_create(services, source_daily(item->game, calendar_today()));
    }
    Buffer text = {0};
    Replay replay;
    Error error;
    if (!store_score_replay(services->store, rival, &text, &error) ||
        !verdict_open_replay(rival, buffer_text(&text), &replay, &error)) {
        services_notify(services, "Cannot race %s: %s", rival->player.text, error.cause);
        buffer_release(&text);
        return NULL;
    }
    RoundSource source = source_of_rival(item->game, rival, &replay.record);
    replay_release(&replay);
    if (item->game->traits.shows_ghosts && rival->kind != CONTEST_ENDLESS) {
        source.rival = text;
    } else {
        buffer_release(&text);
    }
    services_notify(services, "To beat: %s by %s", name_result(rival).text, rival->player.text);
    return play_screen_create(services, source);
}

static Transition handle(Screen *screen, const Message *message)
{
    NewsScreen *const news = (NewsScreen *)screen;
    const Action action = message_action(message);
    if (message->item != NO_ITEM) {
        news->list.focus = message->item;
    }
    if (message->item != NO_ITEM || action == ACTION_CONFIRM) {
        return PUSH(open_item(news, news->list.focus));
    }
    const int turn = list_page_turn(message) + list_wheel_turn(message);
    if (turn != 0) {
        news->list.focus = int_clamp(news->list.focus + 2 * turn, 0, news->list.count - 1);
    } else {
        list_move(&news->list, message);
    }
    return action == ACTION_TAP || action == ACTION_BACK || action == ACTION_CLOSE ? POP : STAY;
}

static void draw_item(const NewsScreen *news, Frame *frame, Area line, int index)
{
    Grid *const grid = &frame->grid;
    const NewsItem *const item = &news->items[index];
    const bool is_chosen = index == news->list.focus;
    const bool is_wide = line.width >= NEWS_WIDTH - 8;
    const int name_width = is_wide ? PLAYER_NAME_CELLS : NEWS_NAME_WIDTH;
    const int merit_end = line.column + line.width - 1 - (is_wide ? OWN_WIDTH : 0);
    const int name_start = merit_end - MERIT_WIDTH - name_width;
    grid_fill(grid, line, ' ', is_chosen ? STYLE_SELECTED : STYLE_PLAIN);
    grid_write_within(grid, line.column + 1, line.row, name_start - line.column - 2, item->subject,
                      is_chosen ? STYLE_SELECTED : STYLE_PLAIN);
    const Style name_style = item->has_rival ? STYLE_STRONG : STYLE_MUTED;
    grid_write_within(grid, name_start, line.row, name_width,
                      item->has_rival ? item->rival.player.text : "nobody yet",
                      is_chosen ? STYLE_SELECTED : name_style);
    if (item->has_rival) {
        const MeritName merit = name_result(&item->rival);
        grid_write_within(grid, merit_end - text_width(merit.text), line.row, MERIT_WIDTH,
                          merit.text, is_chosen ? STYLE_SELECTED : STYLE_PRIZE);
    }
    grid_write_within(grid, merit_end + 2, line.row, OWN_WIDTH - 2, is_wide ? item->own : "",
                      is_chosen ? STYLE_SELECTED : STYLE_MUTED);
    frame_mark_item(frame, line, index);
}

/* Each part has a heading, and a blank row comes between the two. */
static int row_of(const NewsScreen *news, int index)
{
    return index + 1 + (news->overtaking_count > 0 && index >= news->overtaking_count ? 2 : 0);
}

static void draw_list(NewsScreen *news, Frame *frame, Area area)
{
    const int focus = row_of(news, news->list.focus);
    const int total = row_of(news, news->list.count - 1) + 1;
    news->scrolled =
        int_min(int_clamp(news->scrolled, focus + 1 - area.height, focus - 1), total - area.height);
    news->scrolled = int_max(news->scrolled, 0);
    for (int index = 0; index < news->list.count; index++) {
        const int row = row_of(news, index) - news->scrolled;
        if ((index == 0 || index == news->overtaking_count) && row > 0 && row <= area.height) {
            grid_write_within(&frame->grid, area.column + 1, area.row + row - 1, area.width,
                              index < news->overtaking_count ? "Beaten since your last visit"
                                                             : "Today's dailies, and who leads",
                              STYLE_ACCENT);
        }
        if (row >= 0 && row < area.height) {
            draw_item(news, frame, (Area){area.column, area.row + row, area.width, 1}, index);
        }
    }
    list_mark_more(&(List){.count = total, .first = news->scrolled, .shown = area.height}, frame,
                   area);
}

static void draw(Screen *screen, Frame *frame)
{
    NewsScreen *const news = (NewsScreen *)screen;
    char title[PLAYER_NAME_SIZE + 16];
    text_format(title, sizeof title, "Hello, %s", store_name(news->services->store));
    widget_status_line(frame, "News", title, NULL, 1);
    const bool is_race = news->list.focus < news->overtaking_count;
    const Offer offers[] = {{ACTION_CONFIRM, is_race ? "race" : "play"}, {ACTION_TAP, "menu"}, {0}};
    widget_key_row(frame, offers);

    const Area body = frame_body(frame);
    const int width = int_min(body.width - 2, NEWS_WIDTH);
    const int left = (body.width - width) / 2;
    const int words = int_min(prose_height(news->message, width), body.height - LEAST_ROWS - 1);
    const int above = words > 0 ? words + 1 : 0;
    const int rows = int_min(row_of(news, news->list.count - 1) + 1, body.height - above);
    const int spare = body.height - above - rows;
    const int logo = spare >= LOGO_ROWS_MIN + 2 ? int_min(spare - 2, LOGO_ROWS_MAX) : 0;
    int row = body.row + (spare - logo - (logo > 0)) / 2;
    if (logo > 0) {
        logo_draw(frame, (Area){0, row, body.width, logo}, 1);
        row += logo + 1;
    }
    prose_draw_centred(frame, (Area){left, row, width, words}, news->message, STYLE_PLAIN);
    draw_list(news, frame, (Area){left, row + above, width, rows});
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a line, or choose it and press Enter, to race that player or to play that "
           "daily.\n"
           "\n"
           "A race on someone's own seed has a table apart from the random rounds.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        gather((NewsScreen *)screen);
    }
}

static const ScreenType NEWS_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .set_covered = set_covered};

Screen *news_screen_create(Services *services)
{
    NewsScreen *const news = memory_zeroed(1, sizeof *news);
    news->screen.type = &NEWS_SCREEN;
    news->services = services;
    gather(news);
    return &news->screen;
}

Screen *news_screen_create_if_any(Services *services)
{
    Screen *const screen = news_screen_create(services);
    const NewsScreen *const news = (NewsScreen *)screen;
    bool is_news = news->message[0] != '\0';
    for (int i = 0; i < news->list.count; i++) {
        is_news |= news->items[i].has_rival;
    }
    if (!is_news) {
        screen_destroy(screen);
    }
    return is_news ? screen : NULL;
}

#include "ui/screens/scores_screen.h"

#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/levels/pack_library.h"
#include "ui/screens/round/replay_screen.h"
#include "ui/screens/scores_table.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/widgets.h"

/* Hotspot items: the table's lines, and then these. */
enum {
    ITEM_PAGES = TABLE_LINES_MAX,
    PAGES_MAX = 6,
    ITEM_GAMES = ITEM_PAGES + PAGES_MAX,
};

/* Processor time for running replays in one tick, though one that is begun is finished. */
#define JUDGING_TIME (CLOCKS_PER_SEC / 100)

typedef struct {
    const char *label;
    TableKind table;
    ContestKind contest;
    Period period;
    const char *mode; /* or NULL for the chosen one */
} Page;

static const Page SCORE_PAGES[] = {
    {"All time", TABLE_TOP, CONTEST_SCORE, PERIOD_ALL_TIME, NULL},
    {"This week", TABLE_TOP, CONTEST_SCORE, PERIOD_WEEK, NULL},
    {"Daily", TABLE_TOP, CONTEST_SCORE, PERIOD_DAILY, NULL},
};

static const Page LEVEL_PAGES[PAGES_MAX] = {
    {"Players", TABLE_STANDINGS, CONTEST_CAMPAIGN, PERIOD_ALL_TIME, NULL},
    {"Levels", TABLE_LEVELS, CONTEST_CAMPAIGN, PERIOD_ALL_TIME, NULL},
    {"Daily", TABLE_TOP, CONTEST_DAILY, PERIOD_DAILY, NULL},
    {"Endless", TABLE_TOP, CONTEST_ENDLESS, PERIOD_ALL_TIME, MODE_OF_RUNS},
    {"Endless week", TABLE_TOP, CONTEST_ENDLESS, PERIOD_WEEK, MODE_OF_RUNS},
    {"No lives", TABLE_TOP, CONTEST_ENDLESS, PERIOD_ALL_TIME, NULL},
};

typedef struct {
    Screen screen;
    Services *services;
    int game;
    int mode;
    PackLibrary library; /* of the game with levels */
    int pack;            /* an index into that, of a valid one */
    int speed;
    int next_speed; /* that has scores; the same as `speed` if there is no other */
    int page;
    bool has_older_endless; /* scores from before there were lives, for the last page */
    PlayerName player;      /* whose levels are listed in place of the standings; or empty */
    Table table;
    Viewpoint tables;      /* as last read */
    clock_t judging_until; /* in this tick */
    bool is_judging;       /* some lines have no verdict yet */
} ScoresScreen;

static const Game *game_of(const ScoresScreen *view)
{
    return registry_game(view->game);
}

static const Page *pages_of(const ScoresScreen *view)
{
    return game_map(game_of(view)) != NULL ? LEVEL_PAGES : SCORE_PAGES;
}

static int page_count(const ScoresScreen *view)
{
    return game_map(game_of(view)) != NULL ? PAGES_MAX - !view->has_older_endless
                                           : (int)COUNT_OF(SCORE_PAGES);
}

static bool shows_player(const ScoresScreen *view)
{
    return view->player.text[0] != '\0';
}

/* The pack whose scores the page shows, or NULL. */
static const Pack *pack_of(const ScoresScreen *view)
{
    const bool is_on_pack = pages_of(view)[view->page].contest == CONTEST_CAMPAIGN;
    return is_on_pack ? view->library.entries[view->pack].pack : NULL;
}

static int next_pack(const ScoresScreen *view)
{
    int pack = view->pack;
    do {
        pack = (pack + 1) % view->library.count;
    } while (view->library.entries[pack].pack == NULL);
    return pack;
}

static void list_pack(ScoresScreen *view, Viewpoint tables, Contest contest)
{
    const Pack *const pack = pack_of(view);
    contest.mode = pack->name;
    Scores scores = scores_of_pack(tables.scores, &contest, pack);
    tables.scores = &scores;
    if (pages_of(view)[view->page].table == TABLE_LEVELS || shows_player(view)) {
        table_list_levels(&view->table, &tables, contest, pack->count,
                          shows_player(view) ? &view->player : NULL);
    } else {
        table_list_standings(&view->table, &tables, &contest);
    }
    scores_release(&scores);
}

/* Puts off what there is no time for, so that long replays never hold up a key. */
static Verdict judge_in_time(void *context, const Score *score)
{
    ScoresScreen *const view = context;
    Verdict verdict = store_known_verdict(view->services->store, score);
    if (verdict == VERDICT_PENDING && (!view->is_judging || clock() < view->judging_until)) {
        view->judging_until = view->is_judging ? view->judging_until : clock() + JUDGING_TIME;
        verdict = ranking_judge(&view->tables, score);
        view->is_judging = true;
    }
    return verdict;
}

static void list_table(ScoresScreen *view)
{
    Viewpoint tables = view->tables;
    tables.judge = judge_in_time;
    tables.context = view;
    view->is_judging = false;
    const Game *const game = game_of(view);
    const Page *const page = &pages_of(view)[view->page];
    const Contest contest = {.game = game->name,
                             .mode = page->mode != NULL ? page->mode : game->modes[view->mode].name,
                             .speed = view->speed,
                             .kind = page->contest};
    if (page->table == TABLE_TOP) {
        table_list_top(&view->table, &tables, &contest, page->period);
    } else {
        list_pack(view, tables, contest);
    }
    view->is_judging &= clock() >= view->judging_until;
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ScoresScreen *const view = (ScoresScreen *)screen;
    const List before = view->table.list;
    list_table(view);
    view->table.list.focus = int_clamp(before.focus, 0, int_max(view->table.list.count - 1, 0));
    view->table.list.first = int_min(before.first, view->table.list.focus);
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const ScoresScreen *)screen)->is_judging};
}

static void fill_table(ScoresScreen *view)
{
    view->tables = store_viewpoint(view->services->store);
    list_table(view);

    const Scores *const scores = view->tables.scores;
    const Game *const game = game_of(view);
    const Contest older = {game->name, game->modes[0].name, view->speed, .kind = CONTEST_ENDLESS};
    view->has_older_endless |= scores_in_contest(scores, &older).count > 0;
    const int faster = scores_next_speed(scores, game->name, view->speed);
    const int slowest = scores_next_speed(scores, game->name, 0);
    view->next_speed = faster != 0 ? faster : slowest != 0 ? slowest : view->speed;
}

static void turn_to_page(ScoresScreen *view, int page)
{
    view->page = int_wrap(page, page_count(view));
    view->player = (PlayerName){""};
    fill_table(view);
}

static void turn_to_game(ScoresScreen *view, int game)
{
    const Page *const pages = pages_of(view);
    view->game = int_wrap(game, registry_count());
    view->mode = 0;
    view->speed = view->services->settings.speed;
    turn_to_page(view, pages_of(view) == pages ? view->page : 0);
}

/* Opens the replay of `score`, or the latest for NULL. */
static Transition watch(const ScoresScreen *view, const Score *score)
{
    Store *const store = view->services->store;
    Buffer text = {0};
    Error error;
    Screen *screen = NULL;
    if (score != NULL ? store_score_replay(store, score, &text, &error)
                      : store_latest_replay(store, &text, &error)) {
        screen = replay_screen_open(view->services, buffer_text(&text));
    } else {
        services_notify(view->services, "Cannot watch: %s", error.cause);
    }
    buffer_release(&text);
    return PUSH(screen);
}

static Transition open_line(ScoresScreen *view)
{
    const Table *const table = &view->table;
    if (table->list.count == 0) {
        return STAY;
    }
    if (table->kind != TABLE_STANDINGS) {
        return watch(view, &table->lines[table->list.focus].score);
    }
    view->player = table->standings.items[table->list.focus].player;
    fill_table(view);
    return STAY;
}

static Transition handle_item(ScoresScreen *view, int item)
{
    if (item >= ITEM_GAMES) {
        turn_to_game(view, item - ITEM_GAMES);
    } else if (item >= ITEM_PAGES) {
        turn_to_page(view, item - ITEM_PAGES);
    } else {
        view->table.list.focus = item;
        return open_line(view);
    }
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    ScoresScreen *const view = (ScoresScreen *)screen;
    if (message->item != NO_ITEM) {
        return handle_item(view, message->item);
    }
    const Action action = message_action(message);
    switch (action) {
    case ACTION_CONFIRM:
    case ACTION_TAP:
    case ACTION_WATCH:
        return open_line(view);
    case ACTION_NEXT:
        return watch(view, NULL);
    case ACTION_BACK:
    case ACTION_CLOSE:
        if (!shows_player(view)) {
            return POP;
        }
        turn_to_page(view, view->page);
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        turn_to_page(view, view->page + (int)action_direction(action).x);
        break;
    case ACTION_CYCLE:
        turn_to_game(view, view->game + (message->event.is_shifted ? -1 : 1));
        break;
    case ACTION_MODE:
        view->pack = pack_of(view) != NULL ? next_pack(view) : view->pack;
        view->mode = (view->mode + 1) % game_mode_count(game_of(view));
        fill_table(view);
        break;
    case ACTION_HURRY:
        view->speed = view->next_speed;
        fill_table(view);
        break;
    default:
        list_move(&view->table.list, message);
        break;
    }
    return STAY;
}

static void draw_bars(const ScoresScreen *view, Frame *frame)
{
    const Game *const game = game_of(view);
    const bool has_modes = game_mode_count(game) > 1;
    const bool has_packs = pack_of(view) != NULL && next_pack(view) != view->pack;
    const char *const detail = shows_player(view) ? view->player.text
                               : has_packs        ? pack_of(view)->title
                               : has_modes        ? game->modes[view->mode].name
                                                  : NULL;
    char title[128];
    Figures figures = {0};
    text_format(title, sizeof title, "%s%s%s", game->title, detail != NULL ? " · " : "",
                detail != NULL ? detail : "");
    if (view->speed != SPEED_NORMAL) {
        figures_add(&figures, IMPORTANCE_HIGH, "at %d%% speed", view->speed);
    }
    const int rank = table_own_rank(&view->table, view->tables.player.text);
    if (view->tables.is_shared && rank > 0) {
        figures_add(&figures, IMPORTANCE_HIGH, "you are #%d", rank);
    }
    widget_status_line(frame, "Scores", title, &figures, 1);

    Offer offers[OFFERS_MAX] = {{ACTION_CYCLE, "game"}};
    int count = 1;
    if (has_modes || has_packs) {
        offers[count++] = (Offer){ACTION_MODE, has_packs ? "pack" : "mode"};
    }
    if (view->next_speed != view->speed) {
        offers[count++] = (Offer){ACTION_HURRY, "speed"};
    }
    offers[count++] = (Offer){ACTION_NEXT, "latest replay"};
    if (view->table.list.count > 0) {
        offers[count] =
            (Offer){ACTION_CONFIRM, view->table.kind == TABLE_STANDINGS ? "levels" : "watch"};
    }
    widget_key_row(frame, offers);
}

/* The pages' tabs are set into the top border. */
static void draw_box(const ScoresScreen *view, Frame *frame, Area box)
{
    Flow tabs = {0};
    for (int page = 0; page < page_count(view); page++) {
        flow_add_button(&tabs, pages_of(view)[page].label, ITEM_PAGES + page, page == view->page);
    }
    widget_border(frame, box, STYLE_FAINT);
    flow_draw_tabs(&tabs, frame, (Area){box.column + 1, box.row, box.width - 2, 1});
}

static void draw(Screen *screen, Frame *frame)
{
    ScoresScreen *const view = (ScoresScreen *)screen;
    draw_bars(view, frame);

    const Area body = frame_body(frame);
    const int width = (frame_is_narrow(frame) ? TABLE_WIDTH_NARROW : TABLE_WIDTH) + 2;
    const int pitch = body.height > 4 * TOP_COUNT ? 2 : 1;
    const bool has_own_row = table_own_rank(&view->table, view->tables.player.text) > TOP_COUNT;
    const int table_height = int_min(pitch * (TOP_COUNT + has_own_row) + 1, body.height - 3);
    const int gap = body.height >= table_height + 5 ? 1 : 0; /* above and below the tabs */
    const int box_height = table_height + gap + pitch + 1;
    const int pictures = gallery_height(frame, body.height - box_height - gap);
    const int top = body.row + (body.height - pictures - gap - box_height) / 2;
    const Area box = {(body.width - width) / 2, top + pictures + gap, width, box_height};
    gallery_draw(frame, top, pictures, view->game, ITEM_GAMES);
    draw_box(view, frame, box);
    table_draw(&view->table, frame,
               (Area){box.column + 1, box.row + 1 + gap, width - 2, table_height}, pitch,
               store_name(view->services->store));
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Every score has its replay: click a line, or choose it and press Enter. A player's "
           "line opens their best flight on each level.\n"
           "\n"
           "Tab turns to the next game, and Left and Right to its other tables.\n"
           "\n"
           "A ? marks a score that its replay does not bear out. Rounds on a chosen seed are not "
           "ranked here.\n"
           "\n"
           "Days and weeks turn over at midnight UTC, and weeks begin on Monday.\n";
}

static void release(Screen *screen)
{
    pack_library_release(&((ScoresScreen *)screen)->library);
}

static const ScreenType SCORES_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
};

Screen *scores_screen_create(Services *services, const Game *game, int mode)
{
    ScoresScreen *const view = memory_zeroed(1, sizeof *view);
    view->screen.type = &SCORES_SCREEN;
    view->services = services;
    view->library = pack_library_open(registry_game_with_levels(), services->is_kiosk);
    view->speed = services->settings.speed;
    for (int index = 0; index < registry_count(); index++) {
        if (registry_game(index) == game) {
            view->game = index;
            view->mode = mode;
        }
    }
    fill_table(view);
    return &view->screen;
}

#include "ui/screens/scores_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "play/daily.h"
#include "store/calendar_clock.h"
#include "store/levels/pack_library.h"
#include "ui/screens/round/replay_screen.h"
#include "ui/screens/score_table.h"
#include "ui/screens/stats_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/stack.h"

enum {
    TABLE_WIDTH = 56,
    TABLE_WIDTH_NARROW = 38,
    PAGES_MAX = 6,

    /* Hotspot items: the table's lines, and then these. */
    ITEM_PAGES = PACK_LEVELS_MAX,
    ITEM_GAMES = ITEM_PAGES + PAGES_MAX,
};

typedef struct {
    const char *label;
    ScoresKind table;
    ContestKind contest;
    Period period;
} Page;

static const Page SCORE_PAGES[] = {
    {"All time", SCORES_TOP, CONTEST_RANDOM, PERIOD_WHOLE},
    {"This week", SCORES_TOP, CONTEST_RANDOM, PERIOD_WEEK},
    {"Daily", SCORES_TOP, CONTEST_DAILY, PERIOD_WHOLE},
};

static const Page LEVEL_PAGES[PAGES_MAX] = {
    {"Players", SCORES_STANDINGS, CONTEST_PACK, PERIOD_WHOLE},
    {"Levels", SCORES_LEVELS, CONTEST_PACK, PERIOD_WHOLE},
    {"Daily", SCORES_TOP, CONTEST_DAILY, PERIOD_WHOLE},
    {"Endless", SCORES_TOP, CONTEST_RUN, PERIOD_WHOLE},
    {"Endless week", SCORES_TOP, CONTEST_RUN, PERIOD_WEEK},
    {"No lives", SCORES_TOP, CONTEST_RUN_WITHOUT_LIVES, PERIOD_WHOLE},
};

typedef struct {
    Screen screen;
    Services *services;
    int game;
    Contest variant; /* the game, and the mode, rules and speed that are chosen */
    Contest next;    /* that has scores; the same if there is no other */
    PackLibrary library;
    int pack; /* an index into that, of a valid one */
    int page;
    bool has_last_page; /* scores from before runs had lives */
    Entry player;       /* whose levels are listed in place of the standings; or zeroed */
    ScoreTable scores;
    List list;
    Referee referee;
} ScoresScreen;

static const Page *pages_of(const ScoresScreen *view)
{
    return view->variant.game->levels != NULL ? LEVEL_PAGES : SCORE_PAGES;
}

static int page_count(const ScoresScreen *view)
{
    return pages_of(view) == LEVEL_PAGES ? PAGES_MAX - !view->has_last_page
                                         : (int)COUNT_OF(SCORE_PAGES);
}

static void fill_table(ScoresScreen *view)
{
    const Page *const page = &pages_of(view)[view->page];
    const Day day = page->contest == CONTEST_DAILY ? calendar_today() : 0;
    ScoreTable *const scores = &view->scores;
    scores->kind = view->player.player != 0 ? SCORES_LEVELS : page->table;
    scores->contest = contest_beside(&view->variant, page->contest, (uint64_t)day);
    scores->period = page->period;
    scores->pack =
        page->contest == CONTEST_PACK ? pack_library_read(&view->library, view->pack)->pack : NULL;
    scores->player = view->player.player;
    score_table_fill(scores, view->services->store, &view->referee);
    view->list.count = scores->count;
    view->list.focus = int_clamp(view->list.focus, 0, int_max(scores->count - 1, 0));
}

static void turn_to_page(ScoresScreen *view, int page)
{
    const Scoreboard board = store_scoreboard(view->services->store);
    const Contest older = contest_beside(&view->variant, CONTEST_RUN_WITHOUT_LIVES, 0);
    view->has_last_page |= scoreboard_best(board, &older, 0).player != 0;
    view->next = view->variant;
    if (!scoreboard_next_variant(board, &view->next)) {
        Contest first = view->variant;
        first.rules = 0;
        view->next = scoreboard_next_variant(board, &first) ? first : view->variant;
    }
    view->page = int_wrap(page, page_count(view));
    view->player = (Entry){0};
    view->list = (List){0};
    fill_table(view);
}

static void turn_to_game(ScoresScreen *view, int game)
{
    const Page *const pages = view->variant.game != NULL ? pages_of(view) : NULL;
    view->game = int_wrap(game, registry_count());
    view->variant = contest_of(registry_game(view->game), CONTEST_RANDOM, 0);
    view->variant.speed = view->services->settings.speed;
    view->variant.is_foreseen =
        view->variant.game->traits.is_planned && view->services->settings.has_full_forecast;
    turn_to_page(view, pages_of(view) == pages ? view->page : 0);
}

static void change_mode_or_pack(ScoresScreen *view)
{
    do {
        view->pack = (view->pack + (view->scores.pack != NULL)) % view->library.count;
    } while (pack_library_read(&view->library, view->pack)->pack == NULL);
    view->variant.mode = (view->variant.mode + 1) % game_mode_count(view->variant.game);
    turn_to_page(view, view->page);
}

/* Opens the replay of `entry`, or the latest for NULL. */
static Transition watch(const ScoresScreen *view, const Entry *entry)
{
    Store *const store = view->services->store;
    Buffer text = {0};
    Error error;
    Screen *screen = NULL;
    if (entry != NULL && entry->player != view->scores.viewer &&
        daily_is_secret(store, &view->scores.contest)) {
        services_notify(view->services, "Cannot watch: " DAILY_SECRET);
    } else if (entry != NULL
                   ? result_replay(store_scoreboard(store).database, entry->result, &text, &error)
                   : profile_latest_replay(store_profile(store), &text, &error)) {
        /* A player may have changed their name since, but a false entry must show whose it is. */
        const bool is_theirs = entry != NULL && entry->proof == PROOF_PASSED;
        screen = replay_screen_open(view->services, buffer_text(&text),
                                    is_theirs ? entry->name.text : NULL);
    } else {
        services_notify(view->services, "Cannot watch: %s", error.cause);
    }
    buffer_release(&text);
    return PUSH(screen);
}

static Transition open_line(ScoresScreen *view)
{
    const Entry *const entry = &view->scores.entries[view->list.focus];
    if (view->list.count == 0) {
        return STAY;
    }
    if (view->scores.kind != SCORES_STANDINGS) {
        return watch(view, entry);
    }
    view->player = *entry;
    view->list = (List){0};
    fill_table(view);
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    ScoresScreen *const view = (ScoresScreen *)screen;
    const Action action = message_action(message);
    if (message->item >= ITEM_GAMES) {
        turn_to_game(view, message->item - ITEM_GAMES);
    } else if (message->item >= ITEM_PAGES) {
        turn_to_page(view, message->item - ITEM_PAGES);
    } else if (list_choose(&view->list, message) || action == ACTION_WATCH) {
        return open_line(view);
    } else if (action == ACTION_REVEAL) {
        return PUSH(stats_screen_create(view->services, view->variant.game, view->variant.mode));
    } else if (action == ACTION_NEXT) {
        return watch(view, NULL);
    } else if (action_dismisses(action) && view->player.player == 0) {
        return POP;
    } else if (action_dismisses(action) || action_direction(action).x != 0) {
        turn_to_page(view, view->page + (int)action_direction(action).x);
    } else if (action == ACTION_CYCLE) {
        turn_to_game(view, view->game + (message->event.is_shifted ? -1 : 1));
    } else if (action == ACTION_MODE) {
        change_mode_or_pack(view);
    } else if (action == ACTION_HURRY) {
        view->variant = view->next;
        turn_to_page(view, view->page);
    } else {
        list_move(&view->list, message);
    }
    return STAY;
}

/* The viewer's best rank in the table; 0 if they have none, or no rival. */
static int own_rank(const ScoreTable *scores)
{
    return scores->kind != SCORES_LEVELS
               ? entries_own_rank(scores->entries, scores->count, scores->viewer)
               : 0;
}

static void draw_status_line(const ScoresScreen *view, Frame *frame)
{
    const Contest *const variant = &view->variant;
    const Game *const game = variant->game;
    const ModeTitle mode = mode_title(&game->modes[variant->mode]);
    const char *const detail = view->player.player != 0    ? view->player.name.text
                               : view->scores.pack != NULL ? view->scores.pack->title
                               : game_mode_count(game) > 1 ? mode.text
                                                           : "";
    char title[128];
    Figures figures = {0};
    text_format(title, sizeof title, "%s%s%s", game->title, *detail != '\0' ? " · " : "", detail);
    if (variant->rules != game->rules) {
        figures_add(&figures, IMPORTANCE_HIGH, "rules %d", variant->rules);
    }
    figures_add_speed(&figures, variant->speed);
    if (variant->is_foreseen) {
        figures_add(&figures, IMPORTANCE_HIGH, "full forecast");
    }
    if (own_rank(&view->scores) > 0) {
        figures_add(&figures, IMPORTANCE_HIGH, "you are #%d", own_rank(&view->scores));
    }
    widget_status_line(frame, "Scores", title, &figures, 1);
}

static void draw_keys(const ScoresScreen *view, Frame *frame)
{
    Offer offers[OFFERS_MAX + 1] = {{ACTION_REVEAL, "statistics"}, {ACTION_CYCLE, "game"}};
    int count = 2;
    if (game_mode_count(view->variant.game) > 1 || view->scores.pack != NULL) {
        offers[count++] = (Offer){ACTION_MODE, view->scores.pack != NULL ? "pack" : "mode"};
    }
    if (contest_id(&view->next) != contest_id(&view->variant)) {
        const char *const change = view->next.rules != view->variant.rules   ? "rules"
                                   : view->next.speed != view->variant.speed ? "speed"
                                                                             : "forecast";
        offers[count++] = (Offer){ACTION_HURRY, change};
    }
    offers[count++] = (Offer){ACTION_NEXT, "last round"};
    if (view->list.count > 0) {
        offers[count] =
            (Offer){ACTION_CONFIRM, view->scores.kind == SCORES_STANDINGS ? "levels" : "watch"};
    }
    widget_key_row(frame, offers);
}

/* Or a player whose game has just had new rules would think that their scores were lost. */
static void point_to_earlier_rules(const ScoresScreen *view, Frame *frame, Area area)
{
    if (view->next.rules < view->variant.rules) {
        char words[64];
        text_format(words, sizeof words, "%s shows those under earlier rules",
                    bindings_key_name(frame->bindings, ACTION_HURRY).text);
        area.row += area.height / 2 + 1;
        grid_write_centred(&frame->grid, area, words, STYLE_PLAIN);
    }
}

/* The ranks that are still to be taken are shown faintly. */
static void draw_table(ScoresScreen *view, const Table *table, Frame *frame, Area area)
{
    const ScoreTable *const scores = &view->scores;
    if (scores->count == 0) {
        grid_write_centred(&frame->grid, area_inset(area, 0, area.height / 2), "No scores here yet",
                           STYLE_MUTED);
        point_to_earlier_rules(view, frame, area);
        return;
    }
    table_draw(table, &view->list, frame, area);
    int rank = 0;
    for (int i = 0; i < view->list.first + view->list.shown && scores->kind != SCORES_LEVELS; i++) {
        rank += i >= scores->count || scores->entries[i].rank > 0;
        const Area cell = table_cell_area(table, &view->list, area, i, 0);
        char number[16];
        text_format(number, sizeof number, "%*d", cell.width, rank);
        grid_write(&frame->grid, cell.column, cell.row, i >= scores->count ? number : "",
                   STYLE_FAINT);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    ScoresScreen *const view = (ScoresScreen *)screen;
    draw_status_line(view, frame);
    draw_keys(view, frame);
    const Area body = frame_body(frame);
    Column columns[SCORE_COLUMNS];
    Table table = score_table_rows(&view->scores, columns);
    table.is_airy = !frame_is_narrow(frame);
    table.pitch = body.height > 4 * TOP_COUNT ? 2 : 1;
    const int rows = table_height(&table, TOP_COUNT + (own_rank(&view->scores) > TOP_COUNT));
    const int margin = body.height >= rows + 5 ? 1 : 0; /* between the tabs and the headings */
    const int box_height = rows + margin + table.pitch + 1;
    const Gallery games = gallery_of_games(view->game, ITEM_GAMES);
    Band bands[] = {
        {.rows = gallery_height(&games, frame, body.height - box_height - margin)},
        {.rows = box_height,
         .least = 1,
         .width = (frame_is_narrow(frame) ? TABLE_WIDTH_NARROW : TABLE_WIDTH) + 2},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    gallery_draw(&games, frame, bands[0].area);

    /* The pages' tabs are set into the top border. */
    const Area box = bands[1].area;
    Flow tabs = {0};
    for (int page = 0; page < page_count(view); page++) {
        flow_add_button(&tabs, pages_of(view)[page].label, ITEM_PAGES + page, page == view->page);
    }
    widget_border(frame, box, STYLE_FAINT);
    flow_draw_tabs(&tabs, frame, area_inset(box, 1, 0));
    draw_table(
        view, &table, frame,
        (Area){box.column + 1, box.row + 1 + margin, box.width - 2, int_min(rows, box.height - 2)});
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ScoresScreen *const view = (ScoresScreen *)screen;
    if (referee_work(&view->referee, view->services->store, 0)) {
        fill_table(view);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const ScoresScreen *)screen)->referee.count > 0};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Every score has its replay: click a line, or choose it and press Enter. A player's "
           "line opens their best flight on each level.\n"
           "\n"
           "Tab turns to the next game, and Left and Right to its other tables. Scores at other "
           "speeds, under earlier rules or with the full forecast are under f.\n"
           "\n"
           "A ? marks a score that its replay does not bear out. Rounds on a chosen seed are not "
           "ranked here.\n"
           "\n"
           "Days and weeks turn over at midnight, and weeks begin on Monday.\n";
}

static void release(Screen *screen)
{
    ScoresScreen *const view = (ScoresScreen *)screen;
    referee_release(&view->referee);
    pack_library_release(&view->library);
}

static const ScreenType SCORES_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .release = release,
};

Screen *scores_screen_create(Services *services, int game)
{
    ScoresScreen *const view = memory_zeroed(1, sizeof *view);
    view->screen.type = &SCORES_SCREEN;
    view->services = services;
    view->library = pack_library_open(services->puzzle, store_shared_folder(services->store),
                                      services->is_kiosk);
    turn_to_game(view, game);
    return &view->screen;
}

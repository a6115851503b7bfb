#include "ui/screens/menu_screen.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/editor/level_file.h"
#include "ui/editor/my_levels_screen.h"
#include "ui/live/company.h"
#include "ui/live/watch_screen.h"
#include "ui/play/play_screen.h"
#include "ui/screens/daily_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/prompt_screen.h"
#include "ui/screens/scores_screen.h"
#include "ui/screens/settings_screen.h"
#include "ui/sprint/sprint_screen.h"
#include "ui/visit/account_screen.h"
#include "ui/visit/news_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

enum {
    LOGO_TICKS = 30,
    CODE_PREFIX_MAX = 16,
    CELLS_A_LOGO_ROW = 10,
    UPPER_LINKS = 5,
    CONTINUE_LINK = 1,
    RETURN_SECONDS = 600, /* whoever is back so soon has probably lost a connection */
    LABEL_SIZE = 256,
    COMPANY_WIDTH_MAX = 72,
    GAP_MAX = 3, /* rows between the parts */
};

typedef enum {
    MENU_ROW_UPPER,
    MENU_ROW_GAMES,
    MENU_ROW_LOWER,
    MENU_ROW_COUNT,
} MenuRow;

typedef struct {
    Screen screen;
    Services *services;
    int game; /* the chosen one, whichever row has the focus */
    int link;
    MenuRow row; /* that has the focus */
    UnfinishedList unfinished;
    int age;         /* in ticks */
    TextField typed; /* lately, in case it is a share code pasted as plain keys */
    Buffer help;
} Menu;

typedef struct {
    const char *name;
    const char *about; /* at most 39 cells */
    Screen *(*open)(Menu *menu);
    bool (*is_offered)(const Menu *menu);                            /* NULL if it always is */
    void (*write_label)(const Menu *menu, int columns, char *label); /* NULL for its name */
} MenuLink;

Screen *menu_open_game(Services *services, const Game *game)
{
    return game_map(game) != NULL ? map_screen_create(services, game_map(game))
                                  : play_screen_create(services, source_random(game));
}

static Screen *open_daily(Menu *menu)
{
    return play_screen_create(menu->services,
                              source_daily(registry_game(menu->game), calendar_today()));
}

static Screen *open_sprint(Menu *menu)
{
    return sprint_screen_create(menu->services, NULL);
}

static Screen *open_watch(Menu *menu)
{
    return watch_screen_create(menu->services, NULL);
}

static Screen *open_calendar(Menu *menu)
{
    return daily_screen_create(menu->services, menu->game);
}

static Screen *open_packs(Menu *menu)
{
    return map_screen_list_packs(menu->services, "");
}

static Screen *open_endless(Menu *menu)
{
    return play_screen_create(menu->services, source_endless(registry_game_with_levels(), NULL));
}

static Screen *open_my_levels(Menu *menu)
{
    return my_levels_screen_create(menu->services);
}

static Transition accept_code(void *services, const char *code, Error *error)
{
    RoundSource source;
    return REPLACE(source_from_code(&source, code, error) ? play_screen_create(services, source)
                                                          : NULL);
}

static Screen *open_code(Menu *menu)
{
    const Prompt prompt = {"Share code", "Paste the code of a friend's level or challenge.",
                           "play",       TEXT_FIELD_SIZE,
                           accept_code,  menu->services};
    return prompt_screen_create(prompt, menu->typed.text);
}

static Screen *open_scores(Menu *menu)
{
    return scores_screen_create(menu->services, registry_game(menu->game), 0);
}

static Screen *open_settings(Menu *menu)
{
    return settings_screen_create(menu->services);
}

static Screen *open_news(Menu *menu)
{
    return news_screen_create(menu->services);
}

static Screen *open_account(Menu *menu)
{
    return account_screen_create(menu->services);
}

static Screen *open_unfinished(Menu *menu)
{
    return play_screen_continue(menu->services, &menu->unfinished.items[0]);
}

static bool has_unfinished(const Menu *menu)
{
    return menu->unfinished.count > 0;
}

static bool has_files(const Menu *menu)
{
    return !menu->services->is_kiosk;
}

static bool has_news(const Menu *menu)
{
    return news_is_offered(menu->services);
}

static bool has_account(const Menu *menu)
{
    return account_is_offered(menu->services);
}

static bool has_company(const Menu *menu)
{
    return presence_others(menu->services->presence)->count > 0;
}

static void label_unfinished(const Menu *menu, int columns, char *label)
{
    (void)columns;
    text_format(label, LABEL_SIZE, "Continue %s", menu->unfinished.items[0].game);
}

static void label_company(const Menu *menu, int columns, char *label)
{
    company_line(menu->services, int_min(columns - 2, COMPANY_WIDTH_MAX), label, LABEL_SIZE);
}

/* Names the chosen game's daily, with as much of how it stands as fits. */
static void label_daily(const Menu *menu, int columns, char *label)
{
    const Game *const game = registry_game(menu->game);
    char state[96];
    daily_describe(store_daily(menu->services->store, game, 0, calendar_today()), state,
                   sizeof state);
    const int streak = store_streak(menu->services->store, game);
    const size_t used = strlen(state);
    if (streak > 0) {
        text_format(state + used, sizeof state - used, " · streak %d", streak);
    }
    text_format(label, LABEL_SIZE, "Daily %s: %s", game->name, state);
    if (text_width(label) + 2 > columns) {
        text_format(label, LABEL_SIZE, "Daily: %s", state);
    }
}

/* The first few go in a row above the games, and the rest below. */
static const MenuLink LINKS[] = {
    {"Daily", "Today's round, the same for everyone", open_daily, NULL, label_daily},
    {"Continue", "The round that you left unfinished", open_unfinished, has_unfinished,
     label_unfinished},
    {"Sprint", "Race others, or bots, over five levels", open_sprint, NULL, NULL},
    {"News", "Who has beaten you, and who leads", open_news, has_news, NULL},
    {"Who is here", "Watch them play, or race them", open_watch, has_company, label_company},
    {"Calendar", "Every game's dailies, and your streak", open_calendar, NULL, NULL},
    {"Endless", "Ever harder levels, on three lives", open_endless, NULL, NULL},
    {"Packs", "The master puzzles, and friends' packs", open_packs, NULL, NULL},
    {"My levels", "Make your own, and share them", open_my_levels, has_files, NULL},
    {"Share code", "Paste a friend's level or challenge", open_code, NULL, NULL},
    {"Scores", "The tables, and the replays behind them", open_scores, NULL, NULL},
    {"Account", "Your name and your keys", open_account, has_account, NULL},
    {"Settings", "Looks, sound, speed and keys", open_settings, NULL, NULL},
};
#define LINK_COUNT ((int)COUNT_OF(LINKS))

static MenuRow row_of(int link)
{
    return link < UPPER_LINKS ? MENU_ROW_UPPER : MENU_ROW_LOWER;
}

static bool is_offered(const Menu *menu, int link, MenuRow row)
{
    return row_of(link) == row && (LINKS[link].is_offered == NULL || LINKS[link].is_offered(menu));
}

/* Whether a share code has begun to arrive. If so, `typed` holds its start. */
static bool is_code_arriving(Menu *menu, const Event *event)
{
    if (event->kind == EVENT_PASTE) {
        text_field_set(&menu->typed, "");
        return text_field_handle(&menu->typed, event, TEXT_FIELD_SIZE);
    }
    if (!text_field_handle(&menu->typed, event, TEXT_FIELD_SIZE)) {
        return false;
    }
    const TextField typed = menu->typed;
    const size_t first = typed.length > CODE_PREFIX_MAX ? typed.length - CODE_PREFIX_MAX : 0;
    for (size_t start = first; start < typed.length; start++) {
        if (source_is_code(typed.text + start)) {
            text_field_set(&menu->typed, typed.text + start);
            return true;
        }
    }
    text_field_set(&menu->typed, typed.text + first);
    return false;
}

static void move(Menu *menu, Vector way)
{
    menu->row = (MenuRow)int_wrap((int)menu->row + (int)way.y, MENU_ROW_COUNT);
    if (menu->row == MENU_ROW_GAMES) {
        menu->game = int_wrap(menu->game + (int)way.x, registry_count());
        return;
    }
    menu->link = int_wrap(menu->link + (int)way.x, LINK_COUNT);
    while (!is_offered(menu, menu->link, menu->row)) {
        menu->link = int_wrap(menu->link + (way.x < 0 ? -1 : 1), LINK_COUNT);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Menu *const menu = (Menu *)screen;
    const Action action = message_action(message);
    if (is_code_arriving(menu, &message->event)) {
        return PUSH(open_code(menu));
    }
    if (message->item != NO_ITEM) {
        const bool is_link = message->item < LINK_COUNT;
        menu->row = is_link ? row_of(message->item) : MENU_ROW_GAMES;
        menu->link = is_link ? message->item : menu->link;
        menu->game = is_link ? menu->game : message->item - LINK_COUNT;
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        text_field_set(&menu->typed, "");
        return PUSH(menu->row != MENU_ROW_GAMES
                        ? LINKS[menu->link].open(menu)
                        : menu_open_game(menu->services, registry_game(menu->game)));
    }
    move(menu, action == ACTION_CYCLE ? (Vector){0, 1} : action_direction(action));
    return action == ACTION_BACK ? POP : STAY;
}

/* Enough for any game's, so that nothing moves as the focus does. */
static int description_height(const Frame *frame)
{
    int rows = 0;
    for (int index = 0; index < registry_count(); index++) {
        rows = int_max(rows, prose_height(registry_game(index)->tagline, frame->grid.columns));
    }
    return rows + 1;
}

static void draw_description(const Menu *menu, Frame *frame, Area area)
{
    if (menu->row != MENU_ROW_GAMES) {
        prose_draw_centred(frame, area, LINKS[menu->link].about, STYLE_PLAIN);
        return;
    }
    const Game *const game = registry_game(menu->game);
    Store *const store = menu->services->store;
    const Contest contest = {
        .game = game->name, .mode = game->modes[0], .speed = menu->services->settings.speed};
    char record[48] = "";
    const Pack *const pack = game_map(game);
    if (pack != NULL && store_pack_stars(store, pack) > 0) {
        text_format(record, sizeof record, "★ %d of %d", store_pack_stars(store, pack),
                    STARS_MAX * pack->count);
    } else if (store_best(store, &contest).score > 0) {
        text_format(record, sizeof record, "Your best: %d", store_best(store, &contest).score);
    }
    area.row = prose_draw_centred(frame, area, game->tagline, STYLE_PLAIN);
    grid_write_centred(&frame->grid, area, record, STYLE_PRIZE);
}

/* The flow points into `labels`. */
static Flow list_links(const Menu *menu, MenuRow row, int columns, char labels[][LABEL_SIZE])
{
    Flow links = {0};
    for (int link = 0; link < LINK_COUNT; link++) {
        if (!is_offered(menu, link, row)) {
            continue;
        }
        if (LINKS[link].write_label != NULL) {
            LINKS[link].write_label(menu, columns, labels[link]);
        }
        const Style raised = {link == 0 ? &ROLE_ACCENT : &ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD};
        flow_add_styled_button(
            &links, LINKS[link].write_label != NULL ? labels[link] : LINKS[link].name, link,
            menu->row == row && link == menu->link, row == MENU_ROW_UPPER ? raised : STYLE_MUTED);
    }
    return links;
}

static void draw(Screen *screen, Frame *frame)
{
    Menu *const menu = (Menu *)screen;
    move(menu, (Vector){0, 0}); /* off a link that is no longer offered */
    Flow keys = {0};
    flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "open"});
    flow_add_offer(&keys, frame, (Offer){ACTION_GLYPHS, "glyphs"});
    flow_add_offer(&keys, frame, (Offer){ACTION_THEME, "theme"});
    widget_key_rows(frame, &keys, 1); /* help offers any that this leaves out */
    const int columns = frame->grid.columns;
    const int rows = frame->grid.rows - frame->key_rows;

    /* The words take the rows that they need, and the gallery and the logo share the rest. */
    char labels[LINK_COUNT][LABEL_SIZE];
    const Flow upper = list_links(menu, MENU_ROW_UPPER, columns, labels);
    const Flow links = list_links(menu, MENU_ROW_LOWER, columns, labels);
    const int description = description_height(frame);
    const int free_rows =
        rows - description - flow_height(&upper, columns) - flow_height(&links, columns);
    const int logo_most = int_min(columns / CELLS_A_LOGO_ROW, rows / 3 + 1);
    const int gallery =
        gallery_height(frame, int_max(free_rows - logo_most - 2, free_rows / 2 - 1));
    const int logo = int_min(logo_most, free_rows - gallery);
    const int spare = free_rows - gallery - logo;
    const int gap = int_min(spare / 5, GAP_MAX);
    const int last_gap = int_min(spare, 1);

    int row = (spare - 3 * gap - last_gap) / 2;
    const double share = (double)menu->age / LOGO_TICKS;
    logo_draw(frame, (Area){0, row, columns, logo}, share * (2 - share));
    row = flow_draw(&upper, frame, (Area){0, row + logo + gap, columns, 1}) + gap;
    gallery_draw(frame, row, gallery, menu->row != MENU_ROW_GAMES ? NO_ITEM : menu->game,
                 LINK_COUNT);
    row += gallery + gap;
    draw_description(menu, frame, (Area){0, row, columns, description});
    row += description + last_gap;
    flow_draw(&links, frame, (Area){0, row, columns, 1});
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ((Menu *)screen)->age++;
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const Menu *)screen)->age < LOGO_TICKS};
}

static const char *help(const Screen *screen)
{
    return buffer_text(&((const Menu *)screen)->help);
}

static void write_help(Menu *menu)
{
    buffer_print(&menu->help, "Click a game, or choose with the arrows and Enter.\n\n");
    for (int link = 0; link < LINK_COUNT; link++) {
        if (is_offered(menu, link, row_of(link))) {
            buffer_print(&menu->help, "%s\t%s\n", LINKS[link].name, LINKS[link].about);
        }
    }
    buffer_print(&menu->help, "\nIf the pictures look wrong, try other glyphs.\n");
}

static void release(Screen *screen)
{
    buffer_release(&((Menu *)screen)->help);
}

static void set_covered(Screen *screen, bool is_covered)
{
    Menu *const menu = (Menu *)screen;
    Store *const store = menu->services->store;
    text_field_set(&menu->typed, "");
    if (!is_covered) {
        menu->unfinished =
            unfinished_list(store_unfinished_folder(store), NULL, store_notices(store));
    }
}

static const ScreenType MENU_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *menu_screen_create(Services *services)
{
    Menu *const menu = memory_zeroed(1, sizeof *menu);
    menu->screen.type = &MENU_SCREEN;
    menu->services = services;
    menu->row = MENU_ROW_GAMES;
    menu->age = services->settings.reduces_motion ? LOGO_TICKS : 0;
    set_covered(&menu->screen, false);
    write_help(menu);
    if (has_unfinished(menu) && calendar_now() - menu->unfinished.items[0].time < RETURN_SECONDS) {
        menu->row = MENU_ROW_UPPER;
        menu->link = CONTINUE_LINK;
    }

    Buffer path = {0};
    if (level_file_find_recovery(services, &path)) {
        services_notify(services, "Unsaved work was kept. To recover it: swerve edit %s",
                        path.bytes);
    }
    buffer_release(&path);
    return &menu->screen;
}

#include "ui/screens/menu_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/levels/level_file.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/menu_links.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    LOGO_TICKS = 30,
    CODE_PREFIX_MAX = 16,
    CELLS_A_LOGO_ROW = 10,
    RETURN_SECONDS = 600, /* whoever is back so soon has probably lost a connection */
    GAP_MAX = 3,          /* rows between the parts */
    GAMES_MAX = FLOW_ENTRIES_MAX,
};

typedef enum {
    MENU_ROW_UPPER,
    MENU_ROW_GAMES,
    MENU_ROW_LOWER,
    MENU_ROW_COUNT,
} MenuRow;

typedef struct {
    Screen screen;
    MenuState state;
    int link;
    MenuRow row; /* that has the focus */
    int age;     /* in ticks */
    /* Where each item was last drawn; zeroed if it was not. */
    Area places[MENU_LINK_COUNT + GAMES_MAX];
    Buffer help;
} Menu;

Screen *menu_open_game(Services *services, const Game *game)
{
    return game_map(game) != NULL
               ? map_screen_create(services, game_map(game))
               : course_screen_create(services, course_of(contest_of(game, CONTEST_RANDOM, 0)));
}

static MenuRow row_of(int link)
{
    return link < MENU_UPPER_LINKS ? MENU_ROW_UPPER : MENU_ROW_LOWER;
}

static bool is_offered(const Menu *menu, int link, MenuRow row)
{
    return row_of(link) == row &&
           (MENU_LINKS[link].is_offered == NULL || MENU_LINKS[link].is_offered(&menu->state));
}

/* Whether a share code has begun to arrive. If so, `typed` holds its start. */
static bool is_code_arriving(Menu *menu, const Event *event)
{
    if (event->kind == EVENT_PASTE) {
        text_field_set(&menu->state.typed, "");
        return text_field_handle(&menu->state.typed, event, TEXT_FIELD_SIZE);
    }
    if (!text_field_handle(&menu->state.typed, event, TEXT_FIELD_SIZE)) {
        return false;
    }
    const TextField typed = menu->state.typed;
    const size_t first = typed.length > CODE_PREFIX_MAX ? typed.length - CODE_PREFIX_MAX : 0;
    for (size_t start = first; start < typed.length; start++) {
        if (course_is_code(menu->state.services->puzzle, typed.text + start)) {
            text_field_set(&menu->state.typed, typed.text + start);
            return true;
        }
    }
    text_field_set(&menu->state.typed, typed.text + first);
    return false;
}

static void move(Menu *menu, Vector way)
{
    menu->row = (MenuRow)int_wrap((int)menu->row + (int)way.y, MENU_ROW_COUNT);
    if (menu->row == MENU_ROW_GAMES) {
        menu->state.game = int_wrap(menu->state.game + (int)way.x, registry_count());
        return;
    }
    menu->link = int_wrap(menu->link + (int)way.x, MENU_LINK_COUNT);
    while (!is_offered(menu, menu->link, menu->row)) {
        menu->link = int_wrap(menu->link + (way.x < 0 ? -1 : 1), MENU_LINK_COUNT);
    }
}

/* The items are the links, and then the games. */
static int focused_item(const Menu *menu)
{
    return menu->row == MENU_ROW_GAMES ? MENU_LINK_COUNT + menu->state.game : menu->link;
}

static void focus_on(Menu *menu, int item)
{
    const bool is_link = item < MENU_LINK_COUNT;
    menu->row = is_link ? row_of(item) : MENU_ROW_GAMES;
    menu->link = is_link ? item : menu->link;
    menu->state.game = is_link ? menu->state.game : item - MENU_LINK_COUNT;
}

/* The item nearest to `from` in the next line of the screen that way, round the ends. */
static int item_beyond(const Menu *menu, Area from, int way)
{
    enum {
        FAR = 10000 /* cells, which is more than any screen has */
    };
    int nearest = focused_item(menu);
    int least = FAR * FAR;
    for (int item = 0; item < (int)COUNT_OF(menu->places); item++) {
        const Area place = menu->places[item];
        const int distance = FAR * int_wrap(way * (place.row - from.row) - 1, FAR) +
                             abs(2 * (place.column - from.column) + place.width - from.width);
        if (place.width > 0 && distance < least) {
            nearest = item;
            least = distance;
        }
    }
    return nearest;
}

/* A row of the menu may take several lines of the screen, and none is skipped. The next row keeps
 * the choice that it had, if that is in its nearest line. */
static void move_by_line(Menu *menu, int way)
{
    const Area from = menu->places[focused_item(menu)];
    const int next = item_beyond(menu, from, way);
    move(menu, (Vector){0, way});
    const Area kept = menu->places[focused_item(menu)];
    if (from.width > 0 && kept.width > 0 && kept.row != menu->places[next].row) {
        focus_on(menu, next);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Menu *const menu = (Menu *)screen;
    const Action action = message_action(message);
    if (is_code_arriving(menu, &message->event)) {
        return PUSH(menu_open_code(&menu->state));
    }
    if (message->item != NO_ITEM) {
        focus_on(menu, message->item);
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        text_field_set(&menu->state.typed, "");
        return PUSH(menu->row != MENU_ROW_GAMES
                        ? MENU_LINKS[menu->link].open(&menu->state)
                        : menu_open_game(menu->state.services, registry_game(menu->state.game)));
    }
    const Vector way = action_direction(action);
    if (way.y != 0) {
        move_by_line(menu, (int)way.y);
    } else {
        move(menu, action == ACTION_CYCLE ? (Vector){0, 1} : way);
    }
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
        prose_draw_centred(frame, area, MENU_LINKS[menu->link].about, STYLE_PLAIN);
        return;
    }
    const Game *const game = registry_game(menu->state.game);
    const Profile profile = store_profile(menu->state.services->store);
    const Pack *const pack = game_map(game);
    Contest contest = contest_of(game, CONTEST_RANDOM, 0);
    contest.speed = menu->state.services->settings.speed;
    Score bests[PACK_LEVELS_MAX];
    const int won =
        pack != NULL ? profile_pack(profile, pack, bests) : profile_best(profile, &contest).points;
    char record[48] = "";
    if (won > 0 && pack != NULL) {
        text_format(record, sizeof record, "★ %d of %d", won, STARS_MAX * pack->count);
    } else if (won > 0) {
        text_format(record, sizeof record, "Your best: %d", won);
    }
    area.row = prose_draw_centred(frame, area, game->tagline, STYLE_PLAIN);
    grid_write_centred(&frame->grid, area, record, STYLE_PRIZE);
}

/* The flow points into `labels`. */
static Flow list_links(const Menu *menu, MenuRow row, int columns, char labels[][MENU_LABEL_SIZE])
{
    Flow links = {0};
    for (int link = 0; link < MENU_LINK_COUNT; link++) {
        if (!is_offered(menu, link, row)) {
            continue;
        }
        if (MENU_LINKS[link].write_label != NULL) {
            MENU_LINKS[link].write_label(&menu->state, columns, labels[link]);
        }
        const Style raised = {link == MENU_DAILY_LINK ? &ROLE_ACCENT : &ROLE_TEXT, &ROLE_PANEL,
                              ATTRIBUTE_BOLD};
        flow_add_styled_button(
            &links, MENU_LINKS[link].write_label != NULL ? labels[link] : MENU_LINKS[link].name,
            link, menu->row == row && link == menu->link,
            row == MENU_ROW_UPPER ? raised : STYLE_MUTED);
    }
    return links;
}

static void draw(Screen *screen, Frame *frame)
{
    enum {
        BAND_LOGO,
        BAND_UPPER,
        BAND_GALLERY,
        BAND_DESCRIPTION,
        BAND_LOWER,
        MENU_BANDS
    };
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
    char labels[MENU_LINK_COUNT][MENU_LABEL_SIZE];
    const Flow upper = list_links(menu, MENU_ROW_UPPER, columns, labels);
    const Flow links = list_links(menu, MENU_ROW_LOWER, columns, labels);
    const int description = description_height(frame);
    const int free_rows =
        rows - description - flow_height(&upper, columns) - flow_height(&links, columns);
    const int logo_most = int_min(columns / CELLS_A_LOGO_ROW, rows / 3 + 1);
    const int gallery =
        gallery_height(frame, int_max(free_rows - logo_most - 2, free_rows / 2 - 1));
    const int logo = int_min(logo_most, free_rows - gallery);
    Band bands[MENU_BANDS] = {
        [BAND_LOGO] = {.rows = logo},
        [BAND_UPPER] = {.rows = flow_height(&upper, columns)},
        [BAND_GALLERY] = {.rows = gallery},
        [BAND_DESCRIPTION] = {.rows = description},
        [BAND_LOWER] = {.rows = flow_height(&links, columns)},
    };
    stack_lay_out((Area){0, 0, columns, rows}, bands, MENU_BANDS, GAP_MAX);

    const double share = (double)menu->age / LOGO_TICKS;
    logo_draw(frame, bands[BAND_LOGO].area, share * (2 - share));
    flow_draw(&upper, frame, bands[BAND_UPPER].area);
    gallery_draw(frame, bands[BAND_GALLERY].area,
                 menu->row != MENU_ROW_GAMES ? NO_ITEM : menu->state.game, MENU_LINK_COUNT);
    draw_description(menu, frame, bands[BAND_DESCRIPTION].area);
    flow_draw(&links, frame, bands[BAND_LOWER].area);
    for (int item = 0; item < (int)COUNT_OF(menu->places); item++) {
        menu->places[item] = frame_item_area(frame, item);
    }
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
    for (int link = 0; link < MENU_LINK_COUNT; link++) {
        if (is_offered(menu, link, row_of(link))) {
            buffer_print(&menu->help, "%s\t%s\n", MENU_LINKS[link].name, MENU_LINKS[link].about);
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
    Store *const store = menu->state.services->store;
    text_field_set(&menu->state.typed, "");
    if (!is_covered) {
        menu->state.unfinished = store_unfinished(store, NULL);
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
    menu->state.services = services;
    menu->row = MENU_ROW_GAMES;
    menu->age = services->settings.reduces_motion ? LOGO_TICKS : 0;
    set_covered(&menu->screen, false);
    write_help(menu);
    if (menu->state.unfinished.count > 0 &&
        calendar_now() - menu->state.unfinished.items[0].time < RETURN_SECONDS) {
        menu->row = MENU_ROW_UPPER;
        menu->link = MENU_CONTINUE_LINK;
    }

    Buffer path = {0};
    Error error;
    char *const folder = store_recovery_folder(services->store);
    if (level_file_find_recovery(folder, &path, &error)) {
        services_notify(services, "Unsaved work was kept. To recover it: swerve edit %s",
                        path.bytes);
    } else if (error.cause[0] != '\0') {
        services_notify(services, "Cannot read unsaved work: %s", error.cause);
    }
    free(folder);
    buffer_release(&path);
    return &menu->screen;
}

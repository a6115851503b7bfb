#include "ui/screens/menu/menu_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/levels/level_file.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/screens/club/lobby_screen.h"
#include "ui/screens/menu/code_prompt.h"
#include "ui/screens/menu/game_screen.h"
#include "ui/screens/menu/menu_links.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/gallery.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    LOGO_TICKS = 30,
    CELLS_A_LOGO_ROW = 10,
    RETURN_SECONDS = 600, /* whoever is back so soon has probably lost a connection */
    GAP_MAX = 3,          /* rows between the parts */
    ITEM_STAY = MENU_LINK_COUNT + REGISTRY_MAX, /* these two answer a host who quits */
    ITEM_QUIT,
    ITEM_NAMES, /* in the line that says who is here */
};

typedef struct {
    Screen screen;
    MenuState state;
    int link;
    MenuRow row; /* that has the focus */
    int age;     /* in ticks */
    /* Where each item was last drawn; zeroed if it was not. */
    Area places[MENU_LINK_COUNT + REGISTRY_MAX];
    OthersLine others; /* as last drawn */
    TextField typed;   /* for code_prompt_catch */
    bool is_newcomer;  /* who has no result in any game */
    Buffer help;
} Menu;

static bool is_offered(const Menu *menu, int link, MenuRow row)
{
    return menu_link_is_in(&menu->state, link, row);
}

static bool is_empty(const Menu *menu, MenuRow row)
{
    int link = 0;
    while (link < MENU_LINK_COUNT && !is_offered(menu, link, row)) {
        link++;
    }
    return link == MENU_LINK_COUNT && row != MENU_ROW_GAMES;
}

static void move(Menu *menu, Vector way)
{
    menu->row = (MenuRow)int_wrap((int)menu->row + (int)way.y, MENU_ROW_COUNT);
    if (is_empty(menu, menu->row)) {
        menu->row = way.y < 0 ? MENU_ROW_LOWER : MENU_ROW_GAMES;
    }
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
    menu->row = is_link ? MENU_LINKS[item].row : MENU_ROW_GAMES;
    menu->link = is_link ? item : menu->link;
    menu->state.game = is_link ? menu->state.game : item - MENU_LINK_COUNT;
}

/* A row of the menu may take several lines of the screen, and none is skipped. The next row keeps
 * the choice that it had, if that is in its nearest line. */
static void move_by_line(Menu *menu, int way)
{
    const Area from = menu->places[focused_item(menu)];
    const int next =
        places_next_in_line(menu->places, COUNT_OF(menu->places), focused_item(menu), way);
    move(menu, (Vector){0, way});
    const Area kept = menu->places[focused_item(menu)];
    if (from.width > 0 && kept.width > 0 && kept.row != menu->places[next].row) {
        focus_on(menu, next);
    }
}

/* The key that quits also leaves every other screen, so it is easily pressed once too often. */
static Transition quit(const Services *services)
{
    const int others = presence_others(services->presence)->total;
    if (services->invitation == NULL || others == 0) {
        return POP;
    }
    char question[80];
    text_format(question, sizeof question, "That ends the visit of %d guest%s.", others,
                text_plural(others));
    return PUSH(choice_screen_ask("Stop hosting?", question, "Stay", ITEM_STAY, "Quit", ITEM_QUIT));
}

static Screen *open_name(const Menu *menu, int index)
{
    Services *const services = menu->state.services;
    const Visitor *const found =
        visitors_find(presence_others(services->presence), menu->others.ids[index]);
    const Visitor visitor = found != NULL ? *found : (Visitor){0};
    return visitor_is_playing(&visitor) ? lobby_go_to(services, &visitor, false)
                                        : lobby_screen_create(services);
}

static Transition handle(Screen *screen, const Message *message)
{
    Menu *const menu = (Menu *)screen;
    const Action action = message_action(message);
    if (message->item >= ITEM_NAMES) {
        return PUSH(open_name(menu, message->item - ITEM_NAMES));
    }
    if (message->item >= ITEM_STAY) {
        return message->item == ITEM_QUIT ? POP : STAY;
    }
    Screen *const prompt = code_prompt_catch(menu->state.services, &menu->typed, &message->event);
    if (prompt != NULL) {
        return PUSH(prompt);
    }
    if (message->item != NO_ITEM && message->item < MENU_LINK_COUNT &&
        MENU_LINKS[message->item].row == MENU_ROW_TOGETHER) {
        return PUSH(MENU_LINKS[message->item].open(&menu->state));
    }
    if (message->item != NO_ITEM) {
        focus_on(menu, message->item);
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        text_field_set(&menu->typed, "");
        return PUSH(
            menu->row != MENU_ROW_GAMES
                ? MENU_LINKS[menu->link].open(&menu->state)
                : game_screen_create(menu->state.services, registry_game(menu->state.game)));
    }
    const Vector way = action_direction(action);
    if (way.y != 0) {
        move_by_line(menu, (int)way.y);
    } else {
        move(menu, action == ACTION_CYCLE ? (Vector){0, 1} : way);
    }
    return action == ACTION_BACK ? quit(menu->state.services) : STAY;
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

static Title describe_standing(const Menu *menu, const Frame *frame, const Game *game)
{
    const Services *const services = menu->state.services;
    const Profile profile = store_profile(services->store);
    Title title = {""};
    if (menu->is_newcomer) {
        text_format(title.text, sizeof title.text, "Start here: click it, or press %s",
                    bindings_key_name(frame->bindings, ACTION_CONFIRM).text);
        return game == services->puzzle ? title : (Title){""};
    }
    if (game_map(game) != NULL) {
        text_format(title.text, sizeof title.text, "★ %d of %d · ",
                    ladder_at(profile, &services->settings, game, 0).best,
                    STARS_MAX * game_map(game)->count);
    }
    text_format(title.text, sizeof title.text, "%sMedals %d of %d", title.text,
                ladder_medals_won(profile, &services->settings, game),
                MEDAL_COUNT * ladder_count(game));
    return title;
}

static void draw_description(const Menu *menu, Frame *frame, Area area)
{
    if (menu->row != MENU_ROW_GAMES) {
        prose_draw_centred(frame, area, MENU_LINKS[menu->link].about, STYLE_PLAIN);
        return;
    }
    const Game *const game = registry_game(menu->state.game);
    area.row = prose_draw_centred(frame, area, game->tagline, STYLE_PLAIN);
    grid_write_centred(&frame->grid, area, describe_standing(menu, frame, game).text, STYLE_PRIZE);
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
        flow_add_styled_button(
            &links, MENU_LINKS[link].write_label != NULL ? labels[link] : MENU_LINKS[link].name,
            link, menu->row == row && link == menu->link, (Style){&ROLE_TEXT, &ROLE_PANEL, 0});
    }
    return links;
}

/* Each name in the line leads to its own player, and the rest of the line to the lobby. */
static void mark_names(Menu *menu, Frame *frame)
{
    const Area line = menu->places[MENU_OTHERS_LINK];
    menu->others = menu_others_line(&menu->state, frame->grid.columns);
    for (int i = menu->others.count - 1; i >= 0 && line.width > 0; i--) {
        frame_mark_item(frame, (Area){line.column, line.row, menu->others.ends[i] + 2, 1},
                        ITEM_NAMES + i);
    }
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
    const Gallery games =
        gallery_of_games(menu->row == MENU_ROW_GAMES ? menu->state.game : NO_ITEM, MENU_LINK_COUNT);
    const int gallery =
        gallery_height(&games, frame, int_max(free_rows - logo_most - 2, free_rows / 2 - 1));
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
    gallery_draw(&games, frame, bands[BAND_GALLERY].area);
    draw_description(menu, frame, bands[BAND_DESCRIPTION].area);
    flow_draw(&links, frame, bands[BAND_LOWER].area);
    for (int item = 0; item < (int)COUNT_OF(menu->places); item++) {
        menu->places[item] = frame_item_area(frame, item);
    }
    mark_names(menu, frame);
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    ((Menu *)screen)->age++;
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const Menu *)screen)->age < LOGO_TICKS, .hears_talk = true};
}

static const char *help(const Screen *screen)
{
    return buffer_text(&((const Menu *)screen)->help);
}

static void write_help(Menu *menu)
{
    buffer_print(&menu->help, "Click a game, or choose with the arrows and Enter.\n\n");
    for (int link = 0; link < MENU_LINK_COUNT; link++) {
        if (is_offered(menu, link, MENU_ROW_UPPER) || is_offered(menu, link, MENU_ROW_LOWER)) {
            buffer_print(&menu->help, "%s\t%s\n", MENU_LINKS[link].name, MENU_LINKS[link].about);
        }
    }
    buffer_print(
        &menu->help,
        "\nPaste a friend's code here to play it. If the pictures look wrong, try other glyphs.\n");
}

static void release(Screen *screen)
{
    buffer_release(&((Menu *)screen)->help);
}

static void set_covered(Screen *screen, bool is_covered)
{
    Menu *const menu = (Menu *)screen;
    Store *const store = menu->state.services->store;
    text_field_set(&menu->typed, "");
    if (!is_covered) {
        menu->state.unfinished = store_unfinished(store, NULL);
        menu->is_newcomer = profile_is_empty(store_profile(store));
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
    const Game *const latest = profile_latest_game(store_profile(services->store));
    menu->state.game = latest != NULL ? registry_index(latest) : 0;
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
    if (level_file_find_recovery(store_shelf(services->store), &path, &error)) {
        services_notify(services,
                        services->is_kiosk
                            ? "Unsaved work was kept. Open its level in My levels to recover it"
                            : "Unsaved work was kept. To recover it: swerve edit %s",
                        path.bytes);
    } else if (error.cause[0] != '\0') {
        services_notify(services, "Cannot read unsaved work: %s", error.cause);
    }
    buffer_release(&path);
    return &menu->screen;
}

/* A player who starts at the menu and does anything at all: keys, clicks, drags, pastes, resizes
 * and waiting. It is meant for the sanitizers, and knows of no screen, so it covers new ones.
 *
 * RANDOM_PLAYERS=N in the environment tries N seeds, from 0. A failure names its seed, and
 * RANDOM_PLAYER=SEED tries that alone. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/random.h"
#include "games/registry.h"
#include "round/replay.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/menu/arrival.h"
#include "ui/screens/round/demo_screen.h"
#include "ui/screens/watch_screen.h"

enum {
    USUAL_PLAYERS = 4,
    TURNS = 600,
    VISIT_TURNS = 60, /* after which a player starts again from the menu */
    LEVELS_CLEARED = 4,
};

typedef struct {
    UiDriver driver;
    Random random;
    Cutback cutback;
    Link link;
} Player;

#define ANY_OF(player, items) ((items)[below(player, (int)COUNT_OF(items))])

static int below(Player *player, int count)
{
    return random_below(&player->random, count);
}

static bool one_in(Player *player, int count)
{
    return below(player, count) == 0;
}

static bool has_quit(const Player *player)
{
    return ui_is_finished(player->driver.ui);
}

static void observe(Player *player)
{
    const int64_t clock = ui_clock(player->driver.ui);
    const int lag = player->link.round_trip_ms * TICKS_PER_SECOND / 1000;
    player->link.seen = clock > lag ? clock - lag : 0;
    ui_observe(player->driver.ui, player->driver.display, player->cutback, player->link);
}

static void send(Player *player, Event event)
{
    if (!has_quit(player)) {
        observe(player);
        ui_handle(player->driver.ui, event);
    }
}

/* Check notes each assertion that passes, which is too slow for every cell. */
static const Grid *look_at_screen(Player *player)
{
    observe(player);
    const Grid *const grid = ui_draw(player->driver.ui);
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const Glyph glyph = grid->cells[i].glyph;
        const bool is_control = glyph < ' ' || (glyph >= 0x7F && glyph < 0xA0);
        const bool is_unfit = glyph == GLYPH_COVERED
                                  ? i % grid->columns == 0
                                  : is_control || (glyph > '~' && !grid->look.has_unicode);
        if (is_unfit) {
            ck_abort_msg("cell %d holds U+%04X", i, (unsigned)glyph);
        }
    }
    return grid;
}

static void pass(Player *player, int ticks)
{
    for (; ticks > 0 && !has_quit(player) && ui_activity(player->driver.ui).is_moving; ticks--) {
        observe(player);
        ui_tick(player->driver.ui);
    }
}

static Event anywhere(Player *player, EventKind kind)
{
    const int column = below(player, player->driver.display.columns);
    return (Event){
        .kind = kind, .column = column, .row = below(player, player->driver.display.rows)};
}

/* A press on some letter or digit, as most things that can be clicked have words. */
static Event on_a_word(Player *player)
{
    const Grid *const grid = look_at_screen(player);
    Event press = anywhere(player, EVENT_PRESS);
    for (int i = 1, found = 0; i < grid->columns * grid->rows; i++) {
        const Glyph glyph = grid->cells[i].glyph;
        if (glyph >= '0' && glyph <= 'z' && grid->cells[i - 1].glyph == ' ' &&
            one_in(player, ++found)) {
            press.column = i % grid->columns;
            press.row = i / grid->columns;
        }
    }
    return press;
}

static void click(Player *player)
{
    Event event = one_in(player, 5) ? anywhere(player, EVENT_PRESS) : on_a_word(player);
    send(player, event);
    event.kind = EVENT_RELEASE;
    send(player, event);
}

static void press_key(Player *player)
{
    static const Keycode SPECIAL[] = {
        KEYCODE_UP,
        KEYCODE_DOWN,
        KEYCODE_LEFT,
        KEYCODE_RIGHT,
        KEYCODE_ENTER,
        KEYCODE_ENTER,
        KEYCODE_ESCAPE,
        KEYCODE_TAB,
        KEYCODE_BACKSPACE,
        KEYCODE_HOME,
        KEYCODE_PAGE_UP,
        KEYCODE_PAGE_DOWN,
        KEYCODE_DELETE,
        KEYCODE_ERASE_WORD,
        KEYCODE_END,
        ' ',
        ' ',
        0xE9,
        0x4E16,
        0x301,
    };
    const Keycode special = ANY_OF(player, SPECIAL);
    const Keycode letter = (Keycode)('a' + below(player, 26));
    const Keycode any = (Keycode)(1 + below(player, '~'));
    const Keycode keys[] = {special, special, letter, letter, any};
    Event event = {.kind = EVENT_KEY, .key = ANY_OF(player, keys)};
    event.is_shifted = event.key >= KEYCODE_UP && one_in(player, 4);
    send(player, event);
    for (int held = one_in(player, 6) ? below(player, 20) : 0; held > 0; held--) {
        event.keystroke = (Keystroke)below(player, KEYSTROKE_REPEAT + 1);
        send(player, event);
        pass(player, 2);
    }
}

/* It may leave the screen, be called off, or lose its release. */
static void drag(Player *player)
{
    static const EventKind ENDS[] = {EVENT_RELEASE, EVENT_RELEASE, EVENT_RELEASE, EVENT_CANCEL,
                                     EVENT_DRAG};
    Event event = anywhere(player, EVENT_PRESS);
    event.button = one_in(player, 4) ? (Button)below(player, BUTTON_RIGHT + 1) : BUTTON_LEFT;
    send(player, event);
    event.kind = EVENT_DRAG;
    for (int legs = 1 + below(player, 4); legs > 0; legs--) {
        const int across = below(player, 9) - 4;
        const int down = below(player, 3) - 1;
        for (int steps = below(player, 12); steps > 0; steps--) {
            event.column += across;
            event.row += down;
            send(player, event);
            pass(player, 1);
        }
    }
    if (!has_quit(player)) {
        look_at_screen(player);
    }
    event.kind = ANY_OF(player, ENDS);
    send(player, event);
}

static void paste(Player *player)
{
    static const char *const FILES[] = {"every-element-1.code", "challenge-1.code",
                                        "every-element-1.level"};
    char *const sample = scratch_read(&(Scratch){TEST_DATA}, ANY_OF(player, FILES));
    Buffer *const clipboard = &player->driver.services.clipboard;
    char *const copied = memory_copy_text(buffer_text(clipboard));
    const char *const texts[] = {sample, sample, copied, "Zoë 世界\t\033[2J\r\n", "-1e99", "12"};
    const char *text = ANY_OF(player, texts);
    for (const char *const end = text + strlen(text); text < end;) {
        send(player, (Event){.kind = EVENT_PASTE, .key = text_decode(&text, end)});
    }
    if (!one_in(player, 3)) {
        send(player, (Event){.kind = EVENT_KEY, .key = KEYCODE_ENTER});
    }
    buffer_clear(clipboard);
    free(copied);
    free(sample);
}

static void change_terminal(Player *player)
{
    static const int COLOURS[] = {0, 8, 256, 256};
    Display *const display = &player->driver.display;
    const int spread = one_in(player, 8) ? 6 : 1;
    display->columns = SCREEN_COLUMNS_MIN + below(player, 45 * spread);
    display->rows = SCREEN_ROWS_MIN + below(player, 12 * spread);
    if (one_in(player, 12)) {
        display->columns = 1 + below(player, display->columns);
        display->rows = 1 + below(player, display->rows);
    }
    if (one_in(player, 4)) { /* held upright */
        display->columns = SCREEN_COLUMNS_MIN + below(player, 20);
        display->rows = 30 + below(player, 40);
    }
    display->colours = ANY_OF(player, COLOURS);
    display->has_unicode = !one_in(player, 5);
    display->has_wide_symbols = display->has_unicode && one_in(player, 8);
    display->mosaic = (Mosaic)below(player, MOSAIC_WEDGES + 1);
    display->images = (Images)below(player, IMAGES_PREFERRED + 1);
    display->cell_width = one_in(player, 2) ? 0 : 3 + below(player, 16);
    display->cell_height = display->cell_width + below(player, 2 * display->cell_width + 1);
    display->background = (Theme)below(player, THEME_LIGHT + 1);
    player->cutback =
        one_in(player, 3) ? (Cutback)below(player, CUTBACK_COLOURS + 1) : CUTBACK_NONE;
    player->link.is_answering = one_in(player, 2);
    player->link.round_trip_ms = below(player, 400);
    send(player, (Event){.kind = EVENT_RESIZE});
}

static void fidget(Player *player)
{
    static const EventKind KINDS[] = {EVENT_MOVE, EVENT_MOVE, EVENT_WHEEL, EVENT_WHEEL, EVENT_AWAY};
    Event event = anywhere(player, ANY_OF(player, KINDS));
    if (event.kind == EVENT_WHEEL) {
        event.key = one_in(player, 2) ? KEYCODE_UP : KEYCODE_DOWN;
    }
    send(player, event);
}

static void let_time_pass(Player *player)
{
    pass(player, below(player, (one_in(player, 3) ? 15 : 1) * TICKS_PER_SECOND));
}

static void act(Player *player)
{
    static void (*const ACTS_BY_WEIGHT[])(Player *) = {
        click,     click,         click,         click,         click,
        click,     click,         press_key,     press_key,     press_key,
        press_key, press_key,     drag,          drag,          paste,
        fidget,    let_time_pass, let_time_pass, let_time_pass, change_terminal,
    };
    ANY_OF(player, ACTS_BY_WEIGHT)(player);
    pass(player, below(player, 6));
}

/* However a round was played, paused, rewound or resumed, its replay must give the same. */
static void assert_latest_replay_verifies(Store *store)
{
    Buffer text = {0};
    Error error;
    if (profile_latest_replay(store_profile(store), &text, &error) &&
        replay_is_recognised(buffer_text(&text))) {
        Replay replay;
        ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
        replay_release(&replay);
    }
    buffer_release(&text);
}

/* Random drags seldom clear a level, and so would never see the later ones. */
static void open_some_levels(Player *player)
{
    const Pack *const pack = game_map(registry_game_with_levels());
    for (int i = 0; i < LEVELS_CLEARED; i++) {
        const Contest contest = home_level(1 + below(player, pack->count));
        home_save(player->driver.services.store, contest, (Score){0, 1, 12345}, HOME_NOW);
    }
}

static void arrive(Player *player, const char *name, const Scratch *shared)
{
    Buffer proof = {0};
    buffer_print(&proof, "publickey ssh-ed25519 %s\n", name);
    scratch_write(shared, name, buffer_text(&proof));
    buffer_release(&proof);
    driver_join(&player->driver, name, shared);
    player->driver.services.is_kiosk = true;
}

/* Only the command line leads to a demonstration. */
static void begin_visit(Player *player)
{
    Services *const services = &player->driver.services;
    services->rewinds = true;
    driver_open(&player->driver, NULL);
    Screen *first = NULL;
    if (one_in(player, 10)) {
        const Game *const game = registry_game(below(player, registry_count()));
        first =
            demo_screen_create(services, course_of(contest_of_seed(game, CONTEST_SEED, "demo")));
    } else if (services->presence != NULL && one_in(player, 5)) {
        first = watch_screen_create(services, NULL);
    }
    driver_open(&player->driver, arrival_screen_create(services, first));
    change_terminal(player);
    pass(player, 1);
    click(player);
}

static void take_turns(Player *players, int count)
{
    for (int turn = 0; turn < TURNS; turn++) {
        Player *const player = &players[turn % count];
        if (turn % VISIT_TURNS < count || has_quit(player)) {
            assert_latest_replay_verifies(player->driver.services.store);
            begin_visit(player);
        } else {
            presence_look(player->driver.services.presence);
            look_at_screen(player);
            act(player);
        }
    }
}

START_TEST(nothing_that_a_player_does_breaks_a_screen)
{
    Player player = {.random = random_seeded((uint64_t)_i)};
    driver_start(&player.driver, 80, 24);
    open_some_levels(&player);
    take_turns(&player, 1);
    driver_finish(&player.driver);
}
END_TEST

START_TEST(nor_does_anything_that_two_guests_do)
{
    const Scratch shared = scratch_create();
    Player guests[] = {{.random = random_seeded(~(uint64_t)_i)}, {.cutback = CUTBACK_NONE}};
    guests[1].random = random_seeded(random_bits(&guests[0].random));
    driver_start(&guests[0].driver, 80, 24);
    driver_start_beside(&guests[1].driver, &guests[0].driver);
    arrive(&guests[0], "Ann", &shared);
    arrive(&guests[1], "Bob", &shared);
    take_turns(guests, 2);
    driver_finish(&guests[1].driver);
    driver_finish(&guests[0].driver);
    scratch_remove(&shared);
}
END_TEST

static int number_in_environment(const char *name, int otherwise)
{
    const char *const value = getenv(name);
    return value != NULL ? (int)strtol(value, NULL, 10) : otherwise;
}

void add_tests(TCase *tests)
{
    const int only = number_in_environment("RANDOM_PLAYER", -1);
    const int end = only >= 0 ? only + 1 : number_in_environment("RANDOM_PLAYERS", USUAL_PLAYERS);
    const int first = only >= 0 ? only : 0;
    tcase_add_loop_test(tests, nothing_that_a_player_does_breaks_a_screen, first, end);
    tcase_add_loop_test(tests, nor_does_anything_that_two_guests_do, first, end);
}

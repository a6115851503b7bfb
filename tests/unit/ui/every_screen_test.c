/* Reaches every screen from the menu by taps alone, at small sizes and large, and checks that
 * nothing on it is cut or out of reach. To cover a new screen, add a line to ROUTES. */
#include <locale.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"
#include "support/home.h"
#include "support/play_driver.h"
#include "support/suite.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/menu/menu_screen.h"
#include "ui/screens/round/demo_screen.h"
#include "ui/ui.h"

enum {
    STEPS_MAX = 20,
    SEARCHES_MAX = 12, /* taps on ▼ or ▶ in search of some words */
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND,
};

/* Each step is the words to tap, or else:
 *   "=words"  they must show, if need be after scrolling
 *   "~"       time passes until nothing moves
 *   "."       a tap in the middle of the screen */
static const char *const ROUTES[][STEPS_MAX] = {
    {"? help", "=glyphs.", "Esc close", "=Settings"},
    {"Arrow", "Campaign", "? help", "=than par"},
    {"Arrow", "Campaign", "1 First bend", "≡", "? help", "=Shift"},
    {"Arrow", "Campaign", "1 First bend", "≡", "hint", "≡", "=restart"},
    {"Arrow", "Campaign", "1 First bend", ".", "launch", "~", "=Crashed", "≡", "replay", "~",
     "=Crashed"},
    {"Arrow", "Campaign", "packs", "? help", "=--pack", "Esc close", "Campaign", "copy", "=Editor"},
    {"Arrow", "Campaign", "copy", "m menu", "Save", "q back", "q back", "My levels", "Slalom",
     "make a pack", "name it", "=Name the pack"},
    {"Arrow", "Campaign", "copy", "m menu", "Save", "q back", "packs", "m make", "Slalom",
     "=1 chosen", "? help", "=My levels first"},
    {"Arrow", "Campaign", "copy", "m menu", "Save", "q back", "packs", "m make", "Choose all",
     "name it", "keyboard", " z ", "make it", "~", "=Saved", "y send", "=Send this", "delete",
     "=Keep it"},
    {"Arrow", "Packs", "n add", "keyboard", " z ", "add it", "=o such"},
    {"Snake", "? help", "=four medals", "Esc close", "Practice", "1 Flower", "=to start"},
    {"Snake", "Classic", "to start", "≡", "resume", "~", "=Game over", "replay", "? help",
     "=timeline"},
    {"Flap", "Classic", "m expert", "to start", "~", "=Game over", "retry"},
    {"Fish", "Stages", "to start", "≡", "help", "=bonus"},
    {"Track", "Expert", "to start", "≡", "=Paused"},
    {"Today", "=Mon", "‹", "15", "Flap", "=to start", "≡", "q back", "? help", "=Page Down."},
    {"Arrow", "Daily", "~", "=length", "≡", "more", "Give up", "=spent"},
    {"Arrow", "Campaign", "1 First", "≡", "more", "Show its", "=select it."},
    {"Arrow", "Packs", "Master", "=Overpass"},
    {"Arrow", "Endless", "~", "=♥♥♥"},
    {"Arrow", "Share code", "keyboard", " z ", "erase", "Enter play", "=code"},
    {"Scores", "=Ada", "Endless week", "Track", "This week", "? help", "=Monday"},
    {"Scores", "statistics", "Traffic Carrier", "=No results", "? help", "=oldest"},
    {"Settings", "Keys", "link", "=cancels", " z ", "Reset all", "=default"},
    {"Arrow", "My levels", "Make a level", "m menu", "Show the share", "=select it.", "? help",
     "=CODE"},
    {"Arrow", "My levels", "Make a level", "n add", "goal", "=place", "Esc done", "? help",
     "=all of"},
    {"Arrow", "My levels", "Make a level", "n add", " disc ", ".", "q back", "Save and leave",
     "=level-001"},
    {"Arrow", "My levels", "Make a level", "m menu", "a later time", "] later", "=0.4 s",
     "Esc done", "=n add"},
    {"Arrow", "My levels", "Make a level", "m menu", "Set the name", "Enter type", "keyboard",
     "=erase"},
};

static const Area SIZES[] = {
    {.width = 40, .height = 14}, {.width = 50, .height = 40}, {.width = 60, .height = 18},
    {.width = 80, .height = 24}, {.width = 48, .height = 14}, {.width = 120, .height = 14},
};
#define SIZE_COUNT ((int)COUNT_OF(SIZES))

typedef struct {
    Scratch home;
    Services services;
    Ui *ui;
} Visit;

static void begin(Visit *visit)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    visit->home = home_enter();
    visit->services = services_open((StoreOptions){.name = "Ada"});
    visit->services.settings.glyphs = GLYPHS_BRAILLE;
    visit->ui = NULL;
    home_save(visit->services.store, home_level(1), (Score){0, 1, 12345}, HOME_NOW);
}

static void show(Visit *visit, Screen *screen, Area size)
{
    if (visit->ui != NULL) {
        ui_destroy(visit->ui);
    }
    visit->ui = ui_create(&visit->services, screen);
    const Display display = {.columns = size.width, .rows = size.height, .has_unicode = true};
    ui_observe(visit->ui, display, CUTBACK_NONE, (Link){0});
}

static void end(Visit *visit)
{
    ui_destroy(visit->ui);
    services_close(&visit->services);
    scratch_remove(&visit->home);
}

static const Frame *draw(const Visit *visit)
{
    _Static_assert(offsetof(Frame, grid) == 0, "a frame begins with its grid");
    return (const Frame *)(const void *)ui_draw(visit->ui);
}

static void append_row(const Grid *grid, int row, Buffer *text)
{
    for (int column = 0; column < grid->columns; column++) {
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(text, bytes, text_encode(grid_cell(grid, column, row)->glyph, bytes));
    }
}

static void require(const Visit *visit, bool holds, const char *fault, const char *detail)
{
    if (holds) {
        return;
    }
    const Grid *const grid = &draw(visit)->grid;
    for (int row = 0; row < grid->rows; row++) {
        Buffer text = {0};
        append_row(grid, row, &text);
        fprintf(stderr, "|%s|\n", buffer_text(&text));
        buffer_release(&text);
    }
    ck_abort_msg("at %dx%d, %s %s", grid->columns, grid->rows, fault, detail);
}

/* A press in the middle of the last place that shows `words`; or on row -1. */
static Event find(const Visit *visit, const char *words)
{
    const Grid *const grid = &draw(visit)->grid;
    Event press = {.kind = EVENT_PRESS, .row = -1};
    for (int row = 0; row < grid->rows; row++) {
        Buffer text = {0};
        append_row(grid, row, &text);
        const char *const found = strstr(buffer_text(&text), words);
        if (found != NULL) {
            press.column = grid->columns - text_width(found) + text_width(words) / 2;
            press.row = row;
        }
        buffer_release(&text);
    }
    return press;
}

static bool is_reachable(const Frame *frame, Hotspot wanted)
{
    for (int row = 0; row < frame->grid.rows; row++) {
        for (int column = 0; column < frame->grid.columns; column++) {
            const Hotspot found = frame_hotspot_at(frame, column, row);
            if (found.action == wanted.action && found.item == wanted.item) {
                return true;
            }
        }
    }
    return false;
}

static void check(const Visit *visit)
{
    require(visit, find(visit, "…").row < 0, "text is cut", "");
    require(visit, find(visit, "too small").row < 0, "the screen is refused", "");
    const Frame *const frame = draw(visit);
    require(visit, frame->hotspot_count < HOTSPOTS_MAX, "there are too many hotspots", "");
    for (int i = 0; i < frame->hotspot_count; i++) {
        const Hotspot hotspot = frame->hotspots[i];
        const Area area = hotspot.area;
        const bool is_inside = area.column >= 0 && area.row >= 0 &&
                               area.column + area.width <= frame->grid.columns &&
                               area.row + area.height <= frame->grid.rows;
        const bool is_inert = hotspot.action == ACTION_NONE && hotspot.item == NO_ITEM;
        char place[32];
        text_format(place, sizeof place, "%d,%d", area.column, area.row);
        require(visit, is_inside, "something runs off the screen from", place);
        require(visit, is_inert || is_reachable(frame, hotspot), "no tap reaches", place);
    }
}

static void tap(const Visit *visit, Event press)
{
    ui_handle(visit->ui, press);
    press.kind = EVENT_RELEASE;
    ui_handle(visit->ui, press);
    check(visit);
}

static Event search(const Visit *visit, const char *words)
{
    for (int i = 0; i < SEARCHES_MAX && find(visit, words).row < 0; i++) {
        const Event more = find(visit, find(visit, "▼").row >= 0 ? "▼" : "▶");
        if (more.row >= 0) {
            tap(visit, more);
        }
    }
    require(visit, find(visit, words).row >= 0, "nothing says", words);
    return find(visit, words);
}

static void take_step(const Visit *visit, const char *step)
{
    if (step[0] == '=') {
        search(visit, step + 1);
    } else if (step[0] == '~') {
        while (find(visit, "Making a level").row >= 0) {
            check(visit);
            ui_tick(visit->ui);
        }
        for (int i = 0; i < PATIENCE_TICKS && ui_activity(visit->ui).is_moving; i++) {
            ui_tick(visit->ui);
        }
        check(visit);
    } else if (step[0] == '.') {
        const Grid *const grid = &draw(visit)->grid;
        tap(visit,
            (Event){.kind = EVENT_PRESS, .column = grid->columns / 2, .row = grid->rows / 2 - 2});
    } else {
        tap(visit, search(visit, step));
    }
}

START_TEST(taps_reach_every_screen_and_it_fits)
{
    const char *const *const route = ROUTES[_i / SIZE_COUNT];
    Visit visit;
    begin(&visit);
    show(&visit, menu_screen_create(&visit.services), SIZES[_i % SIZE_COUNT]);
    check(&visit);
    for (int step = 0; step < STEPS_MAX && route[step] != NULL; step++) {
        take_step(&visit, route[step]);
    }
    end(&visit);
}
END_TEST

START_TEST(every_level_has_its_whole_name_on_the_map)
{
    const Game *const game = registry_game_with_levels();
    Visit visit;
    begin(&visit);
    show(&visit, map_screen_create(&visit.services, game_map(game)), SIZES[_i]);
    for (int level = 1; level <= game_map(game)->count; level++) {
        const LevelFacts facts = game_level_facts(game, pack_level(game_map(game), level));
        if (find(&visit, facts.name).row < 0) {
            ui_handle(visit.ui, (Event){.kind = EVENT_WHEEL, .key = KEYCODE_DOWN});
            check(&visit);
        }
        require(&visit, find(&visit, facts.name).row >= 0, "a swipe does not bring", facts.name);
    }
    end(&visit);
}
END_TEST

START_TEST(the_map_shows_a_medal_for_three_stars_within_its_length)
{
    const Pack *const pack = game_map(registry_game_with_levels());
    const int medal = game_level_facts(pack->game, pack_level(pack, 1)).medal;
    const Score scores[] = {{0, 2, medal}, {0, 3, medal + 1}, {0, 3, medal}};
    Visit visit;
    begin(&visit);
    for (int i = 0; i < 3; i++) {
        home_save(visit.services.store, home_level(1), scores[i], HOME_NOW);
        show(&visit, map_screen_create(&visit.services, pack), SIZES[_i]);
        check(&visit);
        ck_assert_int_eq(find(&visit, "★ ◉").row > 0, i == 2);
        ck_assert_int_eq(find(&visit, "◉ 1 of 48").row == 0, i == 2);
    }
    end(&visit);
}
END_TEST

START_TEST(every_level_and_demonstration_has_its_title_whole)
{
    const Pack *const pack = game_map(registry_game_with_levels());
    Visit visit;
    begin(&visit);
    for (int level = 1; level <= pack->count; level++) {
        const LevelFacts facts = game_level_facts(pack->game, pack_level(pack, level));
        show(&visit, course_screen_create(&visit.services, course_in_pack(pack, level)), SIZES[_i]);
        check(&visit);
        require(&visit, find(&visit, facts.name).row >= 0, "the title lacks", facts.name);
    }
    for (int index = 0; index < registry_count(); index++) {
        const Course course = course_of(contest_of_seed(registry_game(index), CONTEST_SEED, "a"));
        show(&visit, demo_screen_create(&visit.services, course), SIZES[_i]);
        check(&visit);
        search(&visit, "q quit");
    }
    end(&visit);
}
END_TEST

START_TEST(a_swipe_scrolls_help_and_does_not_close_it)
{
    Visit visit;
    begin(&visit);
    show(&visit, course_screen_create(&visit.services, course_of_mode(registry_find("fish"), 0)),
         SIZES[0]);
    take_step(&visit, "? help");
    ck_assert_int_lt(find(&visit, "bonus").row, 0);
    for (int i = 0; i < 30; i++) {
        ui_handle(visit.ui, (Event){.kind = EVENT_WHEEL, .key = KEYCODE_DOWN});
    }
    ck_assert_int_ge(find(&visit, "bonus").row, 0);
    ck_assert_int_lt(find(&visit, "Eat smaller").row, 0);
    end(&visit);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, taps_reach_every_screen_and_it_fits, 0,
                        (int)COUNT_OF(ROUTES) * SIZE_COUNT);
    tcase_add_loop_test(tests, every_level_has_its_whole_name_on_the_map, 0, SIZE_COUNT);
    tcase_add_loop_test(tests, the_map_shows_a_medal_for_three_stars_within_its_length, 0,
                        SIZE_COUNT);
    tcase_add_loop_test(tests, every_level_and_demonstration_has_its_title_whole, 0, SIZE_COUNT);
    tcase_add_test(tests, a_swipe_scrolls_help_and_does_not_close_it);
}
